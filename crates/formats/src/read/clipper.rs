//! Gives each record the bytes that it came in, for a filter that prints what it keeps unchanged.

use std::collections::VecDeque;
use std::mem;

use super::classify::{Kind, classify};
use super::finding::name_in;
use super::{Finding, Layout, Line, limits};
use crate::{Clipping, Record};

/// A title, a gap and the top of a frame may all stand above a record and belong to it.
const MOST_LINES_ABOVE: usize = 3;

/// The lines that no record has been given yet.
#[derive(Default)]
pub struct Clipper {
    /// A byte order mark belongs to the input, and not to the record on its first line.
    mark: Vec<u8>,
    lines: VecDeque<Kept>,
    /// How many bytes those lines have.
    len: usize,
    has_clipped: bool,
}

struct Kept {
    number: u64,
    bytes: Vec<u8>,
    role: Role,
}

#[derive(PartialEq)]
enum Role {
    Gap,
    Rule,
    Remark,
    /// Words or a number that could be this name.
    Title(String),
    Section,
    Row,
    /// Any other part of a record.
    Content,
    /// It goes on with something that an earlier line began, such as a list in brackets.
    Inside,
}

impl Clipper {
    pub fn push(&mut self, line: &Line, bytes: (Vec<u8>, Vec<u8>), inside: bool, layout: Layout) {
        let role = match classify(line, layout) {
            _ if inside => Role::Inside,
            Kind::Gap => Role::Gap,
            Kind::Rule => Role::Rule,
            Kind::Comment | Kind::End => Role::Remark,
            Kind::Heading(title) => Role::Title(name_in(&title).into()),
            Kind::Words => Role::Title(name_in(&line.text).into()),
            Kind::Row(row) if row.may_be_number() && !row.is_about_nine() => {
                Role::Title(name_in(&line.text).into())
            }
            Kind::Row(_) => Role::Row,
            Kind::Found(Finding::Section(_)) => Role::Section,
            _ => Role::Content,
        };
        let (mark, bytes) = bytes;
        self.mark.extend(if line.number == 1 { mark } else { Vec::new() });
        self.len += bytes.len();
        self.lines.push_back(Kept { number: line.number, bytes, role });
    }

    /// Whether so much has come since the latest record that it has to be let go.
    pub fn is_full(&self) -> bool {
        let is_remark =
            |line: &Kept| matches!(line.role, Role::Gap | Role::Remark | Role::Title(_));
        self.len > limits::LINE && self.lines.back().is_some_and(is_remark)
    }

    /// Takes the bytes that belong to no record: all of them, or all that cannot be the next one's.
    pub fn take_loose(&mut self, is_all: bool) -> Vec<u8> {
        let held_back = if is_all { 0 } else { MOST_LINES_ABOVE };
        self.take(self.lines.len().saturating_sub(held_back))
    }

    /// The lines of `record` and those before it, if it and `next` start lines of their own.
    pub fn clip(&mut self, record: &Record, next: Option<&Record>) -> Option<Clipping> {
        let start = self.start_of(record).filter(|_| next.is_none_or(|it| it.line > record.line));
        let end = match next {
            Some(next) => self.start_of(next).map(|start| self.lead_of(start, next)),
            None => Some(self.lines.len()),
        };
        let Some((start, end)) = start.zip(end).filter(|(start, end)| start < end) else {
            let passed = next.map_or(u64::MAX, |next| next.line.saturating_sub(1).max(record.line));
            self.take(self.lines.partition_point(|line| line.number <= passed));
            return None;
        };
        let (lead, own_end) = (self.lead_of(start, record), self.end_of(start, end));
        let before = self.take(lead);
        // A number above the first record alone counts the records, and would be wrong of fewer.
        let is_first = !mem::replace(&mut self.has_clipped, true);
        if is_first && is_numbered(record) && next.is_some_and(|next| !is_numbered(next)) {
            self.take(start.min(lead + 1) - lead);
            return Some(Clipping { before, own: self.take(own_end - start.min(lead + 1)) });
        }
        Some(Clipping { before, own: self.take(own_end - lead) })
    }

    fn take(&mut self, count: usize) -> Vec<u8> {
        let bytes: Vec<u8> = self.lines.drain(..count).flat_map(|line| line.bytes).collect();
        self.len -= bytes.len();
        [mem::take(&mut self.mark), bytes].concat()
    }

    fn start_of(&self, record: &Record) -> Option<usize> {
        let place = self.lines.partition_point(|line| line.number < record.line);
        let first = self.lines.get(place)?;
        (first.number == record.line && first.role != Role::Inside).then_some(place)
    }

    /// Where the record at `start` begins, with the top of its frame and its title.
    fn lead_of(&self, start: usize, record: &Record) -> usize {
        let above = |place: usize| Some(&self.lines[place.checked_sub(1)?].role);
        let mut lead = start;
        if self.lines[start].role == Role::Row {
            let is_top = above(lead) == Some(&Role::Rule) && above(lead - 1) != Some(&Role::Row);
            lead -= usize::from(is_top);
            lead -= usize::from(above(lead) == Some(&Role::Section));
        }
        let title = (0..lead).rfind(|&place| self.lines[place].role != Role::Gap);
        let name = record.name().map(|name| Role::Title(name.text().into()));
        let is_title = |&place: &usize| Some(&self.lines[place].role) == name.as_ref();
        title.filter(is_title).unwrap_or(lead)
    }

    /// Where it ends: after its last cells, and if it has several lines, the rules and gaps below.
    fn end_of(&self, start: usize, end: usize) -> usize {
        let role = |place: usize| &self.lines[place].role;
        let is_own = |&place: &usize| match role(place) {
            // The cells of a puzzle may each have a line.
            Role::Title(text) => text.len() == 1,
            role => matches!(role, Role::Inside | Role::Row | Role::Section | Role::Content),
        };
        let Some(last) = (start + 1..end).rfind(is_own) else { return start + 1 };
        (last + 1..end).find(|&place| !matches!(role(place), Role::Rule | Role::Gap)).unwrap_or(end)
    }
}

fn is_numbered(record: &Record) -> bool {
    record.name().is_some_and(|name| name.text().parse::<u64>().is_ok())
}
