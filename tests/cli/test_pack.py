import json
import subprocess

import pytest

from decktop.cli.pack import pack
from decktop.core.errors import InputError
from decktop.pairs.packs.folders import read_manifest
from tests.launch import DECKTOP
from tests.pairs.packs.samples import filled, picture


@pytest.fixture
def folder(tmp_path):
    return filled(tmp_path / "Birds", dict.fromkeys(["wren.png", "émeu.png", "a.gif"], picture()))


def test_the_manifest_is_the_pack_that_the_folder_already_was(folder):
    before = read_manifest(str(filled(folder, {"owl.heic": b""})))
    command = [*DECKTOP, "pack", ".", "--json"]
    done = subprocess.run(command, cwd=folder, capture_output=True, timeout=60, check=True)
    assert json.loads(done.stdout) == json.loads((folder / "pack.json").read_bytes()) == before
    assert b"Left out owl.heic" in done.stderr
    assert b"same picture as a.gif" in done.stderr


def test_a_manifest_is_replaced_only_by_force(folder):
    filled(folder, {"pack.json": b"mine"})
    with pytest.raises(InputError, match="--force"):
        pack(folder)
    assert (folder / "pack.json").read_bytes() == b"mine"
    pack(folder, name="Aviary", pairs=2, force=True)
    made = read_manifest(str(folder))
    assert (made["name"], made["pairs"]) == ("Aviary", 2)


@pytest.mark.parametrize(
    ("files", "options", "words"),
    [
        ({}, {"pairs": 4}, "only 3 faces"),
        ({}, {"name": " "}, "--name is empty"),
        ({"x.png": b"", "y.png": b"?"}, {}, r"(?s)x\.png.*is empty.*y\.png.*not a PNG"),
    ],
)
def test_a_pack_that_would_not_open_is_not_written(folder, files, options, words):
    with pytest.raises(InputError, match=words):
        pack(filled(folder, files), **options)
    assert not (folder / "pack.json").exists()
