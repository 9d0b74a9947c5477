"""A folder of pictures with no manifest."""

import os

import pytest
from PIL import Image, PngImagePlugin

from tests.pairs.packs.samples import (
    FATAL_HEIC,
    HEIC,
    effects_in,
    filled,
    image_work,
    manifest_work,
    perform,
    picture,
    saved,
)


def opened(effects, folder):
    pack = perform(effects, manifest_work(folder))
    assert all("picture" in perform(effects, image_work(folder, f["image"])) for f in pack["faces"])
    return pack


def names(pack):
    return [face["name"] for face in pack["faces"]]


def distinct(files):
    return {file: picture((n % 256, n // 256, 0)) for n, file in enumerate(files)}


def test_faces_are_named_after_files_in_any_subfolder(effects, tmp_path):
    files = ["b10.JPG", "B2.png", "~old_oak-tree.gif", "2024-05-01.webp", "c.png/100APPLE/d.png"]
    passed_over = ["._b.png", "a.txt", "a.mov", ".thumbnails/e.png"]
    pack = opened(effects, filled(tmp_path / "Trees", distinct([*files, *passed_over])))
    assert (pack["name"], pack["pairs"], pack["is_sample"]) == ("Trees", 5, False)
    assert (names(pack), pack["left_out"]) == (
        ["2024-05-01", "B2", "b10", "d", "~old oak tree"],
        "",
    )


def test_a_name_keeps_its_joiners_and_loses_what_is_unseen(effects, tmp_path):
    family, new_emoji = "👩\u200d👧", "\U0001fa77"
    files = distinct([f"{new_emoji}.png", "\u202ecat.png"])
    pack = opened(effects, filled(tmp_path / family, files))
    assert (pack["name"], names(pack)) == (family, ["cat", new_emoji])


def test_every_format_is_dealt_whatever_its_suffix(effects, tmp_path):
    files = {"a.jpg": HEIC, "b.avif": picture("red", "AVIF"), "c.TIF": picture("blue", "TIFF")}
    assert names(opened(effects, filled(tmp_path / "pack", files))) == ["a", "b", "c"]


def test_a_heic_that_crashes_its_decoder_is_left_out(effects, tmp_path):
    files = {"a.heic": FATAL_HEIC, "b.heic": HEIC, "c.png": picture()}
    pack = opened(effects, filled(tmp_path / "pack", files))
    assert names(pack) == ["b", "c"]
    assert pack["left_out"] == "Left out a.heic (the picture is damaged or cut short)."


def test_bad_files_are_named_and_the_rest_are_dealt(effects, tmp_path):
    bad = {"empty.jpg": b"", "half.jpg": picture(kind="JPEG")[:-99], "raw.dng": b"?"}
    good = [*"abcdefghijkl"]
    pack = opened(effects, filled(tmp_path / "pack", distinct(f"{n}.png" for n in good) | bad))
    assert (names(pack), pack["pairs"], pack["is_sample"]) == (good, 8, False)
    assert pack["left_out"] == (
        "Left out empty.jpg (the file is empty), half.jpg (the picture is damaged or cut short),"
        " raw.dng (Pairs does not read DNG)."
    )


def test_a_sample_is_filled_past_any_number_of_bad_files(effects, tmp_path):
    bad = {f"bad{n}.jpg": b"?" for n in range(60)}
    pack = opened(effects, filled(tmp_path / "pack", distinct(f"{n}.png" for n in range(8)) | bad))
    assert names(pack) == [*"01234567"]


def test_copies_count_once_even_with_other_metadata(effects, tmp_path):
    image, notes = Image.new("RGB", (9, 9), "red"), PngImagePlugin.PngInfo()
    notes.add_text("Rating", "5")
    files = {"a.png": saved(image), "a (1).png": saved(image), "b.png": picture()}
    pack = opened(
        effects, filled(tmp_path / "pack", files | {"x/a.png": saved(image, pnginfo=notes)})
    )
    assert names(pack) == ["a", "b"]


def test_a_large_folder_gives_fresh_samples_and_only_they_are_decoded(effects, tmp_path):
    folder = filled(tmp_path / "pack", distinct(f"{n}.png" for n in range(2000)))
    first = opened(effects, folder)
    assert (first["pairs"], first["is_sample"]) == (8, True)
    assert len(list((tmp_path / "data/pictures").iterdir())) == 8
    assert names(opened(effects_in(tmp_path / "data"), folder)) != names(first)


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
def test_links_out_of_the_folder_and_pipes_are_not_read(effects, tmp_path):
    folder = filled(tmp_path / "pack", distinct(["a.png", "b.png"]))
    outside = filled(tmp_path / "outside", {"secret.png": picture("white")})
    (folder / "link.png").symlink_to(outside / "secret.png")
    (folder / "door").symlink_to(outside)
    (folder / "loop").symlink_to(folder)
    os.mkfifo(folder / "pipe.png")
    assert names(opened(effects, folder)) == ["a", "b"]


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_scores_are_read_under_one_spelling(effects, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    folder = filled(tmp_path / "pack", distinct(["a.png", "b.png"]))
    (tmp_path / "link").symlink_to(folder)
    spellings = {
        str(folder): [f"{folder}/", "~/pack", "~/link", f"{folder}//./pack.json"],
        "https://a.test/P": ["https://A.test:443/P/", "https://a.test/P/pack.json"],
        "https://a.test/P/big.json": ["https://a.test/P/big.json"],
    }
    entries = [{"source": s, "moves": 3, "ms": 5} for each in spellings.values() for s in each]
    perform(effects, {"kind": "write_scores", "entries": entries})
    read = perform(effects, {"kind": "read_scores"})["entries"]
    assert sorted(entry["source"] for entry in read) == sorted(
        s for s in spellings for _ in spellings[s]
    )
