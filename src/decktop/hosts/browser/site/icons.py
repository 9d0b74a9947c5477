"""Draws the icons of the installed app from the page's own, which is rows of pixels."""

import io
import re

from PIL import Image, ImageDraw

_GRID = 32
DESK = "#6666aa"


def icon(favicon: str, size: int) -> bytes:
    """Gives a PNG of the logo on the desk, within the circle that any launcher's mask leaves."""
    scale = round(size * 0.6 / _GRID)
    margin = (size - _GRID * scale) // 2
    image = Image.new("RGB", (size, size), DESK)
    draw = ImageDraw.Draw(image)
    for colour, path in re.findall(r'fill="(#\w+)" d="([^"]+)"', favicon):
        for run in re.findall(r"M(\d+) (\d+)h(\d+)", path):
            x, y, width = (scale * int(number) for number in run)
            x, y = x + margin, y + margin
            draw.rectangle((x, y, x + width - 1, y + scale - 1), colour)
    image.save(content := io.BytesIO(), "PNG", optimize=True)
    return content.getvalue()
