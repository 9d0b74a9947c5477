import json
import subprocess
import sys
from pathlib import Path

from decktop.games import GAMES

BLOCKED = ("uvicorn", "wasmtime", "multiprocessing", "httpx", "PIL", "pi_heif", "ssl", "_ssl", "z3")
SCRIPT = f"""
import sys
sys.modules.update(dict.fromkeys({BLOCKED}))
from tests.runtime.bare_host import main
main(sys.argv[1])
assert "starlette" not in sys.modules, "play needed the web framework"
import decktop.pairs.routes, decktop.pairs.claims.published
decktop.pairs.claims.published.published()
"""


def test_every_game_is_played_saved_and_resumed_with_no_server_solver_or_process(tmp_path):
    command, root = [sys.executable, "-c", SCRIPT, tmp_path], Path(__file__).parents[2]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout) == [*GAMES]
