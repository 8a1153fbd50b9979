"""The rules of a game, and scoring."""

import json
import os
from collections.abc import Iterable
from typing import Any, Literal

from . import _native
from ._feedback import Code, Reply, read_reply, write_code

Path = str | os.PathLike[str]


class Rules:
    """The rules of a game. The arguments are the command line's flags, and override the preset.

    `symbols` is text such as "RGBY", or a list. `words` and `guess_words` are each a list of words,
    or the path of a file of them. Impossible rules raise ValueError.

    The attributes read the rules back. There `rows` is None if it is unlimited, and `words` is the
    list of words, "english" or None.
    """

    pegs: int
    colors: int
    symbols: tuple[str, ...]
    rows: int | None
    repeats: str
    blanks: bool
    hard: bool
    scoring: str
    words: tuple[str, ...] | str | None
    secret_count: int
    _inner: _native.Rules

    def __init__(
        self,
        preset: str | None = None,
        *,
        pegs: int | None = None,
        colors: int | None = None,
        symbols: str | Iterable[str | int] | None = None,
        rows: int | Literal["unlimited"] | None = None,
        repeats: bool | Literal["yes", "no", "guesses-only"] | None = None,
        blanks: bool = False,
        hard: bool = False,
        scoring: Literal["classic", "black", "total", "places"] | None = None,
        words: Path | Iterable[str] | None = None,
        guess_words: Path | Iterable[str] | None = None,
    ) -> None:
        if isinstance(repeats, bool):
            repeats = "yes" if repeats else "no"
        typed = dict(
            preset=preset, pegs=pegs, colors=colors, rows=rows, repeats=repeats, scoring=scoring
        )
        listed = dict(symbols=symbols, words=words, guess_words=guess_words)
        choice: dict[str, Any] = {"blanks": bool(blanks), "hard": bool(hard)}
        choice |= {name: None if value is None else str(value) for name, value in typed.items()}
        choice |= {name: _text_or_list(value) for name, value in listed.items()}
        self._adopt(_native.Rules(choice))

    def secrets(self) -> list[str]:
        """Every code that may be the secret, in order."""
        return self._inner.secrets()

    def guesses(self) -> list[str]:
        """Every code that may be guessed, in order."""
        return self._inner.guesses()

    def _adopt(self, native: _native.Rules) -> None:
        fields = {"scoring": "classic", "words": None} | json.loads(native.to_json())
        fields |= {"secret_count": native.secret_count(), "_inner": native}
        for name in Rules.__annotations__:
            value = fields[name]
            vars(self)[name] = tuple(value) if isinstance(value, list) else value

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("Rules cannot be changed. Make new ones.")

    def __getstate__(self) -> str:
        return self._inner.to_json()

    def __setstate__(self, state: str) -> None:
        self._adopt(_native.Rules.from_json(state))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._inner == other._inner

    def __hash__(self) -> int:
        return hash(self._inner)

    def __str__(self) -> str:
        return str(self._inner)

    def __repr__(self) -> str:
        return f"<Rules: {self}>"


def _text_or_list(value: Path | Iterable[str | int] | None) -> str | list[str] | None:
    if isinstance(value, str | os.PathLike):
        return os.fspath(value)
    return None if value is None else [str(item) for item in value]


def wrap(native: _native.Rules) -> Rules:
    rules = Rules.__new__(Rules)
    rules._adopt(native)
    return rules


def unwrap(rules: Rules) -> _native.Rules:
    if not isinstance(rules, Rules):
        raise TypeError(f"Give rules such as keypeg.Rules('classic'), not {rules!r}.")
    return rules._inner


def score(secret: Code, guess: Code, rules: Rules | None = None) -> Reply:
    """The feedback that `guess` earns. Without rules, any symbols will do.

    Under classic scoring it is a `Feedback`, which equals (black, white). Under "black" it is a
    number, under "total" a number or "win", and under "places" marks such as "B.W.".
    """
    score = _native.score_text if rules is None else unwrap(rules).score
    return read_reply(score(write_code(secret), write_code(guess)))
