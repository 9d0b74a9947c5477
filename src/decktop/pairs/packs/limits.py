"""How much a pack may hold, and the error for one that cannot be used."""

from decktop.core.errors import InputError

MIB = 2**20

FACES = range(2, 201)
PAIRS = range(2, 33)
USUAL_PAIRS = 8
MAX_NAME_LENGTH = 200

MAX_MANIFEST_BYTES = MIB
MAX_IMAGE_BYTES = 10 * MIB
MAX_PIXELS = 25_000_000
MAX_SIDE = 30_000
MAX_REDIRECTS = 5
REQUESTS_AT_ONCE = 6

SCALED_SIDE = 512


class PackError(InputError):
    """Its message is a clause, to follow the name of the pack or the face that it is about."""


def too_large(limit: int) -> PackError:
    return PackError(f"the file is larger than the limit of {limit // MIB} MiB")


def cause(error: BaseException) -> str:
    """The system's words for a failure, without its number and path."""
    words = getattr(error, "strerror", None) or str(error) or type(error).__name__
    return words[0].lower() + words[1:] if words[1:2].islower() else words
