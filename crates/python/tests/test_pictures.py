import pytest

import ninebit
from support import FIXTURES, PUZZLE, SOLUTION

PICTURES = FIXTURES / "pictures"


def test_a_picture_is_a_puzzle():
    assert ninebit.solve(PICTURES / "printed.png") == SOLUTION
    assert str(ninebit.hint((PICTURES / "printed.png").read_bytes())) == str(ninebit.hint(PUZZLE))


def test_a_doubt_is_never_passed_over():
    misprint = PICTURES / "misprint.png"
    with pytest.raises(ninebit.UnreadablePuzzle, match="compare r1c1 and r1c2"):
        ninebit.count(misprint)
    assert ninebit.read(misprint)[0].picture["doubtful"] == ["r1c1", "r1c2"]
    assert ninebit.run("convert", misprint).outcome == "negative"
    assert "in doubt" in ninebit.read_batch(misprint).errors[0]
