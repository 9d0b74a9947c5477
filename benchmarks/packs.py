"""Loading 200 phone photos as a pack, beside plainly decoding them. Needs Linux.

Each case has a process of its own, so that its peak memory is its own.
"""

import asyncio
import io
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

from benchmarks.measuring import peak_bytes
from decktop.pairs.host import PairsHost

PHOTOS = 200
PLAINLY_DECODED = 20
"""All of them would take 10 GB."""


def make_photos(folder: Path) -> None:
    """One grainy 12-megapixel photo on its side; a different tail makes each copy a new file."""
    bands = [Image.effect_noise((1344, 1008), 20).resize((4032, 3024)) for _ in "RGB"]
    tags, file = Image.Exif(), io.BytesIO()
    tags[0x112] = 6
    Image.merge("RGB", bands).save(file, "JPEG", quality=85, exif=tags)
    for number in range(PHOTOS):
        (folder / f"{number}.jpg").write_bytes(file.getvalue() + bytes([number]))
    print(f"{PHOTOS} photos of {file.tell() / 1e6:.1f} MB", flush=True)


def make_largest(folder: Path) -> None:
    """Small files with all the pixels that are allowed."""
    for number in range(4):
        image = Image.new("RGBA", (5000, 5000), (number, 0, 0, 99))
        suffix = "webp" if number % 2 else "png"
        image.save(folder / f"{number}.{suffix}", lossless=True, method=0)


async def load(folder: Path) -> None:
    host, source = PairsHost(folder / "data"), str(folder)
    pack = await host.perform({"kind": "manifest", "source": source})
    works = [
        {"kind": "image", "source": source, "face": face["name"], "image": face["image"]}
        for face in pack["faces"]
    ]
    for answer in await asyncio.gather(*map(host.perform, works)):
        if "error" in answer:
            raise SystemExit(answer["error"])


def measure(label: str, how: str, folder: str) -> None:
    start = time.perf_counter()
    if how == "host":
        asyncio.run(load(Path(folder)))
    else:
        kept = [Image.open(Path(folder, f"{number}.jpg")) for number in range(PLAINLY_DECODED)]
        for image in kept:
            image.load()
    seconds = time.perf_counter() - start
    print(f"{label}: {seconds:.1f} s, peak {peak_bytes(os.getpid()) / 1e6:.0f} MB")


def main() -> None:
    with tempfile.TemporaryDirectory() as photos, tempfile.TemporaryDirectory() as largest:
        make_photos(Path(photos))
        make_largest(Path(largest))
        for case in (
            ("first load", "host", photos),
            ("second load", "host", photos),
            (f"plainly decoding just {PLAINLY_DECODED}", "plain", photos),
            ("four 25-megapixel PNGs and WebPs", "host", largest),
        ):
            subprocess.run([sys.executable, "-m", "benchmarks.packs", *case], check=True)


if __name__ == "__main__":
    if sys.argv[1:]:
        measure(*sys.argv[1:])
    else:
        main()
