import json
import shutil
from pathlib import Path

import pytest

from decktop.pairs.scores import Scores
from tests.release import RELEASES


def entry(source, moves, ms):
    return {"source": source, "moves": moves, "ms": ms}


A, B = entry("~/Été {1}", 11, 42_750), entry("bundled:shapes", 9, 30_000)
TEXT = json.dumps({"version": 1, "packs": [A, B]}, indent=1, ensure_ascii=False)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "scores.json"


def test_records_only_improve(tmp_path, file):
    assert Scores(tmp_path).read() == []
    Scores(tmp_path).write([entry("a", 10, 500), B])
    Scores(tmp_path).write([entry("a", 12, 400)])
    assert json.loads(file.read_text()) == {"version": 1, "packs": [entry("a", 10, 400), B]}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_any_editor_may_save_the_file(tmp_path, file, encoding):
    file.write_bytes(TEXT.replace("\n", "\r\n").encode(encoding))
    assert Scores(tmp_path).read() == [B, A]
    assert list(tmp_path.iterdir()) == [file]


def test_each_size_of_a_pack_has_its_own_record(tmp_path):
    sized = [entry("a", 9, 9), entry("a", 3, 3) | {"pairs": 2}, entry("a", 12, 12) | {"pairs": 8}]
    Scores(tmp_path).write([*sized, entry("a", 13, 13) | {"pairs": 8}])
    assert Scores(tmp_path).read() == sized


def test_bad_entries_are_skipped_and_repeats_merged(tmp_path, file):
    bad = [7, {}, entry(1, 1, 1), *(entry("a", n, 1) for n in (-1, 1.5, True, "1", None))]
    file.write_text(json.dumps({"packs": [entry("a", 9, 5), *bad, entry("a", 8.0, 6)]}))
    assert Scores(tmp_path).read() == [entry("a", 8, 5)]


@pytest.mark.parametrize(
    "damage", [b"", bytes(99), b"[]", b"[" * 99_999, b'{"packs": 1}', b"\xff\xfe\x00\xd8"], ids=len
)
def test_a_damaged_file_is_set_aside_and_the_player_is_told(tmp_path, file, damage):
    notes = []
    scores = Scores(tmp_path, notes.append)
    file.write_bytes(damage)
    assert scores.read() == scores.read() == []
    file.write_bytes(damage + b"!")
    scores.write([B])
    assert scores.read() == [B]
    kept = sorted(tmp_path.glob("scores.damaged-*"))
    assert [path.read_bytes() for path in kept] == [damage, damage + b"!"]
    assert all(str(path) in note for path, note in zip(kept, notes, strict=True))


def test_the_spare_copy_of_the_first_release_mends_its_damaged_file(tmp_path):
    folder = shutil.copytree(RELEASES / "0.1.0/data/Pairs", tmp_path / "Pairs")
    (folder / "scores.json").write_bytes(b'{"packs": [')
    assert Scores(folder).read() == Scores(folder).read() == [entry("bundled:shapes", 9, 20_000)]


def refuse(*_):
    raise PermissionError


def test_nothing_is_written_over_a_file_that_cannot_be_read(tmp_path, file, monkeypatch):
    file.write_text(TEXT, "utf-8")
    monkeypatch.setattr(Path, "read_bytes", refuse)
    with pytest.raises(PermissionError):
        Scores(tmp_path).write([entry("c", 1, 1)])
    assert file.read_text("utf-8") == TEXT


def test_a_write_that_stops_short_changes_nothing(tmp_path, file, monkeypatch):
    file.write_text(TEXT, "utf-8")
    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(PermissionError):
        Scores(tmp_path).write([entry("c", 1, 1)])
    assert (list(tmp_path.iterdir()), file.read_text("utf-8")) == ([file], TEXT)
