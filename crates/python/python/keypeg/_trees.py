"""Whole strategies."""

from collections.abc import Callable, Iterable
from dataclasses import InitVar, dataclass, field
from functools import cached_property
from typing import Any, Literal

from . import _native
from ._bots import Figures, Game, play
from ._feedback import Clue, Code, Reply, read_reply, read_row, write_clue, write_code
from ._rules import Path, Rules, unwrap, wrap
from ._watch import Watch, checked_effort, whole_number

MaxDepth = int | Literal["least"] | None


@dataclass
class Node:
    """A `guess`, and the number of `secrets` that are left before it."""

    guess: str
    secrets: int
    native: InitVar[_native.Tree]
    branches: InitVar[tuple[int, ...]]

    def __post_init__(self, native: _native.Tree, branches: tuple[int, ...]) -> None:
        self._native, self._branches = native, branches

    @cached_property
    def next(self) -> dict[Reply, "Node"]:
        """The node after each feedback that can come and does not win."""
        replies = self._native.node(self._branches)[2]
        return {
            read_reply(reply): _node(self._native, (*self._branches, branch))
            for branch, reply in enumerate(replies)
        }

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled_node, (self._native.to_json(), self._branches)


def _node(native: _native.Tree, branches: tuple[int, ...]) -> Node:
    guess, secrets, _ = native.node(branches)
    return Node(guess, secrets, native, branches)


def _unpickled_node(json: str, branches: tuple[int, ...]) -> Node:
    return _node(_native.Tree.from_json(json), branches)


@dataclass
class Tree(Figures):
    """What to play after any feedback, with its `total`, `average`, `worst` and `histogram`.

    `proven` says that no strategy within the same limits has a lower total. `lower` is a total that
    none beats, where one is known. A tree is a bot too: called with its rows, it gives its guess.
    """

    strategy: str
    first: str = field(init=False)
    proven: bool = field(init=False)
    lower: int | None
    native: InitVar[_native.Tree]

    def __post_init__(self, native: _native.Tree) -> None:
        self._add_up()
        self._native = native
        self.first = native.guess([])
        self.proven = self.lower == self.total

    def __call__(self, rows: Iterable[Clue]) -> str:
        return self._native.guess([write_clue(row) for row in rows])

    @property
    def after(self) -> list[str]:
        """The clues from which it starts."""
        return self._native.after()

    @property
    def root(self) -> Node:
        """The first guess, from which `next` leads to every other."""
        return _node(self._native, ())

    def play(self, secret: Code) -> Game:
        """Its game against `secret`."""
        rules = unwrap(self.rules)
        secret = rules.secret(write_code(secret))
        for row in map(read_row, self.after):
            if read_reply(rules.score(secret, row.guess)) != row.feedback:
                raise ValueError(f"This tree starts after {row}, which {secret} does not fit.")
        return play(self, self.rules, [secret], Watch(progress=False))[0]

    def save(self, path: Path, *, depth: int = 2, force: bool = False) -> None:
        """Writes a .json strategy file, a .dot graph, a .txt sheet or an .svg picture.

        The picture has the first `depth` guesses.

        Without `force` it replaces only an earlier strategy, and the tree of a stopped proof never
        replaces a better one for the same rules. A refusal is a `FileExistsError`.
        """
        was_stopped = self.lower is not None and not self.proven
        self._native.save(path, force, was_stopped, whole_number("depth", depth, 1, 200))

    @staticmethod
    def load(path: Path) -> "Tree":
        """Reads a .json strategy file, and checks it against every secret."""
        return wrap_tree(_native.Tree.load(path), "file")

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_native": self._native.to_json()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _native=_native.Tree.from_json(state["_native"]))


def wrap_tree(native: _native.Tree, strategy: str, lower: int | None = None) -> Tree:
    return Tree(wrap(native.rules()), native.histogram(), strategy, lower, native)


def limits(
    first: Code | None, max_depth: MaxDepth, after: str | Iterable[Clue]
) -> tuple[str | None, MaxDepth, list[str]]:
    if max_depth is not None and max_depth != "least":
        max_depth = whole_number("max_depth", max_depth, 1, 9999)
    rows = [after] if isinstance(after, str) else [write_clue(row) for row in after]
    return None if first is None else write_code(first), max_depth, rows


def tree(
    rules: Rules,
    strategy: str | Callable[[list[int]], float] = "optimal",
    *,
    after: str | Iterable[Clue] = (),
    first: Code | None = None,
    max_depth: MaxDepth = None,
    effort: int | None = None,
    threads: int | None = None,
    progress: bool | None = None,
) -> Tree:
    """Works out a whole strategy. The arguments are the flags of `keypeg tree`.

    `strategy` is "first", "knuth", "expected", "entropy", "parts", "lookahead" or "optimal". Or it
    is a function that rates a guess from the sizes of its parts, largest first, so that `max` is
    Knuth's rule. The lowest rating is played. A tie goes to a guess that can win, and then to the
    lowest code.

    `after` is a clue as text, or a list of clues. The tree then covers the secrets that fit, and
    counts and takes only the rows that are still to come.
    """
    name = strategy.lower() if isinstance(strategy, str) else getattr(strategy, "__name__", "own")
    is_proof = isinstance(strategy, str) and name == "optimal"
    if max_depth == "least" and not is_proof:
        raise ValueError('max_depth="least" is for the strategy "optimal".')
    # Threads would only wait for each other's turn in Python.
    with Watch(progress, 1 if callable(strategy) else threads) as watch:
        settings = limits(first, max_depth, after), checked_effort(effort)
        made = wrap_tree(_native.Tree(unwrap(rules), strategy, *settings, watch), name)
    if is_proof:
        made.lower, made.proven = made.total, True
    return made
