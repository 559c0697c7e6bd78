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
}

impl Pipeline {
    pub fn new(options: &ReadOptions) -> Self {
        let attacher = Attacher::new(options.clone());
        Self { options: options.clone(), grouper: Grouper::default(), attacher }
    }

    /// Takes the next line. An error ends its text or its sheet.
    pub fn push(&mut self, line: Line) -> Result<()> {
        if line.sheet.is_some() && line.number == 1 {
            self.end_text();
            (self.grouper, self.attacher.sheet) = (Grouper::default(), line.sheet.clone());
        }
        let pushed = self.grouper.push(line, &self.options);
        self.grouper.has_ended |= pushed.is_err();
        self.pass_blocks_on();
        pushed
    }

    /// The answers to its puzzles may yet follow on another sheet.
    pub fn end_text(&mut self) {
        self.grouper.finish();
        self.pass_blocks_on();
    }

    fn pass_blocks_on(&mut self) {
        for block in self.grouper.blocks.drain(..) {
            parse(block, &self.options, &mut |finding| self.attacher.push(finding));
        }
    }
}
