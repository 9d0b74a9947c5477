"""Pictures and packs, made on the spot."""

import asyncio
import io
import json
from pathlib import Path
from unittest.mock import ANY

from PIL import Image

from decktop.hosts.server.scheduler import Scheduler
from decktop.pairs.effects import PairsEffects

_JOBS = Scheduler()
MANIFEST = {
    "name": "Orchard",
    "pairs": 2,
    "faces": [{"name": "Pear", "image": "pear.png"}, {"name": "Plum", "image": "stone/plum.jpg"}],
}
OPENED = MANIFEST | {"source": ANY}
HEIC = Path(__file__).with_name("sideways.heic").read_bytes()
"""As a phone stores a portrait: upright it is 64 by 96, white with a red top right quarter."""
FATAL_HEIC = HEIC.replace(b"Exif", b"Ex\xc9f", 1)
"""One wrong byte, on which its decoder crashes."""


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def picture(colour="green", kind="PNG", size=(40, 30)):
    return saved(Image.new("RGB", size, colour), kind)


def orchard():
    return {
        "pack.json": json.dumps(MANIFEST).encode(),
        "pear.png": picture(),
        "stone/plum.jpg": picture("purple", "JPEG"),
    }


def filled(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def manifest_work(source):
    return {"kind": "manifest", "source": str(source)}


def image_work(source, image="pear.png"):
    return {"kind": "image", "source": str(source), "face": "Pear", "image": image}


def effects_in(folder, **options):
    return PairsEffects(folder, _JOBS, **options)


def perform(effects, work):
    return asyncio.run(effects.perform(work))
