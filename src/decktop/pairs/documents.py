"""Pairs' packs, pictures and scores, on their way into a backup and out of one."""

import filecmp
import json
import os
import sqlite3
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from decktop.core.errors import quoted
from decktop.pairs import score_keys
from decktop.pairs.i18n import ntr, tr
from decktop.pairs.packs import photos
from decktop.pairs.scores import Entry, Scores
from decktop.runtime.documents import Documents, Restore
from decktop.store.database import size_of

FOLDER = "Pairs"
_SCORES = ("scores.json", "scores.spare.json")
"""The second is a copy that Decktop 0.1.0 kept."""
_IDLE_PACK_BYTES = 32 * 2**20
"""How much of a backup's packs a host without files takes. It cannot play them."""


class PairsDocuments(Documents):
    folder = FOLDER
    kinds = ("packs", "pictures", "scores")

    def counted(self, kind: str, n: int) -> str:
        return {
            "packs": ntr("{n} pack", "{n} packs", n),
            "pictures": ntr("{n} picture", "{n} pictures", n),
            "scores": ntr("{n} score", "{n} scores", n),
        }[kind]

    def files(self, data: Path) -> Iterator[Path]:
        return _within(data / FOLDER)

    def merge(self, restore: Restore) -> dict[str, str]:
        RestorePlan(restore).repoint(restore.theirs)
        return {}


def _within(folder: Path, above: tuple[str, ...] = ()) -> Iterator[Path]:
    """Lists a folder's files. A pack may be a link, but no link in it may lead out of it."""
    real = os.path.realpath(folder)
    if real in above or not folder.is_dir():
        return
    above = (*above, real)
    for path in sorted(folder.iterdir()):
        if len(above) > 2 and not Path(os.path.realpath(path)).is_relative_to(above[2]):
            continue
        if path.is_file():
            yield path
        else:
            yield from _within(path, above)


class RestorePlan:
    """Plans how a backup's staged files join those in the data folder, by renaming alone."""

    def __init__(self, restore: Restore) -> None:
        self._restore, self._report = restore, restore.report
        self._staged, self._here = restore.staged / FOLDER, restore.folder / FOLDER
        self._slash = "/" if restore.their_folder.startswith("/") else "\\"
        self._old_packs = self._slash.join((restore.their_folder, FOLDER, "Packs", ""))
        self._moved: dict[str, str] = {}
        """A pack is known by its full path, which is another here."""
        packs = self._staged / "Packs"
        if not restore.has_files and sum(map(size_of, _within(packs))) > _IDLE_PACK_BYTES:
            self._report.notes.append(
                tr(
                    "The packs folder of Pairs is too large to keep here, where it cannot be"
                    " played. Keep the backup, which still has it."
                )
            )
        else:
            for pack in sorted(packs.iterdir()) if packs.is_dir() else ():
                self._add_pack(pack)
        for path in _within(self._staged):
            name = path.relative_to(self._staged)
            is_plain = name.parts[0] != "Packs" and str(name) not in _SCORES
            if is_plain and not os.path.lexists(self._here / name):
                restore.additions[self._here / name] = path
                if name.parts[0] in ("pictures", photos.FOLDER):
                    self._report.added["packs" if name.suffix == ".json" else "pictures"] += 1
        self._add_scores()

    def _add_pack(self, pack: Path) -> None:
        others = (f"{pack.name} (restored{f' {n}' * (n > 1)})" for n in count(1))
        taken = self._restore.additions
        target = self._here / "Packs" / pack.name
        while target in taken or (os.path.lexists(target) and not _are_alike(pack, target)):
            target = target.with_name(next(others))
        self._moved[self._old_packs + pack.name] = str(target)
        if not os.path.lexists(target):
            taken[target] = pack
            self._report.added["packs"] += pack.is_dir()
            if target.name != pack.name:
                clash = tr("Both had a pack {name}.", name=quoted(pack.name))
                self._report.kept_both(clash, target.name)

    def _add_scores(self) -> None:
        staged, name = Scores(self._staged), _SCORES[0]
        theirs = [Entry({**each, "source": self._source(each["source"])}) for each in staged.read()]
        if theirs:
            ours = Scores(self._here).read()
            (self._staged / name).unlink()
            staged.write([*ours, *theirs])
            if gained := sum(entry not in ours for entry in staged.read()):
                self._report.added["scores"] += gained
                self._restore.replacements[self._here / name] = self._staged / name

    def _source(self, source: str) -> str:
        if not source.startswith(self._old_packs):
            return source
        path, mark, size = source.partition(score_keys.SIZE_MARK)
        pack, slash, rest = path.removeprefix(self._old_packs).partition(self._slash)
        moved = self._moved.get(self._old_packs + pack)
        return moved + os.sep * len(slash) + rest + mark + size if moved else source

    def repoint(self, theirs: sqlite3.Connection) -> None:
        """Tells the backup's games of Pairs where their packs now are."""

        def repointed(value: object) -> object:
            if isinstance(value, dict):
                return {self._source(key): repointed(each) for key, each in value.items()}
            if isinstance(value, list):
                return [*map(repointed, value)]
            return self._source(value) if isinstance(value, str) else value

        theirs.create_function("repointed", 1, lambda text: json.dumps(repointed(json.loads(text))))
        of_pairs = "WHERE table_id IN (SELECT id FROM tables WHERE game = 'pairs')"
        with theirs:
            theirs.execute(f"UPDATE snapshots SET state = repointed(state) {of_pairs}")
            theirs.execute(f"UPDATE events SET data = repointed(data) {of_pairs}")


def _are_alike(theirs: Path, ours: Path) -> bool:
    """Tells whether our pack has all that theirs has."""
    paths = [theirs] if theirs.is_file() else _within(theirs)
    both = ((path, ours / path.relative_to(theirs)) for path in paths)
    return all(copy.is_file() and filecmp.cmp(path, copy, shallow=False) for path, copy in both)
