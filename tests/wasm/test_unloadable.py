"""Where wasmtime cannot be imported, as in 32-bit Python, whatever needs the solver says so."""

import os
import subprocess

import pytest

from decktop import patience
from tests.launch import DECKTOP

MESSAGE = "the solver needs wasmtime, which runs only in 64-bit Python"


@pytest.fixture(autouse=True)
def _unloadable(tmp_path, monkeypatch):
    """For the processes that a test starts."""
    (folder := tmp_path / "modules").mkdir()
    (folder / "wasmtime.py").write_text('raise RuntimeError("only works on 64-bit platforms")')
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
    monkeypatch.syspath_prepend(folder)  # which a worker takes from its parent


@pytest.mark.parametrize("command", ["solve golf --seed 1", "survey golf --deals 2 --out study"])
def test_a_command_says_so(tmp_path, command):
    done = subprocess.run(
        [*DECKTOP, *command.split()], capture_output=True, text=True, cwd=tmp_path, check=False
    )
    assert (done.returncode, "Traceback" in done.stderr) == (1, False), done.stderr
    assert MESSAGE in " ".join(done.stderr.split())


def test_the_desktop_plays_on_and_says_so(clocked):
    setup = {"design": patience.catalogue()["golf"].read_text("utf-8")}
    clocked.client.put("tables/patience/golf", json={"setup": setup}).raise_for_status()
    for question in ("hint", "outlook", "deals"):
        answer = clocked.client.post(f"patience/golf/{question}", json={}, timeout=60)
        assert answer.is_client_error
        assert MESSAGE in answer.text
