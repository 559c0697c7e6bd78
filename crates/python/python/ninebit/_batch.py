"""The functions on many puzzles.

A row that is unreadable or not unique gets its status, and the rest go on. A wrong shape, type or
value raises an error that names the row, before any work is done. `threads` is one per core unless
it is given, and never changes a result.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ninebit import _native
from ninebit._columns import (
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
    Texts,
    Traces,
)
from ninebit._requests import (
    ClueRange,
    Grade,
    GradeRange,
    Names,
    RatingRange,
    Reading,
    Seconds,
    Seed,
    Source,
    as_json,
    content,
    with_others,
)
from ninebit._requests import Puzzles as Excluded
from ninebit._results import explanation_of, hint_of
from ninebit._rows import BLOCK, Block, Many, Outcomes, Rows, gather, parts

if TYPE_CHECKING:
    from typing_extensions import Unpack

Found = TypeVar("Found")
Made = TypeVar("Made")

TRACE_TYPES: dict[str, type] = {
    "row": np.int64,
    "step": np.int32,
    "technique": object,
    "action": object,
    "cell": np.int8,
    "digit": np.int8,
    "grid": object,
    "text": object,
    "candidates": object,
}


def solve_batch(
    puzzles: Many,
    *,
    first: bool | None = None,
    threads: int | None = None,
    **reading: Unpack[Reading],
) -> Solutions:
    """The solution of each, and whether it is the only one. With `first`, that is not checked."""
    rows, options = Rows(puzzles), as_json(first=first, **reading)
    out = _grids(len(rows))
    status, errors = gather(
        len(rows), lambda at: _native.solve_block(rows[at], out[at], threads, options)
    )
    return Solutions(status, errors, rows.like(out, status))


def count_batch(
    puzzles: Many,
    limit: int | None = None,
    *,
    threads: int | None = None,
    **reading: Unpack[Reading],
) -> Counts:
    """The number of solutions of each, or `limit` if there are that many or more. See `count`."""
    rows, options = Rows(puzzles), as_json(limit=limit, **reading)
    out = np.zeros((len(rows), 1), np.uint64)
    outcomes = gather(
        len(rows), lambda at: _native.count_block(rows[at], out[at], threads, options)
    )
    return Counts(*outcomes, out.ravel())


def candidates_batch(
    puzzles: Many,
    *,
    passes: bool | None = None,
    techniques: Names | None = None,
    without: Names | None = None,
    timeout: Seconds | None = None,
    limit: int | None = None,
    threads: int | None = None,
    **reading: Unpack[Reading],
) -> Candidates:
    """The nine-bit mask of each cell, in the shape of the input, or (N, 81) for strings.

    The options are those of `candidates`.
    """
    rows, options = (
        Rows(puzzles),
        as_json(
            passes=passes,
            techniques=techniques,
            without=without,
            timeout=timeout,
            limit=limit,
            **reading,
        ),
    )
    out = np.zeros((len(rows), 81), np.uint16)
    outcomes = gather(
        len(rows), lambda at: _native.candidates_block(rows[at], out[at], threads, options)
    )
    return Candidates(*outcomes, rows.shaped(out))


def rate_batch(
    puzzles: Many,
    *,
    min: float | Grade = None,
    max: float | Grade = None,
    minutes: RatingRange | None = None,
    timeout: Seconds | None = None,
    threads: int | None = None,
    **reading: Unpack[Reading],
) -> Ratings:
    """The rating of each.

    One that is below `min`, above `max` or outside the range `minutes` has the status
    `out-of-range`, and one that takes more than `timeout` seconds is `unfinished`.
    """
    rows = Rows(puzzles)
    options = as_json(min=min, max=max, minutes=minutes, timeout=timeout, **reading)
    numbers, names = np.full((4, len(rows)), np.nan), np.empty((2, len(rows)), object)

    def rate(at: slice) -> Outcomes:
        found, outcomes = _native.rate_block(rows[at], threads, options)
        table = np.array([it[:6] if it else (None,) * 6 for it in found], object).reshape(-1, 6).T
        numbers[:, at], names[:, at] = table[[0, 1, 2, 5]], table[3:5]
        return outcomes

    status, errors = gather(len(rows), rate)
    er, ep, ed, times = numbers
    return Ratings(status, errors, er, ep, ed, grade=names[0], technique=names[1], minutes=times)


def score_batch(puzzles: Many, answers: Many, *, threads: int | None = None) -> Scores:
    """How near each answer comes, as `score` finds it.

    Any solution of a puzzle that has several is right. No cell is right if it has none.
    """
    rows = Rows(puzzles)
    claimed, out = Rows(answers, "answers", rows), np.zeros((len(rows), 6), np.uint8)
    status, errors = gather(
        len(rows), lambda at: _native.score_block(rows[at], out[at], threads, claimed[at])
    )
    solved, *counts = (column.astype(np.int64) for column in out.T)
    return Scores(status, errors, solved == 1, *counts)


def explain_batch(
    puzzles: Many,
    *,
    order: str | None = None,
    notation: str | None = None,
    techniques: Names | None = None,
    without: Names | None = None,
    timeout: Seconds | None = None,
    limit: int | None = None,
    threads: int | None = None,
    **reading: Unpack[Reading],
) -> Explanations:
    """The steps of each, as `explain` gives them. `trace_batch` has them as columns."""
    rows, options = (
        Rows(puzzles),
        as_json(
            order=order,
            notation=notation,
            techniques=techniques,
            without=without,
            timeout=timeout,
            limit=limit,
            **reading,
        ),
    )
    status, errors, explanations = _objects(
        len(rows),
        lambda at: _native.explain_block(rows[at], threads, options),
        lambda told: explanation_of(told, options),
    )
    return Explanations(status, errors, explanations)


def trace_batch(
    puzzles: Many,
    *,
    order: str | None = None,
    techniques: Names | None = None,
    without: Names | None = None,
    timeout: Seconds | None = None,
    limit: int | None = None,
    threads: int | None = None,
    **reading: Unpack[Reading],
) -> Traces:
    """The steps of each as flat columns, with the options of `explain`."""
    rows, options = (
        Rows(puzzles),
        as_json(
            order=order,
            techniques=techniques,
            without=without,
            timeout=timeout,
            limit=limit,
            **reading,
        ),
    )
    status, errors, traces = _objects(
        len(rows), lambda at: _native.trace_block(rows[at], threads, options), lambda steps: steps
    )
    entries = (
        (row, step, technique, action, cell, digit, grid, text, candidates)
        for row, steps in enumerate(traces)
        for step, technique, action, grid, text, candidates, changes in steps or []
        for cell, digit in changes
    )
    table = np.fromiter(entries, list(TRACE_TYPES.items()))
    return Traces(status, errors, {name: table[name].copy() for name in TRACE_TYPES})


def hint_batch(
    puzzles: Many,
    progress: Many | None = None,
    *,
    level: int | None = None,
    cell: str | None = None,
    digit: int | None = None,
    notation: str | None = None,
    techniques: Names | None = None,
    without: Names | None = None,
    timeout: Seconds | None = None,
    limit: int | None = None,
    threads: int | None = None,
    **reading: Unpack[Reading],
) -> Hints:
    """A hint for each, from its row of `progress` if that is given. See `hint`."""
    rows, options = (
        Rows(puzzles),
        as_json(
            level=level,
            cell=cell,
            digit=digit,
            notation=notation,
            techniques=techniques,
            without=without,
            timeout=timeout,
            limit=limit,
            **reading,
        ),
    )
    played = None if progress is None else Rows(progress, "progress", rows)
    status, errors, hints = _objects(
        len(rows),
        lambda at: _native.hint_block(rows[at], threads, played[at] if played else None, options),
        lambda found: hint_of(*found, options),
    )
    return Hints(status, errors, hints)


def generate_batch(
    count: int,
    *,
    seed: Seed | None = None,
    skip: int = 0,
    grade: GradeRange | None = None,
    minutes: RatingRange | None = None,
    ramp: bool | None = None,
    rating: RatingRange | None = None,
    requires: str | None = None,
    clues: ClueRange | None = None,
    spread: bool | None = None,
    symmetry: str | None = None,
    pattern: str | None = None,
    minimal: bool | None = None,
    exclude: Excluded | None = None,
    timeout: Seconds | None = None,
    threads: int | None = None,
) -> Generated:
    """`count` puzzles and their solutions, from number `skip` on. See `generate`.

    With `ramp`, each is a little harder than the one before.
    After `timeout` seconds it returns those that it has, which may be fewer.
    """
    seed = _native.draw_seed() if seed is None else seed
    options, named = with_others(
        count=count,
        seed=seed,
        skip=skip,
        grade=grade,
        minutes=minutes,
        ramp=ramp,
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
    puzzles, solutions = _grids(count), _grids(count)
    number, made = _native.generate_block(options, named, puzzles, solutions, threads)
    return Generated(puzzles[:made], solutions[:made], number)


def minimize_batch(
    puzzles: Many,
    *,
    symmetry: str | None = None,
    seed: Seed | None = 0,
    threads: int | None = None,
    **reading: Unpack[Reading],
) -> Puzzles:
    """Each without the clues that it does not need. See `minimize`."""
    seed = _native.draw_seed() if seed is None else seed
    rows, options = Rows(puzzles), as_json(symmetry=symmetry, seed=seed, **reading)
    out = _grids(len(rows))
    status, errors = gather(
        len(rows), lambda at: _native.minimize_block(rows[at], out[at], threads, options)
    )
    return Puzzles(status, errors, rows.like(out, status))


def canon_batch(
    puzzles: Many, *, threads: int | None = None, **reading: Unpack[Reading]
) -> Puzzles:
    """The canonical form of each."""
    rows, options = Rows(puzzles), as_json(**reading)
    out = _grids(len(rows))
    status, errors = gather(
        len(rows), lambda at: _native.canon_block(rows[at], out[at], threads, options)
    )
    return Puzzles(status, errors, rows.like(out, status))


def overlap(test: Many, train: Many, *, threads: int | None = None) -> Overlap:
    """The puzzles of `test` that are in `train` too, up to symmetry, and the near copies.

    With one set as both, a row whose match is an earlier row is a duplicate.
    """
    tested, trained = Rows(test, "test"), Rows(train, "train")
    (status, errors), train_errors, exact = _matches(tested, trained, _native.canon_block, threads)
    near = _matches(tested, trained, _native.canon_solution_block, threads)[2]
    shared, alike = np.flatnonzero(exact >= 0), np.flatnonzero((near >= 0) & (exact < 0))
    return Overlap(status, errors, shared, exact[shared], train_errors, alike, near[alike])


def shuffle_batch(
    puzzles: Many,
    answers: Many | None = None,
    *,
    seed: Seed | None = None,
    copies: int = 1,
    indices: ArrayLike | None = None,
    threads: int | None = None,
) -> Shuffled:
    """Random equivalents of each puzzle, with its answer moved in the same way.

    Copy c of row i is `shuffle(puzzle, seed=seed, index=i * copies + c)`. `indices` gives each row
    another i, such as its id, so that the parts of a data set can be shuffled apart.
    """
    drawn = _native.shuffle_seed(as_json(seed=seed, copies=copies))
    rows, options = Rows(puzzles), as_json(seed=drawn)
    claimed = None if answers is None else Rows(answers, "answers", rows)
    firsts = _indices(indices, len(rows), 2**64 // copies) * np.uint64(copies)
    numbers = (firsts[:, None] + np.arange(copies, dtype=np.uint64)).ravel()
    sources = np.arange(len(rows)).repeat(copies)

    def moved(these: Rows) -> tuple[Texts, dict[int, str], NDArray[Any]]:
        out = _grids(len(sources))
        status, errors = gather(
            len(out),
            lambda at: _native.shuffle_block(
                these[sources[at]], out[at], threads, options, numbers[at]
            ),
        )
        by_row = {copy // copies: error for copy, error in errors.items()}
        return status[::copies], by_row, these.like(out, status)

    status, errors, shuffled = moved(rows)
    if claimed is None:
        return Shuffled(status, errors, shuffled, None, sources, drawn)
    _, unreadable, moved_answers = moved(claimed)
    status[list(unreadable)] = "invalid"
    errors = {row: f"the answer: {error}" for row, error in unreadable.items()} | errors
    return Shuffled(status, errors, shuffled, moved_answers, sources, drawn)


def read_batch(
    source: Source | Many, *, column: str | None = None, threads: int | None = None
) -> Records:
    """The puzzles of a file as `read` finds them, or those of a column, as arrays."""
    if isinstance(source, str | bytes | os.PathLike):
        puzzles, answers, outcomes = _native.read_grids(content(source), column)
        count = len(outcomes[0])
        status, errors = gather(count, lambda _: outcomes, size=count or 1)
        return Records(status, errors, puzzles.reshape(-1, 81), answers.reshape(-1, 81))
    if column is not None:
        raise TypeError("column chooses among those of a file, and this is one column already")
    rows = Rows(source)
    out, claimed = _grids(len(rows)), _grids(len(rows))

    def read(at: slice) -> Outcomes:
        both = np.zeros((at.stop - at.start, 2 * 81), np.uint8)
        outcomes = _native.read_block(rows[at], both, threads)
        out[at], claimed[at] = both[:, :81], both[:, 81:]
        return outcomes

    return Records(*gather(len(rows), read), out, claimed)


def to_lines(grids: ArrayLike) -> list[str]:
    """Each grid of an integer array as 81 characters, with `.` for a blank."""
    rows = Rows(grids, "grids")
    if rows.array.ndim == 1 and len(rows):
        raise TypeError("grids are strings already")
    if rows.missing.any():
        raise ValueError(f"grids, row {rows.missing.argmax()} is missing")
    blocks = (np.asarray(rows[at], np.uint8).reshape(-1, 81) for at in parts(len(rows)))
    return [line for block in blocks for line in _native.lines(block)]


def _grids(count: int) -> NDArray[np.uint8]:
    return np.zeros((count, 81), np.uint8)


def _objects(
    count: int,
    job: Callable[[slice], tuple[Sequence[Found | None], Outcomes]],
    make: Callable[[Found], Made],
) -> tuple[Texts, dict[int, str], list[Made | None]]:
    made: list[Made | None] = []

    def collect(at: slice) -> Outcomes:
        found, outcomes = job(at)
        made.extend(None if it is None else make(it) for it in found)
        return outcomes

    # A row takes some 100 KB on its way.
    status, errors = gather(count, collect, size=BLOCK // 128)
    return status, errors, made


def _matches(
    tested: Rows,
    trained: Rows,
    forms_of: Callable[[Block, NDArray[np.uint8], int | None, None], Outcomes],
    threads: int | None,
) -> tuple[tuple[Texts, dict[int, str]], dict[int, str], NDArray[np.intp]]:
    """What became of both sets, and for each test row the first training row of its form, or -1."""
    no_form = bytes(81)
    forms: list[bytes] = []
    first: dict[bytes, int] = {}

    def find(rows: Rows, at: slice) -> tuple[list[bytes], Outcomes]:
        out = _grids(at.stop - at.start)
        outcomes = forms_of(rows[at], out, threads, None)
        return out.view("V81").ravel().tolist(), outcomes

    def note(at: slice) -> Outcomes:
        found, outcomes = find(tested, at)
        forms.extend(found)
        return outcomes

    def match(at: slice) -> Outcomes:
        found, outcomes = find(trained, at)
        for row, form in enumerate(found, at.start):
            if form in wanted:
                first.setdefault(form, row)
        return outcomes

    of_test = gather(len(tested), note)
    wanted = set(forms) - {no_form}
    train_errors = gather(len(trained), match)[1]
    return of_test, train_errors, np.array([first.get(form, -1) for form in forms], np.intp)


def _indices(indices: ArrayLike | None, count: int, end: int) -> NDArray[np.uint64]:
    numbers = np.arange(count) if indices is None else np.asarray(indices)
    if numbers.shape != (count,) or (count and numbers.dtype.kind not in "iu"):
        raise ValueError(f"indices must be {count} integers, one for each row")
    if count and not 0 <= int(numbers.min()) <= int(numbers.max()) < end:
        row = numbers.argmin() if numbers.min() < 0 else numbers.argmax()
        raise ValueError(f"indices, row {row} is not from 0 to {end - 1}")
    return numbers.astype(np.uint64)
