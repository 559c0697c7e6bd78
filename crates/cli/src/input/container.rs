//! Tells from its first bytes what an input is, and unwraps it.

use std::fs::File;
use std::io::{self, Cursor, ErrorKind, Read};
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use super::{Problem, limits};

/// Bytes, some of which have been read already.
pub struct Bytes {
    pub head: Vec<u8>,
    pub rest: Box<dyn Read + Send>,
    /// Whether a read may have to wait for another program.
    pub may_wait: bool,
    /// The regular file that `rest` reads directly, if any.
    pub file: Option<Arc<File>>,
}

pub enum Container {
    Text(Bytes),
    Xml(Vec<u8>),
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

impl Container {
    pub fn open(mut bytes: Bytes) -> Result<Self, Problem> {
        for _ in 0..=limits::GZIP_LAYERS {
            bytes.read_head().map_err(Problem::new)?;
            if !bytes.head.starts_with(b"\x1f\x8b") {
                return Self::open_unpacked(bytes);
            }
            bytes = bytes.through(|packed| Box::new(Gunzip(MultiGzDecoder::new(packed))));
        }
        Err(Problem::new(format_args!("more than {} layers of gzip", limits::GZIP_LAYERS)))
    }

    fn open_unpacked(mut bytes: Bytes) -> Result<Self, Problem> {
        if let Some((_, kind, hint)) =
            FOREIGN.iter().find(|(magic, ..)| bytes.head.starts_with(magic))
        {
            return Err(
                Problem::new(format_args!("binary data ({kind}), not a puzzle file")).hint(hint)
            );
        }
        if bytes.head.starts_with(b"PK\x03\x04") {
            return bytes.read_all().map(Self::Workbook);
        }
        if let Some(encoding) = utf16(&bytes.head) {
            let mut decoder = DecodeReaderBytesBuilder::new();
            decoder.encoding(Some(encoding)).strip_bom(true);
            bytes = bytes.through(|encoded| Box::new(decoder.build(encoded)));
            bytes.read_head().map_err(Problem::new)?;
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

impl Bytes {
    pub fn new(rest: impl Read + Send + 'static, may_wait: bool) -> Self {
        Self { head: Vec::new(), rest: Box::new(rest), may_wait, file: None }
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

    fn through(self, decode: impl FnOnce(Box<dyn Read + Send>) -> Box<dyn Read + Send>) -> Self {
        let rest = decode(Box::new(Cursor::new(self.head).chain(self.rest)));
        Self { head: Vec::new(), rest, may_wait: self.may_wait, file: None }
    }

    fn read_all(mut self) -> Result<Vec<u8>, Problem> {
        let mut rest = self.rest.take(limits::DOCUMENT as u64);
        rest.read_to_end(&mut self.head).map_err(Problem::new)?;
        if self.head.len() > limits::DOCUMENT { Err(too_large()) } else { Ok(self.head) }
    }
}

pub fn too_large() -> Problem {
    let limit = limits::DOCUMENT / limits::MIB;
    Problem::new(format_args!("the document is larger than {limit} MiB when unpacked"))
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

/// Says in plain words what is wrong with gzip data.
struct Gunzip<R>(MultiGzDecoder<R>);

impl<R: Read> Read for Gunzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| match error.kind() {
            ErrorKind::UnexpectedEof => {
                io::Error::other("end of file: the gzip data stops early (truncated)")
            }
            ErrorKind::InvalidInput | ErrorKind::InvalidData => {
                io::Error::other(format!("the gzip data is damaged: {error}"))
            }
            _ => error,
        })
    }
}
