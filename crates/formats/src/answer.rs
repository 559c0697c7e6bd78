//! The solution that came with a puzzle. It is kept as text, and read only when it is asked for.

use ninebit_core::{Grid, Transform};

use crate::record::ColumnRole;
use crate::{Clues, Column, Progress, ReadError, Record};

impl Record {
    /// The solution that the input claims, or why that is no grid. It is not checked.
    pub fn answer(&self) -> Option<Result<Grid, ReadError>> {
        self.column(ColumnRole::Answer).filter(|answer| !answer.text().is_empty()).map(Column::grid)
    }

    /// The same record under a change of symmetry: its puzzle, progress and answer all move.
    #[must_use]
    pub fn transformed(&self, transform: &Transform) -> Self {
        let moved = match &self.puzzle {
            Ok(Clues::Givens(givens)) => Self::new(transform.grid(givens)),
            Ok(Clues::Marks(marks)) => Self::new(transform.marks(marks)),
            Err(_) => return self.clone(),
        };
        let column =
            |column: &Column| match (column.role == ColumnRole::Answer).then(|| column.grid()) {
                Some(Ok(answer)) => Column {
                    text: transform.grid(&answer).to_string(),
                    is_json: false,
                    ..column.clone()
                },
                _ => column.clone(),
            };
        let moved = moved.on_line(self.line).with_columns(self.columns().iter().map(column));
        let Some(Progress { filled, marks }) = self.progress() else { return moved };
        moved.with_progress(Progress {
            filled: transform.grid(filled),
            marks: transform.marks(marks),
        })
    }
}
