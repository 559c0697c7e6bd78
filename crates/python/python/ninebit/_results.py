"""What the functions on one puzzle return. The fields are those of the command's JSON."""

from __future__ import annotations

import html
import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from ninebit import _native
from ninebit._native import Position


class Candidate(NamedTuple):
    """A digit in a cell, which has a name such as `r1c2`."""

    cell: str
    digit: int


class Stall(NamedTuple):
    """The first point at which a player needs the hardest technique of a puzzle."""

    blanks: int
    """How many cells are still blank there."""
    technique: str | None
    """The simplest technique that gets past it. There is none if it takes more than a chain."""


@dataclass(frozen=True)
class Rating:
    """How hard a puzzle is: on the scale of Sudoku Explainer, and for a person."""

    er: float
    """The score of the hardest step."""
    ep: float
    """That of the hardest up to the first digit that is placed."""
    ed: float
    """That of the first step."""
    grade: str
    technique: str | None
    """The hardest technique. A full grid has none."""
    minutes: float
    """The time that a typical player needs."""
    stall: Stall | None
    """The hardest point on the way, unless hidden singles are enough."""


@dataclass(frozen=True)
class Score:
    """How near an answer comes."""

    solved: bool
    cells_right: int
    """Of all 81."""
    blanks: int
    """How many cells the puzzle leaves to be filled."""
    blanks_right: int
    rules_broken: int
    """How many of the 27 rows, columns and boxes repeat a digit."""
    givens_changed: int
    """A given that is left out counts too."""
    status: str
    """`unique` if it is right, and otherwise `wrong_answer` or `unreadable`."""
    error: str | None
    """What is wrong with it, or why it cannot be read."""


@dataclass(frozen=True)
class Record:
    """One puzzle of a file, with what stood beside it, or the place where one should have been."""

    puzzle: str | None
    """81 characters, or 729 if pencil marks define it."""
    line: int
    answer: str | None
    """The solution that the file claims. It is not checked."""
    error: str | None
    """Why there is no puzzle."""
    id: Any = None
    name: Any = None
    columns: dict[str, Any] = field(default_factory=dict)
    picture: dict[str, Any] | None = None
    """If it is from a picture: its `givens`, `entries` and `marks`, and the `doubtful` cells."""


class Message(NamedTuple):
    """What the command would print on standard error, with the line of the puzzle if it has one."""

    line: int | None
    text: str


@dataclass(frozen=True)
class Run:
    """All that a job has said."""

    results: list[dict[str, Any]]
    """Each line that the command prints with `--format json`."""
    messages: list[Message]
    outcome: str
    """`success`, `negative` or `failure`, for the exit codes 0, 1 and 2."""
    seed: int | None
    """The seed that was drawn, if the job needs one and none was given."""


@dataclass(frozen=True)
class Step:
    """One deduction. It prints as a sentence, and draws itself in a notebook."""

    technique: str
    text: str
    place: list[Candidate]
    remove: list[Candidate]
    evidence: dict[str, Any] = field(repr=False)
    premises: list[Any] = field(repr=False)
    position: Position = field(repr=False)
    """The position in which it is taken."""
    score: float | None = None
    """Its place on the rating scale, in the order `se`."""

    def __str__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        place, remove = ([it._asdict() for it in side] for side in (self.place, self.remove))
        fields = {"technique": self.technique, "evidence": self.evidence}
        return self.position._draw(json.dumps({**fields, "place": place, "remove": remove}))


@dataclass(frozen=True)
class Explanation:
    """Steps, one after another. It prints as a list, and a notebook can step through it."""

    solved: bool
    """False if the chosen techniques run out, or the time does."""
    steps: list[Step] = field(repr=False)
    start: Position
    end: Position
    text: str = field(repr=False)
    _page: Callable[[], str] = field(repr=False, compare=False)
    status: str = field(default="unique", repr=False)
    """`unique`, or `unfinished` if it was cut short."""

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        page = html.escape(self._page())
        return f'<iframe srcdoc="{page}" style="width: 100%; height: 44rem; border: 0"></iframe>'


@dataclass(frozen=True)
class Hint:
    """The way to the next digit, or a player's mistake. It prints, and draws itself."""

    status: str
    """`unique`, `mistake`, or `unfinished` if the search gave up."""
    look: str | None
    """Where to look."""
    technique: str | None
    """That of the first step, from level 2 on."""
    steps: list[Step] = field(repr=False)
    """At level 3."""
    mistakes: list[dict[str, Any]]
    text: str = field(repr=False)
    _picture: Callable[[], str | None] = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str | None:
        return self._picture()


def explanation_of(told: _native._Told, options: str | None) -> Explanation:
    """Its page is made again when it is wanted, as that takes a megabyte."""
    result, text, positions = json.loads(told[0]), told[1], told[2]
    start, end = positions[0], positions[-1]
    page = partial(_native.page, start, options)
    return Explanation(
        result["solved"], _steps(result, positions), start, end, text, page, result["status"]
    )


def hint_of(told: _native._Told, game: str, options: str | None) -> Hint:
    """Its picture is likewise made when it is wanted."""
    result, text, positions = json.loads(told[0]), told[1], told[2]
    return Hint(
        result["status"],
        result["look"],
        result["technique"],
        _steps(result, positions),
        result.get("mistakes", []),
        text,
        partial(_native.hint_picture, game, options),
    )


def _steps(result: dict[str, Any], positions: list[Position]) -> list[Step]:
    return [
        Step(
            step["technique"],
            step["text"],
            [Candidate(**it) for it in step["place"]],
            [Candidate(**it) for it in step["remove"]],
            step["evidence"],
            step["premises"],
            position,
            step.get("score"),
        )
        for step, position in zip(result["steps"] or [], positions, strict=False)
    ]
