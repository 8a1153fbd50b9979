"""What follows from clues: the codes that fit, and a review of the guesses."""

import json
import warnings
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from . import _html, _native
from ._feedback import Clue, Reply, Row, read_row, write_clue
from ._rules import Rules, unwrap, wrap
from ._watch import Watch, checked_effort

_Fields = dict[str, Any]


class Repair(NamedTuple):
    """Other feedback for one row, counted from 1, and the number of codes that would then fit."""

    row: int
    feedback: Reply
    codes: int


@dataclass(frozen=True)
class Solution:
    """The codes that fit some clues, and the next guess.

    `count` is an estimate unless `exact`. `codes` has all that fit, or a sample of 8,192.
    Among English words it has all, the likeliest first, and `common` counts the common ones.
    If none fits, `guess` is None, and `repairs` lists the likeliest slips first.
    """

    rules: Rules
    clues: list[Row]
    count: int
    exact: bool
    common: int | None
    guess: str | None
    guess_optimal: bool
    repairs: list[Repair]
    codes: list[str] = field(repr=False)
    summary: str = field(repr=False)

    def _repr_html_(self) -> str:
        return _html.board(self.rules, self.clues) + _html.paragraph(self.summary)


@dataclass(frozen=True)
class ReviewedRow:
    """A row, with the codes left `before` and `after` it.

    `cost` is the guesses from this row on, on average, with perfect play after it. `best_cost` is
    the same with the `best` guess, and `luck` is the guesses that the feedback saved.
    """

    guess: str
    feedback: Reply
    before: int
    after: int
    best: str
    best_cost: float
    cost: float
    luck: float
    exact: bool
    grade: str
    comment: str


@dataclass(frozen=True)
class Review:
    """A game held against perfect play. A win takes `par` + `choices` - `luck` guesses."""

    rules: Rules
    par: float
    choices: float
    luck: float
    won: bool
    exact: bool
    rows: list[ReviewedRow] = field(repr=False)
    summary: str = field(repr=False)

    def _repr_html_(self) -> str:
        comments = [f"Row {number}: {row.comment}" for number, row in enumerate(self.rows, 1)]
        board = _html.board(self.rules, (Row(row.guess, row.feedback) for row in self.rows))
        return board + _html.paragraph("\n".join([*comments, self.summary]))


def _ask(
    question: Callable[..., tuple[_native.Rules, list[str], list[str], str]],
    clues: str | Iterable[Clue],
    rules: Rules | None,
    notation: str | None,
    effort: int | None,
    watch: Watch,
) -> tuple[Rules, list[Row], _Fields]:
    text = clues if isinstance(clues, str) else [write_clue(clue) for clue in clues]
    native = None if rules is None else unwrap(rules)
    with watch:
        asked = (text, native, notation, checked_effort(effort), watch)
        read, rows, notices, answer = question(asked)
    for notice in notices:
        warnings.warn(notice, stacklevel=3)
    if rules is None or read != native:
        rules = wrap(read)
    return rules, [read_row(row) for row in rows], json.loads(answer)


def _fields_for(kind: type, answer: _Fields, **others: object) -> _Fields:
    """The fields of the dataclass `kind`: those that are given, and the rest from `answer`."""
    return {field.name: (answer | others)[field.name] for field in fields(kind)}


def solve(
    clues: str | Iterable[Clue],
    rules: Rules | None = None,
    *,
    notation: str | None = None,
    effort: int | None = None,
    threads: int | None = None,
    progress: bool | None = None,
) -> Solution:
    """Finds the codes that fit `clues`, and the best next guess.

    The clues are a text, or a list of such as "1122=1-0" or ("1122", (1, 0)), in any wording that
    `keypeg solve` reads. Without `rules`, those are taken from the clues. If the key pegs
    can be read in two ways, a `ValueError` names the `notation` or the rule that chooses each.
    """
    watch = Watch(progress, threads)
    rules, rows, answer = _ask(_native.solve, clues, rules, notation, effort, watch)
    repairs = [
        Repair(repair["row"], read_row(repair["clue"]).feedback, int(repair["count"]))
        for repair in answer["repairs"]
    ]
    others = dict(rules=rules, clues=rows, count=int(answer["count"]), repairs=repairs)
    return Solution(**_fields_for(Solution, {"common": None} | answer, **others))


def review(
    clues: str | Iterable[Clue],
    rules: Rules | None = None,
    *,
    notation: str | None = None,
    effort: int | None = None,
    threads: int | None = None,
    progress: bool | None = None,
) -> Review:
    """Holds the rows of a game against perfect play. They are given as for `solve`."""
    watch = Watch(progress, threads)
    rules, rows, answer = _ask(_native.review, clues, rules, notation, effort, watch)
    reviewed = []
    for row, figures in zip(rows, answer["rows"], strict=True):
        counts = {name: int(figures[name]) for name in ("before", "after")}
        others = _fields_for(ReviewedRow, figures | counts, feedback=row.feedback)
        reviewed.append(ReviewedRow(**others))
    return Review(**_fields_for(Review, answer, rules=rules, rows=reviewed))
