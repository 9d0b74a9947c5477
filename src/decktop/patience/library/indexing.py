"""Works out the catalogue's index from its designs."""

import json
from collections.abc import Mapping
from pathlib import PurePosixPath

from decktop import patience
from decktop.core.errors import Fault, FileError
from decktop.core.text import Text
from decktop.patience.design.choosing import as_variant
from decktop.patience.loading import read
from decktop.patience.shelves import FOLDER, Shelved


def named_designs(file: str, text: Text) -> dict[str, patience.Design]:
    """Loads a design and its variants, by their names in the catalogue. Raises `FileError`."""
    stem = PurePosixPath(file).stem
    design = patience.Design(text)
    options, named = design._rules.options, {}
    if options.start.name is None or options.house_rules or options.start != options.variant(None):
        named[stem] = design
    for name in (variant.name for variant in options.variants if variant.name):
        if name == stem and (stem in named or options.start.name != stem):
            why = f'the variant "{name}" has the name of its file, which is for the defaults'
            raise FileError([Fault(text.file, why)])
        named[name] = patience.Design(as_variant(text, name))
    return named


def shelved(file: str, design: patience.Design) -> Shelved:
    cards = design._rules.scope.card_count
    return Shelved(file, design.name, design.family, list(design.aliases), cards)


def add_to(index: dict[str, Shelved], file: str, text: Text) -> list[str]:
    """Enters a design and its variants, and gives their names. Raises `FileError`."""
    named = named_designs(file, text)
    for name, each in named.items():
        if name in index:
            what = "file" if name == PurePosixPath(file).stem else "variant"
            why = f'the catalogue already has a game "{name}"; give this {what} another name'
            raise FileError([Fault(text.file, why)])
        index[name] = shelved(file, each)
    return list(named)


def indexed() -> dict[str, Shelved]:
    """Reads every design in the catalogue's folders. Raises `FileError`."""
    index: dict[str, Shelved] = {}
    for path in sorted(FOLDER.rglob("*.cardz")):
        add_to(index, path.relative_to(FOLDER).as_posix(), read(path))
    return dict(sorted(index.items()))


def written(index: Mapping[str, object]) -> bytes:
    lines = (f"  {json.dumps(name)}: {json.dumps(entry)}" for name, entry in index.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()
