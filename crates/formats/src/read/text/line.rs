//! One line, decoded and stripped of forum tags.

use std::borrow::Cow;
use std::ops::Deref;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use memchr::memmem;

use crate::ReadError;
use crate::error::OffsetError;
use crate::read::folded::{Folded, count};

#[derive(Clone, Debug)]
pub struct Line<'a> {
    pub number: u64,
    /// How many characters were cut from its front.
    indent: usize,
    body: Folded<'a>,
}

impl<'a> Deref for Line<'a> {
    type Target = Folded<'a>;

    fn deref(&self) -> &Folded<'a> {
        &self.body
    }
}

impl<'a> Line<'a> {
    pub fn new(number: u64, text: &'a str) -> Self {
        Self { number, indent: 0, body: Folded::new(text) }
    }

    /// The line without `[code]` tags, HTML tags or the `>` of a quotation around it.
    pub fn untagged(number: u64, text: &'a str) -> Self {
        let mut rest = text;
        if let Some(at) = rest.find('[').filter(|&at| is_code_tag(&rest[at..]))
            && count(&rest.as_bytes()[..at], |byte| byte.is_ascii_digit()) < 9
        {
            rest = &rest[at..];
        }
        while let Some(after) = after_tag(rest).or_else(|| rest.strip_prefix('>')) {
            rest = after;
        }
        let indent = text[..text.len() - rest.len()].chars().count();
        while rest.trim_end().ends_with([']', '>'])
            && let Some(at) = rest.rfind(['[', '<'])
            && after_tag(&rest[at..]).is_some_and(|after| after.trim().is_empty())
        {
            rest = &rest[..at];
        }
        Self { number, indent, body: Folded::new(rest) }
    }

    pub fn to_owned(&self) -> Line<'static> {
        Line { number: self.number, indent: self.indent, body: self.body.to_owned() }
    }

    /// Gives `error`, whose offset counts from the start of this line, its place.
    pub fn place(&self, error: OffsetError) -> ReadError {
        let (before, after) = (self.slice(0..error.at), self.slice(error.at..self.ascii().len()));
        error.inner.at(self.number, self.indent + error.at + 1, before, after)
    }

    /// Where a comment starts after something else, or the length of the line.
    pub fn comment_start(&self) -> usize {
        let ascii = self.ascii();
        let follows_space = |&at: &usize| at > 0 && ascii[at - 1].is_ascii_whitespace();
        // In `Puzzle #12: ...`, the sign means "number".
        let numbers_something = |at: usize| {
            let digits = ascii[at + 1..].iter().take(9).take_while(|b| b.is_ascii_digit()).count();
            (1..9).contains(&digits) && ascii.get(at + 1 + digits).is_some_and(|b| *b != b'.')
        };
        let hash = memchr::memchr_iter(b'#', ascii).filter(follows_space);
        let hash = hash.filter(|&at| !numbers_something(at)).min();
        let slashes = memchr::memchr(b'/', ascii).and_then(|_| {
            [b"//", b"/*"]
                .iter()
                .filter_map(|s| memmem::find_iter(ascii, s).find(follows_space))
                .min()
        });
        hash.into_iter().chain(slashes).min().unwrap_or(ascii.len())
    }
}

fn is_code_tag(text: &str) -> bool {
    text.get(..6).is_some_and(|tag| tag.eq_ignore_ascii_case("[code]"))
}

/// What follows the tag at the start of `text`, if there is one.
fn after_tag(text: &str) -> Option<&str> {
    const NAMES: [&str; 9] = ["code", "pre", "tt", "quote", "font", "size", "b", "br", "p"];
    let inner = text.strip_prefix(['[', '<'])?;
    let end = inner.bytes().take(60).position(|byte| byte == b']' || byte == b'>')?;
    let name = inner[..end].trim_start_matches('/').split(['=', ' ', '/']).next()?;
    NAMES.iter().any(|known| known.eq_ignore_ascii_case(name)).then(|| &inner[end + 1..])
}

/// Decodes UTF-8, or else the likeliest legacy encoding, and drops characters that have no width.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let text = str::from_utf8(bytes).map_or_else(|_| decode_legacy(bytes), Cow::from);
    let is_invisible =
        |c| matches!(c, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{2060}' | '\u{ad}');
    if !text.is_ascii() && text.contains(is_invisible) {
        return text.replace(is_invisible, "").into();
    }
    text
}

fn decode_legacy(bytes: &[u8]) -> Cow<'_, str> {
    // A row's hard spaces, dots and dashes are too little for a guess, and are Western.
    let is_western_sign = |byte: &u8| matches!(byte, 0..=0x7f | 0x95..=0x97 | 0xa0 | 0xa6 | 0xb7);
    let encoding = if bytes.iter().all(is_western_sign) {
        encoding_rs::WINDOWS_1252
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        let first = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(16);
        detector.feed(&bytes[first..bytes.len().min(first + 256)], false);
        let guess = detector.guess(None, Utf8Detection::Deny);
        // A wrong guess must not swallow a digit or a separator into a character of two bytes.
        let signs = |text: &[u8]| count(text, |byte| byte < b'@');
        let (text, is_malformed) = guess.decode_without_bom_handling(bytes);
        if !is_malformed && signs(text.as_bytes()) == signs(bytes) {
            return text;
        }
        encoding_rs::WINDOWS_1252
    };
    encoding.decode_without_bom_handling(bytes).0
}
