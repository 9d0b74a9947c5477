import os
from pathlib import Path
from xml.etree import ElementTree

import pytest

import decktop
from decktop.pairs.packs import scaling
from decktop.pairs.packs.bundled import BUNDLED
from decktop.pairs.packs.limits import LOCAL
from decktop.pairs.packs.pictures import Pictures
from tests.pairs.packs.samples import picture


def test_a_picture_is_scaled_once_even_across_a_restart(tmp_path, monkeypatch):
    name = Pictures(tmp_path).add(picture(), LOCAL)
    monkeypatch.delattr(scaling, "scaled")
    assert Pictures(tmp_path).add(picture(), LOCAL) == name


def test_only_its_own_names_are_found(tmp_path):
    pictures = Pictures(tmp_path / "pictures")
    name = pictures.add(picture(), LOCAL)
    for other in ("", ".", f"../pictures/{name}", f"{name}\n", "0" * 32 + ".png", "\0"):
        assert pictures.find(other) is None


def test_the_longest_unused_go_first_and_the_newest_stay(tmp_path):
    pictures = Pictures(tmp_path, max_bytes=1, always_kept=2)
    red, blue = pictures.add(picture("red"), LOCAL), pictures.add(picture("blue"), LOCAL)
    os.utime(tmp_path / red, (1, 1))
    os.utime(tmp_path / blue, (2, 2))
    pictures.find(red)
    green = pictures.add(picture("green"), LOCAL)
    pictures.trim(in_use=())
    assert {path.name for path in tmp_path.iterdir()} == {red, green}


@pytest.mark.parametrize("source", BUNDLED)
def test_each_bundled_face_has_a_titled_drawing(source):
    assert len(BUNDLED[source]["faces"]) == 12
    for face in BUNDLED[source]["faces"]:
        drawing = (Path(decktop.__file__).parent / "web" / face["picture"]).read_text("utf-8")
        assert ElementTree.fromstring(drawing).findtext("{*}title") == face["name"]
        assert "style" not in drawing
