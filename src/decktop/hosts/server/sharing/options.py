"""The options of the guests' listener, in a module that the command line imports quickly."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from decktop.core.errors import InputError

_USUAL_PORTS = {"http": 80, "https": 443}


class GuestOptions(NamedTuple):
    opens_at_start: bool = False
    address: str | None = None
    """Where to listen. None stands for loopback and the private addresses."""
    port: int | None = None
    public_url: str | None = None
    """Ends in a slash."""
    origins: tuple[str, ...] = ()


def origin_of(url: str) -> str | None:
    """Gives the `Origin` that a browser would send, or None if this is not a plain web address."""
    try:
        parts = urlsplit(url)
        hostname, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        return None
    has_extras = parts.username is not None or re.search(r"[\s?#]", url)
    if parts.scheme not in _USUAL_PORTS or has_extras or not re.fullmatch(r"[\w.:-]+", hostname):
        return None
    written = f"[{hostname}]" if ":" in hostname else hostname
    return f"{parts.scheme}://{written}" + (
        "" if port in (None, _USUAL_PORTS[parts.scheme]) else f":{port}"
    )


def public_url(text: str) -> str:
    if (origin := origin_of(text)) is None:
        raise InputError(
            f"--public-url {text}: expected an address such as https://example.com/cards"
        )
    return f"{origin}{urlsplit(text).path.rstrip('/')}/"


def allowed_origin(text: str) -> str:
    if text == "*":
        return text
    if (origin := origin_of(text)) is None or urlsplit(text).path.strip("/"):
        raise InputError(
            f"--allow-origin {text}: expected a site such as https://example.com, or *"
        )
    return origin
