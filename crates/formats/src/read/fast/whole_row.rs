//! The columns of rows that need no more than cutting at each delimiter.

use std::mem;

use crate::read::group::Header;
use crate::read::notation::csv;
use crate::{Column, Record};

/// Whether `row`, which has its line end, is ASCII with no quotation mark, tag or control character,
/// and has a column for each of its fields.
#[inline]
pub fn is_plain(row: &[u8], header: &Header) -> bool {
    let row = row.strip_suffix(b"\r\n").or(row.strip_suffix(b"\n")).unwrap_or(row);
    // No early exit, so that it compiles to vector operations.
    let is_odd =
        |byte: u8| (byte.wrapping_sub(b' ') > b'~' - b' ') & (byte != b'\t') | (byte == b'"');
    row.iter().fold(0, |odd, &byte| odd | u8::from(is_odd(byte))) == 0
        && !row.ends_with(b"]")
        && memchr::memchr_iter(header.delimiter, row).count() <= header.columns.len()
}

/// Gives each of `records` the columns of its line in `rows`, which are all plain. Any columns that
/// they have are overwritten, which saves three allocations a row.
pub fn set_columns(records: &mut [Record], header: &Header, rows: &[u8]) {
    // Headings of its own, or threads would contend for the counts of the shared ones.
    let own = |(index, column): &(usize, Column)| {
        (*index, Column { heading: column.heading().into(), ..column.clone() })
    };
    let columns = Vec::from_iter(header.columns.iter().map(own));
    let (text, mut start) = (str::from_utf8(rows).unwrap_or_default(), 0);
    let (mut ends, mut fields) = (memchr::memchr2_iter(header.delimiter, b'\n', rows), Vec::new());
    for record in records {
        fields.clear();
        for end in ends.by_ref() {
            fields.push(&text[mem::replace(&mut start, end + 1)..end]);
            if rows[end] == b'\n' {
                break;
            }
        }
        let own = record.columns_mut();
        own.resize_with(columns.len(), || Column::new("", ""));
        for (own, (index, column)) in own.iter_mut().zip(&columns) {
            if own.heading != column.heading {
                own.heading = column.heading.clone();
            }
            (own.role, own.is_json) = (column.role, false);
            let text = fields.get(*index).map_or("", |field| csv::unguarded(field.trim_ascii()));
            text.clone_into(&mut own.text);
        }
    }
}
