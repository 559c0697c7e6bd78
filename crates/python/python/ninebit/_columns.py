"""What the batch functions return.

Grids come back as they went in: as `uint8` in the same shape, or as strings. Where there is none,
they are zeros or `None`. A column of text is an array of Python strings.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ninebit._results import Explanation, Hint
from ninebit._tables import Columns, Table, texts_of

Grids: TypeAlias = NDArray[Any]
Texts: TypeAlias = NDArray[np.object_]


@dataclass(frozen=True, eq=False)
class Batch(Table):
    """What became of each row of the input."""

    status: Texts
    """The command's word, such as `unique`, `multiple`, `none`, `conflict` or `invalid`. Where
    there is no search, a good row is `ok`."""
    errors: dict[int, str]
    """The cause, by row, where there is more to say than the status."""

    def __len__(self) -> int:
        return len(self.status)

    def _with_status(self, **columns: NDArray[Any] | list[Any]) -> Columns:
        errors = [self.errors.get(row) for row in range(len(self))]
        return {"status": list(self.status), **columns, "error": errors}


@dataclass(frozen=True, eq=False)
class Solutions(Batch):
    """From `solve_batch`."""

    solutions: Grids
    """A row that is `multiple` has one of its solutions."""

    @property
    def columns(self) -> Columns:
        """`status`, `solution` and `error`."""
        return self._with_status(solution=texts_of(self.solutions))


@dataclass(frozen=True, eq=False)
class Counts(Batch):
    """From `count_batch`."""

    counts: NDArray[np.uint64]

    @property
    def columns(self) -> Columns:
        """`status`, `count` and `error`."""
        return self._with_status(count=self.counts)


@dataclass(frozen=True, eq=False)
class Candidates(Batch):
    """From `candidates_batch`."""

    masks: NDArray[np.uint16]
    """The lowest bit stands for the digit 1, and a filled cell has none set."""

    @property
    def columns(self) -> Columns:
        """`status`, `masks` as a list of 81, and `error`."""
        return self._with_status(masks=self.masks.reshape(-1, 81).tolist())


@dataclass(frozen=True, eq=False)
class Ratings(Batch):
    """From `rate_batch`: a `Rating` but for its stall. A row with none has NaN and `None`."""

    er: NDArray[np.float64]
    ep: NDArray[np.float64]
    ed: NDArray[np.float64]
    grade: Texts
    technique: Texts
    minutes: NDArray[np.float64]

    @property
    def columns(self) -> Columns:
        """`status`, its other arrays, and `error`."""
        return self._with_status(
            er=self.er,
            ep=self.ep,
            ed=self.ed,
            grade=list(self.grade),
            technique=list(self.technique),
            minutes=self.minutes,
        )


@dataclass(frozen=True, eq=False)
class Scores(Batch):
    """From `score_batch`: the fields of a `Score`. The status is that of `ninebit verify`."""

    solved: NDArray[np.bool_]
    cells_right: NDArray[np.int64]
    blanks: NDArray[np.int64]
    blanks_right: NDArray[np.int64]
    rules_broken: NDArray[np.int64]
    givens_changed: NDArray[np.int64]

    @property
    def columns(self) -> Columns:
        """`status`, the fields of a `Score`, and `error`."""
        return self._with_status(
            solved=self.solved,
            cells_right=self.cells_right,
            blanks=self.blanks,
            blanks_right=self.blanks_right,
            rules_broken=self.rules_broken,
            givens_changed=self.givens_changed,
        )


@dataclass(frozen=True, eq=False)
class Explanations(Batch):
    """From `explain_batch`."""

    explanations: list[Explanation | None]

    @property
    def columns(self) -> Columns:
        """`status`, `solved`, the number of `steps`, `text` and `error`."""
        return self._with_status(
            solved=np.array([it is not None and it.solved for it in self.explanations], bool),
            steps=np.array([len(it.steps) if it else 0 for it in self.explanations], np.int64),
            text=[it.text if it else None for it in self.explanations],
        )


@dataclass(frozen=True, eq=False)
class Hints(Batch):
    """From `hint_batch`."""

    hints: list[Hint | None]

    @property
    def columns(self) -> Columns:
        """`status`, `look`, `technique`, `text` and `error`."""
        return self._with_status(
            look=[it.look if it else None for it in self.hints],
            technique=[it.technique if it else None for it in self.hints],
            text=[it.text if it else None for it in self.hints],
        )


@dataclass(frozen=True, eq=False)
class Traces(Batch):
    """From `trace_batch`."""

    _changes: Columns

    @property
    def columns(self) -> Columns:
        """One entry for each digit that a step places or removes: the puzzle's `row`, the `step`
        from 1, its `technique`, the `action` (`place` or `remove`), the `cell` from 0 to 80, the
        `digit`, the `grid` before the step, its `text`, and the `candidates` before it as 729
        characters."""
        return self._changes


@dataclass(frozen=True, eq=False)
class Puzzles(Batch):
    """From `minimize_batch` and `canon_batch`."""

    puzzles: Grids

    @property
    def columns(self) -> Columns:
        """`status`, `puzzle` and `error`."""
        return self._with_status(puzzle=texts_of(self.puzzles))


@dataclass(frozen=True, eq=False)
class Records(Batch):
    """From `read_batch`. Both arrays have the shape (N, 81)."""

    puzzles: NDArray[np.uint8]
    answers: NDArray[np.uint8]
    """Zeros where the file has none that can be read."""

    @property
    def columns(self) -> Columns:
        """`status`, `puzzle`, `answer` and `error`."""
        return self._with_status(puzzle=texts_of(self.puzzles), answer=texts_of(self.answers))


@dataclass(frozen=True, eq=False)
class Shuffled(Batch):
    """From `shuffle_batch`. The copies of a row follow each other."""

    puzzles: Grids
    answers: Grids | None
    rows: NDArray[np.intp]
    """For each copy, the row that it is of."""
    seed: int

    @property
    def columns(self) -> Columns:
        """For each copy: its `row`, `status`, `puzzle`, any `answer`, and `error`."""
        columns: Columns = {"row": self.rows, "status": list(self.status[self.rows])}
        columns["puzzle"] = texts_of(self.puzzles)
        if self.answers is not None:
            columns["answer"] = texts_of(self.answers)
        columns["error"] = [self.errors.get(row) for row in self.rows.tolist()]
        return columns


@dataclass(frozen=True, eq=False)
class Overlap(Batch):
    """From `overlap`. The status and the errors are those of the test set."""

    test_rows: NDArray[np.intp]
    """The rows of the test set that have an equivalent in the training set."""
    train_rows: NDArray[np.intp]
    """For each of them, the first such equivalent."""
    train_errors: dict[int, str]
    near_test_rows: NDArray[np.intp]
    """The other rows of the test set whose solution is equivalent to one in the training set."""
    near_train_rows: NDArray[np.intp]
    """For each of them, the first such near copy."""

    @property
    def columns(self) -> Columns:
        """For each test row: `status`, `match` (`exact` or `near`), `train_row` or -1, `error`."""
        match, train_row = np.full(len(self), None), np.full(len(self), -1)
        match[self.test_rows], train_row[self.test_rows] = "exact", self.train_rows
        match[self.near_test_rows], train_row[self.near_test_rows] = "near", self.near_train_rows
        return self._with_status(match=list(match), train_row=train_row)


@dataclass(frozen=True, eq=False)
class Generated(Table):
    """From `generate_batch`. Both arrays have the shape (N, 81)."""

    puzzles: NDArray[np.uint8]
    solutions: NDArray[np.uint8]
    seed: int

    def __len__(self) -> int:
        return len(self.puzzles)

    @property
    def columns(self) -> Columns:
        """`puzzle` and `solution`."""
        return {"puzzle": texts_of(self.puzzles), "solution": texts_of(self.solutions)}
