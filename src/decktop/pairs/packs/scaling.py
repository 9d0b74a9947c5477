"""Turns an image file of any size into a small, upright picture with no metadata."""

import io
import struct
import threading
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import NamedTuple

import pi_heif
from PIL import ExifTags, Image, ImageOps, PngImagePlugin, UnidentifiedImageError

from decktop.pairs.i18n import tr
from decktop.pairs.packs.limits import (
    DAMAGED,
    EMPTY,
    FORMAT_NAMES,
    LOCAL,
    MIB,
    SCALED_SIDE,
    ImageLimits,
    PackError,
    too_large,
)

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF")
_CAMERA_FORMATS = ("JPEG", "MPO", "HEIF")
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
_MAX_PNG_BYTES = MIB // 2
_MAX_JPEG_SCANS = 500
_PACKED_CHUNKS, _PACKED_CHUNKS_KEPT = (b"iCCP", b"zTXt", b"iTXt"), 4
_HEAVY_PIXELS = 4_000_000

pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
# Pillow sets memory aside for a GIF while opening it, checked only by this limit.
Image.MAX_IMAGE_PIXELS = LOCAL.camera_pixels
PngImagePlugin.MAX_TEXT_CHUNK = 8 * MIB  # an editor's history can pass the usual 1 MiB
warnings.simplefilter("error", Image.DecompressionBombWarning)
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")  # of damaged metadata

_one_heavy_image_at_a_time = threading.Lock()


class Picture(NamedTuple):
    data: bytes
    suffix: str


def scaled(data: bytes, limits: ImageLimits) -> Picture:
    """Scales a picture. Raises `PackError` if the file is no picture, or is past the limits."""
    with _as_pack_errors(data, limits):
        image = _opened(data, limits)
        is_photo = image.format in (*_CAMERA_FORMATS, "AVIF")
        shrink = min(1, SCALED_SIDE / max(image.size))
        size = max(1, round(image.width * shrink)), max(1, round(image.height * shrink))
        image.draft(None, size)  # a JPEG is then decoded at as little as an eighth of its width
        is_heavy = "progressive" in image.info or image.width * image.height > _HEAVY_PIXELS
        with _one_heavy_image_at_a_time if is_heavy else nullcontext():
            image.load()
            orientation, profile = _orientation(image), image.info.get("icc_profile")
            image = _smoothly_scalable(image)
            image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
        return _encoded(_upright(_in_srgb(image, profile), orientation), is_photo)


def check(data: bytes, limits: ImageLimits) -> None:
    """Checks a picture against the limits, without decoding it. Raises `PackError`."""
    with _as_pack_errors(data, limits):
        _opened(data, limits)


@contextmanager
def _as_pack_errors(data: bytes, limits: ImageLimits) -> Iterator[None]:
    try:
        yield
    except PackError:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        is_from_camera = data.startswith(b"\xff\xd8") or _is_heic(data)
        raise _too_many_pixels(limits, is_from_camera) from None
    except UnidentifiedImageError:
        raise PackError(_unrecognised(data, limits)) from None
    except MemoryError:
        raise PackError(tr("there is too little memory to decode the picture")) from None
    except Exception:  # Pillow's decoders raise errors of many kinds
        raise PackError(DAMAGED) from None


def _opened(data: bytes, limits: ImageLimits) -> Image.Image:
    if len(data) > limits.file_bytes:
        raise too_large(limits.file_bytes)
    if data.startswith(b"\x89PNG"):
        data = _with_little_metadata(data)
    formats = (*_FORMATS, "HEIF") if limits.allows_heic else _FORMATS
    image = Image.open(io.BytesIO(data), formats=formats)
    if image.format == "HEIF" and _lacks_data(data):
        raise PackError(DAMAGED)
    is_from_camera = image.format in _CAMERA_FORMATS
    if image.width * image.height > _most_pixels(limits, is_from_camera):
        raise _too_many_pixels(limits, is_from_camera)
    if max(image.size) > limits.side:
        raise PackError(
            tr("the picture is longer than the limit of {most} pixels", most=limits.side)
        )
    # Each scan costs a pass over the whole picture, however few bytes it has.
    if "progressive" in image.info and data.count(b"\xff\xda") > _MAX_JPEG_SCANS:
        raise PackError(
            tr("the JPEG has more than the limit of {most} scans", most=_MAX_JPEG_SCANS)
        )
    return image


def _lacks_data(heic: bytes) -> bool:
    """Whether the box of picture data is cut short. libheif would paint the lost tiles green."""
    at = 0
    while at + 16 <= len(heic):
        length, kind, long_length = struct.unpack_from(">I4sQ", heic, at)
        length = long_length if length == 1 else length
        if kind == b"mdat" or length < 8:
            return bool(at + length > len(heic))
        at += length
    return False


def _with_little_metadata(png: bytes) -> bytes:
    """Drops all but a few compressed chunks. Pillow limits their size, but not their number."""
    kept, at, seen = bytearray(png[:8]), 8, Counter[bytes]()
    while at + 8 <= len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        if kind in _PACKED_CHUNKS:
            seen[kind] += 1
        if seen[kind] <= _PACKED_CHUNKS_KEPT:
            kept += png[at : at + length + 12]
        at += length + 12
    return bytes(kept)


def _orientation(image: Image.Image) -> object:
    try:
        return image.getexif().get(ExifTags.Base.Orientation, 1)
    except Exception:  # damaged metadata is no reason to refuse the picture
        return 1


def _upright(image: Image.Image, orientation: object) -> Image.Image:
    """Turns the picture. The other tags go first, since Pillow would read and rewrite them all."""
    image.info = {}
    image.getexif()[ExifTags.Base.Orientation] = orientation
    return ImageOps.exif_transpose(image)


def _smoothly_scalable(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip to white
        return image.convert("I").point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Converts to sRGB, since a phone's wider gamut looks dull if its profile is just dropped."""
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


def _most_pixels(limits: ImageLimits, is_from_camera: bool) -> int:
    return limits.camera_pixels if is_from_camera else limits.other_pixels


def _too_many_pixels(limits: ImageLimits, is_from_camera: bool) -> PackError:
    megapixels = _most_pixels(limits, is_from_camera) // 10**6
    return PackError(
        tr("the picture is larger than the limit of {most} megapixels", most=megapixels)
    )


def _is_heic(data: bytes) -> bool:
    return data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS


def _unrecognised(data: bytes, limits: ImageLimits) -> str:
    start = data[:1024].lstrip().lower()
    if not data:
        return EMPTY
    if _is_heic(data) and not limits.allows_heic:
        return tr("HEIC is read from folders only; convert the picture to JPEG for the web")
    starts_well = data.startswith((b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\0", b"MM\0*"))
    if starts_well or _is_heic(data) or data[8:12] in (b"avif", b"WEBP"):
        return DAMAGED
    if data[4:8] == b"ftyp":
        return tr("the file is a video, not a picture")
    if start.startswith(b"<"):
        if b"<svg" in start and b"<html" not in start:
            return tr("the file is SVG, not {formats}", formats=FORMAT_NAMES)
        return tr("the file is a web page, not {formats}", formats=FORMAT_NAMES)
    return tr("the file is not a {formats} picture", formats=FORMAT_NAMES)
