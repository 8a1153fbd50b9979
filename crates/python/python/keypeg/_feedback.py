"""Codes, feedback and rows, to and from the text in which the native module has them."""

from collections.abc import Iterable
from functools import lru_cache
from numbers import Integral
from typing import NamedTuple

Code = str | int | Iterable[str | int]


class Feedback(NamedTuple):
    """The blacks and whites of classic scoring. `white` is None where a clue leaves it unknown."""

    black: int
    white: int | None

    def __str__(self) -> str:
        return f"{self.black}-{'?' if self.white is None else self.white}"


Reply = Feedback | int | str


class Row(NamedTuple):
    """A guess, and its feedback as `score` gives it."""

    guess: str
    feedback: Reply

    def __str__(self) -> str:
        return f"{self.guess}={self.feedback}"


Clue = str | tuple[Code, Reply | tuple[int, int | None]]


@lru_cache(maxsize=4096)
def read_reply(text: str) -> Reply:
    black, dash, white = text.partition("-")
    if dash:
        return Feedback(int(black), None if white == "?" else int(white))
    return int(text) if text.isdigit() else text


def read_row(text: str) -> Row:
    guess, _, reply = text.rpartition("=")
    return Row(guess, read_reply(reply))


def write_code(code: Code) -> str:
    if isinstance(code, str | Integral):
        return str(code)
    if not isinstance(code, Iterable):
        raise TypeError(f"A code is text such as '1122', or a list of its pegs, not {code!r}.")
    return " ".join(map(str, code))


def write_clue(clue: Clue) -> str:
    match clue:
        case str():
            return clue
        case (guess, (black, white)):
            return f"{write_code(guess)}={Feedback(black, white)}"
        case (guess, reply):
            return f"{write_code(guess)}={reply}"
    raise TypeError(f"A clue is text such as '1122=1-0', or ('1122', (1, 0)), not {clue!r}.")
