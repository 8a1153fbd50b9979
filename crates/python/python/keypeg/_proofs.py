"""Proofs of the least total, on this machine or on a Dask cluster."""

import queue
import sys
import time
import uuid
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING, Any

from . import _native
from ._feedback import Code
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
        proof = _native.Proof(unwrap(rules), limits(first, max_depth), size, checkpoint, watch)
        try:
            if client is None:
                proof.prove(watch)
            else:
                _spread(proof, client, size, watch)
        finally:
            proof.save()
    return wrap_tree(proof.tree(), "optimal", proof.lower())


def _spread(proof: _native.Proof, client: "Client", memory: int, watch: Watch) -> None:
    """Keeps the cluster's threads busy. If a worker dies, Dask runs its call again elsewhere."""
    name, threads, counted = uuid.uuid4().hex, 1, -_SECONDS_A_HEAD_COUNT
    running: set[Future[Any]] = set()
    finished: queue.SimpleQueue[Future[Any]] = queue.SimpleQueue()
    try:
        while not proof.is_done() and watch.tick(f"{proof.status()}, on {threads} threads"):
            if time.monotonic() - counted > _SECONDS_A_HEAD_COUNT:
                threads, counted = sum(client.nthreads().values()), time.monotonic()
            calls = proof.batches(max(0, threads - len(running)), threads)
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
    finally:
        client.cancel(list(running))


def _version() -> str:
    return str(sys.modules["keypeg"].__version__)


@lru_cache(maxsize=2)
def _worker(proof: str, memory: int) -> _native.Worker:
    return _native.Worker(memory)


def run_tasks(tasks: list[str], *, version: str, proof: str, memory: int) -> list[str]:
    """Runs on a worker. Other versions call it too, so its name and its arguments must stay."""
    if version != _version():
        raise RuntimeError(
            f"A worker has keypeg {_version()}, and this proof runs on {version}. "
            "Install the same version on every machine."
        )
    return [_worker(proof, memory).run(task) for task in tasks]
