"""How much a pack may hold, and the error for one that cannot be used."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from decktop.core.errors import InputError
from decktop.core.jobs import WorkerLost
from decktop.pairs.i18n import tr
from decktop.pairs.model import MAX_FACES, MAX_PAIRS, MIN_PAIRS

MIB = 2**20

FACES = range(MIN_PAIRS, MAX_FACES + 1)
PAIRS = range(MIN_PAIRS, MAX_PAIRS + 1)
USUAL_PAIRS = 8
MAX_NAME_LENGTH = 200

MAX_MANIFEST_BYTES = MIB
MAX_FOLDER_ENTRIES = 200_000
MAX_REDIRECTS = 5
REQUESTS_AT_ONCE = 6

SCALED_SIDE = 512

MAX_PHOTOS = 2000
MAX_PHOTO_BYTES = 360 * 2**10
"""Of a photo that the browser has scaled. A game's eight then fit in a saved game."""

FORMAT_NAMES = tr("JPEG, PNG, HEIC, AVIF, TIFF, WebP, GIF or BMP")
EMPTY = tr("the file is empty")
DAMAGED = tr("the picture is damaged or cut short")


class ImageLimits(NamedTuple):
    file_bytes: int
    camera_pixels: int
    """The most pixels of a JPEG or a HEIC."""
    other_pixels: int
    side: int
    allows_heic: bool


# The sensors that are sold as 200 megapixels have up to 16,384 by 12,288.
LOCAL = ImageLimits(200 * MIB, 16_384 * 12_288, 120_000_000, 65_535, allows_heic=True)
# The HEIC decoder gets no more security fixes, so it is given nothing that a website sends.
WEB = ImageLimits(10 * MIB, 25_000_000, 25_000_000, 30_000, allows_heic=False)


def may_crash(data: bytes, limits: ImageLimits) -> bool:
    """Tells whether a file could reach the HEIC decoder, in which one wrong byte can be fatal."""
    return limits.allows_heic and data[4:8] == b"ftyp"


@contextmanager
def crash_as_damage() -> Iterator[None]:
    """Blames the picture if the worker that decodes it is lost."""
    try:
        yield
    except WorkerLost:
        raise PackError(DAMAGED) from None


class PackError(InputError):
    """A pack cannot be used. The message is a clause, to follow the pack's or face's name."""


def too_large(limit: int) -> PackError:
    return PackError(tr("the file is larger than the limit of {most} MiB", most=limit // MIB))


def cause(error: BaseException) -> str:
    """Gives the system's words for a failure, without its number and path."""
    words = getattr(error, "strerror", None) or str(error) or type(error).__name__
    return words[0].lower() + words[1:] if words[1:2].islower() else words
