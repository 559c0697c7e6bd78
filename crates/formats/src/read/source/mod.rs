//! The first stage: from bytes to lines.

mod container;
#[cfg(feature = "gzip")]
mod gzip;
mod lines;
#[cfg(feature = "workbooks")]
mod workbook;

use std::io::Read;

use crate::ReadError;
use crate::read::Line;
use container::Container;
pub use lines::Lines;

pub enum Source<R> {
    Unopened(R),
    Text(Lines<R>),
    /// The rows of one sheet after another.
    #[cfg_attr(not(feature = "workbooks"), expect(dead_code))]
    Sheets(Box<dyn Iterator<Item = Line> + Send + Sync>),
    Ended,
}

pub fn open<R: Read>(input: R, is_live: bool) -> Result<Source<R>, ReadError> {
    Ok(match Container::open(input)? {
        Container::Text(bytes) => Source::Text(Lines::new(bytes, is_live)),
        #[cfg(feature = "workbooks")]
        Container::Workbook(zip) => {
            Source::Sheets(Box::new(workbook::sheets(&zip)?.into_iter().flatten()))
        }
    })
}
