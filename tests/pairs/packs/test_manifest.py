import json

import pytest

from decktop.pairs.packs.limits import PackError
from decktop.pairs.packs.manifest import parse, path_fault
from tests.pairs.packs.samples import MANIFEST


def faces(count):
    return [{"name": "Same", "image": f"{n}.png"} for n in range(count)]


def parsed(pack):
    return parse(json.dumps(pack).encode(), "pack.json")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_any_editor_may_save_it(encoding):
    pack = {**MANIFEST, "name": "Verger d'été"}
    text = json.dumps({**pack, "by": "Ann"}, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert parse(text.encode(encoding), "pack.json") == pack


@pytest.mark.parametrize(
    ("count", "given", "pairs"), [(3, {}, 3), (200, {}, 8), (40, {"pairs": 32.0}, 32)]
)
def test_the_number_of_pairs(count, given, pairs):
    assert repr(parsed({"name": "A", "faces": faces(count), **given})["pairs"]) == repr(pairs)


@pytest.mark.parametrize(
    ("pack", "words"),
    [
        ([], "expected an object"),
        ({}, 'needs a "name"'),
        ({"name": ""}, 'list of "faces"'),
        ({"name": "", "faces": []}, "is empty"),
        ({"name": "A", "faces": [1]}, "2 to 200 faces, not 1"),
        ({"name": "A", "faces": faces(201)}, "not 201"),
        ({"name": "A", "faces": [*faces(1), *faces(1), 7]}, "face 3 must be an object"),
        ({"name": "A", "faces": [{"name": ""}, 7]}, 'face 1 needs a "name"'),
        ({"name": "A", "faces": [{"name": "B"}, 7]}, 'face 1 ("B") needs an "image"'),
        ({"name": "A", "faces": [{"name": "B", "image": "/b"}, 7]}, "must be relative"),
        ({"name": "A", "faces": faces(2) * 2, "pairs": 0}, 'faces 1 and 3 both use "0.png"'),
        *(({**MANIFEST, "pairs": bad}, "whole number") for bad in (None, 1.5, "2", True)),
        *(({**MANIFEST, "pairs": bad}, "from 2 to 32") for bad in (1, 33)),
        ({**MANIFEST, "pairs": 3}, "only 2 faces"),
    ],
)
def test_the_first_fault_is_reported(pack, words):
    with pytest.raises(PackError) as caught:
        parsed(pack)
    assert words in str(caught.value)


def test_bad_syntax_is_placed():
    with pytest.raises(PackError, match=r"pack\.json, line 2"):
        parse(b'{"name": "A"\n"faces": []}', "pack.json")


def test_paths_stay_within_the_pack():
    bad = ["", "/a", "~a", "a\\b", "x://a", "..", "a/../b", "a//b", "a/", "a\0", "C:a", "c:/a"]
    assert [path for path in bad if not path_fault(path)] == []
    assert list(filter(path_fault, ["a", "./a", "a/./b", "..a", "a/~b", "at 10:30.png"])) == []
