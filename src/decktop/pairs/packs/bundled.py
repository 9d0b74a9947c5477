"""The packs that come with the game. Their pictures are files of the web page."""

from typing import Any

from decktop.pairs.i18n import tr

_SHAPES = (
    tr("red circle"),
    tr("orange square"),
    tr("yellow triangle"),
    tr("green diamond"),
    tr("teal hexagon"),
    tr("blue star"),
    tr("indigo ring"),
    tr("purple cross"),
    tr("pink heart"),
    tr("brown pentagon"),
    tr("grey moon"),
    tr("black arrow"),
)
_PATTERNS = (
    tr("stripes"),
    tr("dots"),
    tr("checks"),
    tr("waves"),
    tr("zigzag"),
    tr("grid"),
    tr("diamonds"),
    tr("rings"),
    tr("triangles"),
    tr("crosses"),
    tr("bricks"),
    tr("scales"),
)


def _pack(folder: str, title: str, names: tuple[str, ...]) -> dict[str, Any]:
    images = {name: f"{name.replace(' ', '-')}.svg" for name in names}
    faces = [
        {"name": name, "image": image, "picture": f"games/pairs/packs/{folder}/{image}"}
        for name, image in images.items()
    ]
    return {"name": title, "pairs": 8, "faces": faces}


BUNDLED: dict[str, dict[str, Any]] = {
    "bundled:shapes": _pack("shapes", tr("Shapes"), _SHAPES),
    "bundled:patterns": _pack("patterns", tr("Patterns"), _PATTERNS),
}
_NAMES = {name: name for name in (*_SHAPES, *_PATTERNS, *(it["name"] for it in BUNDLED.values()))}


def shown_name(source: str, name: str) -> str:
    """Gives a pack's or a face's stored name as a message, if the pack is one of these."""
    return _NAMES.get(name, name) if source in BUNDLED else name
