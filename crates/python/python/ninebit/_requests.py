"""Arguments, in the forms that the native module takes.

The options of a job cross as JSON. Their defaults and their checks are those of the command, and
are not repeated here: `None` stands for an option that is left out.
"""

import json
import os
from collections.abc import Iterable, Sequence
from datetime import date
from pathlib import Path
from typing import Any, Literal, Protocol, TypeAlias, TypedDict


class Array(Protocol):
    """An array of NumPy, PyTorch or the like."""

    def tolist(self) -> Any: ...


Puzzle: TypeAlias = str | bytes | Path | Sequence[Any] | Array
Source: TypeAlias = str | bytes | os.PathLike[str]
Puzzles: TypeAlias = Source | Iterable[Any] | Array
Grade: TypeAlias = Literal["easy", "medium", "hard", "expert", "extreme"] | None
GradeRange: TypeAlias = Grade | str | tuple[Grade, Grade]
Seed: TypeAlias = int | date | str
Names: TypeAlias = str | Iterable[str]
Seconds: TypeAlias = float | str
ClueRange: TypeAlias = int | str | tuple[int | None, int | None]
RatingRange: TypeAlias = float | str | tuple[float | None, float | None]


class Reading(TypedDict, total=False):
    """How the text of a puzzle is read. `from_` is the command's `--from`."""

    from_: str | None
    column: str | int | None
    position: bool | None
    marks: Literal["notes", "candidates"] | None


def as_json(**options: object) -> str | None:
    """The options that are given, or `None` if there are none."""
    given = {name.rstrip("_"): value for name, value in options.items() if value is not None}
    return json.dumps(given, default=_plain, allow_nan=False) if given else None


def with_others(**options: Any) -> tuple[str, dict[str, bytes]]:
    """The options as JSON, and the puzzles that `against` and `exclude` stand for there."""
    named: dict[str, bytes] = {}
    if options.get("against") is not None:
        named["against"], options["against"] = content(options["against"]), "against"
    if options.get("exclude") is not None:
        excluded = options["exclude"]
        are_files = isinstance(excluded, list | tuple) and all(
            isinstance(it, os.PathLike) for it in excluded
        )
        parts = {
            f"exclude {number}": content(it)
            for number, it in enumerate(excluded if are_files else [excluded])
        }
        named.update(parts)
        options["exclude"] = list(parts)
    return as_json(**options) or "{}", named


def content(source: Puzzles) -> bytes:
    """The bytes of text, of the file at a path, or of a line for each of several puzzles."""
    if isinstance(source, os.PathLike):
        with open(source, "rb") as file:
            return file.read()
    if isinstance(source, str):
        return source.encode(errors="replace")
    if isinstance(source, bytes):
        return source
    rows = _plain(source)
    if not isinstance(rows, list):
        raise TypeError(f"puzzles are text, a path or a sequence, not {type(source).__name__}")
    lines = (it if isinstance(it, str) else json.dumps(it, default=_plain) for it in rows)
    return "".join(f"{line}\n" for line in lines).encode(errors="replace")


def _plain(value: Any) -> Any:
    """What JSON has in the place of a date, an array, a number of NumPy's or any collection."""
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    for conversion in ("to_pylist", "tolist"):
        if hasattr(value, conversion):
            return getattr(value, conversion)()
    if isinstance(value, Iterable):
        return list(value)
    raise TypeError(f"an option cannot be {type(value).__name__}")
