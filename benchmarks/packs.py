"""Starting Pairs on folders of photos, and the memory that the largest pictures take. Needs Linux.

Pictures named as arguments are measured too: Decktop has no encoder to make a HEIC with. Each case
has a process of its own, so that its peak memory is its own.
"""

import asyncio
import io
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw

from benchmarks.measuring import peak_megabytes
from decktop.core.jobs import Lane
from decktop.hosts.server.scheduler import Scheduler
from decktop.pairs.effects import PairsEffects

DISTINCT_PHOTOS = 100
CAMERA, OTHER = (16_384, 12_288), (12_000, 10_000)
LARGEST: dict[str, tuple[str, tuple[int, int], dict[str, Any]]] = {
    "baseline.jpg": ("RGB", CAMERA, {}),
    "progressive.jpg": ("RGB", CAMERA, {"progressive": True, "subsampling": 0}),
    "transparent.png": ("RGBA", OTHER, {"compress_level": 1}),
    "transparent.webp": ("RGBA", OTHER, {"lossless": True, "method": 0}),
    "deflated.tif": ("RGB", OTHER, {"compression": "tiff_adobe_deflate"}),
    "opaque.avif": ("RGB", OTHER, {"speed": 10}),
    "palette.gif": ("P", OTHER, {}),
    "200-mib.bmp": ("RGB", (8_360, 8_360), {}),
}


def make_photos(few: Path, many: Path) -> None:
    """Fills the folders with 20 and 2,000 grainy 12-megapixel photos, most of them hard links."""
    bands = [Image.effect_noise((1344, 1008), 20).resize((4032, 3024)) for _ in "RGB"]
    photo, tags = Image.merge("RGB", bands), Image.Exif()
    tags[0x112] = 6
    for number in range(DISTINCT_PHOTOS):
        ImageDraw.Draw(photo).rectangle((0, 0, 200 + 30 * number, 200), "white")
        file = io.BytesIO()
        photo.save(file, "JPEG", quality=85, exif=tags)
        (many / f"{number}.jpg").write_bytes(file.getvalue())
    for number in range(DISTINCT_PHOTOS, 2000):
        os.link(many / f"{number % DISTINCT_PHOTOS}.jpg", many / f"{number}.jpg")
    for number in range(20):
        os.link(many / f"{number}.jpg", few / f"{number}.jpg")


class InThreads(Scheduler):
    """Decodes a HEIC in this process too, so that its time and memory are counted."""

    async def run(self, lane: Lane, job: Callable[..., Any], *arguments: Any) -> Any:
        return await super().run(lane._replace(is_blocking=True), job, *arguments)


async def start(folder: Path, data: Path) -> None:
    """Does all that the effects do between Enter in the pack field and the deal."""
    effects, source = PairsEffects(data, InThreads()), str(folder)
    pack = await effects.perform({"kind": "manifest", "source": source})
    if "error" in pack:
        raise RuntimeError(pack["error"])
    works = [{"kind": "image", "source": source, "image": face["image"]} for face in pack["faces"]]
    await asyncio.gather(*map(effects.perform, works))


def measure(folder: Path) -> str:
    with tempfile.TemporaryDirectory() as data:
        wall, cpu = time.perf_counter(), time.process_time()
        asyncio.run(start(folder, Path(data)))
        wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    return f"{wall:.2f} s, {cpu:.2f} CPU s, peak {peak_megabytes(os.getpid()):,.0f} MB"


def report(label: str, folder: Path) -> None:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        print(f"{label}: {process.submit(measure, folder).result()}", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        few, many, large = (Path(scratch, name) for name in ("20", "2000", "large"))
        for folder in (few, many, large):
            folder.mkdir()
        make_photos(few, many)
        for folder in (few, many) * 3:
            report(f"{folder.name} photos", folder)
        Image.new("RGB", (9, 9)).save(large / "small.png")
        for given in map(Path, sys.argv[1:]):
            copy = Path(shutil.copy(given, large))
            report(given.name, large)
            copy.unlink()
        for name, (mode, size, options) in LARGEST.items():
            Image.new(mode, size, "#00808063" if mode == "RGBA" else "teal").save(
                large / name, **options
            )
            report(f"{name}, {size[0] * size[1] / 1e6:.0f} megapixels", large)
            (large / name).unlink()


if __name__ == "__main__":
    main()
