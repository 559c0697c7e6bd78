//! What the puzzles of a list so far say about its next line.

/// What a line that held a whole puzzle leads one to expect of the next.
#[derive(Clone, Copy, Default)]
pub struct ListStyle {
    /// It stood among titles or code, so the next line may well be more of those.
    pub is_loose: bool,
    pub has_answer: bool,
    /// The sign of its blanks, if they could be taken for a rule.
    pub blank: Option<u8>,
}

/// Whether a line of one repeated sign is cells: a row of spaces, or an empty puzzle in a list
/// that writes its blanks so.
pub fn is_blank_cells(ascii: &[u8], list: Option<ListStyle>) -> bool {
    let blank = match ascii.len() {
        81 => list.and_then(|list| list.blank),
        _ if ascii.len() >= 8 && ascii[0] == b'\t' => Some(b'\t'),
        9 | 17 | 18 => Some(b' '),
        _ => None,
    };
    ascii.iter().all(|&byte| Some(byte) == blank) && blank.is_some()
}
