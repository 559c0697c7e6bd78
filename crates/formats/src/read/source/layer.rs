//! The input under its layers of decoding.

use std::io::{self, Chain, Cursor, ErrorKind, Read};

pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Enough to tell one kind of input from another.
const HEAD_LEN: usize = 12;

/// Unlike a `dyn Read`, it can borrow, and be `Send` or not.
pub enum Layer<R> {
    Raw(R),
    #[cfg(feature = "gzip")]
    Gzip(Box<super::gzip::Gunzip<Peeked<R>>>),
    #[cfg(feature = "encodings")]
    Utf16 {
        as_utf8: Box<encoding_rs_io::DecodeReaderBytes<Peeked<R>, Vec<u8>>>,
        is_big_endian: bool,
    },
}

/// The first bytes of a layer, and the rest of it.
type Peeked<R> = Chain<Cursor<Vec<u8>>, Layer<R>>;

impl<R: Read> Layer<R> {
    /// Reads its first bytes, but never waits for more than its first line.
    pub fn peeked(mut self) -> io::Result<Peeked<R>> {
        let (mut head, mut buffer) = (Vec::new(), [0; 1024]);
        while head.len() < HEAD_LEN && !head.contains(&b'\n') {
            match self.read(&mut buffer) {
                Ok(0) => break,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                count => head.extend_from_slice(&buffer[..count?]),
            }
        }
        Ok(Cursor::new(head).chain(self))
    }

    /// The first bytes of a text and the rest of it, in an encoding whose line ends are ASCII.
    pub fn of_text(text: Peeked<R>) -> (Vec<u8>, Self) {
        #[cfg(feature = "encodings")]
        if let Some((encoding, _)) = encoding_rs::Encoding::for_bom(text.get_ref().0.get_ref())
            && !encoding.is_ascii_compatible()
        {
            let as_utf8 = Box::new(encoding_rs_io::DecodeReaderBytes::new(text));
            let is_big_endian = encoding == encoding_rs::UTF_16BE;
            return (BYTE_ORDER_MARK.into(), Self::Utf16 { as_utf8, is_big_endian });
        }
        let (head, rest) = text.into_inner();
        (head.into_inner(), rest)
    }

    /// What `bytes` were in the text, before this layer gave them out.
    pub fn original(&self, bytes: &[u8]) -> Vec<u8> {
        #[cfg(feature = "encodings")]
        if let Self::Utf16 { is_big_endian, .. } = *self {
            let unit = if is_big_endian { u16::to_be_bytes } else { u16::to_le_bytes };
            return String::from_utf8_lossy(bytes).encode_utf16().flat_map(unit).collect();
        }
        bytes.into()
    }
}

impl<R: Read> Read for Layer<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Raw(input) => input.read(buffer),
            #[cfg(feature = "gzip")]
            Self::Gzip(decoder) => decoder.read(buffer),
            #[cfg(feature = "encodings")]
            Self::Utf16 { as_utf8, .. } => as_utf8.read(buffer),
        }
    }
}
