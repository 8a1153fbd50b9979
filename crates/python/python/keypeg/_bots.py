"""Playing a Python function against secrets."""

import math
import statistics
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import InitVar, dataclass, field
from functools import cached_property
from typing import Literal

from . import _html, _native
from ._feedback import Code, Row, read_reply, write_code
from ._rules import Rules, unwrap
from ._watch import Watch, checked_seed, whole_number

Bot = Callable[[list[Row]], Code]
_LONGEST_GAME = 200
_ROWS_NAMED = 12


class BotError(Exception):
    """A bot raised an exception, made an illegal guess or never won. `rows` led there."""

    rows: list[Row]


@dataclass(frozen=True)
class Game:
    """One game, whose `result` is "won" unless the bot made an illegal guess or ran out of rows.

    `fault` names an illegal guess, and says what was wrong with it.
    """

    secret: str
    guesses: int
    rows: list[Row]
    rules: Rules = field(repr=False)
    result: Literal["won", "illegal", "unfinished"] = "won"
    fault: str | None = None

    def _repr_html_(self) -> str:
        return _html.board(self.rules, self.rows)


@dataclass
class Figures:
    """How a strategy does. `histogram` has the secrets found in 1 guess, in 2, and so on."""

    rules: Rules
    total: int = field(init=False)
    average: float = field(init=False)
    worst: int = field(init=False)
    histogram: list[int]

    def _add_up(self) -> None:
        self.total = sum(guesses * games for guesses, games in enumerate(self.histogram, 1))
        self.average = self.total / sum(self.histogram) if self.histogram else math.nan
        self.worst = len(self.histogram)

    def _repr_html_(self) -> str:
        figures = f"Total {self.total:,}, average {self.average:.4f}, worst {self.worst}."
        return _html.paragraph(f"{self.rules}\n{figures}") + _html.histogram(self.histogram)


@dataclass
class Evaluation(Figures):
    """A bot's `games`, and how many were `won`, ended by an `illegal` guess, or `unfinished`.

    The `total`, `average`, `worst` and `histogram` are of those that were won. `standard_error` is
    that of the average, which is 0 if every secret was played just once.
    """

    standard_error: float = field(init=False)
    won: int = field(init=False)
    illegal: int = field(init=False)
    unfinished: int = field(init=False)
    played: InitVar[list[Game]]
    is_whole: InitVar[bool]

    def __post_init__(self, played: list[Game], is_whole: bool) -> None:
        self._add_up()
        self.games, self._is_whole = played, is_whole
        results = Counter(game.result for game in played)
        self.won, self.illegal = results["won"], results["illegal"]
        self.unfinished = results["unfinished"]
        lengths = [game.guesses for game in played if game.result == "won"]
        self.standard_error = 0.0 if is_whole else _standard_error(lengths)

    @property
    def choice_cost(self) -> float | None:
        """The guesses that the bot's choices cost in a game that it won, against perfect play.

        It has no luck in it, so it settles in far fewer games than the average does. It is worked
        out when it is first asked for, and is None unless it is exact, as on the classic board.
        """
        return statistics.fmean(self._choice_costs) if self._choice_costs else None

    @property
    def choice_cost_error(self) -> float | None:
        """The standard error of `choice_cost`."""
        if not self._choice_costs:
            return None
        return 0.0 if self._is_whole else _standard_error(self._choice_costs)

    def _repr_html_(self) -> str:
        games = (
            f"Of {len(self.games):,} games, {self.won:,} were won, {self.illegal:,} ended on an "
            f"illegal guess and {self.unfinished:,} ran out of rows. The figures are of those that "
            f"were won, and the average has a standard error of {self.standard_error:.4f}."
        )
        return _html.paragraph(games) + super()._repr_html_()

    @cached_property
    def _choice_costs(self) -> list[float] | None:
        games = [list(map(str, game.rows)) for game in self.games if game.result == "won"]
        with Watch(None) as watch:
            return _native.choice_costs(unwrap(self.rules), games, watch)


def _standard_error(values: Sequence[float]) -> float:
    return statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else math.nan


