"""Reads the text that a player types as the place of a pack, without any I/O."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from decktop.pairs.i18n import tr

MANIFEST_NAME = "pack.json"
MAX_LENGTH = 4096
PHOTOS = "photos:"
"""Begins the source of a pack of the player's own photos, which cannot be typed."""

_PLAIN_LOOPBACK = re.compile(r"http://(?:127\.0\.0\.1|localhost|\[::1\])(?::[0-9]+)?(?:[/?#]|\Z)")
_ABSOLUTE_PATH = re.compile(r"/|~[/\\]|[A-Za-z]:[/\\]|\\\\")
_QUOTED = re.compile("'(.*)'|\"(.*)\"|‘(.*)’|“(.*)”", re.DOTALL)
_FILE_URL = re.compile(r"file:(?://(?:localhost)?)?(?:/(?=[A-Za-z]:)|(?=/(?!/)))", re.IGNORECASE)
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")


class WebAddress(NamedTuple):
    base: str
    """The folder's URL. It ends in a slash, so that an image's path can follow."""
    manifest: str


def source_of(typed: str) -> str:
    """Undoes the quoting that a file manager or a terminal gives to a path that is copied."""
    text = typed.strip()
    if quoted := _QUOTED.fullmatch(text):
        text = quoted[quoted.lastindex or 0].replace("'\\''", "'")
    elif text.startswith(("/", "~/")):
        return re.sub(r"\\(\W)", r"\1", text)
    if scheme := _FILE_URL.match(text):
        return unquote(text[scheme.end() :])
    return text


def refusal(text: str) -> str | None:
    """Says why a source names no pack, or gives None if it is worth trying."""
    if not text:
        return tr("Type the full path of a folder, or an https:// address.")
    if len(text) > MAX_LENGTH:
        return tr("That is longer than the limit of {most} characters.", most=MAX_LENGTH)
    if _UNPRINTABLE.search(text):
        return tr("That holds a control character, such as a tab or a line break.")
    if is_web(text):
        return None
    if text.startswith("http://"):
        return tr("Use https://. Plain http:// is only for localhost, 127.0.0.1 and [::1].")
    if "://" in text:
        return tr("A web address must begin with https://, in lower case.")
    if not _ABSOLUTE_PATH.match(text):
        return tr("Give a folder's full path, such as ~/Pictures/Birds, or an https:// address.")
    return None


def is_web(text: str) -> bool:
    """Whether this is an address that may be fetched, as typed or as a redirect."""
    return text.startswith("https://") or _PLAIN_LOOPBACK.match(text) is not None


def names_manifest(source: str) -> bool:
    return source.lower().endswith(".json")


def web_address(source: str) -> WebAddress:
    if names_manifest(source) and source.count("/") > 2:
        return WebAddress(source[: source.rindex("/") + 1], source)
    base = source if source.endswith("/") else source + "/"
    return WebAddress(base, base + MANIFEST_NAME)
