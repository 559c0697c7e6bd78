//! Lines that hold no cells: comments, section names, titles and statistics.

use super::sink::Section;
use crate::read::cell::is_cell;
use crate::read::choice::rank;
use crate::read::folded::{FOREIGN, count};

/// What a spreadsheet shows for a formula that failed, which may be a row's first field.
const FORMULA_ERRORS: [&str; 6] = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!"];

/// Whether a whole line is a comment. `;` may also start a row of CSV with an empty field.
pub fn is_comment(ascii: &[u8]) -> bool {
    match ascii.trim_ascii_start() {
        [b'#', b',' | b';', ..] => false,
        row @ [b'#', ..] => !FORMULA_ERRORS.iter().any(|error| row.starts_with(error.as_bytes())),
        [b'/', b'/', ..] => true,
        row @ [b';', ..] => {
            let mut fields = row.split(|&byte| byte == b';');
            let is_short = |field: &[u8]| field.trim_ascii().len() <= 11;
            let has_grid = |field: &[u8]| field.len() == 81 && count(field, is_cell) == 81;
            let is_grid_row = fields.clone().count() >= 7 && fields.clone().all(is_short);
            // A spreadsheet's empty first column, not a puzzle that is commented out.
            let is_header = fields.clone().count() > 2
                && fields.clone().any(|f| rank(&String::from_utf8_lossy(f)) == 2);
            !(is_grid_row || is_header && !fields.any(has_grid))
        }
        _ => false,
    }
}

/// The title in a comment: a Markdown heading, or the description of a `.sdk` file.
pub fn title_in_comment<'a>(comment: &'a str, previous: &str) -> Option<&'a str> {
    let heading = comment.strip_prefix("## ").or_else(|| comment.strip_prefix("### "));
    let description = comment.strip_prefix("#D");
    heading.or(description.filter(|text| text.starts_with(' ') || previous.starts_with("#A")))
}

/// The section that a line such as `[Puzzle]` starts.
pub fn section(ascii: &[u8]) -> Option<Section> {
    let name = ascii.trim_ascii().strip_prefix(b"[")?.strip_suffix(b"]")?;
    name.iter().all(u8::is_ascii_alphabetic).then(|| match &name.to_ascii_lowercase()[..] {
        b"puzzle" => Section::Puzzle,
        b"state" => Section::State,
        b"pencilmarks" => Section::PencilMarks,
        b"solution" => Section::Solution,
        _ => Section::Other,
    })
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

/// Whether the line reads as a heading or a sentence, which tells it from a mangled puzzle.
pub fn is_wording(ascii: &[u8]) -> bool {
    let text = ascii.trim_ascii();
    let has_letters = text.iter().any(|&byte| byte.is_ascii_alphabetic() || byte == FOREIGN);
    let is_heading = matches!(text, [b'A'..=b'Z' | FOREIGN | b'[' | b'(' | b'=' | b'*' | b'-', ..]);
    let is_sentence = matches!(text, [.., b'.' | b'!' | b'?']) || text.contains(&b':');
    let is_address = text.starts_with(b"http") && !text.contains(&b' ');
    has_letters
        && !is_address
        && (is_heading || is_sentence || count(text, |byte| byte == b' ') >= 5)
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
