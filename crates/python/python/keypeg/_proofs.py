"""Proofs of the least total, on this machine or on a Dask cluster."""

import contextlib
import queue
import sys
import threading
import time
import uuid
from collections.abc import Iterable
from itertools import chain
from typing import TYPE_CHECKING, Any

from . import _native
from ._feedback import Clue, Code
from ._rules import Path, Rules, unwrap
from ._trees import MaxDepth, Tree, limits, wrap_tree
from ._watch import Watch, whole_number

if TYPE_CHECKING:
    from distributed import Client, Future

_SECONDS_A_TICK = 0.1
_SECONDS_A_HEAD_COUNT = 1.0


def prove(
    rules: Rules,
    *,
    client: "Client | None" = None,
    checkpoint: Path | None = None,
    time_limit: float | None = None,
    after: str | Iterable[Clue] = (),
    first: Code | None = None,
    max_depth: MaxDepth = None,
    memory: int = 256,
    threads: int | None = None,
    progress: bool | None = None,
) -> Tree:
    """Proves the least total, on the cluster of a Dask `client` or else on this machine's cores.

    Progress is kept in the `checkpoint` file, and goes on from it. That is the file of
    `keypeg tree --checkpoint`, so a proof can move between the two. After `time_limit` seconds the
    best tree so far is returned, and is not `proven`. `memory` is the megabytes that each process
    may remember. The tree is checked against every secret, but lower bounds are taken on trust.
    """
    size = whole_number("memory", memory, 1, 2**24) << 20
    with Watch(progress, threads, time_limit) as watch:
        position = limits(first, max_depth, after)
        proof = _native.Proof(unwrap(rules), position, size, checkpoint, watch)
        try:
            if client is None:
                proof.prove(watch)
            else:
                _spread(proof, client, size, watch, checkpoint)
        finally:
            proof.close()
    return wrap_tree(proof.tree(), "optimal", proof.lower())


def _spread(
    proof: _native.Proof, client: "Client", memory: int, watch: Watch, checkpoint: Path | None
) -> None:
    """Keeps the cluster's threads busy. If a worker dies, Dask runs its call again elsewhere."""
    from distributed import KilledWorker

    name, threads, counted = uuid.uuid4().hex, 0, -_SECONDS_A_HEAD_COUNT
    running: set[Future[Any]] = set()
    finished: queue.SimpleQueue[Future[Any]] = queue.SimpleQueue()
    try:
        while not proof.is_done() and watch.tick(f"{proof.status()}, on {threads} threads"):
            if time.monotonic() - counted > _SECONDS_A_HEAD_COUNT:
                threads, counted = sum(client.nthreads().values()), time.monotonic()
            # An adaptive cluster starts its first worker only for a call that is waiting.
            places = max(1, threads)
            calls = proof.batches(max(0, places - len(running)), places)
            settings: dict[str, Any] = dict(version=_version(), proof=name, memory=memory)
            for future in client.map(run_tasks, calls, pure=False, **settings) if calls else []:
                running.add(future)
                future.add_done_callback(finished.put)
            try:
                done = [finished.get(timeout=_SECONDS_A_TICK)]
            except queue.Empty:
                continue
            done += [finished.get() for _ in range(finished.qsize())]
            running.difference_update(done)
            for outcome in chain.from_iterable(client.gather(done)):
                proof.take(outcome)
    except KilledWorker as error:
        raise RuntimeError(_why_workers_die(memory, checkpoint)) from error
    finally:
        # If the cluster has gone, so have the memos, and the proof's own error says more.
        with contextlib.suppress(OSError, RuntimeError):
            client.cancel(list(running))
            client.run(free_memo, name, on_error="ignore")


def _why_workers_die(memory: int, checkpoint: Path | None) -> str:
    progress = (
        "Give a checkpoint next time, so that the progress is kept."
        if checkpoint is None
        else f"The checkpoint {checkpoint} is safe, and the same call goes on from it."
    )
    return (
        "Each worker that ran one of the proof's tasks died, most likely for lack of memory. "
        f"A worker process needs somewhat more than memory={memory >> 20} megabytes: "
        f"lower that, or raise the workers' memory limit. {progress}"
    )


def _version() -> str:
    return str(sys.modules["keypeg"].__version__)


# A worker process keeps one memo at most, since that is all that `memory` allows for.
_memo: dict[str, _native.Worker] = {}
_ended_proofs: set[str] = set()
_memo_lock = threading.Lock()


def run_tasks(tasks: list[str], *, version: str, proof: str, memory: int) -> list[str]:
    """Runs on a worker. Other versions call it too, so its name and its arguments must stay."""
    if version != _version():
        raise RuntimeError(
            f"A worker has keypeg {_version()}, and this proof runs on {version}. "
            "Install the same version on every machine."
        )
    with _memo_lock:
        if proof in _ended_proofs:
            return []
        if proof not in _memo:
            _memo.clear()
            _memo[proof] = _native.Worker(memory)
        worker = _memo[proof]
    return [worker.run(task) for task in tasks]


def free_memo(proof: str) -> None:
    """Runs on a worker. A call of that proof which comes late does not begin another memo."""
    with _memo_lock:
        _ended_proofs.add(proof)
        _memo.pop(proof, None)
