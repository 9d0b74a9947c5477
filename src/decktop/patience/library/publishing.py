"""Adds a designer's own games to the catalogue of a static site."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from decktop import patience
from decktop.core.errors import Fault, FileError
from decktop.patience.library.designs import INDEX, entry_of, slug
from decktop.patience.loading import read

_FOLDER = "decktop/patience/catalogue"


class Additions(NamedTuple):
    ids: list[str]
    files: dict[str, bytes]
    """By their paths among the site's packages."""
    warnings: list[Fault]


def catalogue_with(paths: Iterable[Path]) -> Additions:
    """Checks designs, each of which takes its id from its file's name. Raises `FileError`."""
    index, added = json.loads(INDEX.read_bytes()), Additions([], {}, [])
    for path in paths:
        text = read(path)
        design, id = patience.Design(text), slug(path.stem)
        if id in index:
            why = f'the catalogue already has a game "{id}"; give this file another name'
            raise FileError([Fault(str(path), why)])
        index[id] = entry_of(id, f"{id}.cardz", design)
        added.ids.append(id)
        added.files[f"{_FOLDER}/{id}.cardz"] = text.content.encode()
        added.warnings.extend(design.warnings)
    added.files[f"{_FOLDER}/{INDEX.name}"] = json.dumps(index).encode()
    return added
