"""Mastermind as a Gymnasium environment."""

from typing import Any

try:
    import gymnasium
    import numpy
except ImportError as error:
    raise ImportError("keypeg.Env needs Gymnasium. Install keypeg[gym].") from error
from numpy.typing import NDArray

from . import _native
from ._feedback import write_code
from ._rules import Rules, unwrap

_ID = "keypeg/Mastermind-v0"
_ENTRY_POINT = "keypeg:Env"
_ROWS_IF_UNLIMITED = 50
_ILLEGAL = 3
_LONGEST_REASON = 200

_Board = NDArray[numpy.int8]
_Info = dict[str, Any]


def _is_a_list(action: Any) -> bool:
    return isinstance(action, list | tuple) or getattr(action, "ndim", 0) > 0


class Env(gymnasium.Env[_Board, Any]):
    """One game an episode, under `rules` or else the classic ones.

    An action is a place in `rules.guesses()`, or a guess as text or as a list of its pegs, such as
    "1122". A number is always a place, so 1122 is not "1122".

    The observation has a line for each row of the board. Its first half has the colours, from 1,
    and its second the key pegs: 0 for none, 1 for white and 2 for black. An unplayed row is all 0.

    Each row earns -1, and running out of rows another -1. An illegal guess uses up its row, whose
    key pegs are then all 3, and `info["illegal"]` says why.

    `info["action_mask"]` is 1 for each guess that could still be the secret. At the end, `info` has
    `won` and the `secret`. `render()` gives the rules and the rows as text, fit for a prompt.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(self, rules: Rules | None = None, render_mode: str | None = "ansi") -> None:
        if render_mode not in ("ansi", None):
            raise ValueError('The only render_mode is "ansi".')
        self.rules = Rules() if rules is None else rules
        self.render_mode = render_mode
        self.spec = gymnasium.envs.registration.EnvSpec(
            _ID, _ENTRY_POINT, kwargs={"rules": self.rules, "render_mode": render_mode}
        )
        self._episode = _native.Episode(unwrap(self.rules))
        self._rows = self.rules.rows or _ROWS_IF_UNLIMITED
        colors = len(self.rules.symbols) + self.rules.blanks
        line = [colors + 1] * self.rules.pegs + [_ILLEGAL + 1] * self.rules.pegs
        self.action_space = gymnasium.spaces.Discrete(self._episode.guess_count())
        self.observation_space = gymnasium.spaces.MultiDiscrete(
            numpy.array([line] * self._rows), dtype=numpy.int8
        )
        self._board: _Board = numpy.zeros((self._rows, len(line)), numpy.int8)
        # For each row that was played, why it was illegal if it was.
        self._faults: list[str | None] = []
        self._is_over = True
        # The secret's place and the legal guesses, from which a copy replays the game.
        self._secret = 0
        self._guesses: list[Any] = []

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_episode": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _episode=_native.Episode(unwrap(state["rules"])))
        self._episode.reset(self._secret)
        for guess in self._guesses:
            self._episode.play(guess)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Board, _Info]:
        super().reset(seed=seed)
        self._secret = int(self.np_random.integers(self.rules.secret_count))
        self._episode.reset(self._secret)
        self._board.fill(0)
        self._faults, self._guesses, self._is_over = [], [], False
        return self._board.copy(), {"action_mask": self.action_masks()}

    def step(self, action: Any) -> tuple[_Board, float, bool, bool, _Info]:
        if self._is_over:
            raise gymnasium.error.ResetNeeded("No game is under way. Call reset() first.")
        line, has_won = self._board[len(self._faults)], False
        info: _Info = {}
        try:
            guess = write_code(action) if _is_a_list(action) else action
            cells, has_won = self._episode.play(guess)
            self._guesses.append(guess)
            line[:] = numpy.frombuffer(cells, numpy.int8)
        except ValueError as error:
            info["illegal"] = str(error)[:_LONGEST_REASON]
        except TypeError:
            info["illegal"] = "A guess is text, a list of pegs, or a place among the guesses."
        if "illegal" in info:
            line[self.rules.pegs :] = _ILLEGAL
        self._faults.append(info.get("illegal"))
        self._is_over = has_won or len(self._faults) == self._rows
        info["action_mask"] = self.action_masks()
        if self._is_over:
            info |= {"won": has_won, "secret": self._episode.secret()}
        reward = -2.0 if self._is_over and not has_won else -1.0
        return self._board.copy(), reward, self._is_over, False, info

    def action_masks(self) -> _Board:
        """1 for each guess that could still be the secret, and else 0."""
        return numpy.frombuffer(self._episode.mask(), numpy.int8)

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        scored = iter(self._episode.rows())
        rows = [
            f"Guess {number}, {f'not legal. {fault}' if fault else next(scored)}"
            for number, fault in enumerate(self._faults, 1)
        ]
        example = self._episode.example()
        asking = f"Give guess {len(rows) + 1} of {self._rows}, and nothing else, as in {example}."
        ending = "The game is over." if self._is_over else asking
        return "\n".join([self._episode.how_to_play(), *rows, ending])


gymnasium.register(_ID, _ENTRY_POINT)
