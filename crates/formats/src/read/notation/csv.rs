//! Cuts a line of CSV or TSV into fields.

use std::cell::RefCell;
use std::collections::HashMap;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::read::limits;

#[derive(Clone, Debug, Default)]
pub struct Field {
    /// How many characters of the line come before its text.
    pub at: usize,
    pub text: String,
    pub is_quoted: bool,
}

impl Field {
    /// Its text, without the spaces around it unless they are inside quotation marks.
    pub fn value(&self) -> &str {
        if self.is_quoted { &self.text } else { self.text.trim() }
    }
}

/// The fields of `text`, or `None` if it ends inside quotation marks. It stops one field past
/// [`limits::COLUMNS`].
pub fn split(text: &str, delimiter: u8) -> Option<Vec<Field>> {
    // One for each delimiter, as they are slow to make.
    thread_local!(static READERS: RefCell<HashMap<u8, Reader>> = RefCell::default());
    let new = || ReaderBuilder::new().delimiter(delimiter).build();
    READERS.with_borrow_mut(|all| split_quoted(text, all.entry(delimiter).or_insert_with(new)))
}

/// The fields of `text`, where quotation marks mean nothing.
pub fn split_bare(text: &str, delimiter: u8) -> Vec<Field> {
    let mut next = 0;
    let field = |part: &str| {
        let at = next;
        next += part.chars().count() + 1;
        Field { at, text: part.to_owned(), is_quoted: false }
    };
    text.split(char::from(delimiter)).take(limits::COLUMNS + 1).map(field).collect()
}

fn split_quoted(text: &str, reader: &mut Reader) -> Option<Vec<Field>> {
    reader.reset();
    let line = format!("{text}\n");
    let (mut fields, mut output) = (Vec::new(), vec![0; line.len()]);
    let (mut rest, mut at) = (line.as_bytes(), 0);
    loop {
        // People put a space after the comma, and still mean the quotation marks.
        let spaces = rest.iter().take_while(|&&byte| byte == b' ').count();
        let is_quoted = rest[spaces..].starts_with(b"\"");
        if is_quoted {
            (rest, at) = (&rest[spaces..], at + spaces);
        }
        let (result, read, written) = reader.read_field(rest, &mut output);
        let ReadFieldResult::Field { record_end } = result else { return None };
        let text = String::from_utf8_lossy(&output[..written]).into_owned();
        fields.push(Field { at: at + usize::from(is_quoted), text, is_quoted });
        if record_end || fields.len() > limits::COLUMNS {
            return Some(fields);
        }
        at += String::from_utf8_lossy(&rest[..read]).chars().count();
        rest = &rest[read..];
    }
}

/// Whether `text` is written with `'` in front, which keeps a spreadsheet from running a formula.
/// So is text that only looks guarded, or it would lose its own `'` when it is read.
pub fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    text.starts_with(['=', '+', '-', '@', '\t']) && text.len() > 1 && text.parse::<f64>().is_err()
}

pub fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(text)
}
