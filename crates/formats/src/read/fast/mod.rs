//! A short cut for the lines that come by the million. It takes only a `run` of those that the stages
//! would read the same way, from the buffer or from the workers that read `ahead`.

mod ahead;
pub mod run;
mod whole_row;

use std::io::{Read, SeekFrom};
use std::sync::Arc;

use crate::read::limits::BLOCK;
use crate::read::pipeline::Pipeline;
use crate::read::pool::Pooled;
use crate::read::source::Lines;
use crate::read::{Batch, Finding, Layout};
use crate::{ReadError, Result};
pub use ahead::{RandomAccess, ReadAhead};
use run::{Pattern, Run};

/// A run of fewer bytes is not worth a batch and a buffer of its own.
const LONG_RUN: usize = BLOCK / 8;

#[derive(Default)]
pub struct ShortCut {
    /// The input, if other threads can read it too.
    pub shared: Option<(Arc<dyn RandomAccess>, ReadAhead)>,
    /// While blocks come from reading ahead, the offset of the next line.
    ahead_at: Option<u64>,
}

/// A run, and the bytes that it is in.
type Held = (Pooled<u8>, Run);

impl ShortCut {
    /// Takes any run of plain lines that comes next. A short one goes into the `stages`.
    pub fn take<R: Read>(
        &mut self,
        lines: &mut Lines<R>,
        stages: &mut Pipeline,
    ) -> Result<Option<Batch>> {
        let taken = self.read_ahead()?.or_else(|| self.read_here(lines, stages));
        let Some((bytes, run)) = taken else { return Ok(None) };
        let first_line = lines.count + 1;
        lines.count += run.starts.len() as u64;
        stages.grouper.note_run(run.has_answer());
        stages.attacher.make_way(run.starts.iter().map(|&start| Run::grid(&bytes, start)));
        Ok(Some(Batch::of_run(bytes, run, first_line)))
    }

    fn read_ahead(&mut self) -> Result<Option<Held>> {
        let (Some(at), Some((file, ahead))) = (self.ahead_at, &self.shared) else {
            return Ok(None);
        };
        let block = ahead.next().filter(|block| block.offset + block.start as u64 == at);
        let end = block.as_ref().map_or(at, |block| block.offset + block.run.end as u64);
        self.ahead_at = block.as_ref().filter(|block| block.is_whole()).map(|_| end);
        if self.ahead_at.is_none() {
            ahead.stop();
            file.seek(SeekFrom::Start(end)).map_err(ReadError::new)?;
        }
        Ok(block.map(|block| (block.bytes, block.run)))
    }

    fn read_here(&mut self, lines: &mut Lines<impl Read>, stages: &mut Pipeline) -> Option<Held> {
        let (pattern, (bytes, start)) = (pattern(stages)?, lines.buffer());
        let run = Run::new(&pattern, bytes, start, usize::MAX);
        let len = Some(run.end - start).filter(|&len| len > 0)?;
        let may_have_answer = stages.options.await_answers && !run.has_columns();
        if len < LONG_RUN || may_have_answer || !stages.attacher.is_idle() {
            let mut records = Vec::new();
            run.records(bytes, lines.count + 1, &mut records);
            records.into_iter().for_each(|record| stages.attacher.push(Finding::puzzle(record)));
            stages.grouper.note_run(run.has_answer());
            lines.skip(len, run.starts.len());
            return None;
        }
        let bytes = lines.hand_over(len);
        let is_steady = len > BLOCK / 2 && lines.is_raw();
        if let Some((file, ahead)) = self.shared.as_ref().filter(|_| is_steady)
            && let Ok(position) = file.seek(SeekFrom::Current(0))
            && let Some(line_end) = position.checked_sub(lines.unread().len() as u64 + 1)
        {
            ahead.start(file.clone(), line_end, pattern);
            self.ahead_at = Some(line_end + 1);
            lines.skip(lines.unread().len(), 0);
        }
        Some((bytes, run))
    }
}

/// What the next lines have to be like, for the stages to make a record of each and nothing more.
fn pattern(Pipeline { options, grouper, .. }: &Pipeline) -> Option<Pattern> {
    let has_lines = matches!(options.layout, Layout::Auto | Layout::Line | Layout::Csv);
    match grouper.tables.header.as_ref() {
        _ if !has_lines || options.keep_text || !grouper.is_settled() => None,
        Some(header) if !header.telling.is_empty() => None,
        Some(header) if options.keep_columns => Some(Pattern::WholeRow(header.clone())),
        Some(header) => Some(Pattern::Row(header.clone())),
        None if options.keep_columns || options.column.is_some() => Some(Pattern::List),
        None => Some(Pattern::Remarks),
    }
}