def _failure(rows: list[Row], cause: str) -> BotError:
    named = ", ".join(map(str, rows[:_ROWS_NAMED])) + (", ..." if rows[_ROWS_NAMED:] else "")
    error = BotError(f"After {named or 'no rows'}, {cause}")
    error.rows = rows
    return error


def _answer(bot: Bot, rows: list[Row]) -> Code:
    try:
        return bot(rows.copy())
    except Exception as error:
        raise _failure(rows, f"the bot raised {error!r}") from error


def _legal_guess(answer: Code, rules: Rules, rows: list[Row]) -> str:
    try:
        guess = unwrap(rules).guess(write_code(answer))
    except (TypeError, ValueError) as error:
        raise _failure(rows, f"the bot's guess {answer!r:.80} is not legal. {error}") from None
    for number, row in enumerate(rows if rules.hard else [], 1):
        if str(row.feedback) not in unwrap(rules).split([guess], row.guess):
            raise _failure(rows, f"{guess} contradicts row {number}, which hard mode forbids.")
    return guess


def _play_alone(bot: Bot, rules: Rules, secret: str) -> Game:
    rows: list[Row] = []
    while len(rows) < (rules.rows or _LONGEST_GAME):
        answer = _answer(bot, rows)
        try:
            guess = _legal_guess(answer, rules, rows)
        except BotError as error:
            return Game(secret, len(rows), rows, rules, "illegal", str(error))
        rows.append(Row(guess, read_reply(unwrap(rules).score(secret, guess))))
        if guess == secret:
            return Game(secret, len(rows), rows, rules)
    return Game(secret, len(rows), rows, rules, "unfinished")


def play(bot: Bot, rules: Rules, secrets: list[str], watch: Watch) -> list[Game]:
    """The games of `secrets`, which share their rows for as long as their feedback is the same."""
    games: dict[str, Game] = {}
    positions: list[tuple[list[Row], list[str]]] = [([], secrets)]
    while positions:
        rows, left = positions.pop()
        if len(rows) == _LONGEST_GAME:
            raise _failure(rows, f"the bot has not won in {_LONGEST_GAME} guesses.")
        guess = _legal_guess(_answer(bot, rows), rules, rows)
        for reply, part in unwrap(rules).split(left, guess).items():
            played = [*rows, Row(guess, read_reply(reply))]
            if part == [guess]:
                games[guess] = Game(guess, len(played), played, rules)
            else:
                positions.append((played, part))
        watch.tick(f"{len(games)} of {len(secrets)} secrets are solved")
    return [games[secret] for secret in secrets]


def evaluate(
    bot: Bot,
    rules: Rules,
    *,
    games: int | None = None,
    sample: int | None = None,
    seed: int = 0,
    progress: bool | None = None,
) -> Evaluation:
    """Plays `bot` against every secret, or against a `sample` of so many, drawn by `seed`.

    `bot(rows)` is given the (guess, feedback) rows so far, and returns a guess. It is asked once
    for each position, in no set order, so it must decide from the rows alone. The rules' number of
    rows is ignored. If the bot fails, or has not won in 200 guesses, that raises `BotError`.

    With `games`, so many are played one after another, each against a secret drawn by `seed`. The
    bot may then be random, or keep state. An illegal guess ends its game, as the rules' last row
    does, and is counted. Only an exception in the bot raises `BotError`.
    """
    if games is not None and sample is not None:
        raise ValueError("Give games or sample, and not both.")
    native, seed = unwrap(rules), checked_seed(seed)
    with Watch(progress) as watch:
        if games is not None:
            played = []
            for secret in native.draw(whole_number("games", games, 1, 2**20), seed):
                played.append(_play_alone(bot, rules, secret))
                watch.tick(f"{len(played)} of {games} games are played")
        elif sample is not None:
            secrets = native.sample(whole_number("sample", sample, 1, 2**20), seed)
            played = play(bot, rules, secrets, watch)
        else:
            played = play(bot, rules, native.secrets(), watch)
    lengths = Counter(game.guesses for game in played if game.result == "won")
    histogram = [lengths[guesses + 1] for guesses in range(max(lengths, default=0))]
    return Evaluation(rules, histogram, played, games is None and len(played) == rules.secret_count)
