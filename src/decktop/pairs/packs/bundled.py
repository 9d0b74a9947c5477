"""The packs that come with the game. Their pictures are files of the web page."""

from typing import Any

_SHAPES = (
    "red circle",
    "orange square",
    "yellow triangle",
    "green diamond",
    "teal hexagon",
    "blue star",
    "indigo ring",
    "purple cross",
    "pink heart",
    "brown pentagon",
    "grey moon",
    "black arrow",
)
_PATTERNS = (
    "stripes",
    "dots",
    "checks",
    "waves",
    "zigzag",
    "grid",
    "diamonds",
    "rings",
    "triangles",
    "crosses",
    "bricks",
    "scales",
)


def _pack(folder: str, names: tuple[str, ...]) -> dict[str, Any]:
    images = {name: f"{name.replace(' ', '-')}.svg" for name in names}
    faces = [
        {"name": name, "image": image, "picture": f"games/pairs/packs/{folder}/{image}"}
        for name, image in images.items()
    ]
    return {"name": folder.capitalize(), "pairs": 8, "faces": faces}


BUNDLED: dict[str, dict[str, Any]] = {
    "bundled:shapes": _pack("shapes", _SHAPES),
    "bundled:patterns": _pack("patterns", _PATTERNS),
}
