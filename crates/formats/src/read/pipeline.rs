//! The stages from lines to records, joined.

use super::attach::Attacher;
use super::group::Grouper;
use super::parse::parse;
use super::{Line, ReadOptions};
use crate::Result;

pub struct Pipeline {
    pub options: ReadOptions,
    pub grouper: Grouper,
    pub attacher: Attacher,
    /// Whether an error has ended the current sheet.
    has_failed: bool,
}

impl Pipeline {
    pub fn new(options: &ReadOptions) -> Self {
        let attacher = Attacher::new(options.clone());
        Self { options: options.clone(), grouper: Grouper::default(), attacher, has_failed: false }
    }

    /// Takes the next line. An error ends its text or its sheet.
    pub fn push(&mut self, line: Line) -> Result<()> {
        if line.sheet.is_some() && line.number == 1 {
            let ended = self.end_text();
            (self.grouper, self.attacher.sheet) = (Grouper::default(), line.sheet.clone());
            (self.has_failed, self.attacher.has_ended) = (false, false);
            return self.push_line(line).and(ended);
        }
        self.push_line(line)
    }

    fn push_line(&mut self, line: Line) -> Result<()> {
        if self.has_failed {
            return Ok(());
        }
        let pushed = self.grouper.push(line, &self.options);
        let pushed = self.pass_blocks_on().and(pushed);
        self.has_failed = pushed.is_err();
        pushed
    }

    /// Lets go of the latest puzzle, as what follows it has gone on for too long to be a part of it.
    pub fn pause(&mut self) -> Result<()> {
        self.grouper.end_rows();
        let passed = self.pass_blocks_on();
        self.attacher.release();
        passed
    }

    /// The answers to its puzzles may yet follow on another sheet.
    pub fn end_text(&mut self) -> Result<()> {
        self.grouper.finish();
        self.pass_blocks_on()
    }

    fn pass_blocks_on(&mut self) -> Result<()> {
        for block in self.grouper.blocks.drain(..) {
            parse(block, &self.options, &mut |finding| self.attacher.push(finding));
        }
        let Some(line) = self.attacher.line_past_end.take() else { return Ok(()) };
        let error = error!("line {line}: a puzzle follows `end`, and is not answered");
        Err(error.hint("remove the line `end` to have the rest read"))
    }
}
