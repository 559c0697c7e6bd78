"""What the batch functions return.

Grids come back as they went in: as `uint8` in the same shape, or as strings. Where there is none,
they are zeros or `None`. A column of text is an array of Python strings.
"""

from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ninebit._results import Explanation, Hint

Grids: TypeAlias = NDArray[Any]
Texts: TypeAlias = NDArray[np.object_]


@dataclass(frozen=True, eq=False)
class Batch:
    """What became of each row of the input."""

    status: Texts
    """The command's word, such as `unique`, `multiple`, `none`, `conflict` or `invalid`. Where
    there is no search, a good row is `ok`."""
    errors: dict[int, str]
    """The cause, by row, where there is more to say than the status."""

    def __len__(self) -> int:
        return len(self.status)


@dataclass(frozen=True, eq=False)
class Solutions(Batch):
    """From `solve_batch`."""

    solutions: Grids
    """A row that is `multiple` has one of its solutions."""


@dataclass(frozen=True, eq=False)
class Counts(Batch):
    """From `count_batch`."""

    counts: NDArray[np.uint64]


@dataclass(frozen=True, eq=False)
class Candidates(Batch):
    """From `candidates_batch`."""

    masks: NDArray[np.uint16]
    """The lowest bit stands for the digit 1, and a filled cell has none set."""


@dataclass(frozen=True, eq=False)
class Ratings(Batch):
    """From `rate_batch`: the fields of a `Rating`. A row that is not `rated` has NaN and `None`."""

    er: NDArray[np.float64]
    ep: NDArray[np.float64]
    ed: NDArray[np.float64]
    grade: Texts
    technique: Texts


@dataclass(frozen=True, eq=False)
class Scores(Batch):
    """From `score_batch`: the fields of a `Score`. The status is that of `ninebit verify`."""

    solved: NDArray[np.bool_]
    cells_right: NDArray[np.int64]
    blanks: NDArray[np.int64]
    blanks_right: NDArray[np.int64]
    rules_broken: NDArray[np.int64]
    givens_changed: NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class Explanations(Batch):
    """From `explain_batch`."""

    explanations: list[Explanation | None]


@dataclass(frozen=True, eq=False)
class Hints(Batch):
    """From `hint_batch`."""

    hints: list[Hint | None]


@dataclass(frozen=True, eq=False)
class Traces(Batch):
    """From `trace_batch`."""

    columns: dict[str, NDArray[Any]]
    """One entry for each digit that a step places or removes: the puzzle's `row`, the `step` from
    1, its `technique`, the `action` (`place` or `remove`), the `cell` from 0 to 80, the `digit`,
    the `grid` before the step, and its `text`."""


@dataclass(frozen=True, eq=False)
class Puzzles(Batch):
    """From `minimize_batch` and `canon_batch`."""

    puzzles: Grids


@dataclass(frozen=True, eq=False)
class Records(Batch):
    """From `read_batch`. Both arrays have the shape (N, 81)."""

    puzzles: NDArray[np.uint8]
    answers: NDArray[np.uint8]
    """Zeros where the file has none that can be read."""


@dataclass(frozen=True, eq=False)
class Shuffled(Batch):
    """From `shuffle_batch`. The copies of a row follow each other."""

    puzzles: Grids
    answers: Grids | None
    rows: NDArray[np.intp]
    """For each copy, the row that it is of."""
    seed: int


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


@dataclass(frozen=True, eq=False)
class Generated:
    """From `generate_batch`. Both arrays have the shape (N, 81)."""

    puzzles: NDArray[np.uint8]
    solutions: NDArray[np.uint8]
    seed: int

    def __len__(self) -> int:
        return len(self.puzzles)
