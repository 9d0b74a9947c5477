"""The designs that Patience offers: the catalogue, and the user's own.

One of the user's gets its id when it first arrives, and keeps it. The id names its table, its
statistics and its saved games. Only this module decides which design a text is a version of.
"""

import json
import re
import secrets
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import PurePosixPath
from typing import NamedTuple

from decktop import patience
from decktop.core.errors import Fault, FileError, NotFound
from decktop.core.text import Text, decode
from decktop.patience import shelves
from decktop.patience.design.choosing import from_nearest, with_options, without_house_rules
from decktop.patience.i18n import tr
from decktop.patience.library.marks import YOURS, is_same_text, mark_of, marked
from decktop.patience.library.stored_designs import RESTORED, DesignEntry, StoredDesigns, Version
from decktop.patience.table.attempt import rules_of
from decktop.store import Store


@cache
def well_known() -> dict[str, int]:
    """Numbers from 1 the games on which the browser opens."""
    ids = json.loads((shelves.FOLDER / "well_known.json").read_bytes())
    return {id: place for place, id in enumerate(ids, 1)}


class NoSuchDesign(NotFound):
    def __init__(self, id: str) -> None:
        super().__init__(tr("There is no design called {id}.", id=id))


class AddedDesign(NamedTuple):
    entry: DesignEntry
    warnings: tuple[Fault, ...]
    note: str
    """Says so if it replaced another text."""


