//! What stands around a puzzle on its line, as columns.

use super::Parts;
use crate::Column;
use crate::read::field::FieldKind;
use crate::read::text::line::Line;
use crate::record::ColumnRole;

impl Parts {
    /// Names the other parts by what they look like, as there is no header.
    pub(super) fn columns(&self, line: &Line<'_>, puzzle: usize) -> Vec<Column> {
        if line.text.contains("://") && self.0.iter().any(|part| part.text.ends_with(['=', '/'])) {
            return vec![Column::new("url", line.text.trim())];
        }
        let mut columns = Vec::new();
        for (index, part) in self.0.iter().enumerate().filter(|(index, _)| *index != puzzle) {
            let mut text = part.text.trim().trim_end_matches('=').trim_end();
            let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
            if index == puzzle + 1 && part.kind == FieldKind::Other && is_rating(word) {
                columns.push(Column::new("rating", word));
                text = rest.trim_start();
            }
            let is_code = !text.contains(' ') && text.contains(|c: char| c.is_ascii_digit());
            let is_free = |role| columns.iter().all(|column: &Column| column.role != role);
            let heading = match part.kind {
                _ if text.is_empty() => continue,
                FieldKind::Full => "solution",
                FieldKind::Other if index == 0 && is_code => "id",
                FieldKind::Other
                    if text.contains(char::is_alphabetic) && is_free(ColumnRole::Name) =>
                {
                    "name"
                }
                _ => &format!("field{}", index + 1),
            };
            columns.push(Column::new(heading, text));
        }
        let comment = line.slice(line.comment_start()..line.ascii().len());
        let comment = comment.trim_start_matches(['#', '/', '*']).trim();
        columns.extend((!comment.is_empty()).then(|| Column::new("comment", comment)));
        Column::settle(&mut columns);
        columns
    }
}

/// Whether `word` is like `8.3` or `ED=7.2/1.5/1.5`.
fn is_rating(word: &str) -> bool {
    let figures = word.split_once('=').map_or(word, |(_, figures)| figures);
    figures.contains('.')
        && figures.starts_with(|c: char| c.is_ascii_digit())
        && figures.bytes().all(|byte| byte.is_ascii_digit() || b"./".contains(&byte))
}
