"""Proofs on a real local cluster, and their checkpoints."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from distributed import Client, LocalCluster

import keypeg

ROOT = Path(__file__).parents[3]
COMMAND_LINE = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "debug" / "keypeg"


@pytest.fixture(scope="module")
def client():
    settings = dict(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with LocalCluster(**settings) as cluster, Client(cluster) as client:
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
            wait_for(checkpoint.exists)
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
