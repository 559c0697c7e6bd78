"""The functions on one puzzle.

One that cannot be read raises `UnreadablePuzzle`. Where it must have exactly one solution, it may
also raise `MultipleSolutions`, `NoSolution` or `Conflict`.
"""

import json

from ninebit import _native
from ninebit._native import Position
from ninebit._requests import (
    DEFAULT_LIMIT,
    ClueRange,
    Grade,
    MarkKind,
    Names,
    Puzzle,
    RatingRange,
    Request,
    Seed,
    Source,
    clue_range,
    content,
    method,
    rating_range,
    seed_or_drawn,
)
from ninebit._results import Explanation, Hint, Rating, Record, Score, explanation_of, hint_of


def solve(puzzle: Puzzle) -> str:
    """The 81 digits of the only solution.

    Raises `UnreadablePuzzle`, `MultipleSolutions`, `NoSolution` or `Conflict`, with the cause.
    """
    return _native.solve(puzzle)


def count(puzzle: Puzzle, limit: int = DEFAULT_LIMIT) -> int:
    """The number of solutions, or `limit` if there are that many or more."""
    return _native.count(puzzle, limit)


def candidates(puzzle: Puzzle) -> Position:
    """The digits that each blank's row, column and box still lack."""
    return _native.candidates(puzzle)


def rate(puzzle: Puzzle) -> Rating:
    """Its difficulty on the scale of Sudoku Explainer. The hardest puzzles take seconds."""
    return Rating(*_native.rate(puzzle))


def explain(
    puzzle: Puzzle, *, order: str = "short", techniques: Names = (), without: Names = ()
) -> Explanation:
    """The steps that solve it, with no guess.

    The order `short` takes few steps, `simplest` always the simplest, and `se` those behind the
    rating. `techniques` and `without` name techniques or families, as `ninebit techniques` lists
    them.
    """
    how = method(order, techniques, without)
    return explanation_of(_native.explain(puzzle, how), how)


def hint(
    puzzle: Puzzle,
    progress: Puzzle | None = None,
    *,
    level: int = 3,
    marks: MarkKind = None,
    techniques: Names = (),
    without: Names = (),
) -> Hint:
    """The way to the next digit from the player's `progress`, or their mistake.

    Level 1 says where to look, 2 adds the techniques, and 3 the steps. Unless `marks` says
    what they are, the player's marks are candidates if every blank has some, and otherwise notes.
    """
    how = method("short", techniques, without, marks)
    return hint_of(*_native.hint(puzzle, progress, how, level), how, level)


def generate(
    *,
    seed: Seed = None,
    index: int = 0,
    grade: Grade = None,
    rating: RatingRange = None,
    requires: str | None = None,
    clues: ClueRange = None,
    spread: bool = False,
    symmetry: str = "none",
    pattern: str | None = None,
    minimal: bool = False,
) -> str:
    """Puzzle number `index` of `ninebit generate --seed SEED`, with the flags of these names.

    `rating` and `clues` are one value, or a pair that includes both ends, with `None` for an open
    end. With `spread`, each number of clues in the range is as likely as any other.
    """
    request = Request(
        seed_or_drawn(seed),
        grade,
        rating_range(rating),
        requires,
        clue_range(clues, spread),
        spread,
        symmetry,
        pattern,
        minimal,
    )
    return _native.generate(request, index)


def minimize(puzzle: Puzzle, *, symmetry: str = "none", seed: Seed = 0) -> str:
    """A part of its clues that has the same solution, and from which no more can go."""
    return _native.minimize(puzzle, symmetry, seed_or_drawn(seed))


def canon(puzzle: Puzzle) -> str:
    """Its canonical form. Two puzzles are equivalent exactly if their forms are equal."""
    return _native.canon(puzzle)


def shuffle(puzzle: Puzzle, *, seed: Seed = None, index: int = 0) -> str:
    """A random equivalent. The same `seed` and `index` move its answer in the same way."""
    return _native.shuffle(puzzle, seed_or_drawn(seed), index)


def score(puzzle: Puzzle, answer: Puzzle) -> Score:
    """How near `answer` comes. In a reply with prose, tags or drafts, the last grid counts.

    One that has no grid is `unreadable`, and is scored as an empty grid.
    """
    (solved, *counts), status, error = _native.score(puzzle, answer)
    cells_right, blanks, blanks_right, rules_broken, givens_changed = counts
    return Score(
        bool(solved), cells_right, blanks, blanks_right, rules_broken, givens_changed, status, error
    )


def read(source: Source, *, column: str | None = None) -> list[Record]:
    """The puzzles in text, in bytes or in the file at a `Path`, in any format.

    One that cannot be read keeps its place, with its `error`. `column` is the heading or key that
    holds the puzzles, where several could.
    """
    return [
        Record(**json.loads(line)) for line in _native.read(content(source), column).splitlines()
    ]
