import configparser
import os
import shlex
import shutil
import subprocess
import sys

import pytest

from decktop import patience
from decktop.cli.associate import associate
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

    share = tmp_path / ".local/share"
    for extension in ("cardz", "decksave"):
        query = ["xdg-mime", "query", "default", f"application/x-{extension}"]
        handler = subprocess.check_output(query, env=env, text=True).strip()
        assert handler == "decktop.desktop"
        assert f"application/x-{extension}:*.{extension}" in (share / "mime/globs").read_text()
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(share / "applications" / handler)

    design = shutil.copy(patience.catalogue()["golf"], tmp_path / "my golf.cardz")
    command = [
        design if word == "%f" else word for word in shlex.split(entry["Desktop Entry"]["Exec"])
    ]
    server.start()
    (tmp_path / "typer.py").write_text("raise SystemExit('imported from beside the design')")
    subprocess.run(command, env=env, cwd=tmp_path, check=True, timeout=60)
    designs = server.api().get("designs").json()
    assert [each["file"] for each in designs if each["yours"]] == ["my golf.cardz"]


def stub_programs(folder, monkeypatch, *names):
    """Makes these the only programs, and the folder the home. Each logs its name and arguments."""
    log = folder / "calls"
    for name in names:
        (folder / name).write_text(f'#!/bin/sh\necho {name} "$@" >> "{log}"\n')
        (folder / name).chmod(0o755)
    for name in ("PATH", "HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(folder))
    return log


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
@pytest.mark.parametrize("has_cache", [True, False])
def test_the_open_with_cache_is_rebuilt_where_there_is_one(tmp_path, monkeypatch, has_cache):
    log = stub_programs(tmp_path, monkeypatch, *TOOLS, *["update-desktop-database"] * has_cache)
    associate()
    assert log.read_text().splitlines() == [
        f"update-mime-database {tmp_path}/mime",
        *[f"update-desktop-database {tmp_path}/applications"] * has_cache,
        "xdg-mime default decktop.desktop application/x-cardz application/x-decksave",
    ]
    entry = (tmp_path / "applications/decktop.desktop").read_text()
    assert "MimeType=application/x-cardz;application/x-decksave;\n" in entry
