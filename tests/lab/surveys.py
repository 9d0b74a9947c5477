"""Runs `decktop survey` on a game whose deals take no time."""

import csv
import json
import subprocess
from contextlib import contextmanager
from pathlib import Path

from decktop import patience
from tests.launch import DECKTOP
from tests.waiting import wait_until

ZEBRA = Path(__file__).with_name("zebra.cardz")


def start(out, deals, *options, **popen):
    command = [*DECKTOP, "survey", ZEBRA, "--out", out, "--deals", str(deals), "--json", *options]
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **popen
    )


@contextmanager
def endless(out, *options, **popen):
    """Gives the client once it is adding rows, and kills it afterwards."""
    with start(out, 10**9, *options, **popen) as client:
        try:
            wait_for_more_rows(out, client)
            yield client
        finally:
            client.kill()


def summary_of(process):
    output, errors = process.communicate(timeout=120)
    assert (process.returncode, errors) == (0, "")
    return json.loads(output)


def whole_lines(out):
    path = out / "deals.csv"
    return path.read_text().split("\n")[:-1] if path.exists() else []


def wait_for_more_rows(out, client):
    before = len(whole_lines(out))
    wait_until(lambda: len(whole_lines(out)) > before + 20 or client.poll() is not None)
    assert client.poll() is None, client.communicate()


def rows(out):
    return list(csv.DictReader(whole_lines(out)))


def last_deal(out):
    return max(int(row["deal"]) for row in rows(out))


def assert_complete(out, summary):
    """Each deal once, counted rightly, and a sample of them as the solver has it."""
    kept, design = rows(out), patience.load(ZEBRA)
    assert [int(row["deal"]) for row in kept] == list(range(1, summary["deals"] + 1))
    for verdict in ("won", "lost", "unknown"):
        assert summary[verdict] == sum(row["verdict"] == verdict for row in kept)
    assert summary["won"] > 0 < summary["lost"]
    for row in kept[:: len(kept) // 40 + 1]:
        result = patience.solve(design.deal(int(row["deal"])))
        assert (row["verdict"], int(row["positions"])) == (result.verdict, result.states)
