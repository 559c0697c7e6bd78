//! Why something could not be read.

use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub cause: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}
