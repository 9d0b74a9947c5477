"""Adds a designer's own games to the catalogue of a static site."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from decktop.core.errors import Fault, FileError
from decktop.core.jobs import complete
from decktop.patience import shelves
from decktop.patience.library.designs import slug
from decktop.patience.library.indexing import add_to, written
from decktop.patience.loading import read
from decktop.patience.studio.review import all_faults, is_sound

_FOLDER = "decktop/patience/catalogue"


class Additions(NamedTuple):
    ids: list[str]
    files: dict[str, bytes]
    """By their paths among the site's packages."""
    warnings: list[Fault]


def catalogue_with(paths: Iterable[Path], options: Mapping[str, str] = {}) -> Additions:
    """Checks designs, each of which takes its id from its file's name. Raises `FileError`."""
    index, added = dict(shelves.index()), Additions([], {}, [])
    for path in paths:
        text, file = read(path, options), f"{shelves.PUBLISHED}{slug(path.stem)}.cardz"
        if not is_sound(faults := complete(all_faults(text))):
            raise FileError(faults)
        added.ids.extend(add_to(index, file, text))
        added.files[f"{_FOLDER}/{file}"] = text.content.encode()
        added.warnings.extend(faults)
    added.files[f"{_FOLDER}/{shelves.INDEX.name}"] = written(index)
    return added
