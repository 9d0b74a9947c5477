import configparser
import os
import shlex
import shutil
import subprocess
import sys

import httpx
import pytest

from decktop import patience
from tests.launch import DECKTOP

TOOLS = ("xdg-mime", "update-mime-database")


@pytest.mark.skipif(
    sys.platform != "linux" or not all(map(shutil.which, TOOLS)),
    reason="needs Linux with xdg-utils and shared-mime-info",
)
def test_the_registered_command_adds_a_file_to_the_running_desktop(server, tmp_path):
    env = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    env |= {"HOME": str(tmp_path), "DECKTOP_DATA": str(server.data), "BROWSER": "true"}
    subprocess.run([*DECKTOP, "associate"], env=env, check=True)

    query = ["xdg-mime", "query", "default", "application/x-cardz"]
    handler = subprocess.check_output(query, env=env, text=True).strip()
    share = tmp_path / ".local/share"
    assert "application/x-cardz:*.cardz" in (share / "mime/globs").read_text()
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(share / "applications" / handler)

    design = shutil.copy(patience.catalogue()["golf"], tmp_path / "my golf.cardz")
    command = [
        design if word == "%f" else word for word in shlex.split(entry["Desktop Entry"]["Exec"])
    ]
    server.start()
    (tmp_path / "typer.py").write_text("raise SystemExit('imported from beside the design')")
    subprocess.run(command, env=env, cwd=tmp_path, check=True, timeout=60)
    designs = httpx.get(f"{server.url}api/designs", trust_env=False).json()
    assert [each["file"] for each in designs if each["yours"]] == ["my golf.cardz"]
