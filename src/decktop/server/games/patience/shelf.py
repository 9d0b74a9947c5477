"""The designs that Patience offers: the catalogue, and the user's own."""

import json
import re
import unicodedata
from contextlib import suppress
from functools import cache, cached_property
from hashlib import blake2b
from pathlib import Path

from decktop import patience
from decktop.core.errors import Fault, FileError, NotFound
from decktop.core.text import decode
from decktop.patience.table.attempt import rules_of
from decktop.store.designs import DesignEntry, Designs

YOURS = "yours."
MEASURED = Path(patience.__file__).parent / "catalogue/measured.json"
INDEX = MEASURED.with_name("index.json")


@cache
def measured() -> dict[str, dict[str, int]]:
    """The counts of verdicts that `tools/measure_catalogue.py` took, by design."""
    return dict(json.loads(MEASURED.read_bytes()))


def indexed() -> dict[str, DesignEntry]:
    """What `tools/index_catalogue.py` writes to `INDEX`, which spares a start a quarter second."""
    return {id: _catalogued(id, path) for id, path in patience.catalogue().items()}


def _catalogued(id: str, path: Path) -> DesignEntry:
    return _entry(id, path.name, patience.load(path))


class NoSuchDesign(NotFound):
    def __init__(self, id: str) -> None:
        super().__init__(f"There is no design called {id}.")


class Shelf:
    def __init__(self, store: Designs) -> None:
        self._store = store

    @cached_property
    def _catalogue(self) -> list[DesignEntry]:
        index = json.loads(INDEX.read_bytes())
        return [
            DesignEntry(*index[id]) if id in index else _catalogued(id, path)
            for id, path in patience.catalogue().items()
        ]

    def entries(self) -> list[DesignEntry]:
        return [*self._catalogue, *map(self._counted, self._store.entries())]

    def _counted(self, entry: DesignEntry) -> DesignEntry:
        """A design that an earlier version stored has no count of its cards."""
        if entry.cards is None:
            name, content = self.file(entry.id)
            with suppress(FileError):
                entry = _entry(entry.id, name, patience.Design(decode(content, name)))
                self._store.save(entry, content)
        return entry

    def file(self, id: str) -> tuple[str, bytes]:
        if path := patience.catalogue().get(id):
            return path.name, path.read_bytes()
        if found := self._store.file(id):
            return found
        raise NoSuchDesign(id)

    def text(self, id: str) -> str:
        """One that has been damaged since it was added is set aside. Raises `NoSuchDesign`."""
        name, content = self.file(id)
        try:
            text = decode(content, name).content
            rules_of(text)
        except FileError:
            if not id.startswith(YOURS):
                raise
            self._store.set_aside(id, name, content)
            raise NoSuchDesign(id) from None
        return text

    def add(self, file_name: str, content: bytes) -> tuple[DesignEntry, tuple[Fault, ...]]:
        """The same file name and title make a new version of a design. Raises `FileError`."""
        design = patience.Design(decode(content, file_name))
        # The id also names the saved game, so it must never pass to another design.
        digest = blake2b(f"{file_name}\0{design.name}".encode(), digest_size=4).hexdigest()
        entry = _entry(f"{YOURS}{_slug(design.name)}-{digest}", file_name, design)
        self._store.save(entry, content)
        return entry, design.warnings

    def remove(self, id: str) -> None:
        if not self._store.remove(id):
            raise NoSuchDesign(id)


def _entry(id: str, file_name: str, design: patience.Design) -> DesignEntry:
    cards = design._rules.scope.card_count
    return DesignEntry(id, file_name, design.name, design.family, list(design.aliases), cards)


def _slug(title: str) -> str:
    letters = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", letters))[:40] or "game"
