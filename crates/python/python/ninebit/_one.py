"""The functions on one puzzle.

One that cannot be read raises `UnreadablePuzzle`. Where it must have exactly one solution, it may
also raise `MultipleSolutions`, `NoSolution` or `Conflict`.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ninebit import _native
from ninebit._native import Position
from ninebit._requests import (
    ClueRange,
    Grade,
    GradeRange,
    Names,
    Puzzle,
    Puzzles,
    RatingRange,
    Reading,
    Seconds,
    Seed,
    Source,
    as_json,
    content,
    with_others,
)
from ninebit._results import (
    Explanation,
    Hint,
    Message,
    Rating,
    Record,
    Run,
    Score,
    Stall,
    explanation_of,
    hint_of,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack


def solve(puzzle: Puzzle, *, first: bool | None = None, **reading: Unpack[Reading]) -> str:
    """The 81 digits of the only solution, or with `first` those of the first that is found.

    Raises `UnreadablePuzzle`, `MultipleSolutions`, `NoSolution` or `Conflict`, with the cause.
    """
    # Even to find that there are no options would take a fifth as long as solving does.
    return _native.solve(puzzle, as_json(first=first, **reading) if first or reading else None)


def count(puzzle: Puzzle, limit: int | None = None, **reading: Unpack[Reading]) -> int:
    """The number of solutions, or `limit` (by default 100,000) if there are that many."""
    return _native.count(puzzle, as_json(limit=limit, **reading))


def candidates(
    puzzle: Puzzle,
    *,
    passes: bool | None = None,
    techniques: Names | None = None,
    without: Names | None = None,
    timeout: Seconds | None = None,
    limit: int | None = None,
    **reading: Unpack[Reading],
) -> Position:
    """The digits that each blank's row, column and box still lack.

    With `passes`, it is the position in which naked singles and pairs run out, or else the
    `techniques` that are named.
    """
    return _native.candidates(
        puzzle,
        as_json(
            passes=passes,
            techniques=techniques,
            without=without,
            timeout=timeout,
            limit=limit,
            **reading,
        ),
    )


def rate(
    puzzle: Puzzle,
    *,
    min: float | Grade = None,
    max: float | Grade = None,
    minutes: RatingRange | None = None,
    timeout: Seconds | None = None,
    **reading: Unpack[Reading],
) -> Rating:
    """Its difficulty. The hardest puzzles take seconds.

    Raises `OutOfRange` if it is below `min`, above `max` or outside the range `minutes`, and
    spends no time on harder steps.
    Raises `Unfinished` if it takes more than `timeout` seconds.
    """
    options = as_json(min=min, max=max, minutes=minutes, timeout=timeout, **reading)
    fields = _native.rate(puzzle, options)
    return Rating(*fields[:6], stall=None if fields[6] is None else Stall(*fields[6]))


def explain(
    puzzle: Puzzle,
    *,
    order: str | None = None,
    key_steps: bool | None = None,
    notation: str | None = None,
    techniques: Names | None = None,
    without: Names | None = None,
    timeout: Seconds | None = None,
    limit: int | None = None,
    **reading: Unpack[Reading],
) -> Explanation:
    """The steps that solve it, with no guess.

    order: `short` (the default) takes few steps, `simplest` always the simplest, and `se` those
        behind the rating.
    key_steps: its text and its page fold each run of singles.
    notation: `words` (the default) or `eureka`.
    techniques, without: techniques or families, as `ninebit techniques` lists them.
    timeout, limit: it stops after so many seconds, or so many inferences in nested forcing nets.
    """
    options = as_json(
        order=order,
        key_steps=key_steps,
        notation=notation,
        techniques=techniques,
        without=without,
        timeout=timeout,
        limit=limit,
        **reading,
    )
    return explanation_of(_native.explain(puzzle, options), options)


def hint(
    puzzle: Puzzle,
    progress: Puzzle | None = None,
    *,
    level: int | None = None,
    cell: str | None = None,
    digit: int | None = None,
    notation: str | None = None,
    techniques: Names | None = None,
    without: Names | None = None,
    timeout: Seconds | None = None,
    limit: int | None = None,
    **reading: Unpack[Reading],
) -> Hint:
    """The way to the next digit from the player's `progress`, or their mistake.

    Level 1 says where to look, 2 adds the techniques, and 3 (the default) the steps. Unless `marks`
    says what they are, the player's marks are candidates if every blank has some, and otherwise
    notes. With a `cell` such as `r4c4` it is the way to settle that, and with a `digit` too it says
    why the cell is not that digit. The other options are those of `explain`.
    """
    options = as_json(
        level=level,
        cell=cell,
        digit=digit,
        notation=notation,
        techniques=techniques,
        without=without,
        timeout=timeout,
        limit=limit,
        **reading,
    )
    return hint_of(*_native.hint(puzzle, progress, options), options)


def generate(
    *,
    seed: Seed | None = None,
    index: int = 0,
    grade: GradeRange | None = None,
    minutes: RatingRange | None = None,
    rating: RatingRange | None = None,
    requires: str | None = None,
    clues: ClueRange | None = None,
    spread: bool | None = None,
    symmetry: str | None = None,
    pattern: str | None = None,
    minimal: bool | None = None,
    exclude: Puzzles | None = None,
    timeout: Seconds | None = None,
) -> str:
    """Puzzle number `index` of `ninebit generate --seed SEED`, with the flags of these names.

    grade, minutes, rating, clues: one value, or a pair that includes both ends, with `None` for
        an open end.
    spread: each number of clues in that range is as likely as any other.
    exclude: puzzles to keep clear of, as text, a `Path`, a list of paths, or a column or an array.
    timeout: it raises `Unfinished` after so many seconds.
    """
    seed = _native.draw_seed() if seed is None else seed
    return _native.generate(
        *with_others(
            seed=seed,
            skip=index,
            grade=grade,
            minutes=minutes,
            rating=rating,
            requires=requires,
            clues=clues,
            spread=spread,
            symmetry=symmetry,
            pattern=pattern,
            minimal=minimal,
            exclude=exclude,
            timeout=timeout,
        )
    )


def minimize(
    puzzle: Puzzle,
    *,
    symmetry: str | None = None,
    seed: Seed | None = 0,
    **reading: Unpack[Reading],
) -> str:
    """A part of its clues that has the same solution, and from which no more can go.

    They are tried in the order that `seed` stands for. With `None`, that is a new order each time.
    """
    seed = _native.draw_seed() if seed is None else seed
    return _native.minimize(puzzle, as_json(symmetry=symmetry, seed=seed, **reading))


def canon(puzzle: Puzzle, **reading: Unpack[Reading]) -> str:
    """Its canonical form. Two puzzles are equivalent exactly if their forms are equal."""
    return _native.canon(puzzle, as_json(**reading))


def shuffle(
    puzzle: Puzzle, *, seed: Seed | None = None, index: int = 0, **reading: Unpack[Reading]
) -> str:
    """A random equivalent. The same `seed` and `index` move its answer in the same way."""
    return _native.shuffle(puzzle, as_json(seed=seed, **reading), index)


def run(job: str, puzzles: Puzzles = "", *, threads: int | None = None, **options: object) -> Run:
    """Does what `ninebit JOB --format json` does, with any of that command's options.

    puzzles: text or bytes in any format, a `Path`, or a column or an array.
    options: the command's flags, with `_` for `-`. `against` and `exclude` are like `puzzles`.

    Input that cannot be read raises nothing: it gets a message, and the outcome is `failure`.
    """
    said = json.loads(_native.run(job, content(puzzles), *with_others(**options), threads))
    messages = [Message(**message) for message in said["messages"]]
    return Run(said["results"], messages, said["outcome"], said["seed"])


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
