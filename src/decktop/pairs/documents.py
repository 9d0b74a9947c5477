"""Pairs' packs, pictures and scores, on their way into a backup and out of one."""

import filecmp
import json
import os
import sqlite3
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from decktop.pairs import score_keys
from decktop.pairs.scores import Entry, Scores
from decktop.store.backup.merging import Report, kept_both

FOLDER = "Pairs"
_SCORES = ("scores.json", "scores.spare.json")


def files(data: Path) -> dict[str, Path]:
    """By their names in a backup."""
    return {path.relative_to(data).as_posix(): path for path in _within(data / FOLDER)}


def _within(folder: Path, above: tuple[str, ...] = ()) -> Iterator[Path]:
    """A pack may be a link to a folder. As in the game, no link within it may lead out of it."""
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


class Arrival:
    """Plans how a backup's files, unpacked in `staged`, join those in `data`: by renaming alone."""

    def __init__(self, staged: Path, data: Path, old_data: str, report: Report) -> None:
        self._staged, self._here, self._report = staged / FOLDER, data.absolute() / FOLDER, report
        slash = "/" if old_data.startswith("/") else "\\"
        self._old_packs = slash.join((old_data, FOLDER, "Packs", ""))
        self._slash = slash
        self._moved: dict[str, str] = {}
        """A pack is known by its full path, which is another here."""
        self.additions: list[tuple[Path, Path]] = []
        self.replacements: list[tuple[Path, Path]] = []
        packs = self._staged / "Packs"
        for pack in sorted(packs.iterdir()) if packs.is_dir() else ():
            self._add_pack(pack)
        for path in _within(self._staged):
            name = path.relative_to(self._staged)
            is_plain = name.parts[0] != "Packs" and str(name) not in _SCORES
            if is_plain and not os.path.lexists(self._here / name):
                self.additions.append((path, self._here / name))
                report.added["pictures"] += name.parts[0] == "pictures"
        self._add_scores()

    def _add_pack(self, pack: Path) -> None:
        others = (f"{pack.name} (restored{f' {n}' * (n > 1)})" for n in count(1))
        taken = {target for _, target in self.additions}
        target = self._here / "Packs" / pack.name
        while target in taken or (os.path.lexists(target) and not _are_alike(pack, target)):
            target = target.with_name(next(others))
        self._moved[self._old_packs + pack.name] = str(target)
        if not os.path.lexists(target):
            self.additions.append((pack, target))
            self._report.added["packs"] += pack.is_dir()
            if target.name != pack.name:
                self._report.notes.append(kept_both("pack", pack.name, target.name))

    def _add_scores(self) -> None:
        staged = Scores(self._staged)
        theirs = [
            Entry({**entry, "source": self._source(entry["source"])}) for entry in staged.read()
        ]
        ours = Scores(self._here).read() if theirs else []
        for name in _SCORES:
            (self._staged / name).unlink(missing_ok=True)
        if theirs:
            staged.write([*ours, *theirs])
        if gained := sum(entry not in ours for entry in staged.read()):
            self._report.added["scores"] += gained
            written = (name for name in _SCORES if (self._staged / name).exists())
            self.replacements = [(self._staged / name, self._here / name) for name in written]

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
    """Whether ours has all that theirs has."""
    paths = [theirs] if theirs.is_file() else _within(theirs)
    twins = ((path, ours / path.relative_to(theirs)) for path in paths)
    return all(twin.is_file() and filecmp.cmp(path, twin, shallow=False) for path, twin in twins)
