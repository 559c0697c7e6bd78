//! Text that holds no cells: tags, comments, titles and statistics.

use crate::read::Line;
use crate::read::notation::{FOREIGN, count, digits, is_cell, is_letter, rank, resembles_puzzle};

/// How what a spreadsheet shows for a formula that failed starts. It may be a row's first field.
const FORMULA_ERRORS: [&str; 7] =
    ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#UNSAVED"];

const TAGS: [&str; 9] = ["code", "pre", "tt", "quote", "font", "size", "b", "br", "p"];

/// The line without `[code]` tags, HTML tags or the `>` of a quotation around it.
pub fn untagged(line: Line) -> Line {
    let text = &*line.text;
    let is_code_tag = |&at: &usize| {
        text.get(at..at + 6).is_some_and(|tag| tag.eq_ignore_ascii_case("[code]"))
            && digits(&text.as_bytes()[..at]) < 9
    };
    let mut rest = &text[text.find('[').filter(is_code_tag).unwrap_or(0)..];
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
    let inner = text.strip_prefix(['[', '<'])?;
    let end = inner.bytes().take(60).position(|byte| byte == b']' || byte == b'>')?;
    let name = inner[..end].trim_start_matches('/').split(['=', ' ', '/']).next()?;
    TAGS.iter().any(|known| known.eq_ignore_ascii_case(name)).then(|| &inner[end + 1..])
}

/// Whether a whole line is a comment. `#` may also start an id, and `;` a row of CSV.
pub fn is_comment(ascii: &[u8]) -> bool {
    let line = ascii.trim_ascii_start();
    let fields = |delimiters: &'static [u8]| line.split(|byte| delimiters.contains(byte));
    let is_grid_row = |delimiters| {
        fields(delimiters).count() >= 7 && fields(delimiters).all(|f| f.trim_ascii().len() <= 11)
    };
    let has_grid = || fields(b",;\t \"").skip(1).any(resembles_puzzle);
    match line {
        [b'/', b'/', ..] => true,
        [b';', ..] => {
            let names_puzzle = fields(b";").any(|field| rank(&String::from_utf8_lossy(field)) == 2);
            !(is_grid_row(b";") || fields(b";").count() > 2 && names_puzzle && !has_grid())
        }
        [b'#', rest @ ..] => {
            let id = rest.split(|byte| b",;\t ".contains(byte)).next().unwrap_or_default();
            let is_field = rest.get(id.len()).is_some_and(|&next| next != b' ');
            let is_number = (1..9).contains(&digits(id)) && id.len() <= digits(id) + 1;
            let is_row = match id {
                [] => rest.starts_with(b",") || rest.starts_with(b";") || is_field && !has_grid(),
                _ if resembles_puzzle(id) => false,
                _ => {
                    (is_field || is_number) && has_grid()
                        || is_field && is_number && !is_grid_row(b",;\t")
                }
            };
            !is_row && !FORMULA_ERRORS.iter().any(|error| line.starts_with(error.as_bytes()))
        }
        _ => false,
    }
}

/// Where a comment starts after something else, or a note beside a frame. Else the line's length.
pub fn remark_start(ascii: &[u8]) -> usize {
    let follows_space = |&at: &usize| at > 0 && ascii[at - 1].is_ascii_whitespace();
    // In `Puzzle #12: ...`, the sign means "number". Among candidates, it points at a cell.
    let has_number = |at: usize| {
        let digits = ascii[at + 1..].iter().take(10).take_while(|b| b.is_ascii_digit()).count();
        (1..10).contains(&digits) && ascii.get(at + 1 + digits).is_some_and(|b| *b != b'.')
    };
    let hash = memchr::memchr_iter(b'#', ascii).find(|at| follows_space(at) && !has_number(*at));
    let is_comment = |at: &usize| matches!(ascii.get(at + 1), Some(b'/' | b'*'));
    let slash = memchr::memchr_iter(b'/', ascii).find(|at| follows_space(at) && is_comment(at));
    let is_frame = |byte: &u8| b"|+=".contains(byte);
    let frame_end =
        ascii.trim_ascii_start().first().filter(|first| is_frame(first)).and_then(|_| {
            let end = 1 + ascii.iter().rposition(is_frame)?;
            let is_note =
                ascii[end..].starts_with(b"  ") && ascii[end..].iter().any(|&b| is_letter(b));
            (is_note && count(&ascii[..end], |byte| is_frame(&byte)) > 3).then_some(end)
        });
    [hash, slash, frame_end].into_iter().flatten().min().unwrap_or(ascii.len())
}

/// The title in a comment: a Markdown heading, or the description of a `.sdk` file.
pub fn title_in_comment(comment: &str) -> Option<&str> {
    let is_word_with_d = |rest: &&str| {
        rest.starts_with(char::is_lowercase) || rest.chars().take(2).all(char::is_uppercase)
    };
    let description = comment.strip_prefix("#D").filter(|rest| !is_word_with_d(rest));
    comment.strip_prefix("## ").or(comment.strip_prefix("### ")).or(description)
}

/// Whether the line is a date, whose dashes or dots would pass for blanks.
pub fn is_date(ascii: &[u8]) -> bool {
    let date = ascii.trim_ascii().split(|byte| b" ,;\t".contains(byte)).next().unwrap_or_default();
    let parts = || date.split(|byte| b"-./".contains(byte));
    date.len() == 10
        && parts().all(|part| part.iter().all(u8::is_ascii_digit))
        && (parts().map(<[u8]>::len).eq([4, 2, 2])
            && matches!(date[..2], [b'1', b'9'] | [b'2', b'0'])
            || parts().map(<[u8]>::len).eq([2, 2, 4])
                && matches!(date[6..8], [b'1', b'9'] | [b'2', b'0']))
        && count(ascii, is_cell) <= 18
}

/// Whether the line reads as a heading, a date or a sentence, which tells it from a mangled puzzle.
pub fn is_wording(ascii: &[u8]) -> bool {
    let text = ascii.trim_ascii();
    let has_letters = text.iter().any(|&byte| is_letter(byte));
    let is_heading = matches!(text, [b'A'..=b'Z' | FOREIGN | b'[' | b'(' | b'=' | b'*' | b'-', ..]);
    let is_sentence = matches!(text, [.., b'.' | b'!' | b'?']) || text.contains(&b':');
    let is_address = text.starts_with(b"http") && !text.contains(&b' ');
    let is_long = count(text, |byte| byte == b' ') >= 5;
    has_letters && !is_address && (is_heading || is_sentence || is_long) || is_date(ascii)
}

/// Whether the line may name the puzzle below it. `Difficulty: Easy` belongs to the one above.
pub fn is_title(text: &str, follows_puzzle: bool) -> bool {
    let is_statistic = text.split_once(": ").is_some_and(|(key, _)| {
        let key = key.to_ascii_lowercase();
        follows_puzzle
            && !["puzzle", "sudoku", "grid", "name", "title"].iter().any(|k| key.starts_with(k))
    });
    !is_statistic && !text.trim_end().ends_with(['.', '!', '?', '{', ')'])
}
