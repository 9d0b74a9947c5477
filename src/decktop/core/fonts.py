"""Finds a font on this machine for the letters that a picture's own font lacks."""

import os
from functools import cache, lru_cache
from pathlib import Path

from PIL import ImageFont

_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "$WINDIR/Fonts",
)
_UNWANTED = ("bold", "italic", "oblique", "mono", "serif", "light", "thin", "black", "condensed")
_NO_LETTER = "\U0010fffd"

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont


def has(font: Font, letter: str) -> bool:
    """Whether a font draws something other than its box for unknown letters."""
    return bytes(font.getmask(letter)) != bytes(font.getmask(_NO_LETTER))


@cache
def _files() -> list[Path]:
    """Lists the plainest first. macOS's last resort has a different box for each script."""

    def oddness(file: Path) -> tuple[int, bool, Path]:
        name = file.stem.lower()
        return sum(word in name for word in _UNWANTED), "sans" not in name, file

    folders = (Path(os.path.expandvars(os.path.expanduser(each))) for each in _FOLDERS)  # noqa: PTH111
    files = (file for folder in folders for file in folder.rglob("*.[ot]t[fc]"))
    return sorted((file for file in files if file.stem != "LastResort"), key=oddness)


@lru_cache(maxsize=4096)
def file_with(letter: str) -> Path | None:
    for file in _files():
        try:
            if has(ImageFont.truetype(file, 12), letter):
                return file
        except OSError:  # it cannot be read, or has only fixed sizes
            continue
    return None
