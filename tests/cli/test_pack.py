import json
import os
import subprocess

import pytest

from decktop.cli.pack import pack
from decktop.core.errors import InputError
from decktop.pairs.packs.folders import read_manifest
from tests.launch import DECKTOP
from tests.pairs.packs.samples import FATAL_HEIC, HEIC, filled, picture


@pytest.fixture
def folder(tmp_path):
    colours = {"wren.png": "brown", "émeu.png": "grey", "waders/a.gif": "blue"}
    return filled(tmp_path / "Birds", {name: picture(each) for name, each in colours.items()})


def test_what_is_left_out_is_named_and_the_rest_is_written(folder):
    filled(folder, {"owl.heic": HEIC, "wren (1).png": picture("brown"), "x.jpg": b"?"})
    filled(folder, {"y.heic": FATAL_HEIC})
    command = [*DECKTOP, "pack", ".", "--json"]
    done = subprocess.run(command, cwd=folder, capture_output=True, timeout=60, check=True)
    made = read_manifest(str(folder))
    assert json.loads(done.stdout) == made
    images = [face["image"] for face in made["faces"]]
    assert images == ["owl.heic", "waders/a.gif", "wren.png", "émeu.png"]
    copy, bad, fatal, heic = done.stderr.decode().splitlines()
    assert copy == "Left out wren (1).png: it is a copy of wren.png."
    assert bad.startswith("Left out x.jpg: the file is not a")
    assert fatal == "Left out y.heic: the picture is damaged or cut short."
    assert heic.startswith("With owl.heic the pack will not open from the web")


def test_a_large_folder_gives_200_faces(tmp_path, capsys):
    pack(filled(tmp_path, {f"{n}.png": picture((n, 0, 0)) for n in range(230)}))
    assert len(read_manifest(str(tmp_path))["faces"]) == 200
    assert "Left out 30 more" in capsys.readouterr().err


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_the_manifest_can_be_published(folder):
    subprocess.run([*DECKTOP, "pack", folder], timeout=60, check=True, umask=0o022)
    assert (folder / "pack.json").stat().st_mode & 0o777 == 0o644


def test_a_manifest_is_replaced_only_by_force(folder):
    filled(folder, {"pack.json": b"mine"})
    with pytest.raises(InputError, match="--force"):
        pack(folder)
    assert (folder / "pack.json").read_bytes() == b"mine"
    pack(folder, name="野鳥\u3000写真", pairs=2, force=True)
    made = read_manifest(str(folder))
    assert (made["name"], made["pairs"]) == ("野鳥 写真", 2)


@pytest.mark.parametrize(
    ("files", "options", "words"),
    [
        ({}, {"pairs": 4}, "only 3 faces"),
        ({}, {"name": " "}, "--name is empty"),
        ({"wren.png": b"", "émeu.png": b"?"}, {}, r"has 1.*wren\.png.*is empty.*émeu.*not a JPEG"),
    ],
)
def test_a_pack_that_would_not_open_is_not_written(folder, files, options, words):
    with pytest.raises(InputError, match=words):
        pack(filled(folder, files), **options)
    assert not (folder / "pack.json").exists()
