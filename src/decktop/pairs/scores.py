"""The file of best moves and times. A record in it only improves."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import reduce
from itertools import count
from pathlib import Path
from typing import Any, NotRequired, TypedDict

from decktop.core.files import write_whole
from decktop.pairs.core import improved
from decktop.pairs.i18n import tr
from decktop.pairs.score_keys import as_json, entry_of


class Entry(TypedDict):
    source: str
    pairs: NotRequired[int]
    """The original, and Decktop 0.1.0, did not record the size of the game."""
    moves: int
    ms: int


class Scores:
    """Reads and writes `scores.json`. If it cannot be read, `OSError` is raised and it stays."""

    def __init__(self, folder: Path, notify: Callable[[str], object] = lambda _: None) -> None:
        self._file, self._notify = folder / "scores.json", notify

    def read(self) -> list[Entry]:
        """Gives the records. A damaged file is first copied aside, and replaced by a sound one."""
        try:
            data = self._file.read_bytes()
        except FileNotFoundError:
            return []
        listed = _listed(data)
        if all(map(_is_entry, listed)):
            return _best(listed)
        with suppress(OSError):  # Decktop 0.1.0 kept a second copy
            listed += _listed(self._file.with_name("scores.spare.json").read_bytes())
        names = (self._file.with_name(f"scores.damaged-{number}.json") for number in count(1))
        aside = next(name for name in names if not name.exists())
        write_whole(aside, data)
        self._replace(recovered := _best(filter(_is_entry, listed)))
        self._notify(
            tr(
                "Pairs' damaged scores went to {file}; those that could be read are kept.",
                file=aside,
            )
        )
        return recovered

    def write(self, entries: Iterable[Entry]) -> None:
        """Merges entries into the file."""
        self._replace(_best([*self.read(), *entries]))

    def _replace(self, entries: list[Entry]) -> None:
        self._file.parent.mkdir(parents=True, exist_ok=True)
        write_whole(self._file, json.dumps({"version": 1, "packs": entries}, indent=2).encode())


def _listed(data: bytes) -> list[Any]:
    """Gives the items of a file's list. A file with no list counts as one bad item."""
    with suppress(ValueError, RecursionError):
        match json.loads(data, parse_float=_number):
            case {"packs": list(packs)}:
                return packs
    return [None]


def _number(text: str) -> float:
    """Reads 8.0 as 8."""
    return int(number) if (number := float(text)).is_integer() else number


def _is_entry(value: Any) -> bool:
    match value:
        case {"source": str(), "moves": moves, "ms": ms}:
            return all(type(n) is int and n >= 0 for n in (moves, ms, value.get("pairs", 0)))
    return False


def _best(entries: Iterable[Entry]) -> list[Entry]:
    return as_json(reduce(improved, map(entry_of, entries), {}))
