//! Gzip of any number of members. `MultiGzDecoder` would refuse the zeros that pad a tape's blocks.

use std::io::ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};
use std::io::{self, BufRead, BufReader, Read};

use flate2::bufread::GzDecoder;

/// Holds `None` once the data has ended or failed.
pub struct Gunzip<R>(Option<GzDecoder<BufReader<R>>>);

impl<R: Read> Gunzip<R> {
    pub fn new(packed: R) -> Self {
        Self(Some(GzDecoder::new(BufReader::with_capacity(1 << 15, packed))))
    }
}

impl<R: Read> Read for Gunzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            let count = member.read(buffer).map_err(in_plain_words)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            match member.get_mut().fill_buf()? {
                [] => self.0 = None,
                rest @ [0, ..] => {
                    let zeros = rest.iter().take_while(|&&byte| byte == 0).count();
                    member.get_mut().consume(zeros);
                }
                _ => self.0 = self.0.take().map(|done| GzDecoder::new(done.into_inner())),
            }
        }
        Ok(0)
    }
}

fn in_plain_words(error: io::Error) -> io::Error {
    io::Error::other(match error.kind() {
        UnexpectedEof => "end of file: the gzip data stops early (truncated)".into(),
        InvalidInput | InvalidData => format!("the gzip data is damaged: {error}"),
        _ => return error,
    })
}
