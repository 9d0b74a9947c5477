"""The committed pixel font matches its source and covers what the desktop writes."""

import string
from pathlib import Path

import pytest
from fontTools.pens.areaPen import AreaPen
from fontTools.ttLib import TTFont

from decktop.core.language import LANGUAGES
from tools import build_font, messages

LATIN_1_LETTERS = "".join(filter(str.isalpha, map(chr, range(0xA0, 0x100))))
PRINTABLE_ASCII = "".join(map(chr, range(0x20, 0x7F)))
EXTRAS = "Œœ…–—‘’“”•·×÷−✓⌘⇧▸▾←→↑↓♠♥♦♣\N{NO-BREAK SPACE}"


@pytest.fixture(scope="module")
def font() -> TTFont:
    return TTFont(build_font.OUTPUT)


def test_committed_font_equals_a_fresh_build(font: TTFont, tmp_path: Path) -> None:
    # Compare contents, since the compressed bytes depend on the version of zlib.
    build_font.build(tmp_path / "fresh.woff")
    fresh = TTFont(tmp_path / "fresh.woff")
    assert font.getBestCmap() == fresh.getBestCmap()
    assert font["hmtx"].metrics == fresh["hmtx"].metrics
    for name in fresh.getGlyphOrder():
        committed = font["glyf"][name].getCoordinates(font["glyf"])
        assert committed == fresh["glyf"][name].getCoordinates(fresh["glyf"]), name


def test_builds_are_identical(tmp_path: Path) -> None:
    first, second = tmp_path / "first.woff", tmp_path / "second.woff"
    build_font.build(first)
    build_font.build(second)
    assert first.read_bytes() == second.read_bytes()
    assert TTFont(first)["head"].modified == build_font.TIMESTAMP


def test_covers_the_characters_the_desktop_uses(font: TTFont) -> None:
    covered = set(map(chr, font.getBestCmap()))
    assert set(PRINTABLE_ASCII + LATIN_1_LETTERS + EXTRAS) - covered == set()


@pytest.mark.parametrize("language", sorted({*LANGUAGES} - {"ja"}))
def test_covers_the_translations(font: TTFont, language: str) -> None:
    catalogues = "".join(room.po(language).read_text("utf-8") for room in messages.ROOMS.values())
    assert set(catalogues) - set(map(chr, font.getBestCmap())) == {"\n"}


def test_digits_are_of_equal_width(font: TTFont) -> None:
    names = font.getBestCmap()
    assert len({font["hmtx"][names[ord(digit)]][0] for digit in string.digits}) == 1


def test_a_grid_pixel_is_a_css_pixel_at_16px(font: TTFont) -> None:
    pixel = font["head"].unitsPerEm / 16
    assert (font["hhea"].ascent, font["hhea"].descent) == (12 * pixel, -4 * pixel)
    assert font["glyf"][font.getBestCmap()[ord("H")]].yMax == 9 * pixel


def test_outlines_enclose_as_many_pixels_as_were_drawn(font: TTFont) -> None:
    drawn = build_font.read_bitmaps(build_font.SOURCE.read_text(encoding="utf-8"))
    for character, bitmap in build_font.compose_alphabet(drawn).items():
        pen = AreaPen()
        font.getGlyphSet()[font.getBestCmap()[ord(character)]].draw(pen)
        assert -pen.value == len(bitmap.pixels) * build_font.UNITS_PER_PIXEL**2, character


def test_neighbouring_pixels_share_one_outline() -> None:
    (outline,) = build_font.trace(frozenset({(0, 0), (1, 0), (0, 1), (1, 1)}))
    assert sorted(outline) == [(0, 0), (0, 2), (2, 0), (2, 2)]


@pytest.mark.parametrize("rows", [["##"] * 12, ["##"] * 12 + ["#"], ["#x"] * 13])
def test_a_malformed_grid_is_refused_by_name(rows: list[str]) -> None:
    with pytest.raises(ValueError, match="Q"):
        build_font.read_bitmaps("\n".join(["Q", *rows]))
