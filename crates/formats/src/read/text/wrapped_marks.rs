//! 729 pencil marks over several lines, which only `--from sukaku` tells from several puzzles.

use super::line::Line;
use super::sink::Sink;
use crate::read::field;
use crate::{ReadError, Record};

/// The first line of an unfinished puzzle, and its marks so far.
#[derive(Default)]
pub struct WrappedMarks(Option<(u64, String)>);

impl WrappedMarks {
    pub fn push(&mut self, line: &Line<'_>, sink: &mut Sink) {
        let (_, marks) = self.0.get_or_insert_with(|| (line.number, String::new()));
        marks.extend(line.text.split_whitespace());
        if marks.chars().count() >= 729 {
            self.flush(sink);
        }
    }

    pub fn flush(&mut self, sink: &mut Sink) {
        let Some((number, marks)) = self.0.take() else { return };
        let line = Line::new(number, &marks);
        let record = match line.ascii().len() {
            729 => field::parse(&line),
            found => {
                Err(ReadError::new(format_args!("expected 729 marks, found {found}")).offset(0))
            }
        };
        let record = record.unwrap_or_else(|error| Record::invalid(line.place(error)));
        sink.push(record.on_line(number));
    }
}