class DesignLibrary:
    def __init__(self, store: Store) -> None:
        self._store, self._damage = StoredDesigns(store.db), store.damage

    def entries(self) -> list[DesignEntry]:
        shelved = shelves.index().items()
        catalogue = (DesignEntry(id, f"{id}.cardz", *entry[1:]) for id, entry in shelved)
        return [*catalogue, *self._store.entries()]

    def file(self, id: str) -> tuple[str, bytes]:
        if id in shelves.index():
            return f"{id}.cardz", shelves.text_of(id).content.encode()
        if found := self._store.file(id):
            return found
        raise NoSuchDesign(id)

    def text(self, id: str) -> str:
        """Reads a design. One that has been damaged is set aside. Raises `NoSuchDesign`."""
        name, content = self.file(id)
        try:
            text = decode(content, name).content
            rules_of(text)
        except FileError:
            if not id.startswith(YOURS):
                raise
            path = self._damage.copy_file("design.cardz", content)
            self._store.remove(id, keeps_versions=True)
            self._damage.notify(
                tr(
                    "Your design {name} could not be read, and went to {path}",
                    name=name,
                    path=str(path),
                )
            )
            raise NoSuchDesign(id) from None
        return text

    def with_options(self, id: str, options: Mapping[str, str]) -> tuple[str, str]:
        """Gives the id of the table at which these choices are played, and their text.

        In the catalogue, that is the table of the nearest variant. Raises `FileError`.
        """
        text = with_options(Text(id, self.text(id)), options)
        try:
            rules_of(text.content)
        except FileError:
            patience.Design(text)  # raises the same faults, under the design's name
        if not options or id not in shelves.index():
            return id, text.content
        chosen = from_nearest(text).content
        home = rules_of(chosen).options.start.name or PurePosixPath(shelves.index()[id].file).stem
        return home, chosen

    def download(self, id: str, *, is_marked: bool) -> tuple[str, bytes]:
        """Gives the file as it was added, with its id if asked, or if it could pass for another."""
        name, content = self.file(id)
        with suppress(FileError):
            if id.startswith(YOURS) and (is_marked or not self._is_unmistakable(id)):
                content = marked(decode(content, name), id).encode()
        return name, content

    def _is_unmistakable(self, id: str) -> bool:
        name, content = self.file(id)
        title = rules_of(decode(content, name).content).file.name
        return self._candidates(name, title, mark_of(content)) == [id]

    def add(self, file_name: str, content: bytes, id: str | None = None) -> AddedDesign:
        """Takes a file in as the design `id`, or else as the one it is. Raises `FileError`."""
        text = decode(content, file_name)
        design = patience.Design(text)
        id = id or self._identify(file_name, design.name, content)
        entry, old, note = entry_of(id, file_name, design), self._yours(id), ""
        if old and old.title == entry.title + RESTORED:
            entry = entry._replace(title=old.title)
        if old and not is_same_text(self.file(id)[1], content):
            note = tr(
                "This replaced {title} ({file}). To bring that back,"
                " choose Earlier Versions in Your games.",
                title=old.title[:80],
                file=old.file_name[:80],
            )
        elif old and decode(self.file(id)[1], file_name) != text:
            # Only the mark differs, which must not outdate the game on its table.
            return AddedDesign(old, design.warnings, "")
        self._store.save(entry, content)
        return AddedDesign(entry, design.warnings, note)

    def add_separately(self, file_name: str, content: bytes) -> AddedDesign:
        """Takes a file in as a design of its own, whichever it resembles. Raises `FileError`."""
        title = patience.Design(decode(content, file_name)).name
        return self.add(file_name, content, self._new_id(file_name, title))

    def adopt(self, id: str, text: str) -> None:
        """Adds a saved game's design if it is lacking. Another version is left as it is."""
        if id not in shelves.index() and not self._yours(id):
            own = without_house_rules(Text(id, text))
            design = patience.Design(own)
            entry = entry_of(id, f"{slug(design.name)}.cardz", design)
            self._store.save(entry, own.content.encode())

    def edited_in(self, text: str, title: str, origin: str | None) -> DesignEntry | None:
        """Finds a draft's design: its origin, its mark's, or the only one of its title."""
        namesakes = [entry for entry in self._store.entries() if entry.title == title]
        known = self._yours(origin) or self._yours(mark_of(text.encode(errors="replace")))
        return known or (namesakes[0] if len(namesakes) == 1 else None)

    def _identify(self, file_name: str, title: str, content: bytes) -> str:
        mark = mark_of(content)
        ids = self._candidates(file_name, title, mark)
        unchanged = [id for id in ids if is_same_text(self.file(id)[1], content)]
        return next(iter(unchanged or ids), mark or self._new_id(file_name, title))

    def _candidates(self, file_name: str, title: str, mark: str | None) -> list[str]:
        """Lists the designs that a file could be a version of, the likeliest first."""
        first_id = _first_id(file_name, title)
        named = [
            entry.id
            for entry in self._store.entries()
            if entry.title == title and (entry.file_name == file_name or entry.id == first_id)
        ]
        if mark is None:
            return named
        if mark in named:
            return [mark]
        # A file that was kept beside the design it came from still bears that one's mark.
        copies = [id for id in named if mark_of(self.file(id)[1]) == mark]
        return copies or ([mark] if self._yours(mark) else [])

    def _new_id(self, file_name: str, title: str) -> str:
        id = _first_id(file_name, title)
        while self._store.file(id):
            id = _first_id(secrets.token_hex(8), title)
        return id

    def _yours(self, id: str | None) -> DesignEntry | None:
        return next((entry for entry in self._store.entries() if entry.id == id), None)

    def versions(self, id: str) -> list[Version]:
        self.file(id)
        return self._store.versions(id)

    def version(self, id: str, number: int) -> tuple[str, bytes]:
        if found := self._store.version(id, number):
            return found
        raise NotFound(tr("That is no longer an earlier version of this design."))

    def bring_back(self, id: str, number: int, *, keeps_both: bool) -> DesignEntry:
        """Returns to a version. Today's text becomes one in turn, or else a design of its own."""
        name, content = self.version(id, number)
        if not keeps_both:
            return self.add(name, content, id).entry
        entry = entry_of(id, name, patience.Design(decode(content, name)))
        later = self.add_separately(*self.file(id)).entry
        self._store.save(entry, content, keeps_old=False)
        # Saved last again, so that its file goes on replacing it and not the one brought back.
        self._store.save(later, self.file(later.id)[1])
        return entry

    def remove(self, id: str) -> None:
        if not self._store.remove(id):
            raise NoSuchDesign(id)


def entry_of(id: str, file_name: str, design: patience.Design) -> DesignEntry:
    cards = design._rules.scope.card_count
    return DesignEntry(id, file_name, design.name, design.family, list(design.aliases), cards)


def _first_id(file_name: str, title: str) -> str:
    """Makes an id that is the same on every machine, and each time that the design is added."""
    digest = blake2b(f"{file_name}\0{title}".encode(), digest_size=4).hexdigest()
    return f"{YOURS}{slug(title)}-{digest}"


def slug(title: str) -> str:
    letters = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", letters))[:40] or "game"
