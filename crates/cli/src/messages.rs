//! Standard error.

use std::fmt::Display;
use std::io::{self, Write};

/// Prints one message. Control characters, which may come from the input, are shown escaped.
pub fn print(message: impl Display) {
    let mut line = String::new();
    for character in message.to_string().chars() {
        if character.is_control() {
            line.extend(character.escape_default());
        } else {
            line.push(character);
        }
    }
    line.push('\n');
    // There is nowhere left to report a failure of standard error.
    let _ = io::stderr().write_all(line.as_bytes());
}
