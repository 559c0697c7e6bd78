//! Cuts a line of CSV or TSV into fields.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::read::limits;

/// In the order in which they are tried.
pub const DELIMITERS: [u8; 4] = [b'\t', b';', b',', b'|'];

#[derive(Debug)]
pub struct Field<'a> {
    /// How many characters of the line come before its text.
    pub at: usize,
    pub text: Cow<'a, str>,
}

/// Keeps a CSV reader for each delimiter, as they are slow to make and most lines need none.
#[derive(Default)]
pub struct Splitter {
    readers: Vec<(u8, Reader)>,
}

impl Splitter {
    /// The fields of `text`, or `None` if it ends inside quotation marks. It stops one field past
    /// [`limits::COLUMNS`].
    pub fn split<'a>(&mut self, text: &'a str, delimiter: u8) -> Option<Vec<Field<'a>>> {
        if text.contains('"') {
            return self.split_quoted(text, delimiter);
        }
        let mut next = 0;
        let parts = text.split(char::from(delimiter)).take(limits::COLUMNS + 1);
        let fields = parts.map(|part| {
            let at = next;
            next += part.chars().count() + 1;
            Field { at, text: part.into() }
        });
        Some(fields.collect())
    }

    fn split_quoted(&mut self, text: &str, delimiter: u8) -> Option<Vec<Field<'static>>> {
        let reader = self.reader(delimiter);
        let line = format!("{text}\n");
        let (mut fields, mut output) = (Vec::new(), vec![0; line.len()]);
        let (mut rest, mut at) = (line.as_bytes(), 0);
        loop {
            // People put a space after the comma, and still mean the quotation marks.
            let spaces = rest.iter().take_while(|&&byte| byte == b' ').count();
            if rest[spaces..].starts_with(b"\"") {
                (rest, at) = (&rest[spaces..], at + spaces);
            }
            let (ReadFieldResult::Field { record_end }, read, written) =
                reader.read_field(rest, &mut output)
            else {
                return None;
            };
            let text = String::from_utf8_lossy(&output[..written]).into_owned().into();
            fields.push(Field { at: at + usize::from(rest.starts_with(b"\"")), text });
            if record_end || fields.len() > limits::COLUMNS {
                return Some(fields);
            }
            at += String::from_utf8_lossy(&rest[..read]).chars().count();
            rest = &rest[read..];
        }
    }

    fn reader(&mut self, delimiter: u8) -> &mut Reader {
        let known = self.readers.iter().position(|(known, _)| *known == delimiter);
        let index = known.unwrap_or_else(|| {
            self.readers.push((delimiter, ReaderBuilder::new().delimiter(delimiter).build()));
            self.readers.len() - 1
        });
        let reader = &mut self.readers[index].1;
        reader.reset();
        reader
    }
}
