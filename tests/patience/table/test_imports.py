"""Patience plays on a host that has no compiler, processes or web framework."""

import subprocess
import sys

PLAY = """
import sys
sys.modules.update(dict.fromkeys(["decktop.wasm", "wasmtime", "multiprocessing", "fastapi"]))
from decktop.core.playable import Move
from decktop.patience import catalogue
from decktop.patience.spec import SPEC
state = SPEC.playable.start({"design": catalogue()["klondike"].read_text("utf-8")}, 1).state
move = Move(0, {"do": "play", "move": "stock", "autoplay": True})
state = SPEC.playable.update(state, move, 0).state
print(SPEC.playable.view(state, 0)["moves"] > 0)
"""


def test_the_spec_imports_and_plays_with_them_blocked():
    done = subprocess.run([sys.executable, "-c", PLAY], capture_output=True, text=True, check=False)
    assert done.stdout == "True\n", done.stderr
