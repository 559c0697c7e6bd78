"""Arguments, in the forms that the native module takes."""

import os
from collections.abc import Iterable, Sequence
from datetime import date
from operator import index
from typing import Any, Literal, NamedTuple, Protocol, SupportsIndex, TypeAlias


class Array(Protocol):
    """An array of NumPy, PyTorch or the like."""

    def tolist(self) -> Any: ...


Puzzle: TypeAlias = str | bytes | Sequence[Any] | Array
Source: TypeAlias = str | bytes | os.PathLike[str]
Grade: TypeAlias = Literal["easy", "medium", "hard", "expert", "extreme"] | None
Seed: TypeAlias = int | date | None
Names: TypeAlias = str | Iterable[str]
ClueRange: TypeAlias = int | tuple[int | None, int | None] | None
RatingRange: TypeAlias = float | tuple[float | None, float | None] | None
MarkKind: TypeAlias = Literal["notes", "candidates"] | None
Method: TypeAlias = tuple[str, list[str], list[str], MarkKind]

DEFAULT_LIMIT = 100_000


class Request(NamedTuple):
    """Which puzzles `generate` is to make."""

    seed: int
    grade: str | None
    rating: tuple[str, str] | None
    requires: str | None
    clues: tuple[int, int]
    spread: bool
    symmetry: str
    pattern: str | None
    minimal: bool


def method(order: str, techniques: Names, without: Names, marks: MarkKind = None) -> Method:
    """How to reason. A string of names has commas between them."""
    only, left_out = (
        it.split(",") if isinstance(it, str) else list(it) for it in (techniques, without)
    )
    return order, only, left_out, marks


def seed_or_drawn(seed: Seed) -> int:
    """The date 2026-12-25 is 20261225. A new seed has few enough bits to survive JSON."""
    if seed is None:
        return int.from_bytes(os.urandom(6), "little")
    if isinstance(seed, date):
        return int(f"{seed:%Y%m%d}")
    if not isinstance(seed, SupportsIndex) or not 0 <= index(seed) < 2**64:
        raise ValueError(f"a seed is a date, or a whole number from 0 to 2**64 - 1, not {seed!r}")
    return index(seed)


def clue_range(clues: ClueRange, spread: bool) -> tuple[int, int]:
    """The fewest and the most."""
    low, high = clues if isinstance(clues, tuple | list) else (clues, clues)
    if spread and None in (low, high):
        raise ValueError("spread needs both ends of clues, such as clues=(25, 45)")
    return index(low or 0), index(81 if high is None else high)


def rating_range(rating: RatingRange) -> tuple[str, str] | None:
    """The lowest and the highest, as text, so that 7.25 is refused and not rounded."""
    if rating is None:
        return None
    low, high = rating if isinstance(rating, tuple | list) else (rating, rating)
    return str(low or 0), str(20 if high is None else high)


def content(source: Source) -> bytes:
    """The bytes of text, or of the file at a path."""
    if isinstance(source, os.PathLike):
        with open(source, "rb") as file:
            return file.read()
    return source.encode(errors="replace") if isinstance(source, str) else source
