"""Playing a Python function against every secret."""

from collections import Counter
from collections.abc import Callable
from dataclasses import InitVar, dataclass, field

from . import _html
from ._feedback import Code, Row, read_reply, write_code
from ._rules import Rules, unwrap
from ._watch import Watch, whole_number

Bot = Callable[[list[Row]], Code]
_LONGEST_GAME = 200
_ROWS_NAMED = 12


class BotError(Exception):
    """A bot raised an exception, made an illegal guess or never won. `rows` led there."""

    rows: list[Row]


@dataclass(frozen=True)
class Game:
    """One game of a strategy, in which the last of the `rows` wins."""

    secret: str
    guesses: int
    rows: list[Row]
    rules: Rules = field(repr=False)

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
        self.average = self.total / sum(self.histogram)
        self.worst = len(self.histogram)

    def _repr_html_(self) -> str:
        figures = f"Total {self.total:,}, average {self.average:.4f}, worst {self.worst}."
        return _html.paragraph(f"{self.rules}\n{figures}") + _html.histogram(self.histogram)


@dataclass
class Evaluation(Figures):
    """A bot's `total`, `average`, `worst` and `histogram`, and its `games`, a secret each."""

    played: InitVar[list[Game]]

    def __post_init__(self, played: list[Game]) -> None:
        self._add_up()
        self.games = played


def _failure(rows: list[Row], cause: str) -> BotError:
    named = ", ".join(map(str, rows[:_ROWS_NAMED])) + (", ..." if rows[_ROWS_NAMED:] else "")
    error = BotError(f"After {named or 'no rows'}, {cause}")
    error.rows = rows
    return error


def _next_guess(bot: Bot, rules: Rules, rows: list[Row]) -> str:
    if len(rows) == _LONGEST_GAME:
        raise _failure(rows, f"the bot has not won in {_LONGEST_GAME} guesses.")
    try:
        answer = bot(rows.copy())
    except Exception as error:
        raise _failure(rows, f"the bot raised {error!r}") from error
    try:
        guess = unwrap(rules).guess(write_code(answer))
    except (TypeError, ValueError) as error:
        raise _failure(rows, f"the bot's guess {answer!r:.80} is not legal. {error}") from None
    for number, row in enumerate(rows if rules.hard else [], 1):
        if str(row.feedback) not in unwrap(rules).split([guess], row.guess):
            raise _failure(rows, f"{guess} contradicts row {number}, which hard mode forbids.")
    return guess


def play(bot: Bot, rules: Rules, secrets: list[str], watch: Watch) -> list[Game]:
    """The games of `secrets`, which share their rows for as long as their feedback is the same."""
    games: dict[str, Game] = {}
    positions: list[tuple[list[Row], list[str]]] = [([], secrets)]
    while positions:
        rows, left = positions.pop()
        guess = _next_guess(bot, rules, rows)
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
    sample: int | None = None,
    seed: int = 0,
    progress: bool | None = None,
) -> Evaluation:
    """Plays `bot` against every secret, or against a `sample` of so many, drawn by `seed`.

    `bot(rows)` is given the (guess, feedback) rows so far, and returns a guess. It is asked once
    for each position, in no set order, so it must decide from the rows alone. The rules' number of
    rows is ignored. If the bot fails, or has not won in 200 guesses, that raises `BotError`.
    """
    if sample is None:
        secrets = unwrap(rules).secrets()
    else:
        size = whole_number("sample", sample, 1, 2**20)
        secrets = unwrap(rules).sample(size, whole_number("seed", seed, 0, 2**64 - 1))
    with Watch(progress) as watch:
        games = play(bot, rules, secrets, watch)
    lengths = Counter(game.guesses for game in games)
    return Evaluation(rules, [lengths[guesses + 1] for guesses in range(max(lengths))], games)
