"""What people really bring: replies of models, notes, near copies and columns with gaps."""

import json

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import ninebit
from support import FIXTURES

MADE = ninebit.generate_batch(3, seed=1)
LINES = ninebit.to_lines(MADE.puzzles)
TEXTS = [LINES[0], None, LINES[2]]
LISTS = [MADE.puzzles[0].tolist(), None, MADE.puzzles[2].tolist()]
MASK = np.array([[False] * 81, [True] * 81, [False] * 81])


def through_parquet(column):
    sink = pa.BufferOutputStream()
    pq.write_table(pa.table(pd.DataFrame({"puzzle": column})), sink)
    return pq.read_table(pa.BufferReader(sink.getvalue()))["puzzle"]


@pytest.mark.parametrize(
    "make",
    [
        lambda: through_parquet(pd.Series(TEXTS, dtype="category")),
        lambda: pa.array(TEXTS).dictionary_encode(),
        lambda: pd.Series(pd.arrays.ArrowExtensionArray(pa.array(TEXTS).dictionary_encode())),
        lambda: pd.Categorical(TEXTS),
        lambda: pl.Series(TEXTS),
        lambda: pl.Series(TEXTS, dtype=pl.Categorical),
        lambda: np.ma.array(LINES, mask=[False, True, False]),
        lambda: LISTS,
        lambda: pd.Series(LISTS),
        lambda: pa.array(LISTS),
        lambda: pa.chunked_array([LISTS[:1], LISTS[1:]], pa.list_(pa.uint8(), 81)),
        lambda: pl.Series(LISTS, dtype=pl.Array(pl.UInt8, 81)),
        lambda: np.ma.array(MADE.puzzles, mask=MASK),
        lambda: np.ma.array(MADE.puzzles, mask=MASK).reshape(-1, 9, 9),
        lambda: list(np.ma.array(MADE.puzzles, mask=MASK)),
    ],
)
def test_a_missing_row_gets_no_result(make):
    found = ninebit.solve_batch(make())
    assert list(found.status) == ["unique", "invalid", "unique"]
    assert list(found.errors) == [1]
    assert not np.any(found.solutions[1])


def test_a_masked_cell_is_a_blank():
    hidden = np.ma.array(MADE.solutions, mask=MADE.puzzles == 0)
    assert np.array_equal(
        ninebit.canon_batch(hidden).puzzles, ninebit.canon_batch(MADE.puzzles).puzzles
    )


def test_replies_get_their_verdicts():
    rows = [json.loads(line) for line in (FIXTURES / "faults/replies.jsonl").open()]
    status = {"right": "unique", "wrong": "wrong_answer", "unreadable": "unreadable"}
    expected = [status[row["verdict"]] for row in rows]
    assert [ninebit.score(row["puzzle"], row["reply"]).status for row in rows] == expected
    scores = ninebit.score_batch([row["puzzle"] for row in rows], [row["reply"] for row in rows])
    assert list(scores.status) == expected
    assert scores.solved.sum() == 10
    assert "found 80" in scores.errors[12]


def test_notes_are_never_judged_unless_they_are_called_candidates():
    puzzle, progress = (
        (FIXTURES / f"faults/snyder-{name}.txt").read_text() for name in ("puzzle", "progress")
    )
    hint = ninebit.hint(puzzle, progress)
    assert hint.status == "unique"
    assert hint.text.count("reasons from the digits") == 1
    assert ninebit.hint(puzzle, progress, marks="candidates").status == "mistake"


def test_near_copies_are_reported_apart():
    blank = int(np.flatnonzero(MADE.puzzles[1] == 0)[0])
    test = MADE.puzzles.copy()
    test[1, blank] = MADE.solutions[1, blank]
    found = ninebit.overlap(ninebit.shuffle_batch(test, seed=1).puzzles, MADE.puzzles[1::-1])
    assert (found.test_rows.tolist(), found.train_rows.tolist()) == ([0], [1])
    assert (found.near_test_rows.tolist(), found.near_train_rows.tolist()) == ([1], [0])
