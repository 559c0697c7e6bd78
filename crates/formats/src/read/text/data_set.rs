//! Follows a data set from line to line: its header, its rows, and rows that span lines.

use super::fields::Splitter;
use super::line::Line;
use super::sink::Sink;
use super::table::Table;
use crate::read::limits;
use crate::{ReadError, Record};

#[derive(Default)]
pub struct DataSet {
    table: Option<Table>,
    /// The latest line of text, which may prove to be a header.
    header: Option<Line<'static>>,
    /// The start of a row that ends inside quotation marks, and its line.
    open_row: Option<(u64, String)>,
    /// Whether a remark or another header has come since the latest row.
    is_interrupted: bool,
}

impl DataSet {
    /// The table, if the next line is simply one of its rows.
    pub fn settled_table(&self) -> Option<&Table> {
        self.table.as_ref().filter(|_| self.open_row.is_none() && !self.is_interrupted)
    }

    pub fn is_idle(&self) -> bool {
        self.table.is_none() && self.header.is_none()
    }

    pub fn is_mid_row(&self) -> bool {
        self.open_row.is_some()
    }

    /// Whether `line` starts with an empty field, although it looks like a comment.
    pub fn claims(&self, line: &Line<'_>, splitter: &mut Splitter) -> bool {
        if !line.text.starts_with(';') {
            return false;
        }
        let under_header = self.header.as_ref().is_some_and(|header| {
            let fields = |line: &Line<'_>| line.text.matches(';').count();
            header.text.starts_with(';')
                || fields(header) == fields(line) && !line.text.starts_with("; ")
        });
        let table = self.table.as_ref().filter(|table| table.delimiter() == b';');
        under_header
            || table.zip(splitter.split(&line.text, b';')).is_some_and(|(t, f)| t.is_as_wide_as(&f))
    }

    /// Remembers a line of text in case it is a header.
    pub fn note_text(&mut self, line: &Line<'_>) {
        self.header = Some(line.to_owned());
    }

    pub fn forget_header(&mut self) {
        self.header = None;
    }

    /// Reads `line` if it belongs to a table, and says whether it did.
    pub fn push(
        &mut self,
        line: &Line<'_>,
        splitter: &mut Splitter,
        sink: &mut Sink,
    ) -> Result<bool, ReadError> {
        if self.open_row.is_some() {
            self.go_on(line, splitter, sink);
            return Ok(true);
        }
        if self.is_idle() {
            return Ok(false);
        }
        // An empty row, or the rule under a Markdown header.
        if line.ascii().iter().all(|byte| b",;\t|\" -:".contains(byte)) {
            return Ok(self.table.is_some());
        }
        if let Some(header) = self.header.take()
            && let Some(table) = Table::detect(&header, line, splitter, &sink.options)?
        {
            sink.clear_title();
            self.table = Some(table);
        }
        let Some(table) = &self.table else { return Ok(false) };
        match splitter.split(&line.text, table.delimiter()) {
            Some(fields) if table.is_interrupted_by(&fields) => {
                self.is_interrupted = true;
                self.note_text(line);
            }
            // After a remark, rows of another kind may follow.
            Some(fields) if self.is_interrupted && fields.len() == 1 => {
                self.table = None;
                return Ok(false);
            }
            Some(fields) => {
                self.is_interrupted = false;
                sink.push(table.record(line, &fields, sink.options.keep_columns));
            }
            None => self.open_row = Some((line.number, line.text.to_string())),
        }
        Ok(true)
    }

    /// Reports a row whose quotation marks never closed.
    pub fn flush(&mut self, sink: &mut Sink) {
        if let Some((number, text)) = self.open_row.take() {
            let line = Line::new(number, text.lines().next().unwrap_or_default());
            let at = line.ascii().iter().rposition(|&byte| byte == b'"').unwrap_or(0);
            let error = ReadError::new("a quotation mark is never closed");
            sink.push(Record::invalid(line.place(error.offset(at))));
        }
    }

    fn go_on(&mut self, line: &Line<'_>, splitter: &mut Splitter, sink: &mut Sink) {
        /// Each line that may close the row has all of it split again.
        const MOST_LINES: u64 = 200;
        let (Some(table), Some((number, text))) = (&self.table, &mut self.open_row) else { return };
        // A row that is whole by itself shows that the one before was cut short.
        if let Some(fields) = splitter.split(&line.text, table.delimiter())
            && table.fits(&fields)
            && line.text.matches('"').count().is_multiple_of(2)
        {
            let record = table.record(line, &fields, sink.options.keep_columns);
            self.flush(sink);
            return sink.push(record);
        }
        text.push('\n');
        text.push_str(&line.text);
        let may_close = line.text.contains('"');
        if let Some(fields) = may_close.then(|| splitter.split(text, table.delimiter())).flatten() {
            sink.push(table.record(&Line::new(*number, text), &fields, sink.options.keep_columns));
            self.open_row = None;
        } else if text.len() > limits::LINE || line.number - *number > MOST_LINES {
            self.flush(sink);
        }
    }
}
