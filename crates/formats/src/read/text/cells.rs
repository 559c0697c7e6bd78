//! A line that belongs to no table or value: a whole puzzle, a row of one, or words.

use super::line::Line;
use super::list_style::{ListStyle, is_blank_cells};
use super::one_line::Parts;
use super::row::Shape;
use super::{TextParser, hodoku, prose};
use crate::read::cell::is_cell;
use crate::read::field::{self, has_space_blanks};
use crate::read::folded::count;
use crate::read::options::Layout;
use crate::record::ColumnRole;

impl TextParser {
    /// Reads a line that may be a puzzle or a row of one.
    pub(super) fn push_cells(&mut self, line: &Line<'_>, list: Option<ListStyle>) {
        let (ascii, from) = (line.ascii(), self.sink.options.layout);
        if let Some(record) = hodoku::record(line) {
            self.grids.flush(&mut self.sink);
            self.list = Some(ListStyle::default());
            return self.sink.push(record);
        }
        let is_empty_puzzle = ascii.len() == 81 && is_blank_cells(ascii, list);
        let whole = (from != Layout::Grid).then(|| Parts::with_grid(line, &mut self.splitter));
        if let Some(parts) = whole.flatten().or_else(|| is_empty_puzzle.then(|| Parts::whole(line)))
        {
            return self.push_parts(line, &parts, list);
        }
        let is_trimmed_puzzle = has_space_blanks(ascii)
            && !self.grids.is_mid_grid()
            && line.text.split_whitespace().count() > 10;
        let shape = match from {
            _ if is_trimmed_puzzle || prose::is_date(ascii) => Shape::Text,
            Layout::Line => Shape::Text,
            _ => Shape::of(line),
        };
        // In a list of puzzles, one that is cut short must keep its own line of output.
        let in_list = list.is_some_and(|list| !list.is_loose);
        match shape {
            Shape::Row(row) if row.width() < 60 && (!in_list || row.may_start_grid()) => {
                if !row.may_be_nothing() {
                    self.data_set.forget_header();
                }
                self.grids.push_row(row, &mut self.sink);
            }
            Shape::Rule if !field::resembles_puzzle(ascii) => self.grids.push_rule(ascii),
            _ => {
                let must_be_puzzle = from == Layout::Line
                    || line.text.trim() == "invalid"
                    || in_list && !prose::is_wording(ascii) && !prose::is_date(ascii);
                let damaged = Parts::with_damage(line, &mut self.splitter);
                match damaged.or_else(|| must_be_puzzle.then(|| Parts::whole(line))) {
                    Some(parts) => self.push_parts(line, &parts, list),
                    None => self.push_words(line),
                }
            }
        }
    }

    fn push_parts(&mut self, line: &Line<'_>, parts: &Parts, list: Option<ListStyle>) {
        self.grids.flush(&mut self.sink);
        self.data_set.forget_header();
        let expects_answer = list.is_some_and(|list| list.has_answer);
        let record = parts.record(line, &self.sink.options, expects_answer);
        let is_common = |blank: &u8| count(line.ascii(), |byte| byte == *blank) >= 20;
        let is_code = parts.lead().contains(['=', '(']) && !parts.lead().contains("://");
        self.list = Some(ListStyle {
            is_loose: self.sink.title().is_some_and(|title| self.sink.found || title == "1")
                || is_code,
            has_answer: parts.has_answer() || expects_answer && record.error().is_some(),
            blank: b"-_* ".iter().copied().find(is_common),
        });
        self.sink.push_maybe_answer(record, ColumnRole::of(parts.lead()) == ColumnRole::Answer);
    }

    fn push_words(&mut self, line: &Line<'_>) {
        self.grids.flush(&mut self.sink);
        self.data_set.note_text(line);
        let is_title = prose::is_title(&line.text, self.sink.found);
        self.sink.set_title(if is_title { &line.text } else { "" });
    }

    /// With `--from sukaku`, joins lines until they hold 729 marks.
    pub(super) fn push_marks(&mut self, line: &Line<'_>) {
        if let Some(parts) = Parts::with_grid(line, &mut self.splitter)
            && count(line.ascii(), is_cell) >= 729
        {
            self.marks.flush(&mut self.sink);
            return self.push_parts(line, &parts, None);
        }
        if !prose::is_wording(line.ascii()) {
            self.marks.push(line, &mut self.sink);
        }
    }
}
