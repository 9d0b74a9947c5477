"""Checks a photo that the browser has scaled, by its headers, so that no decoder is needed."""

import struct

from decktop.pairs.packs.limits import MAX_PHOTO_BYTES, SCALED_SIDE, PackError

_PNG_START, _PNG_END = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"IEND\xaeB`\x82"
_JPEG_START, _JPEG_END = b"\xff\xd8", b"\xff\xd9"
_FRAME_MARKERS = (0xFFC0, 0xFFC1, 0xFFC2)


def checked_suffix(data: bytes) -> str:
    """Gives the suffix for a small, whole JPEG or PNG. Raises `PackError` for any other file."""
    if len(data) > MAX_PHOTO_BYTES:
        raise PackError(f"the picture is larger than the limit of {MAX_PHOTO_BYTES >> 10} KiB")
    if data.startswith(_PNG_START) and data.endswith(_PNG_END):
        suffix, sides = ".png", struct.unpack_from(">II", data, len(_PNG_START))
    elif data.startswith(_JPEG_START) and data.endswith(_JPEG_END):
        suffix, sides = ".jpg", _jpeg_sides(data)
    else:
        raise PackError("the file is not a whole JPEG or PNG picture")
    if not all(0 < side <= SCALED_SIDE for side in sides):
        raise PackError(f"the picture must be 1 to {SCALED_SIDE} pixels a side")
    return suffix


def _jpeg_sides(data: bytes) -> tuple[int, ...]:
    at = len(_JPEG_START)
    while at + 9 <= len(data) and data[at] == 0xFF:
        marker, length, height, width = struct.unpack_from(">HHxHH", data, at)
        if marker in _FRAME_MARKERS:
            return width, height
        at += 2 + length
    raise PackError("the picture is damaged")
