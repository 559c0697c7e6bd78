//! A short cut for the lines that come by the million. It takes only a `run` of those that the stages
//! would read the same way, from the buffer or from the workers that read `ahead`.

mod ahead;
pub mod run;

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

pub enum Taken {
    Nothing,
    /// Their records are in the pipeline.
    Lines,
    /// It is `None` if the records that are ready have to go first.
    Batch(Option<Batch>),
}

impl ShortCut {
    pub fn take(&mut self, lines: &mut Lines<impl Read>, stages: &mut Pipeline) -> Result<Taken> {
        if let (Some(offset), Some((file, ahead))) = (self.ahead_at, &self.shared) {
            let block = ahead.next().filter(|block| block.offset + block.start as u64 == offset);
            let end = block.as_ref().map_or(offset, |block| block.offset + block.run.end as u64);
            self.ahead_at = block.as_ref().filter(|block| block.is_whole()).map(|_| end);
            if self.ahead_at.is_none() {
                ahead.stop();
                file.seek(SeekFrom::Start(end)).map_err(ReadError::new)?;
            }
            return Ok(block.map_or(Taken::Lines, |b| batch(b.bytes, b.run, lines, stages)));
        }
        let Some(pattern) = pattern(stages) else { return Ok(Taken::Nothing) };
        let (bytes, start) = lines.buffer();
        let run = Run::new(pattern, bytes, start, usize::MAX);
        let len = run.end - start;
        if len == 0 {
            return Ok(Taken::Nothing);
        } else if len < LONG_RUN || !stages.attacher.is_idle() {
            for record in run.records(bytes, lines.count + 1) {
                stages.attacher.push(Finding::puzzle(record));
            }
            stages.grouper.note_run(run.has_answer());
            lines.skip(len, run.starts.len());
            return Ok(Taken::Lines);
        }
        stages.attacher.make_way(None);
        if !stages.attacher.ready.is_empty() {
            return Ok(Taken::Batch(None));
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
        Ok(batch(bytes, run, lines, stages))
    }
}

/// What the next lines have to be like, for the stages to make a record of each and nothing more.
fn pattern(Pipeline { options, grouper, .. }: &Pipeline) -> Option<Pattern> {
    if let Some(header) = grouper.table() {
        let pattern = Pattern::Row { delimiter: header.delimiter, puzzle: header.puzzle };
        return (!options.keep_columns && header.telling.is_empty()).then_some(pattern);
    }
    let needs_remarks = options.keep_columns || options.column.is_some();
    let list = if needs_remarks { Pattern::List } else { Pattern::Remarks };
    let has_lines = matches!(options.layout, Layout::Auto | Layout::Line | Layout::Csv);
    (has_lines && grouper.is_in_list()).then_some(list)
}

fn batch<R: Read>(
    bytes: Pooled<u8>,
    run: Run,
    lines: &mut Lines<R>,
    stages: &mut Pipeline,
) -> Taken {
    stages.grouper.note_run(run.has_answer());
    stages.attacher.make_way(run.starts.last().map(|&last| Run::grid(&bytes, last)));
    let first_line = lines.count + 1;
    lines.skip(0, run.starts.len());
    Taken::Batch(Some(Batch::of_run(bytes, run, first_line)))
}
