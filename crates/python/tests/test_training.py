"""Scores, shuffles, overlaps, spreads and traces."""

from dataclasses import astuple, fields

import numpy as np
import pyarrow as pa
import pytest

import ninebit
from ninebit import Score
from support import CLASH, EMPTY, PUZZLE, RATED, SOLUTION, UNSOLVABLE, array_of

MADE = ninebit.generate_batch(100, seed=1)


@pytest.mark.parametrize(
    ("answer", "status", "expected"),
    [
        (SOLUTION, "unique", (True, 81, 49, 49, 0, 0)),
        (PUZZLE, "wrong_answer", (False, 32, 49, 0, 0, 0)),
        ("64" + SOLUTION[2:], "wrong_answer", (False, 80, 49, 48, 3, 0)),
        ("26" + SOLUTION[2:], "wrong_answer", (False, 79, 49, 48, 2, 1)),
        ("I cannot solve this.", "unreadable", (False, 0, 49, 0, 0, 32)),
    ],
)
def test_score(answer, status, expected):
    *counts, its_status, error = astuple(ninebit.score(PUZZLE, answer))
    assert (tuple(counts), its_status) == (expected, status)
    found = ninebit.score_batch(["", PUZZLE], [SOLUTION, answer])
    assert list(found.status) == ["invalid", status]
    assert [getattr(found, it.name)[1] for it in fields(Score)[:6]] == counts
    assert found.errors.get(1) == error


def test_score_of_puzzles_that_are_not_unique():
    found = ninebit.score_batch([EMPTY, UNSOLVABLE], [SOLUTION, SOLUTION])
    assert (found.solved.tolist(), found.cells_right.tolist()) == ([True, False], [81, 0])


def test_answers_move_with_their_puzzles():
    more = ninebit.shuffle_batch(MADE.puzzles, MADE.solutions, copies=3)
    assert np.array_equal(ninebit.solve_batch(more.puzzles).solutions, more.answers)
    assert len(np.unique(more.puzzles, axis=0)) == 300
    twin = ninebit.shuffle(MADE.puzzles[more.rows[200]], seed=more.seed, index=200)
    assert ninebit.to_lines(more.puzzles)[200] == twin
    part = ninebit.shuffle_batch(MADE.puzzles[7:9], seed=more.seed, copies=3, indices=[7, 8])
    assert np.array_equal(part.puzzles, more.puzzles[21:27])


def test_an_unreadable_answer_is_named():
    more = ninebit.shuffle_batch([PUZZLE, PUZZLE], [SOLUTION, None], copies=2)
    assert list(more.status) == ["ok", "invalid"]
    assert [it is None for it in more.answers] == [False, False, True, True]
    assert more.errors[1].startswith("the answer: ")


def test_overlap():
    twins = ninebit.shuffle_batch(MADE.puzzles[[9, 4, 4]]).puzzles
    train = np.concatenate([array_of([CLASH, *RATED[:2]]), twins])
    found = ninebit.overlap([*ninebit.to_lines(MADE.puzzles), CLASH, EMPTY], train)
    assert (found.test_rows.tolist(), found.train_rows.tolist()) == ([4, 9], [4, 3])
    assert (list(found.errors), list(found.train_errors)) == ([100], [0])


def test_clue_counts_are_even():
    puzzles = ninebit.generate_batch(2100, seed=1, clues=(25, 45), spread=True).puzzles
    counts, times = np.unique(np.count_nonzero(puzzles, axis=1), return_counts=True)
    assert counts.tolist() == list(range(25, 46))
    assert 70 < times.min() <= times.max() < 130


def test_traces_are_flat():
    table = pa.table(ninebit.trace_batch(RATED[:12]).columns)
    assert all(pa.types.is_integer(it) or pa.types.is_string(it) for it in table.schema.types)


def test_a_file_gives_its_answers():
    text = f"id,puzzle,solution\n7,{PUZZLE},{SOLUTION}\n8,{PUZZLE[1:]},\n"
    first, second = ninebit.read(text)
    assert (first.id, first.puzzle, first.answer, second.line) == ("7", PUZZLE, SOLUTION, 3)
    found = ninebit.read_batch(text)
    assert ninebit.to_lines(found.answers) == [SOLUTION, EMPTY]
    assert found.errors == {1: second.error}
    assert ninebit.to_lines(ninebit.read_batch([f"{PUZZLE},{SOLUTION}"]).answers) == [SOLUTION]
