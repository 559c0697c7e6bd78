//! Users' text inside markup.

use std::fmt::{self, Display, Formatter};

/// Displays text so that it stays text in HTML and XML.
pub struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            _ if character.is_control() && character != '\n' => f.write_str("\u{fffd}"),
            _ => write!(f, "{character}"),
        })
    }
}
