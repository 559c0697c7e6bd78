//! Text that holds no cells: tags, comments, titles and statistics.

use crate::read::Line;
use crate::read::notation::signs::{CELL, DIGIT, FOREIGN, LETTER, SPACE, Signs};
use crate::read::notation::{Ascii, FEWEST_GIVENS, rank, resembles_puzzle};

/// How what a spreadsheet shows for a formula that failed starts. It may be a row's first field.
const FORMULA_ERRORS: [&str; 7] = ["N/A", "REF!", "VALUE!", "DIV/0!", "NAME?", "NUM!", "UNSAVED"];

const TAGS: [&str; 9] = ["code", "pre", "tt", "quote", "font", "size", "b", "br", "p"];

/// The line without `[code]` tags, HTML tags or the `>` of a quotation around it.
pub fn untagged(line: Line) -> Line {
    let text = &*line.text;
    let is_code = |at| text.get(at..at + 6).is_some_and(|tag| tag.eq_ignore_ascii_case("[code]"));
    let code = text.find('[').filter(|&at| is_code(at) && text[..at].count(DIGIT) < 9);
    let mut rest = &text[code.unwrap_or(0)..];
    while let Some(after) = after_tag(rest).or_else(|| rest.strip_prefix('>')) {
        rest = after;
    }
    let start = text.len() - rest.len();
    while rest.trim_end().ends_with([']', '>'])
        && let Some(at) = rest.rfind(['[', '<'])
        && after_tag(&rest[at..]).is_some_and(|after| after.trim().is_empty())
    {
        rest = &rest[..at];
    }
    if rest.len() == text.len() { line } else { line.part(start..start + rest.len()) }
}

/// What follows the tag at the start of `text`, if there is one.
fn after_tag(text: &str) -> Option<&str> {
    let (tag, after) = text.strip_prefix(['[', '<'])?.split_once([']', '>'])?;
    let name = tag.trim_start_matches('/').split(['=', ' ', '/']).next()?;
    (tag.len() < 60 && TAGS.iter().any(|known| known.eq_ignore_ascii_case(name))).then_some(after)
}

/// Whether a whole line is a comment. `#` may also start an id, and `;` a row of CSV.
pub fn is_comment(ascii: &[u8]) -> bool {
    let line = ascii.trim_ascii_start();
    let fields = |gaps: &'static str| line.parts(gaps).map(|field| line[field].trim_ascii());
    let is_grid_row = |gaps| line.count(gaps) >= 6 && fields(gaps).all(|field| field.len() <= 11);
    let has_grid = || fields(",;\t \"").skip(1).any(resembles_puzzle);
    match line {
        [b';', ..] => {
            let names_puzzle = fields(";").any(|field| rank(&String::from_utf8_lossy(field)) == 2);
            !(is_grid_row(";") || line.count(";") > 1 && names_puzzle && !has_grid())
        }
        [b'#', rest @ ..] => {
            let (id, after) = rest.split_at(rest.offset_of(",;\t ").unwrap_or(rest.len()));
            let is_field = after.first().is_some_and(|&next| next != b' ');
            let is_number = (1..9).contains(&id.count(DIGIT)) && id.count(!DIGIT) <= 1;
            let is_row = match id {
                [] => is_field && !(after.starts_with(b"\t") && has_grid()),
                _ if has_grid() => (is_field || is_number) && !resembles_puzzle(id),
                _ => is_field && is_number && !is_grid_row(",;\t"),
            };
            !is_row && !is_formula_error(line)
        }
        _ => line.starts_with(b"//"),
    }
}

pub fn is_formula_error(text: &[u8]) -> bool {
    text.starts_with(b"#")
        && FORMULA_ERRORS.iter().any(|error| text[1..].starts_with(error.as_bytes()))
}

/// Where a comment starts after something else, or a note beside a frame. Else the line's length.
pub fn remark_start(ascii: &[u8]) -> usize {
    let starts_comment = |&at: &usize| match &ascii[at..] {
        _ if at == 0 || !SPACE.contains(ascii[at - 1]) => false,
        rest if is_formula_error(rest) => false,
        // In `Puzzle #12: ...`, the sign means "number". Among candidates, it points at a cell.
        [b'#', rest @ ..] => !matches!(rest.offset_of(!DIGIT), Some(n @ 1..10) if rest[n] != b'.'),
        slash => matches!(slash, [_, b'/' | b'*', ..]),
    };
    let end = memchr::memchr2_iter(b'#', b'/', ascii).find(starts_comment).unwrap_or(ascii.len());
    let [b'|' | b'+' | b'=', ..] = ascii.trim_ascii_start() else { return end };
    let (frame, note) = ascii.split_at(ascii.trimmed(0..end, !Signs::from("|+=")).end);
    let has_note = note.starts_with(b"  ") && note.has(LETTER) && frame.count("|+=") > 3;
    if has_note { frame.len() } else { end }
}

/// The title in a comment: a Markdown heading, or the description of a `.sdk` file.
pub fn heading(comment: &str) -> Option<String> {
    let is_word =
        |s: &&str| s.starts_with(char::is_lowercase) || s.chars().take(2).all(char::is_uppercase);
    let description = comment.strip_prefix("#D").filter(|rest| !is_word(rest));
    comment.strip_prefix("## ").or(comment.strip_prefix("### ")).or(description).map(Into::into)
}

/// Whether the line is a date, whose dashes or dots would pass for blanks.
pub fn is_date(ascii: &[u8]) -> bool {
    let text = ascii.trim_ascii();
    let date = &text[..text.offset_of(" ,;\t").unwrap_or(text.len())];
    let year = match Vec::from_iter(date.parts("-./").take(4).map(|part| part.len()))[..] {
        [4, 2, 2] => date,
        [2, 2, 4] => &date[6..],
        _ => return false,
    };
    matches!(&year[..2], b"19" | b"20") && date.count(DIGIT) == 8 && text.count(CELL) <= 18
}

/// Whether the line reads as a heading, a date or a sentence, which tells it from a mangled puzzle.
pub fn is_wording(ascii: &[u8]) -> bool {
    let text = ascii.trim_ascii();
    let is_heading = matches!(text, [b'A'..=b'Z' | FOREIGN | b'[' | b'(' | b'=' | b'*' | b'-', ..]);
    // A sign or a number may stand before a heading, as in `% 4 Gentle`.
    let first_word = &text[text.offset_of(LETTER).unwrap_or(0)..];
    let is_marked = matches!(text, [sign, b' ', ..] if !CELL.contains(*sign))
        || matches!(first_word, [b'A'..=b'Z', b'a'..=b'z', ..]);
    let is_heading = is_heading || is_marked && text.count(CELL) < FEWEST_GIVENS;
    let is_sentence = matches!(text, [.., b'.' | b'!' | b'?']) || text.count(" ") >= 5;
    let is_address = text.starts_with(b"http") && !text.has(" ");
    text.has(LETTER) && !is_address && (is_heading || is_sentence || text.has(":")) || is_date(text)
}

/// Whether the line may name the puzzle below it. `Difficulty: Easy` belongs to the one above.
pub fn is_title(text: &str, follows_puzzle: bool) -> bool {
    const NAMING: [&str; 5] = ["puzzle", "sudoku", "grid", "name", "title"];
    let key = text.split_once(": ").filter(|_| follows_puzzle).map(|(key, _)| key.to_lowercase());
    key.is_none_or(|key| NAMING.iter().any(|word| key.starts_with(word)))
        && !text.trim_end().ends_with(['.', '!', '?', '{', ')'])
}
