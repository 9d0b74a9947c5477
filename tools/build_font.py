"""Build the Decktop Pixel web font from the grids in pixel_font.txt."""

import argparse
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.misc.timeTools import timestampFromString
from fontTools.pens.ttGlyphPen import TTGlyphPen

SOURCE = Path(__file__).with_name("pixel_font.txt")
OUTPUT = Path(__file__).parents[1] / "src/decktop/web/desktop/pixel.woff"
FAMILY = "Decktop Pixel"

# In pixels. Ascent and descent add up to the em, so a grid pixel is a CSS pixel at 16px.
ASCENT = 12
DESCENT = 4
CAP_HEIGHT = 9
X_HEIGHT = 7
BEARING = 1
GRID_ROWS = 13

UNITS_PER_PIXEL = 64

# A fixed date makes every build the same.
TIMESTAMP = timestampFromString("Thu Jan  1 00:00:00 2026")

Point = tuple[int, int]


@dataclass(frozen=True)
class Bitmap:
    """Pixels are named by their lower left corners, with y rising from the baseline."""

    width: int
    pixels: frozenset[Point]

    @classmethod
    def from_rows(cls, name: str, rows: tuple[str, ...]) -> "Bitmap":
        if len({len(row) for row in rows}) != 1 or set("".join(rows)) - {"#", "."}:
            raise ValueError(f"{name} must be a rectangle of # and .")
        pixels = {
            (x, CAP_HEIGHT - depth)
            for depth, row in enumerate(rows)
            for x, cell in enumerate(row)
            if cell == "#"
        }
        return cls(len(rows[0]), frozenset(pixels))


MISSING = Bitmap.from_rows(".notdef", ("......", "######", *["#....#"] * 7, "######"))


def read_bitmaps(text: str) -> dict[str, Bitmap]:
    """Parse the format described at the top of pixel_font.txt."""
    lines = [line for line in text.splitlines() if not line.startswith(";")]
    bitmaps = {}
    for block in "\n".join(lines).strip().split("\n\n"):
        names, *rows = (line.split() for line in block.splitlines())
        if len(rows) != GRID_ROWS or any(len(row) != len(names) for row in rows):
            raise ValueError(f"The block starting {names[0]} needs {GRID_ROWS} rows for each name")
        for name, grid in zip(names, zip(*rows, strict=True), strict=True):
            character = chr(int(name[2:], 16)) if name.startswith("U+") else name
            bitmaps[character] = Bitmap.from_rows(name, grid)
    return bitmaps


def add_accent(letter: Bitmap, accent: Bitmap, *, capital: bool) -> Bitmap:
    """Centre an accent on a letter, widening the letter if the accent needs the room."""
    heights = [y for _, y in accent.pixels]
    above = min(heights) >= 0
    lift = CAP_HEIGHT - X_HEIGHT if capital and above else 0
    width = max(letter.width, accent.width)
    pixels = {(x + (width - letter.width) // 2, y) for x, y in letter.pixels}
    pixels |= {(x + (width - accent.width) // 2, y + lift) for x, y in accent.pixels}
    return Bitmap(width, frozenset(pixels))


def compose_alphabet(drawn: dict[str, Bitmap]) -> dict[str, Bitmap]:
    """The drawn characters and the Latin-1 letters made from them, without the bare accents."""
    alphabet = {key: bitmap for key, bitmap in drawn.items() if not unicodedata.combining(key)}
    alphabet["\N{NO-BREAK SPACE}"] = drawn[" "]
    for character in map(chr, range(0xC0, 0x100)):
        if character not in alphabet:
            base, accent = list(unicodedata.normalize("NFD", character))
            letter = drawn["\N{LATIN SMALL LETTER DOTLESS I}" if base == "i" else base]
            alphabet[character] = add_accent(letter, drawn[accent], capital=base.isupper())
    return alphabet


def trace(pixels: frozenset[Point]) -> Iterator[list[Point]]:
    """Yield the corners of each outline, with the ink on its right as TrueType expects.

    Separate squares would show seams between them at fractional zoom.
    """
    edges: set[tuple[Point, Point]] = set()
    for x, y in pixels:
        corners = [(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y)]
        edges.update(zip(corners, corners[1:] + corners[:1], strict=True))
    # An edge between two pixels is walked once in each direction.
    edges -= {(end, start) for start, end in edges}

    while edges:
        first = edge = min(edges)
        outline = []
        while True:
            (from_x, from_y), (x, y) = edge
            dx, dy = x - from_x, y - from_y
            # Trying the right turn first keeps apart pixels that touch only at a corner.
            right, ahead, left = (x + dy, y - dx), (x + dx, y + dy), (x - dy, y + dx)
            edge = next(((x, y), to) for to in (right, ahead, left) if ((x, y), to) in edges)
            edges.remove(edge)
            if edge[1] != ahead:
                outline.append((x, y))
            if edge == first:
                break
        yield outline


def draw(bitmap: Bitmap) -> object:
    pen = TTGlyphPen(None)
    for outline in trace(bitmap.pixels):
        start, *rest = (((x + BEARING) * UNITS_PER_PIXEL, y * UNITS_PER_PIXEL) for x, y in outline)
        pen.moveTo(start)
        for corner in rest:
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph()


def metrics(bitmap: Bitmap) -> tuple[int, int]:
    """The advance and the left side bearing, in font units."""
    left = min((x + BEARING for x, _ in bitmap.pixels), default=0)
    return (bitmap.width + 2 * BEARING) * UNITS_PER_PIXEL, left * UNITS_PER_PIXEL


def build(output: Path) -> None:
    alphabet = compose_alphabet(read_bitmaps(SOURCE.read_text(encoding="utf-8")))
    names = {ord(character): f"uni{ord(character):04X}" for character in sorted(alphabet)}
    bitmaps = {".notdef": MISSING} | {name: alphabet[chr(code)] for code, name in names.items()}
    ascent, descent = ASCENT * UNITS_PER_PIXEL, DESCENT * UNITS_PER_PIXEL

    builder = FontBuilder(ascent + descent, isTTF=True)
    builder.updateHead(created=TIMESTAMP, modified=TIMESTAMP)
    builder.setupGlyphOrder(list(bitmaps))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: draw(bitmap) for name, bitmap in bitmaps.items()})
    builder.setupHorizontalMetrics({name: metrics(bitmap) for name, bitmap in bitmaps.items()})
    builder.setupHorizontalHeader(ascent=ascent, descent=-descent)
    builder.setupNameTable(
        {
            "familyName": FAMILY,
            "styleName": "Regular",
            "fullName": FAMILY,
            "psName": FAMILY.replace(" ", ""),
        }
    )
    builder.setupOS2(
        sTypoAscender=ascent,
        sTypoDescender=-descent,
        sTypoLineGap=0,
        usWinAscent=ascent,
        usWinDescent=descent,
        sCapHeight=CAP_HEIGHT * UNITS_PER_PIXEL,
        sxHeight=X_HEIGHT * UNITS_PER_PIXEL,
        fsType=0,
    )
    builder.setupPost(keepGlyphNames=False)
    builder.font.flavor = "woff"
    builder.save(output)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", nargs="?", type=Path, default=OUTPUT, help="the WOFF to write")
    build(parser.parse_args().output)


if __name__ == "__main__":
    main()
