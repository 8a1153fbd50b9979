"""Times the package beside the command line, and a local cluster beside one process.

python crates/python/bench.py target/release/keypeg
"""

import subprocess
import sys
import time
import timeit
from collections.abc import Callable

from distributed import Client, LocalCluster

import keypeg

SUPER, FIVE_BY_SIX = keypeg.Rules("super"), keypeg.Rules(pegs=5)
GAME = ["11223=1-1", "34456=0-2", "78812=1-2"]
CALLS: dict[str, Callable[[], object]] = {
    "tree --strategy knuth --preset super": lambda: keypeg.tree(SUPER, "knuth"),
    "tree --strategy optimal --preset bulls": lambda: keypeg.prove(keypeg.Rules("bulls")),
    f"solve {GAME[0]} --preset super": lambda: keypeg.solve(GAME[:1], SUPER),
    f"review {' '.join(GAME)} --preset super": lambda: keypeg.review(GAME, SUPER),
}


def seconds(work: Callable[[], object]) -> float:
    return min(timeit.repeat(work, number=1, repeat=5))


def compare(binary: str, flags: str, call: Callable[[], object]) -> None:
    command = [binary, *flags.split()]
    theirs = seconds(lambda: subprocess.check_output(command, stdin=subprocess.DEVNULL))
    print(f"{flags}: {theirs:.3f} s, and {seconds(call):.3f} s from Python")


def measure_cluster() -> None:
    start = time.process_time()
    keypeg.prove(FIVE_BY_SIX, threads=1)
    print(f"5×6 in one process: {time.process_time() - start:.1f} s of CPU")
    cluster = LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None)
    with cluster, Client(cluster) as client:

        def cpu() -> float:
            """This process is the scheduler too."""
            return time.process_time() + float(sum(client.run(time.process_time).values()))

        start, clock = cpu(), time.monotonic()
        keypeg.prove(FIVE_BY_SIX, client=client)
        print(f"On two workers: {cpu() - start:.1f} s of CPU in {time.monotonic() - clock:.1f} s")


if __name__ == "__main__":
    for flags, call in CALLS.items():
        compare(sys.argv[1], flags, call)
    measure_cluster()
