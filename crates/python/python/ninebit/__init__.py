"""A fast solver and a clear explainer for classic 9x9 Sudoku.

One puzzle is text in any layout, or nine lists. Each function on one puzzle has a batch form, such
as `solve_batch`, for strings, a pandas or Arrow column, or an array of shape (N, 81) or (N, 9, 9).
The result of a batch has `to_pandas`, `to_polars` and `to_arrow`. `run` does any job of the
`ninebit` command, with all its options.

Answers, seeds, names and errors are those of that command, and an option that is `None` has the
command's default. The keywords `column`, `from_`, `position` and `marks` say how text is read.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ninebit._native import VERSION as __version__
from ninebit._native import (
    Conflict,
    MultipleSolutions,
    NoSolution,
    OutOfRange,
    Position,
    PuzzleError,
    Unfinished,
    UnreadablePuzzle,
)
from ninebit._one import (
    candidates,
    canon,
    count,
    explain,
    generate,
    hint,
    minimize,
    rate,
    read,
    run,
    score,
    shuffle,
    solve,
)
from ninebit._results import (
    Candidate,
    Explanation,
    Hint,
    Message,
    Rating,
    Record,
    Run,
    Score,
    Stall,
    Step,
)

if TYPE_CHECKING:
    from ninebit._batch import (
        candidates_batch,
        canon_batch,
        count_batch,
        explain_batch,
        generate_batch,
        hint_batch,
        minimize_batch,
        overlap,
        rate_batch,
        read_batch,
        score_batch,
        shuffle_batch,
        solve_batch,
        to_lines,
        trace_batch,
    )
    from ninebit._columns import (
        Batch,
        Candidates,
        Counts,
        Explanations,
        Generated,
        Hints,
        Overlap,
        Puzzles,
        Ratings,
        Records,
        Scores,
        Shuffled,
        Solutions,
        Traces,
    )
else:

    def __getattr__(name: str) -> object:
        # NumPy takes longer to import than most runs of the command take in all.
        if name not in __all__:
            raise AttributeError(f"module 'ninebit' has no attribute {name!r}")
        return getattr(
            import_module("ninebit._columns" if name.istitle() else "ninebit._batch"), name
        )

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "Batch",
    "Candidate",
    "Candidates",
    "Conflict",
    "Counts",
    "Explanation",
    "Explanations",
    "Generated",
    "Hint",
    "Hints",
    "Message",
    "MultipleSolutions",
    "NoSolution",
    "OutOfRange",
    "Overlap",
    "Position",
    "PuzzleError",
    "Puzzles",
    "Rating",
    "Ratings",
    "Record",
    "Records",
    "Run",
    "Score",
    "Scores",
    "Shuffled",
    "Solutions",
    "Stall",
    "Step",
    "Traces",
    "Unfinished",
    "UnreadablePuzzle",
    "__version__",
    "candidates",
    "candidates_batch",
    "canon",
    "canon_batch",
    "count",
    "count_batch",
    "explain",
    "explain_batch",
    "generate",
    "generate_batch",
    "hint",
    "hint_batch",
    "minimize",
    "minimize_batch",
    "overlap",
    "rate",
    "rate_batch",
    "read",
    "read_batch",
    "run",
    "score",
    "score_batch",
    "shuffle",
    "shuffle_batch",
    "solve",
    "solve_batch",
    "to_lines",
    "trace_batch",
]
