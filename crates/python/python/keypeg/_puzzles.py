"""Puzzles, each with one answer."""

import warnings
from dataclasses import dataclass

from . import _native
from ._rules import Rules, unwrap
from ._watch import Watch, checked_seed, whole_number

_MOST_PUZZLES = 100_000


@dataclass(frozen=True)
class Puzzle:
    """Some `clues`, such as "1122=1-0", that only the `answer` fits.

    `riddle` is the same in words, if the board has blacks and whites, no words, and more colours
    than pegs. `keypeg --id` plays the `id`, which is None with a word list of your own.
    """

    id: str | None
    level: int
    clues: list[str]
    answer: str
    riddle: str | None


def puzzles(
    rules: Rules,
    count: int = 1,
    *,
    level: int | None = None,
    seed: int = 0,
    threads: int | None = None,
    progress: bool | None = None,
) -> list[Puzzle]:
    """So many different puzzles of a `level` from 1 to 10, or else of rising levels.

    The same `seed` gives the same puzzles within a release. If the board has too few of that level,
    you get the nearest, with a warning.
    """
    order = (
        whole_number("count", count, 1, _MOST_PUZZLES),
        None if level is None else whole_number("level", level, 1, 10),
        checked_seed(seed),
    )
    with Watch(progress, threads) as watch:
        made, warning = _native.puzzles(unwrap(rules), *order, watch)
    if warning:
        warnings.warn(warning, stacklevel=2)
    return [Puzzle(**fields) for fields in made]
