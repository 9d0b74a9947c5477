"""The contract for what a game stores beside its tables and results."""

import sqlite3
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import ClassVar, NamedTuple

from decktop.store import Store
from decktop.store.backup.merging import Report
from decktop.store.rows import Parsers


class Restore(NamedTuple):
    """A backup on its way into a data folder."""

    ours: sqlite3.Connection
    """In the transaction that takes in the whole backup."""
    theirs: sqlite3.Connection
    """A checked copy, which may be changed."""
    folder: Path
    their_folder: str
    """The data folder that the backup was made from."""
    staged: Path
    """Holds the backup's files, each at its path within a data folder."""
    has_files: bool
    """As in `Parts`. A host without files holds its whole data folder in memory."""
    report: Report
    additions: dict[Path, Path]
    """New places, each with a staged path that goes there, and comes back if the restore fails."""
    replacements: dict[Path, Path]
    """Likewise, but moved last, since each may write over a file."""


class Documents:
    """A game's own SQL tables and files. By default it has none."""

    sql_tables: ClassVar[Parsers] = {}
    """Those that the store's migrations make for it."""
    folder: str | None = None
    """The name of its folder in the data folder."""
    kinds: tuple[str, ...] = ()
    """What `merge` counts in its report, in the plural."""

    def prepare(self, store: Store) -> None:
        """Makes the stored documents fit to be read, at each start. Raises `StoreError`."""
        store.quarantine_rows(self.sql_tables)

    def files(self, data: Path) -> Iterable[Path]:
        """Lists the files of its folder that a backup of the data folder takes."""
        return ()

    def merge(self, restore: Restore) -> Mapping[str, str]:
        """Takes in a backup's documents. Gives the new name of each table that must follow one."""
        return {}

    def counted(self, kind: str, n: int) -> str:
        """Words a number of one of its `kinds`."""
        return f"{n} {kind.removesuffix('s') if n == 1 else kind}"

    def titles(self, store: Store) -> Mapping[str, tuple[str, str]]:
        """Gives titles for the statistics by table, each with a word to part it from its like."""
        return {}

    def worded_title(self, name: str, title: str) -> str:
        """Gives a table's stored title as a message, if it has a translation."""
        return title
