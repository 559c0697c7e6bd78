"""The forms that puzzles come in, and what is said of bad ones."""

import random
import tracemalloc

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

import ninebit
from ninebit._rows import BLOCK
from support import CLASH, EMPTY, FIXTURES, PUZZLE, SOLUTION, UNSOLVABLE, array_of

GRID = array_of([PUZZLE]).reshape(9, 9)
ROWS = [PUZZLE[first : first + 9] for first in range(0, 81, 9)]
MADE = ninebit.generate_batch(300, seed=1)
NAMES = ["solve", "count", "candidates", "rate", "explain", "hint", "minimize", "canon", "shuffle"]


@pytest.mark.parametrize(
    "puzzle",
    [
        f"\ufeffSunday\r\n{' '.join(PUZZLE)}\r\n",
        "\n".join(ROWS).encode("utf-16"),
        GRID,
        GRID.ravel().tolist(),
        GRID.tolist(),
        list(GRID.astype(np.int64)),
        [[int(it) or None for it in row] for row in GRID],
        [list(row) for row in ROWS],
        tuple(ROWS),
    ],
)
def test_forms_of_one(puzzle):
    assert ninebit.solve(puzzle) == SOLUTION


@pytest.mark.parametrize(
    ("puzzle", "exception", "cause"),
    [
        (PUZZLE[1:], ninebit.UnreadablePuzzle, "found 80"),
        (f"{PUZZLE}\n{PUZZLE[::-1]}", ninebit.UnreadablePuzzle, "expected one puzzle, found 2"),
        (np.where(GRID == 9, 10, GRID), ninebit.UnreadablePuzzle, "10"),
        (CLASH, ninebit.Conflict, "row 1 has 6 twice"),
        (UNSOLVABLE, ninebit.NoSolution, "no solution"),
        (EMPTY, ninebit.MultipleSolutions, "more than one solution"),
        (None, TypeError, "not NoneType"),
    ],
)
@pytest.mark.parametrize("name", ["solve", "rate", "explain", "hint", "minimize"])
def test_bad_one(name, puzzle, exception, cause):
    with pytest.raises(exception, match=cause) as raised:
        getattr(ninebit, name)(puzzle)
    assert raised.type is exception


@pytest.mark.parametrize(
    "make",
    [
        list,
        iter,
        pd.Series,
        lambda rows: pd.Series(rows, dtype="string", index=[7, 8, 9, 10]),
        lambda rows: pd.Series(rows, dtype="category"),
        pa.array,
        lambda rows: pa.chunked_array([rows[:1], rows[1:]], pa.large_string()),
        lambda rows: np.array([it or "" for it in rows]),
        lambda rows: np.array([it or "" for it in rows], "S"),
    ],
)
def test_a_bad_row_of_a_column_keeps_its_place(make):
    found = ninebit.solve_batch(make([PUZZLE, None, "12345", "\n".join(ROWS)]))
    assert list(found.status) == ["unique", "invalid", "invalid", "unique"]
    assert list(found.solutions) == [SOLUTION, None, None, SOLUTION]
    assert list(found.errors) == [1, 2]


@pytest.mark.parametrize(
    "view",
    [
        lambda it: it[::-2],
        lambda it: it[:0],
        lambda it: it.astype(">i4"),
        lambda it: np.asfortranarray(it, np.int64),
        lambda it: it.reshape(-1, 9, 9).transpose(0, 2, 1),
        lambda it: np.broadcast_to(it[0], (70, 81)),
        lambda it: it.reshape(-1, 9, 9).tolist(),
        pd.DataFrame,
        lambda it: pa.array(it.tolist()),
        lambda it: pa.array(it.reshape(-1, 9, 9).tolist()),
    ],
)
def test_forms_of_arrays(view):
    expected = view(MADE.solutions)
    expected = expected.to_pylist() if isinstance(expected, pa.Array) else expected
    assert np.array_equal(ninebit.solve_batch(view(MADE.puzzles)).solutions, expected)


def spoiled(value):
    array = MADE.puzzles.astype(np.int64)
    array[17, 10] = value
    return array


@pytest.mark.parametrize(
    ("puzzles", "exception", "cause"),
    [
        (spoiled(257), ValueError, "row 17: r2c2 is 257"),
        (spoiled(-1), ValueError, "row 17: r2c2 is -1"),
        (MADE.puzzles[:, :80], ValueError, r"row 0 has the shape \(80,\)"),
        (GRID, ValueError, r"row 0 has the shape \(9,\)"),
        (MADE.puzzles / 1, TypeError, "row 0 holds float64"),
        ([PUZZLE, 5], TypeError, "row 1 is int"),
        ([GRID, 5], TypeError, "row 1 is int"),
        ([GRID, [[1], [1, 2]]], ValueError, "row 1 has lists of different lengths"),
        (PUZZLE, TypeError, "not str"),
    ],
)
def test_bad_batch(puzzles, exception, cause):
    with pytest.raises(exception, match=cause):
        ninebit.solve_batch(puzzles)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ninebit.generate(clues=16), "fewer than 17 clues"),
        (lambda: ninebit.generate(rating=7.25), "whole tenths"),
        (lambda: ninebit.generate(grade="tough"), "easy, medium"),
        (lambda: ninebit.generate(seed=-1), "expected a whole number"),
        (lambda: ninebit.shuffle_batch([PUZZLE], copies=2, indices=[2**63]), "indices, row 0"),
        (lambda: ninebit.generate(spread=True), "`spread` needs `clues`"),
        (lambda: ninebit.generate(index=2**64 - 1), "add up to more than"),
        (lambda: ninebit.explain_batch([], techniques="z-wing"), "no technique"),
        (lambda: ninebit.hint(PUZZLE, level=4), "1, 2 or 3"),
        (lambda: ninebit.score_batch([PUZZLE], []), "answers has 0 rows"),
        (lambda: ninebit.read("puzzles.txt"), "no puzzle"),
    ],
)
def test_bad_options(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


@pytest.mark.parametrize("name", [*NAMES, "trace", "read"])
def test_no_rows(name):
    assert len(getattr(ninebit, f"{name}_batch")([])) == 0


def test_a_large_array_is_taken_in_blocks():
    puzzles = np.broadcast_to(array_of([SOLUTION]).astype(np.int64), (8 * BLOCK, 81))
    tracemalloc.start()
    counts = ninebit.count_batch(puzzles, 2).counts
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert counts.sum() == len(puzzles)
    assert peak < puzzles.size / 2
    assert list(ninebit.solve_batch([SOLUTION] * BLOCK + [CLASH]).errors) == [BLOCK]


def test_pencil_marks():
    marks = (FIXTURES / "nested.sukaku").read_text()
    assert ninebit.solve(ninebit.shuffle(marks, seed=1)) == ninebit.shuffle(
        ninebit.solve(marks), seed=1
    )
    assert "pencil marks" in ninebit.canon_batch([marks]).errors[0]


def test_damaged_text_is_answered_or_refused():
    draw = random.Random(1)
    texts = []
    for _ in range(200):
        text = list(draw.choice([PUZZLE, "\n".join(ROWS), str(GRID.tolist())]))
        for _ in range(draw.randrange(3)):
            text[draw.randrange(len(text))] = draw.choice('019.,[{<"\n\0\ud800é')
        texts.append("".join(text))
    for name in NAMES:
        found = getattr(ninebit, f"{name}_batch")(texts)
        assert 0 < list(found.status).count("invalid") < len(texts)
