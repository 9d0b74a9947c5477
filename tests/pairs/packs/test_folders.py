import os

import pytest

from decktop.pairs.packs.limits import LOCAL
from tests.pairs.packs.samples import (
    MANIFEST,
    filled,
    image_work,
    manifest_work,
    orchard,
    perform,
    picture,
)

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")


@pytest.fixture
def pack(tmp_path):
    return filled(tmp_path / "pack", orchard())


@pytest.mark.parametrize(
    "form", ["{}", "{}/", "{}/pack.json", "~/pack", "{}/PACK.JSON", "{}/stone/.."]
)
def test_a_pack_opens(effects, pack, monkeypatch, form):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(pack.parent))
    assert perform(effects, manifest_work(form.format(pack))) == MANIFEST | {"source": str(pack)}
    assert (
        perform(effects, image_work(form.format(pack), "./stone/plum.jpg"))["picture"][-3:] == "jpg"
    )


def test_names_match_as_they_do_on_a_mac(effects, pack):
    filled(pack, {"Sub/Pe\u0302che.PNG": picture()})
    assert "picture" in perform(effects, image_work(pack, "sub/p\u00eache.png"))


@pytest.mark.parametrize(
    ("files", "ending", "words"),
    [
        (["a.png", "b.dng"], "", "none. Left out a.png (the file is empty), b.dng (Pairs does not"),
        (["a.txt"], "", "has none. Pairs reads JPEG"),
        (["a.png"], "a.png", "a file, not a folder"),
        (["a.png"], "b", "no such folder"),
        (["a.png", "b.png"], "pack.json", "no such file"),
        (["a.png", "b.png", "pack.json"], "", "the file is empty (pack.json)"),
    ],
)
def test_what_is_no_pack_is_explained(effects, tmp_path, files, ending, words):
    folder = filled(tmp_path / "pack", dict.fromkeys(files, b""))
    assert words in perform(effects, manifest_work(folder / ending))["error"]


@posix_only
@pytest.mark.parametrize(
    ("image", "words"),
    [
        ("link.png", "leads out"),
        ("door/secret.png", "leads out"),
        ("../pack2/secret.png", "must not go up"),
        ("pipe.png", "a pipe"),
        ("stone", "a folder"),
        ("loop.png", "symbolic links"),
        ("gone.png", "no such file"),
        ("huge.png", "200 MiB"),
    ],
)
def test_only_plain_files_within_the_folder_are_read(effects, pack, tmp_path, image, words):
    outside = filled(tmp_path / "pack2", {"secret.png": picture()})
    (pack / "link.png").symlink_to(outside / "secret.png")
    (pack / "door").symlink_to(outside)
    (pack / "loop.png").symlink_to("loop.png")
    os.mkfifo(pack / "pipe.png")
    os.truncate(filled(pack, {"huge.png": picture()}) / "huge.png", LOCAL.file_bytes + 1)
    assert words in perform(effects, image_work(pack, image))["error"]


@posix_only
def test_links_to_and_within_a_pack_are_followed(effects, pack, tmp_path):
    (tmp_path / "alias").symlink_to(pack)
    (pack / "again.png").symlink_to("pear.png")
    assert "picture" in perform(effects, image_work(tmp_path / "alias", "again.png"))
