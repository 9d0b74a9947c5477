"""Turns an image file of any size into a small, upright picture with no metadata."""

import io
import struct
import threading
import warnings
from collections import Counter
from contextlib import nullcontext, suppress
from typing import NamedTuple

from PIL import ExifTags, Image, PngImagePlugin, UnidentifiedImageError

from decktop.pairs.packs.limits import MAX_PIXELS, MAX_SIDE, MIB, SCALED_SIDE, PackError

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
_MAX_PNG_BYTES = MIB // 2
_MAX_JPEG_SCANS = 500
_PACKED_CHUNKS, _PACKED_CHUNKS_KEPT = (b"iCCP", b"zTXt", b"iTXt"), 4
_HEAVY_PIXELS = 4_000_000
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

# Pillow sets memory aside for a GIF while opening it, checked only by this limit.
Image.MAX_IMAGE_PIXELS = MAX_PIXELS
PngImagePlugin.MAX_TEXT_CHUNK = 8 * MIB  # an editor's history can pass the usual 1 MiB
warnings.simplefilter("error", Image.DecompressionBombWarning)
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")  # of damaged metadata

_one_heavy_image_at_a_time = threading.Lock()


class Picture(NamedTuple):
    data: bytes
    suffix: str


def scaled(data: bytes) -> Picture:
    try:
        return _scaled(data)
    except PackError:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise _too_many_pixels() from None
    except UnidentifiedImageError:
        raise PackError(_unrecognised(data)) from None
    except Exception:  # Pillow's decoders raise errors of many kinds
        raise PackError("the picture is damaged or cut short") from None


def _scaled(data: bytes) -> Picture:
    if data.startswith(b"\x89PNG"):
        data = _with_few_notes(data)
    image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
    if image.width * image.height > MAX_PIXELS:
        raise _too_many_pixels()
    if max(image.size) > MAX_SIDE:
        raise PackError(f"the picture is longer than the limit of {MAX_SIDE:,} pixels")
    is_progressive = "progressive" in image.info
    # Each scan costs a pass over the whole picture, however few bytes it has.
    if is_progressive and data.count(b"\xff\xda") > _MAX_JPEG_SCANS:
        raise PackError(f"the JPEG has more than the limit of {_MAX_JPEG_SCANS} scans")
    is_photo = image.format in ("JPEG", "MPO")
    shrink = min(1, SCALED_SIDE / max(image.size))
    size = max(1, round(image.width * shrink)), max(1, round(image.height * shrink))
    image.draft(None, size)  # a JPEG is then decoded at as little as an eighth of its width
    is_heavy = is_progressive or image.width * image.height > _HEAVY_PIXELS
    with _one_heavy_image_at_a_time if is_heavy else nullcontext():
        image.load()
        turn, profile = _turn(image), image.info.get("icc_profile")
        image = _smoothly_scalable(image)
        image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
    image = _in_srgb(image, profile)
    return _encoded(image if turn is None else image.transpose(turn), is_photo)


def _with_few_notes(png: bytes) -> bytes:
    """Pillow limits what one chunk of metadata unpacks to, but not how many are unpacked."""
    kept, at, seen = bytearray(png[:8]), 8, Counter[bytes]()
    while at + 8 <= len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        if kind in _PACKED_CHUNKS:
            seen[kind] += 1
        if seen[kind] <= _PACKED_CHUNKS_KEPT:
            kept += png[at : at + length + 12]
        at += length + 12
    return bytes(kept)


def _turn(image: Image.Image) -> Image.Transpose | None:
    try:
        return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # damaged metadata is no reason to refuse the picture
        return None


def _smoothly_scalable(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip to white
        return image.point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Phones shoot in a wider gamut, which looks dull if its profile is merely dropped."""
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        with suppress(Exception):  # a damaged profile, or a Pillow built without LittleCMS
            from PIL import ImageCms

            own, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, own, srgb, outputMode=mode) or image
    return image.convert(mode)


def _encoded(image: Image.Image, is_photo: bool) -> Picture:
    image.info = {}
    if not is_photo:
        lossless = _saved(image, "PNG")
        if len(lossless) <= _MAX_PNG_BYTES:
            return Picture(lossless, ".png")
    if image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255):
        return Picture(_saved(image.quantize(), "PNG"), ".png")
    return Picture(_saved(image.convert("RGB"), "JPEG", quality=88), ".jpg")


def _saved(image: Image.Image, kind: str, **options: int) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def _too_many_pixels() -> PackError:
    return PackError(f"the picture is larger than the limit of {MAX_PIXELS // 10**6} megapixels")


def _unrecognised(data: bytes) -> str:
    start = data[:1024].lstrip().lower()
    if not data:
        return "the file is empty"
    if data.startswith((b"\x89PNG", b"\xff\xd8\xff", b"GIF8")):
        return "the picture is damaged or cut short"
    if data[4:8] == b"ftyp":
        kind = "HEIC, AVIF or a video"
    elif data.startswith((b"II*\0", b"MM\0*")):
        kind = "TIFF"
    elif start.startswith(b"<"):
        kind = "SVG" if b"<svg" in start and b"<html" not in start else "a web page"
    else:
        return "the file is not a PNG, JPEG, GIF, WebP or BMP picture"
    return f"the file is {kind}, not PNG, JPEG, GIF, WebP or BMP"
