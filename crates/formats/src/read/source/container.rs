//! Tells from its first bytes what an input is, and unwraps it.

use std::io::{self, Chain, Cursor, ErrorKind, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::ReadError;
use crate::read::limits;

pub enum Container<R> {
    Text(Bytes<R>),
    #[cfg(feature = "workbooks")]
    Workbook(Vec<u8>),
}

/// Bytes, the first of which have been read already.
pub struct Bytes<R> {
    pub head: Vec<u8>,
    pub rest: Layer<R>,
}

/// The input under its layers of decoding. Unlike a `dyn Read`, it can borrow, and be `Send` or not.
pub enum Layer<R> {
    Raw(R),
    #[cfg(feature = "gzip")]
    Gzip(Box<super::gzip::Gunzip<Inner<R>>>),
    Utf16(Box<DecodeReaderBytes<Inner<R>, Vec<u8>>>),
}

type Inner<R> = Chain<Cursor<Vec<u8>>, Layer<R>>;

/// Files that people mistake for puzzle files, by their first bytes.
const FOREIGN: [(&[u8], &str, &str); 11] = [
    (b"\x89PNG", "a PNG picture", RETYPE),
    (b"\xff\xd8\xff", "a JPEG picture", RETYPE),
    (b"GIF8", "a GIF picture", RETYPE),
    (b"%PDF-", "a PDF document", RETYPE),
    (b"\xd0\xcf\x11\xe0", "an .xls or an encrypted workbook", "save it as plain .xlsx or as CSV"),
    (b"PAR1", "a Parquet table", "export it as CSV"),
    (b"\xff\xfe\0\0", "UTF-32 text", "save it as UTF-8"),
    (b"BZh9", "a bzip2 archive", UNPACK),
    (b"\xfd7zXZ", "an xz archive", UNPACK),
    (b"\x28\xb5\x2f\xfd", "a Zstandard archive", UNPACK),
    (b"7z\xbc\xaf", "a 7-Zip archive", UNPACK),
];
const RETYPE: &str = "type the puzzle as nine rows of nine, with . for a blank";
const UNPACK: &str = "unpack it first; ninebit itself reads gzip";

/// Enough for any of the marks above.
const HEAD_LEN: usize = 8;

impl<R: Read> Container<R> {
    pub fn open(input: R) -> Result<Self, ReadError> {
        let mut bytes = Bytes::new(Layer::Raw(input))?;
        for _ in 0..=limits::GZIP_LAYERS {
            let starts_with = |mark: &[u8]| bytes.head.starts_with(mark);
            if let Some((_, kind, hint)) = FOREIGN.iter().find(|(mark, ..)| starts_with(mark)) {
                let cause = format!("binary data ({kind}), not a puzzle file");
                return Err(ReadError::new(cause).hint(hint));
            } else if starts_with(b"PK\x03\x04") {
                return Self::workbook(bytes);
            } else if starts_with(b"\x1f\x8b") {
                bytes = bytes.gunzipped()?;
            } else if Encoding::for_bom(&bytes.head).is_some_and(|(marked, _)| marked != UTF_8) {
                let decoder = DecodeReaderBytesBuilder::new().build(bytes.joined());
                return Bytes::new(Layer::Utf16(Box::new(decoder))).map(Self::Text);
            } else {
                return Ok(Self::Text(bytes));
            }
        }
        Err(ReadError::new(format_args!("more than {} layers of gzip", limits::GZIP_LAYERS)))
    }

    #[cfg(feature = "workbooks")]
    fn workbook(bytes: Bytes<R>) -> Result<Self, ReadError> {
        let mut zip = Vec::new();
        let read = bytes.joined().take(limits::DOCUMENT as u64 + 1).read_to_end(&mut zip);
        match read.map_err(ReadError::new)? {
            ..=limits::DOCUMENT => Ok(Self::Workbook(zip)),
            _ => Err(limits::too_large()),
        }
    }

    #[cfg(not(feature = "workbooks"))]
    fn workbook(_: Bytes<R>) -> Result<Self, ReadError> {
        let cause = "a workbook or an archive, which this build cannot read";
        Err(ReadError::new(cause).hint("save it as CSV"))
    }
}

impl<R: Read> Bytes<R> {
    /// Reads enough to tell the kind of input, but never waits for more than its first line.
    fn new(mut rest: Layer<R>) -> Result<Self, ReadError> {
        let (mut head, mut buffer) = (Vec::new(), [0; 1024]);
        while head.len() < HEAD_LEN && !head.contains(&b'\n') {
            match rest.read(&mut buffer) {
                Ok(0) => break,
                Ok(count) => head.extend_from_slice(&buffer[..count]),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(ReadError::new(error)),
            }
        }
        Ok(Self { head, rest })
    }

    fn joined(self) -> Inner<R> {
        Cursor::new(self.head).chain(self.rest)
    }

    fn gunzipped(self) -> Result<Self, ReadError> {
        #[cfg(feature = "gzip")]
        return Self::new(Layer::Gzip(Box::new(super::gzip::Gunzip::new(self.joined()))));
        #[cfg(not(feature = "gzip"))]
        Err(ReadError::new("gzip data, which this build cannot read").hint("unpack it first"))
    }
}

impl<R: Read> Read for Layer<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Raw(input) => input.read(buffer),
            #[cfg(feature = "gzip")]
            Self::Gzip(decoder) => decoder.read(buffer),
            Self::Utf16(decoder) => decoder.read(buffer),
        }
    }
}
