//! Tells from its first bytes what an input is, and unwraps it.

use std::io::{self, Chain, Cursor, ErrorKind, Read};
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{RandomAccess, ReadAhead, limits};
use crate::ReadError;

/// Bytes, some of which have been read already.
pub struct Bytes<R> {
    pub head: Vec<u8>,
    pub rest: Decoded<R>,
    /// Whether a read may have to wait for another program.
    pub may_wait: bool,
    /// What `rest` reads directly, and the way for other threads to read it too.
    pub shared: Option<(Arc<dyn RandomAccess>, ReadAhead)>,
}

/// The input under its layers of decoding. Unlike a `dyn Read`, it can borrow, and be `Send` or not.
pub enum Decoded<R> {
    Raw(R),
    Text(Cursor<String>),
    #[cfg(feature = "gzip")]
    Gzip(Box<flate2::read::MultiGzDecoder<Encoded<R>>>),
    Utf16(Box<DecodeReaderBytes<Encoded<R>, Vec<u8>>>),
}

type Encoded<R> = Chain<Cursor<Vec<u8>>, Decoded<R>>;

pub enum Container<R> {
    Text(Bytes<R>),
    Xml(Vec<u8>),
    #[cfg(feature = "workbooks")]
    Workbook(Vec<u8>),
}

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
pub const UNPACK: &str = "unpack it first; ninebit itself reads gzip";

impl<R: Read> Container<R> {
    pub fn open(mut bytes: Bytes<R>) -> Result<Self, ReadError> {
        for _ in 0..=limits::GZIP_LAYERS {
            bytes.read_head().map_err(ReadError::new)?;
            if !bytes.head.starts_with(b"\x1f\x8b") {
                return Self::open_unpacked(bytes);
            }
            bytes = bytes.gunzipped()?;
        }
        Err(ReadError::new(format_args!("more than {} layers of gzip", limits::GZIP_LAYERS)))
    }

    fn open_unpacked(mut bytes: Bytes<R>) -> Result<Self, ReadError> {
        if let Some((_, kind, hint)) =
            FOREIGN.iter().find(|(magic, ..)| bytes.head.starts_with(magic))
        {
            return Err(
                ReadError::new(format_args!("binary data ({kind}), not a puzzle file")).hint(hint)
            );
        }
        if bytes.head.starts_with(b"PK\x03\x04") {
            #[cfg(feature = "workbooks")]
            return bytes.read_all().map(Self::Workbook);
            #[cfg(not(feature = "workbooks"))]
            return Err(ReadError::new("a workbook or an archive, which this build cannot read")
                .hint("save it as CSV"));
        }
        if let Some(encoding) = utf16(&bytes.head) {
            let mut decoder = DecodeReaderBytesBuilder::new();
            decoder.encoding(Some(encoding)).strip_bom(true);
            bytes = bytes.through(|encoded| Decoded::Utf16(Box::new(decoder.build(encoded))));
            bytes.read_head().map_err(ReadError::new)?;
        }
        let start =
            bytes.head.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes.head).trim_ascii_start();
        let is_tag =
            |tag: &&[u8]| start.get(..tag.len()).is_some_and(|s| s.eq_ignore_ascii_case(tag));
        if [&b"<?xml"[..], b"<opensudoku", b"<!--", b"<!DOCTYPE opensudoku"].iter().any(is_tag)
            && (!start.starts_with(b"<!--")
                || memchr::memmem::find(start, b"<opensudoku").is_some())
        {
            return bytes.read_all().map(Self::Xml);
        }
        Ok(Self::Text(bytes))
    }
}

impl<R: Read> Bytes<R> {
    pub fn new(input: R, may_wait: bool) -> Self {
        Self { head: Vec::new(), rest: Decoded::Raw(input), may_wait, shared: None }
    }

    pub fn of_text(text: String) -> Self {
        Self {
            head: Vec::new(),
            rest: Decoded::Text(Cursor::new(text)),
            may_wait: false,
            shared: None,
        }
    }

    /// Reads enough to tell the kind of input, but never waits for more than its first line.
    fn read_head(&mut self) -> io::Result<()> {
        let mut buffer = [0; 1024];
        while self.head.len() < 24 && !self.head.contains(&b'\n') {
            match self.rest.read(&mut buffer) {
                Ok(0) => break,
                Ok(count) => self.head.extend_from_slice(&buffer[..count]),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    fn through(self, decode: impl FnOnce(Encoded<R>) -> Decoded<R>) -> Self {
        let rest = decode(Cursor::new(self.head).chain(self.rest));
        Self { head: Vec::new(), rest, may_wait: self.may_wait, shared: None }
    }

    fn gunzipped(self) -> Result<Self, ReadError> {
        #[cfg(feature = "gzip")]
        return Ok(
            self.through(|packed| Decoded::Gzip(flate2::read::MultiGzDecoder::new(packed).into()))
        );
        #[cfg(not(feature = "gzip"))]
        Err(ReadError::new("gzip data, which this build cannot read").hint("unpack it first"))
    }

    fn read_all(mut self) -> Result<Vec<u8>, ReadError> {
        let mut rest = self.rest.take(limits::DOCUMENT as u64);
        rest.read_to_end(&mut self.head).map_err(ReadError::new)?;
        if self.head.len() > limits::DOCUMENT { Err(too_large()) } else { Ok(self.head) }
    }
}

pub fn too_large() -> ReadError {
    let limit = limits::DOCUMENT / limits::MIB;
    ReadError::new(format_args!("the document is larger than {limit} MiB when unpacked"))
        .hint("CSV and plain lines have no limit")
}

/// The kind of UTF-16 that a byte order mark shows, or else that every other byte being 0 does.
fn utf16(head: &[u8]) -> Option<&'static Encoding> {
    match head {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => Some(UTF_16BE),
        _ => None,
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Raw(input) => input.read(buffer),
            Self::Text(text) => text.read(buffer),
            #[cfg(feature = "gzip")]
            Self::Gzip(decoder) => decoder.read(buffer).map_err(gzip_error),
            Self::Utf16(decoder) => decoder.read(buffer),
        }
    }
}

/// Says in plain words what is wrong with gzip data.
#[cfg(feature = "gzip")]
fn gzip_error(error: io::Error) -> io::Error {
    match error.kind() {
        ErrorKind::UnexpectedEof => {
            io::Error::other("end of file: the gzip data stops early (truncated)")
        }
        ErrorKind::InvalidInput | ErrorKind::InvalidData => {
            io::Error::other(format!("the gzip data is damaged: {error}"))
        }
        _ => error,
    }
}
