//! A grid drawn for people.

use std::fmt;

use ninebit_core::Grid;

/// Displays a grid as nine rows inside an ASCII frame, ending in a newline.
#[derive(Clone, Copy, Debug)]
pub struct Framed<'a>(pub &'a Grid);

impl fmt::Display for Framed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const RULE: &str = "+-------+-------+-------+";
        for band in self.0.to_ascii().map(char::from).chunks(27) {
            writeln!(f, "{RULE}")?;
            for row in band.chunks(9) {
                for [a, b, c] in row.as_chunks().0 {
                    write!(f, "| {a} {b} {c} ")?;
                }
                writeln!(f, "|")?;
            }
        }
        writeln!(f, "{RULE}")
    }
}
