import json
from pathlib import Path

import pytest

from decktop.hosts.browser.site import build, downloads
from decktop.patience.studio import STARTER
from tests.patience.commands import command_line  # noqa: F401
from tests.static_site import built_site

ROOT = Path(__file__).parents[2]


def test_the_site_has_the_libraries_that_the_server_has():
    wheels = Path(downloads.__file__).with_name("wheels.txt").read_text("utf-8").splitlines()[1:]
    pinned = (ROOT / "requirements/run.txt").read_text("utf-8").splitlines()
    assert {line.split()[0] for line in wheels} < {*pinned}


@pytest.mark.slow
def test_a_new_site_replaces_an_old_one_and_leaves_other_files(decktop, tmp_path):
    out, design = tmp_path / "out", tmp_path / "Mine.cardz"
    build.write(built_site() | {"CNAME": b"cards.example"}, out)
    design.write_bytes(STARTER.read_bytes())
    written = json.loads(decktop("site", "out", design.name, "--json")[1])
    assert written["games"] == ["mine"]
    assert sum(path.is_file() for path in out.rglob("*")) == written["files"] + 1
    assert (out / "CNAME").exists()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("out/notes.txt", "mine", "holds other files"),
        ("out", "mine", "is a file"),
        ("game.cardz", "{", "game.cardz:1"),
        ("Klondike.cardz", STARTER.read_text("utf-8"), 'already has a game "klondike"'),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(decktop, tmp_path, name, content, cause):
    (file := tmp_path / name).parent.mkdir(exist_ok=True)
    file.write_text(content, "utf-8")
    code, _, said = decktop("site", "out", *(path.name for path in tmp_path.glob("*.cardz")))
    assert (code, [*filter(Path.is_file, tmp_path.rglob("*"))]) == (2, [file])
    assert cause in said


def test_a_pyodide_with_another_hash_is_refused(tmp_path, monkeypatch):
    def fake_npm(*_, folder):
        (folder / "pyodide.tgz").write_bytes(b"something else")

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(downloads, "call", fake_npm)
    with pytest.raises(OSError, match="does not have the pinned hash"):
        downloads.downloads()
    assert [*filter(Path.is_file, tmp_path.rglob("*"))] == []
