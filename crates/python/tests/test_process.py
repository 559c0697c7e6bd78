"""Threads, signals, forks and pickles."""

import multiprocessing
import pickle
import signal
import subprocess
import sys

import numpy as np
import pytest

import ninebit
from support import CLASH, COMMAND, EMPTY, FIXTURES, PUZZLE, RATED

# Only a call that has released the GIL lets this thread send the signal.
INTERRUPTED = """
import ninebit, os, signal, threading
nested = open({nested!r}).read()
ninebit.solve_batch([])
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    ninebit.{call}
except KeyboardInterrupt:
    print(ninebit.count(nested))
"""


@pytest.mark.parametrize(
    "call",
    [
        f"count({EMPTY!r}, 2**60)",
        f"count_batch([{EMPTY!r}] * 9, 2**60)",
        "generate(clues=38, minimal=True)",
        "generate_batch(9, clues=38, minimal=True)",
        "rate(nested)",
        "explain_batch([nested] * 1000)",
    ],
)
def test_ctrl_c_stops_a_call_that_would_take_long(call):
    script = INTERRUPTED.format(nested=str(FIXTURES / "nested.sukaku"), call=call)
    assert subprocess.check_output([sys.executable, "-c", script], timeout=120) == b"1\n"


def test_ctrl_c_stops_the_command():
    with subprocess.Popen(
        [COMMAND, "solve"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdin.write(f"{PUZZLE}\n".encode())
        process.stdin.flush()
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(120) == -signal.SIGINT


def test_one_puzzle_needs_no_numpy():
    script = f"import ninebit, sys; ninebit.explain({PUZZLE!r}); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script]) == b"False\n"


def test_forked_workers():
    made = ninebit.generate_batch(1000, seed=1)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        parts = pool.map_async(ninebit.solve_batch, np.split(made.puzzles, 4)).get(120)
        with pytest.raises(ninebit.Conflict, match="twice"):
            pool.apply_async(ninebit.solve, [CLASH]).get(120)
    assert np.array_equal(np.concatenate([part.solutions for part in parts]), made.solutions)


def test_threads_change_nothing():
    one, many = (ninebit.generate_batch(50, seed=1, grade="hard", threads=it) for it in (1, 7))
    assert np.array_equal(one.puzzles, many.puzzles)


@pytest.mark.parametrize(
    ("name", "picture"),
    [("candidates", "_repr_svg_"), ("hint", "_repr_svg_"), ("explain", "_repr_html_")],
)
def test_a_pickle_is_equal_and_still_draws(name, picture):
    result = getattr(ninebit, name)(RATED[-1])
    copy = pickle.loads(pickle.dumps(result))
    assert copy == result
    assert getattr(copy, picture)() == getattr(result, picture)()
