"""Proofs on a real local cluster, and their checkpoints."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import dask
import psutil
import pytest
from distributed import Client, LocalCluster

import keypeg

ROOT = Path(__file__).parents[3]
COMMAND_LINE = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "debug" / "keypeg"
LOCAL = dict(threads_per_worker=1, host="127.0.0.1", dashboard_address=None)


@pytest.fixture(scope="module")
def client():
    with LocalCluster(n_workers=2, **LOCAL) as cluster, Client(cluster) as client:
        yield client


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_cluster_proves_the_known_totals(client):
    words = keypeg.Rules(words=keypeg.Rules("word").secrets()[:200], scoring="places")
    for rules, total in [(keypeg.Rules(), 5625), (words, keypeg.prove(words).total)]:
        tree = keypeg.prove(rules, client=client)
        assert (tree.total, tree.proven) == (total, True)


def test_a_worker_of_another_version_is_refused(client):
    def claim(version):
        import keypeg

        keypeg.__version__ = version

    client.run(claim, "0.0.1")
    try:
        with pytest.raises(RuntimeError, match=r"A worker has keypeg 0\.0\.1"):
            keypeg.prove(keypeg.Rules(), client=client)
    finally:
        client.run(claim, keypeg.__version__)


def test_a_proof_outlives_a_worker_and_then_its_coordinator(client, tmp_path):
    checkpoint = tmp_path / "4x10"
    script = """if True:
        import keypeg, distributed, sys
        client = distributed.Client(sys.argv[1])
        keypeg.prove(keypeg.Rules(colors=10), client=client, checkpoint=sys.argv[2])
    """

    def wait_for_a_save():
        before = checkpoint.read_text()
        wait_for(lambda: checkpoint.read_text() != before)

    victim = min(client.run(os.getpid).values())
    arguments = [sys.executable, "-c", script, client.scheduler.address, checkpoint]
    with subprocess.Popen(arguments) as coordinator:
        try:
            wait_for(lambda: checkpoint.exists() and checkpoint.read_text())
            wait_for_a_save()
            os.kill(victim, signal.SIGKILL)
            wait_for_a_save()
            wait_for_a_save()
        finally:
            coordinator.kill()
    assert coordinator.returncode == -signal.SIGKILL
    root = json.loads(checkpoint.read_text())["proof"]["state"]["root"]
    assert root["lower"] < root["best"]["cost"]

    tree = keypeg.prove(keypeg.Rules(colors=10), client=client, checkpoint=checkpoint)
    assert (tree.total, tree.proven) == (55632, True)


def test_a_checkpoint_moves_to_the_command_line_and_back(client, tmp_path):
    rules, checkpoint = keypeg.Rules("super"), tmp_path / "5x8"
    begun = keypeg.prove(rules, client=client, checkpoint=checkpoint, time_limit=1)
    flags = ["--preset", "super", "--time-limit", "1", "--json", "--checkpoint", checkpoint]
    middle = json.loads(subprocess.check_output([COMMAND_LINE, "tree", *flags]))
    end = keypeg.prove(rules, checkpoint=checkpoint, time_limit=0)
    assert begun.lower <= middle["lower"] <= end.lower < end.total <= middle["total"] <= begun.total
    assert not end.proven
    with pytest.raises(ValueError, match="other rules"):
        keypeg.prove(keypeg.Rules(), checkpoint=checkpoint)


def test_a_worker_gives_its_memo_back_when_a_proof_ends():
    def megabytes():
        return sum(client.run(lambda: psutil.Process().memory_info().rss).values()) >> 20

    with LocalCluster(n_workers=1, **LOCAL) as cluster, Client(cluster) as client:
        keypeg.prove(keypeg.Rules(), client=client)
        before = megabytes()
        keypeg.prove(keypeg.Rules(colors=9), client=client)
        # The memo takes over 30 megabytes.
        assert megabytes() - before < 25


def test_a_cluster_that_adapts_from_no_workers_starts():
    with LocalCluster(n_workers=0, **LOCAL) as cluster, Client(cluster) as client:
        cluster.adapt(minimum=0, maximum=1, interval="100ms", wait_count=100)
        tree = keypeg.prove(keypeg.Rules(), client=client, time_limit=60)
    assert (tree.total, tree.proven) == (5625, True)


def test_a_task_that_keeps_killing_its_worker_is_explained(tmp_path):
    def die_on_the_next_task():
        keypeg._native.Worker = lambda memory: os._exit(1)

    checkpoint = tmp_path / "4x6"
    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 0}),
        LocalCluster(n_workers=1, **LOCAL) as cluster,
        Client(cluster) as client,
    ):
        client.run(die_on_the_next_task)
        with pytest.raises(RuntimeError, match=r"memory=256 .* checkpoint .*4x6 is safe"):
            keypeg.prove(keypeg.Rules(), client=client, checkpoint=checkpoint)
    assert keypeg.prove(keypeg.Rules(), checkpoint=checkpoint).total == 5625
