//! The first stage: from bytes to lines. The first bytes tell what the input is wrapped in.

mod decoder;
#[cfg(feature = "gzip")]
mod gzip;
mod layer;
mod lines;
#[cfg(feature = "pictures")]
mod picture;
#[cfg(feature = "workbooks")]
mod workbook;

use std::io::Read;

use crate::read::limits::GZIP_LAYERS;
use crate::read::{Line, ReadOptions};
use crate::{ReadError, Record, Result};
use layer::Layer;
pub use lines::Lines;

pub enum Source<R> {
    Unopened(R),
    Text(Lines<R>),
    /// The rows of one sheet after another.
    #[cfg_attr(not(feature = "workbooks"), expect(dead_code))]
    Sheets(Box<dyn Iterator<Item = Line> + Send + Sync>),
    /// The one puzzle of a picture.
    #[cfg_attr(not(feature = "pictures"), expect(dead_code))]
    Picture(Record),
    Ended,
}

/// Files that people mistake for puzzle files, by their first bytes.
const FOREIGN: &[(&[u8], &str, &str)] = &[
    #[cfg(not(feature = "workbooks"))]
    (b"PK\x03\x04", "a workbook or an archive, which this build cannot read", "save it as CSV"),
    #[cfg(not(feature = "gzip"))]
    (b"\x1f\x8b", "gzip, which this build cannot read", "unpack it first"),
    #[cfg(not(feature = "pictures"))]
    (b"\x89PNG", "a PNG picture, which this build cannot read", RETYPE),
    #[cfg(not(feature = "pictures"))]
    (b"\xff\xd8\xff", "a JPEG picture, which this build cannot read", RETYPE),
    #[cfg(not(feature = "pictures"))]
    (b"GIF8", "a GIF picture, which this build cannot read", RETYPE),
    (b"II*\0", "a TIFF picture", RESAVE),
    (b"MM\0*", "a TIFF picture", RESAVE),
    (b"%PDF-", "a PDF document", "take a screenshot of the puzzle"),
    (b"\xd0\xcf\x11\xe0", "an .xls or an encrypted workbook", "save it as plain .xlsx or as CSV"),
    (b"PAR1", "a Parquet table", "export it as CSV"),
    (b"BZh9", "a bzip2 archive", UNPACK),
    (b"\xfd7zXZ", "an xz archive", UNPACK),
    (b"\x28\xb5\x2f\xfd", "a Zstandard archive", UNPACK),
    (b"7z\xbc\xaf", "a 7-Zip archive", UNPACK),
];
const RESAVE: &str = "save it as JPEG or PNG, or take a screenshot of it";
#[cfg(not(feature = "pictures"))]
const RETYPE: &str = "type the puzzle as nine rows of nine, with . for a blank";
const UNPACK: &str = "unpack it first; ninebit itself reads gzip";

pub fn open<R: Read>(input: R, options: &ReadOptions) -> Result<Source<R>> {
    peel(Layer::Raw(input), 0, options)
}

fn peel<R: Read>(layer: Layer<R>, depth: usize, options: &ReadOptions) -> Result<Source<R>> {
    let bytes = layer.peeked().map_err(ReadError::new)?;
    let head = bytes.get_ref().0.get_ref().as_slice();
    if let Some((_, kind, hint)) = FOREIGN.iter().find(|(mark, ..)| head.starts_with(mark)) {
        return Err(error!("binary data ({kind}), not a puzzle file").hint(hint));
    }
    match head {
        _ if depth > GZIP_LAYERS => Err(error!("more than {GZIP_LAYERS} layers of gzip")),
        [0, 0, 0, _, b'f', b't', b'y', b'p', ..] => {
            Err(error!("a HEIC or AVIF picture, or a video, which cannot be decoded").hint(RESAVE))
        }
        #[cfg(feature = "pictures")]
        _ if ninebit_scan::is_picture(head) => picture::record(bytes).map(Source::Picture),
        #[cfg(feature = "workbooks")]
        [b'P', b'K', 3, 4, ..] => workbook::rows(bytes).map(Source::Sheets),
        #[cfg(feature = "gzip")]
        [0x1f, 0x8b, ..] => peel(Layer::Gzip(gzip::Gunzip::new(bytes).into()), depth + 1, options),
        _ => {
            let (head, rest) = Layer::of_text(bytes);
            Ok(Source::Text(Lines::new(&head, rest, options)))
        }
    }
}
