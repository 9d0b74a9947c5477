"""The catalogue's files, which lie in a folder for each family, and the index that names them."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from decktop.core.text import Text, decode, read_bytes
from decktop.patience.design.choosing import as_variant

FOLDER = Path(__file__).parent / "catalogue"
INDEX = FOLDER / "index.json"
"""`tools/index_catalogue.py` writes it."""
PUBLISHED = "published/"
"""Where a static site keeps a designer's own games."""


class Shelved(NamedTuple):
    file: str
    """Below the catalogue's folder. Its stem names the game that has no variant's name."""
    title: str
    family: str | None
    aliases: list[str]
    cards: int


@cache
def index() -> dict[str, Shelved]:
    """Lists every game and named variant, and reads no design."""
    return {name: Shelved(*entry) for name, entry in json.loads(INDEX.read_bytes()).items()}


@cache
def translated_whole() -> list[str]:
    """Names the tables that are no solitaire, so that even their titles are translated."""
    return list(json.loads((FOLDER / "translated.json").read_bytes()))


def text_of(name: str) -> Text:
    """Reads the design of one of the index's names, with its variant chosen."""
    path = FOLDER / index()[name].file
    text = decode(read_bytes(path), str(path))
    return text if path.stem == name else as_variant(text, name)


def path_of(name: str) -> Path:
    """Gives a file that loads as this name does. A variant's is made in the cache folder."""
    source = FOLDER / index()[name].file
    if source.stem == name:
        return source
    version = blake2b(source.read_bytes(), digest_size=8).hexdigest()
    for folder in _folders_for_variants():
        path = folder / version / f"{name}.cardz"
        with suppress(OSError):
            if not path.exists():
                _write_whole(path, text_of(name).content.encode())
            return path
    raise OSError(f"there is no folder in which to write the design of {name}")


def _folders_for_variants() -> Iterator[Path]:
    from platformdirs import user_cache_path

    yield user_cache_path("Decktop", appauthor=False) / "variants"
    yield _spare_folder()


@cache
def _spare_folder() -> Path:
    return Path(tempfile.mkdtemp(prefix="decktop-variants-"))


def _write_whole(path: Path, content: bytes) -> None:
    """Unlike `core.files`, it does not wait for the disk, since hundreds are written at once."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(content)
    Path(draft.name).replace(path)
