//! Other people's text inside a picture.

/// `text` without the characters that a terminal would act on, that XML forbids, or that would
/// reverse the text after them.
pub fn without_controls(text: &str) -> String {
    let is_barred = |character: char| match character {
        '\n' => false,
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => true,
        _ => character.is_control(),
    };
    text.replace(is_barred, "\u{fffd}")
}

/// `text` such that it stays text in HTML and XML.
pub fn escaped(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(&without_controls(text)).into_owned()
}
