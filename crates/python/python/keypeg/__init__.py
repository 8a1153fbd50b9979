"""Mastermind strategies, solving and proofs.

>>> import keypeg
>>> rules = keypeg.Rules(pegs=4, colors=6)
>>> keypeg.score("1234", "1122")
Feedback(black=1, white=1)
>>> keypeg.solve(["1122=1-0", "1344=0-1"], rules).count
44
>>> keypeg.tree(rules, "knuth").total
5801
"""

from typing import TYPE_CHECKING

from ._bots import BotError, Evaluation, Game, evaluate
from ._clues import Repair, Review, ReviewedRow, Solution, review, solve
from ._feedback import Feedback, Row
from ._native import VERSION as _VERSION
from ._proofs import prove
from ._puzzles import Puzzle, puzzles
from ._rules import Rules, score
from ._trees import Node, Tree, tree

if TYPE_CHECKING:
    from ._env import Env as Env

__version__ = _VERSION
__all__ = [
    "BotError",
    "Evaluation",
    "Feedback",
    "Game",
    "Node",
    "Puzzle",
    "Repair",
    "Review",
    "ReviewedRow",
    "Row",
    "Rules",
    "Solution",
    "Tree",
    "evaluate",
    "prove",
    "puzzles",
    "review",
    "score",
    "solve",
    "tree",
]

# Pickles and tracebacks then hold the public names, and the modules behind them are free to move.
for _name in __all__:
    globals()[_name].__module__ = __name__


def __getattr__(name: str) -> object:
    """`Env` is loaded when it is first used, since it needs Gymnasium."""
    if name != "Env":
        raise AttributeError(f"module 'keypeg' has no attribute {name!r}")
    from ._env import Env

    return Env
