//! Turns lines of text into records.
//!
//! There is no reader per file type. Each line is tried, in this order, as part of an open value or
//! row, a comment, a row of a data set, the start of a bracketed value, a whole puzzle, a row of a
//! grid, a damaged puzzle, and at last as words.

mod data_set;
mod fields;
mod grids;
mod hodoku;
mod line;
mod nine_rows;
mod odd_rows;
mod one_line;
mod prose;
mod quick;
mod row;
mod sink;
mod table;
mod tiling;
mod wrapped_marks;

use super::field::{self, has_space_blanks};
use super::json::Gatherer;
use super::options::{Layout, ReadOptions};
use super::shadow::count;
use super::signs::is_cell;
use super::{Problem, Record, Role};
use data_set::DataSet;
use fields::Splitter;
use grids::Grids;
use line::Line;
use one_line::Parts;
use row::Shape;
use sink::{Section, Sink};
use wrapped_marks::WrappedMarks;

pub struct TextParser {
    pub sink: Sink,
    /// The number of lines so far.
    pub lines: u64,
    /// Whether the text has said that it is over.
    pub has_ended: bool,
    /// The latest comment, cut short.
    comment: Option<String>,
    in_block_comment: bool,
    /// What the line before was, if it was a puzzle.
    list: Option<List>,
    marks: WrappedMarks,
    splitter: Splitter,
    data_set: DataSet,
    grids: Grids,
    values: Gatherer,
}

/// What a line that held a whole puzzle leads one to expect of the next.
#[derive(Clone, Copy, Default)]
struct List {
    /// It stood among titles or code, so the next line may well be more of those.
    is_loose: bool,
    has_answer: bool,
    /// The sign of its blanks, if they could be taken for a rule.
    blank: Option<u8>,
}

impl TextParser {
    pub fn new(options: ReadOptions) -> Self {
        Self {
            sink: Sink::new(options),
            lines: 0,
            has_ended: false,
            comment: None,
            in_block_comment: false,
            list: None,
            marks: WrappedMarks::default(),
            splitter: Splitter::default(),
            data_set: DataSet::default(),
            grids: Grids::default(),
            values: Gatherer::default(),
        }
    }

    /// Reads the next line, without its line end. An error ends the whole input.
    pub fn push(&mut self, bytes: &[u8]) -> Result<(), Problem> {
        self.lines += 1;
        let text = line::decode(bytes);
        // DOS ends a file with Ctrl-Z.
        let text = text.trim_matches('\x1a');
        if self.values.is_open() && self.push_value(text, true)? {
            return Ok(());
        }
        let line = match self.data_set.is_mid_row() {
            true => Line::new(self.lines, text),
            false => Line::untagged(self.lines, text),
        };
        let list = self.list.take();
        if !self.data_set.is_mid_row() && self.skip(&line, list)? {
            return Ok(());
        }
        let from = self.sink.options.from;
        if from == Layout::Sukaku {
            self.push_marks(&line);
            return Ok(());
        }
        let may_be_table = !matches!(from, Layout::Line | Layout::Grid | Layout::Json);
        if may_be_table && self.data_set.push(&line, &mut self.splitter, &mut self.sink)? {
            return Ok(());
        }
        if from != Layout::Line && self.push_value(&line.text, true)? {
            return Ok(());
        }
        if from == Layout::Json {
            let problem = Problem::new("expected JSON: a line that starts with { or [");
            self.sink.push(Record::invalid(line.place(problem.offset(0))));
        } else {
            self.push_cells(&line, list);
        }
        Ok(())
    }

    /// Reads the start of a line that is too long to hold, if it is JSON, and says whether it was.
    pub fn push_part(&mut self, bytes: &[u8]) -> Result<bool, Problem> {
        self.lines += 1;
        let is_value = self.push_value(&line::decode(bytes), false);
        self.lines -= 1;
        is_value
    }

    /// Counts a line that could not be read at all.
    pub fn push_unreadable(&mut self, problem: Problem) {
        self.lines += 1;
        self.flush();
        self.sink.push(Record::invalid(problem));
    }

    /// Settles all that is still open at the end of the text.
    pub fn finish(&mut self) {
        self.flush();
        self.sink.release();
    }

    /// Why there were no records.
    pub fn why_empty(&self) -> Problem {
        match (self.lines, &self.comment) {
            (0, _) => Problem::new("no puzzle found: the input is empty"),
            (_, Some(_)) if self.data_set.is_idle() => {
                Problem::new("no puzzle found, only comments")
            }
            _ => Problem::new("no puzzle found").hint(
                "a puzzle is 81 cells on one line, or nine rows of nine, with . or 0 for a blank",
            ),
        }
    }

    fn flush(&mut self) {
        self.grids.flush(&mut self.sink);
        self.data_set.flush(&mut self.sink);
        self.marks.flush(&mut self.sink);
        if let Some(problem) = self.values.abandon() {
            self.sink.push(Record::invalid(problem));
        }
    }

    /// Deals with a line that holds no cells whatever the format, and says whether it was one.
    fn skip(&mut self, line: &Line<'_>, list: Option<List>) -> Result<bool, Problem> {
        let (shadow, text) = (line.shadow(), line.text.trim());
        if self.in_block_comment || text.starts_with("/*") {
            self.in_block_comment = !text.contains("*/");
        } else if prose::is_comment(shadow) && !self.data_set.claims(line, &mut self.splitter) {
            let previous = self.comment.replace(text.chars().take(2).collect()).unwrap_or_default();
            if let Some(title) = prose::title_in_comment(text, &previous) {
                self.grids.flush(&mut self.sink);
                self.sink.set_title(title);
            }
        } else if text.eq_ignore_ascii_case("end") {
            self.has_ended = true;
        } else if let Some(section) = prose::section(shadow)
            && (section == Section::Puzzle || self.sink.section().is_some())
        {
            self.flush();
            self.sink.enter(section);
        } else if text.is_empty() && !is_blank_cells(shadow, list)
            || text.starts_with("```") && text.len() < 20
        {
            self.grids.push_gap(&mut self.sink);
        } else if !self.sink.found && shadow.contains(&0) && !field::resembles_puzzle(shadow) {
            return Err(Problem::new("binary data, not a puzzle file"));
        } else {
            return Ok(self.sink.section() == Some(Section::Other));
        }
        Ok(true)
    }

    /// Passes `text` to the reader of bracketed values, and says whether it was part of one.
    fn push_value(&mut self, text: &str, ends_line: bool) -> Result<bool, Problem> {
        let (sink, grids) = (&mut self.sink, &mut self.grids);
        let options = sink.options.clone();
        let is_value =
            self.values.push(self.lines, text, ends_line, &options, &mut |name, record| {
                grids.flush(sink);
                if let Some(name) = name {
                    sink.set_title(name);
                }
                sink.push(record);
            })?;
        if is_value {
            self.data_set.forget_header();
        }
        Ok(is_value)
    }

    /// Reads a line that may be a puzzle or a row of one.
    fn push_cells(&mut self, line: &Line<'_>, list: Option<List>) {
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
    fn push_marks(&mut self, line: &Line<'_>) {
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
fn is_blank_cells(shadow: &[u8], list: Option<List>) -> bool {
    let blank = match shadow.len() {
        81 => list.and_then(|list| list.blank),
        _ if shadow.len() >= 8 && shadow[0] == b'\t' => Some(b'\t'),
        9 | 17 | 18 => Some(b' '),
        _ => None,
    };
    shadow.iter().all(|&byte| Some(byte) == blank) && blank.is_some()
}
