"""Watching long work: its threads, its time limit and its line of progress."""

import math
import sys
import time
from operator import index

_SECONDS_A_LINE = 0.5
_QUIET_SECONDS = 1.0


def whole_number(name: str, value: int, least: int, most: int) -> int:
    cure = f"For {name}, give a whole number from {least} to {most:,}."
    if not hasattr(value, "__index__"):
        raise TypeError(cure)
    if not least <= index(value) <= most:
        raise ValueError(cure)
    return index(value)


def checked_seed(seed: int) -> int:
    return whole_number("seed", seed, 0, 2**64 - 1)


def checked_effort(effort: int | None) -> int | None:
    return None if effort is None else whole_number("effort", effort, 1, 1000)


class Watch:
    """Progress is shown on a terminal or in a notebook, unless `progress` says otherwise."""

    def __init__(
        self, progress: bool | None, threads: int | None = None, time_limit: float | None = None
    ) -> None:
        if time_limit is not None and not time_limit >= 0:
            raise ValueError("For time_limit, give a number of seconds, such as 600 or 0.5.")
        if progress is None:
            progress = "ipykernel" in sys.modules or bool(sys.stderr and sys.stderr.isatty())
        self.threads = 0 if threads is None else whole_number("threads", threads, 1, 1024)
        self._time_limit = math.inf if time_limit is None else time_limit
        self._due = _QUIET_SECONDS if progress else math.inf
        self._start = time.monotonic()
        self._width = 0

    def tick(self, status: str) -> bool:
        """Shows `status` if that is due, and says whether there is time left."""
        seconds = time.monotonic() - self._start
        if seconds >= self._due:
            self._due = seconds + _SECONDS_A_LINE
            self._show(f"{seconds:.0f} s  {status}")
        return seconds < self._time_limit

    def _show(self, line: str) -> None:
        print(f"\r{line:{self._width}}\r", end="", file=sys.stderr, flush=True)
        self._width = len(line)

    def __enter__(self) -> "Watch":
        return self

    def __exit__(self, *_: object) -> None:
        if self._width:
            self._show("")
