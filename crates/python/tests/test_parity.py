"""The table of cases in `fixtures/parity`, through the command and through Python."""

import inspect
import json
import pydoc
import re
import subprocess

import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import ninebit
from support import CLASH, COMMAND, FIXTURES, PUZZLE, SOLUTION

CASES = [json.loads(line) for line in (FIXTURES / "parity/cases.jsonl").read_text().splitlines()]
FILE_OPTIONS = ("against", "exclude")
OUTCOMES = ["success", "negative", "failure"]


def flags_of(options):
    for name, value in options.items():
        if isinstance(value, list):
            between = "," if name == "techniques" else ".."
            value = between.join("" if it is None else str(it) for it in value)
        if name != "technique":
            yield "--" + name.replace("_", "-")
        if value is not True:
            yield str(value)


def bare(message):
    """Only the command spells an option as a flag, and has a name for itself and for its files."""
    return re.sub(r"--|`|ninebit ", "", message).replace("_", "-")


@pytest.mark.parametrize("case", CASES, ids=json.dumps)
def test_a_case_goes_as_it_does_in_the_command(case):
    options, inputs = case.get("options", {}), [case["input"]] if "input" in case else []
    arguments = [COMMAND, case["job"], *inputs, *flags_of(options), "--format", "json"]
    done = subprocess.run(arguments, cwd=FIXTURES, text=True, capture_output=True)
    given = {name: FIXTURES / it if name in FILE_OPTIONS else it for name, it in options.items()}

    def run():
        return ninebit.run(case["job"], *(FIXTURES / it for it in inputs), **given)

    if "error" in case:
        with pytest.raises(ValueError) as raised:  # noqa: PT011
            run()
        assert done.returncode == 2
        assert case["error"] in bare(done.stderr)
        assert case["error"] in bare(str(raised.value))
        return
    ran, printed = run(), [json.loads(line) for line in done.stdout.splitlines()]
    for result in ran.results + printed:
        result.pop("source", None)
    assert ran.results == printed
    assert ran.outcome == OUTCOMES[done.returncode]
    said = [line for line in done.stderr.splitlines() if not line.startswith(" ")]
    assert len(ran.messages) == len(said)
    assert all(bare(message.text) in bare(done.stderr) for message in ran.messages)


def test_the_functions_on_one_puzzle_have_the_options_of_run():
    game = FIXTURES / "corpus/accept/progress-user-digits-are-not-givens.sdx"
    for options in ({}, {"position": True}, {"position": True, "order": "se"}):
        (result,) = ninebit.run("explain", game, **options).results
        steps = ninebit.explain(game.read_text(), **options).steps
        assert [step.text for step in steps] == [step["text"] for step in result["steps"]]
    with pytest.raises(ninebit.OutOfRange):
        ninebit.rate(PUZZLE, min="hard")
    assert ninebit.rate_batch([PUZZLE], min=3).status.tolist() == ["out-of-range"]
    with pytest.raises(ninebit.Unfinished):
        ninebit.rate(PUZZLE, timeout=1e-9)
    assert ninebit.explain(PUZZLE, timeout=1e-9).status == "unfinished"
    assert len(ninebit.generate_batch(3, rating=(11.5, None), timeout=0.01)) == 0
    first = ninebit.generate(seed=1)
    assert ninebit.generate(seed=1, exclude=[first]) != first
    with pytest.raises(ValueError, match="`limit` must be 1 or more"):
        ninebit.count(PUZZLE, 0)
    with pytest.raises(TypeError, match="there is no option `colum`"):
        ninebit.solve(PUZZLE, colum="a")
    with pytest.raises(ValueError, match="they need `run`"):
        ninebit.solve(PUZZLE, all=True)


def batches(puzzles):
    names = ["solve", "count", "candidates", "rate", "explain", "trace", "hint", "minimize"]
    made = [getattr(ninebit, f"{name}_batch")(puzzles) for name in [*names, "canon", "read"]]
    answers = [SOLUTION] * len(puzzles)
    made += [ninebit.score_batch(puzzles, answers), ninebit.overlap(puzzles, [PUZZLE])]
    return [*made, ninebit.shuffle_batch(puzzles, answers, copies=2), ninebit.generate_batch(2)]


@pytest.mark.parametrize("puzzles", [[PUZZLE], ["x", CLASH, PUZZLE], []])
def test_every_batch_loads_into_each_kind_of_table(puzzles):
    for batch in batches(puzzles):
        table = batch.to_arrow()
        assert table.equals(pa.table(batch))
        assert batch.to_pandas().shape == batch.to_polars().shape == table.shape
        assert pd.DataFrame(batch.columns).shape == pl.DataFrame(batch).shape == table.shape
        assert pl.Object not in batch.to_polars().dtypes
    solved = ninebit.solve_batch(puzzles).to_arrow()
    assert solved.schema.types == [pa.string()] * 3
    assert solved["solution"].to_pylist() == [SOLUTION if it == PUZZLE else None for it in puzzles]


def test_a_trace_has_the_candidates_before_each_step():
    trace = ninebit.trace_batch([PUZZLE]).to_pandas()
    steps = ninebit.explain(PUZZLE).steps
    for number, candidates in zip(trace["step"], trace["candidates"], strict=True):
        for cell, mask in enumerate(steps[number - 1].position.masks):
            written = candidates[9 * cell : 9 * cell + 9].replace(".", "")
            assert not mask or mask == sum(1 << int(digit) - 1 for digit in written)
    first = trace["candidates"][0]
    assert first[9:27] == ".2.4....9.2.4....."


def test_help_names_each_type_and_does_not_spell_it_out():
    for name in ninebit.__all__:
        value = getattr(ninebit, name)
        if inspect.isfunction(value):
            assert not re.search(r"numpy\.|collections\.abc|typing\.", pydoc.render_doc(value)), (
                name
            )
