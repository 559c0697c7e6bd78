//! Users' text on a terminal.

use std::borrow::Cow;

/// `text` with an escape such as `\u{1b}` for each character that a terminal would act on.
pub fn printable(text: &str) -> Cow<'_, str> {
    printable_except(text, &[])
}

/// Whether a terminal would act on `character`, or let it reorder the text.
pub(super) fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub(super) fn printable_except<'a>(text: &'a str, allowed: &[char]) -> Cow<'a, str> {
    let is_unsafe = |c: char| is_unprintable(c) && !allowed.contains(&c);
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let show = |c: char| if is_unsafe(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(show).collect()
}
