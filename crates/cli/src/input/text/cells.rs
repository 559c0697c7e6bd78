//! A line that belongs to no table or value: a whole puzzle, a row of one, or words.

use super::line::Line;
use super::one_line::Parts;
use super::row::Shape;
use super::{TextParser, hodoku, prose};
use crate::input::Role;
use crate::input::field::{self, has_space_blanks};
use crate::input::options::Layout;
use crate::input::shadow::count;
use crate::input::signs::is_cell;

/// What a line that held a whole puzzle leads one to expect of the next.
#[derive(Clone, Copy, Default)]
pub struct List {
    /// It stood among titles or code, so the next line may well be more of those.
    pub is_loose: bool,
    pub has_answer: bool,
    /// The sign of its blanks, if they could be taken for a rule.
    pub blank: Option<u8>,
}

impl TextParser {
    /// Reads a line that may be a puzzle or a row of one.
    pub(super) fn push_cells(&mut self, line: &Line<'_>, list: Option<List>) {
        let (shadow, from) = (line.shadow(), self.sink.options.from);
        if let Some(record) = hodoku::record(line) {
            self.grids.flush(&mut self.sink);
            self.list = Some(List::default());
            return self.sink.push(record);
        }
        let is_empty_puzzle = shadow.len() == 81 && is_blank_cells(shadow, list);
        let whole = (from != Layout::Grid).then(|| Parts::with_grid(line, &mut self.splitter));
        if let Some(parts) = whole.flatten().or_else(|| is_empty_puzzle.then(|| Parts::whole(line)))
        {
            return self.push_parts(line, &parts, list);
        }
        let is_trimmed_puzzle = has_space_blanks(shadow)
            && !self.grids.is_mid_grid()
            && line.text.split_whitespace().count() > 10;
        let shape = match from {
            _ if is_trimmed_puzzle || prose::is_date(shadow) => Shape::Text,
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
            Shape::Rule if !field::resembles_puzzle(shadow) => self.grids.push_rule(shadow),
            _ => {
                let must_be_puzzle = from == Layout::Line
                    || line.text.trim() == "invalid"
                    || in_list && !prose::is_wording(shadow) && !prose::is_date(shadow);
                let damaged = Parts::with_damage(line, &mut self.splitter);
                match damaged.or_else(|| must_be_puzzle.then(|| Parts::whole(line))) {
                    Some(parts) => self.push_parts(line, &parts, list),
                    None => self.push_words(line),
                }
            }
        }
    }

    fn push_parts(&mut self, line: &Line<'_>, parts: &Parts, list: Option<List>) {
        self.grids.flush(&mut self.sink);
        self.data_set.forget_header();
        let expects_answer = list.is_some_and(|list| list.has_answer);
        let record = parts.record(line, &self.sink.options, expects_answer);
        let is_common = |blank: &u8| count(line.shadow(), |byte| byte == *blank) >= 20;
        let is_code = parts.lead().contains(['=', '(']) && !parts.lead().contains("://");
        self.list = Some(List {
            is_loose: self.sink.title().is_some_and(|title| self.sink.found || title == "1")
                || is_code,
            has_answer: parts.has_answer() || expects_answer && record.problem().is_some(),
            blank: b"-_* ".iter().copied().find(is_common),
        });
        self.sink.push_maybe_answer(record, Role::of(parts.lead()) == Role::Answer);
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
            && count(line.shadow(), is_cell) >= 729
        {
            self.marks.flush(&mut self.sink);
            return self.push_parts(line, &parts, None);
        }
        if !prose::is_wording(line.shadow()) {
            self.marks.push(line, &mut self.sink);
        }
    }
}

/// Whether a line of one repeated sign is cells: a row of spaces, or an empty puzzle in a list
/// that writes its blanks so.
pub fn is_blank_cells(shadow: &[u8], list: Option<List>) -> bool {
    let blank = match shadow.len() {
        81 => list.and_then(|list| list.blank),
        _ if shadow.len() >= 8 && shadow[0] == b'\t' => Some(b'\t'),
        9 | 17 | 18 => Some(b' '),
        _ => None,
    };
    shadow.iter().all(|&byte| Some(byte) == blank) && blank.is_some()
}
