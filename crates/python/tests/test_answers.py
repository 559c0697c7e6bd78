"""Each function, in both forms, against the command."""

from dataclasses import asdict
from datetime import date

import numpy as np
import pytest

import ninebit
from support import CLASH, FIXTURES, MIXED, PUZZLE, RATED, array_of, command, results


def column(rows, name):
    return [row.get(name) for row in rows]


def place(cell):
    return 9 * int(cell[1]) + int(cell[3]) - 10


def test_solve():
    expected, found = results("solve", MIXED), ninebit.solve_batch(MIXED)
    assert set(found.status) == {"unique", "multiple", "none", "conflict"}
    assert list(found.status) == column(expected, "status")
    assert list(found.solutions) == column(expected, "solution")
    assert [found.errors.get(row) for row in range(len(MIXED))] == column(expected, "error")
    digits = array_of(it or "." * 81 for it in found.solutions)
    of_array = ninebit.solve_batch(array_of(MIXED))
    assert np.array_equal(of_array.solutions, digits)
    assert (list(of_array.status), of_array.errors) == (list(found.status), found.errors)


@pytest.mark.parametrize("limit", [1, 50, 5000])
def test_count(limit):
    expected = column(results(f"count --limit {limit}", MIXED), "count")
    assert ninebit.count_batch(MIXED, limit).counts.tolist() == expected
    assert [ninebit.count(it, limit) for it in MIXED] == expected


def test_candidates():
    cells = column(results("candidates", RATED), "candidates")
    expected = [[sum(1 << digit - 1 for digit in cell) for cell in row] for row in cells]
    found = ninebit.candidates_batch([*RATED, CLASH])
    assert found.masks[:-1].tolist() == expected == [ninebit.candidates(it).masks for it in RATED]
    assert list(found.status[-2:]) == ["ok", "conflict"]
    assert f"{ninebit.candidates(PUZZLE)}\n" == command("candidates --bare", [PUZZLE])


def test_rate():
    expected, found = results("rate", MIXED), ninebit.rate_batch(MIXED)
    for name in ["status", "grade", "technique"]:
        assert list(getattr(found, name)) == column(expected, name)
    for name in ["er", "ep", "ed"]:
        np.testing.assert_array_equal(getattr(found, name), np.array(column(expected, name), float))
    one = asdict(ninebit.rate(MIXED[-1]))
    stall = one.pop("stall")
    assert one.items() <= expected[-1].items()
    assert stall._asdict() == expected[-1]["stall"]


@pytest.mark.parametrize("order", ["short", "simplest", "se"])
def test_explain_and_trace(order):
    puzzles = [CLASH, *RATED[:12]]
    expected = results(f"explain --order {order}", puzzles)
    found = ninebit.explain_batch(puzzles, order=order)
    assert (found.explanations[0], found.errors) == (None, {0: expected[0]["error"]})
    for one, other in zip(found.explanations[1:], expected[1:], strict=True):
        assert one.end.grid == other["grid"]
        for name in ["text", "evidence", "premises", "score"]:
            assert [getattr(step, name) for step in one.steps] == column(other["steps"], name)
    assert ninebit.explain(puzzles[-1], order=order) == found.explanations[-1]

    traces = ninebit.trace_batch(puzzles, order=order).columns
    del traces["candidates"]
    assert list(zip(*traces.values(), strict=True)) == [
        (row, number, step.technique, action, place(cell), digit, step.position.grid, step.text)
        for row, one in enumerate(found.explanations[1:], 1)
        for number, step in enumerate(one.steps, 1)
        for action in ["place", "remove"]
        for cell, digit in getattr(step, action)
    ]


def test_chosen_techniques():
    stuck = ninebit.explain(RATED[-1], techniques="singles,subsets", without=["naked-pair"])
    assert not stuck.solved
    flags = "--techniques singles,subsets --without naked-pair"
    assert f"{stuck}\n" == command(f"explain {flags}", RATED[-1:])


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize(("start", "status"), [("62", "unique"), ("69", "mistake")])
def test_hint(level, start, status):
    played = start + PUZZLE[2:]
    hint = ninebit.hint(PUZZLE, played, level=level)
    assert hint.status == status
    assert f"{hint}\n" == command(f"hint --level {level} --format text", [PUZZLE, played])
    assert hint._repr_svg_() == command(f"hint --level {level} --format svg", [PUZZLE, played])
    assert ninebit.hint_batch([PUZZLE], array_of([played]), level=level).hints == [hint]


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("", {}),
        ("--grade hard --symmetry rotate-180", {"grade": "hard", "symmetry": "rotate-180"}),
        ("--rating 7..", {"rating": (7, None)}),
        ("--rating 4.2 --clues ..25", {"rating": 4.2, "clues": (None, 25)}),
        ("--requires naked-pair --minimal", {"requires": "naked-pair", "minimal": True}),
        ("--clues 25..45 --spread", {"clues": (25, 45), "spread": True}),
        (f"--pattern {PUZZLE}", {"pattern": PUZZLE}),
    ],
)
def test_generate(flags, options):
    expected = results(f"generate --seed 9 --skip 2 -n 9 --with-solution {flags}")
    made = ninebit.generate_batch(9, seed=9, skip=2, **options)
    assert ninebit.to_lines(made.puzzles) == column(expected, "puzzle")
    assert ninebit.to_lines(made.solutions) == column(expected, "solution")
    assert ninebit.generate(seed=9, index=4, **options) == expected[2]["puzzle"]


@pytest.mark.parametrize(
    ("name", "flags", "options"),
    [
        ("minimize", "--seed 3 --symmetry rotate-180", {"seed": 3, "symmetry": "rotate-180"}),
        ("canon", "", {}),
        ("shuffle", "--seed 3", {"seed": 3}),
    ],
)
def test_rearranging(name, flags, options):
    expected = command(f"{name} {flags}", [PUZZLE, *MIXED]).split()
    found = getattr(ninebit, f"{name}_batch")([PUZZLE, *MIXED], **options)
    assert [it or why for it, why in zip(found.puzzles, found.status, strict=True)] == expected
    assert getattr(ninebit, name)(PUZZLE, **options) == expected[0]


def test_a_date_is_a_seed():
    assert (
        ninebit.generate(seed=date(2026, 12, 25)) == command("generate --seed 2026-12-25").strip()
    )


def test_read():
    paths = [it for it in (FIXTURES / "corpus/accept").iterdir() if it.suffix != ".expected"]
    assert len(paths) > 50
    for path in paths:
        expected, records = results(f"convert {path}"), ninebit.read(path)
        assert [it.puzzle for it in records] == column(expected, "puzzle"), path
        assert [it.name for it in records] == column(expected, "name"), path
        assert len(ninebit.read_batch(path)) == len(records)


def test_pictures():
    explanation = ninebit.explain(RATED[-1])
    assert explanation._repr_html_().count("&lt;section") > len(explanation.steps)
    for step in explanation.steps:
        assert f'class="{"placed" if step.place else "removed"}"' in step._repr_svg_()
    assert explanation.start._repr_svg_().startswith("<svg")
