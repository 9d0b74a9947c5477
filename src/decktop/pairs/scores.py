"""The file of best moves and times. Whatever happens to it, a record only improves."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NotRequired, TypedDict

from decktop.core import text
from decktop.core.errors import FileError
from decktop.core.files import write_whole
from decktop.core.jsonc import Document

_FLAT_OBJECT = re.compile(r'\{\s*"(?>[^"\\\n]|\\.)*+"(?>[^{}"]|"(?>[^"\\\n]|\\.)*+")*+\}')


class Entry(TypedDict):
    source: str
    pairs: NotRequired[int]
    """The original, and Decktop 0.1.0, did not record the size of the game."""
    moves: int
    ms: int


class Scores:
    """Raises `OSError` where the file cannot be read, and then leaves it as it is."""

    def __init__(self, folder: Path, tell: Callable[[str], object] = lambda _: None) -> None:
        self._tell = tell
        self._file = folder / "scores.json"
        self._spare = folder / "scores.spare.json"

    def read(self) -> list[Entry]:
        try:
            data = _read(self._file)
        except FileNotFoundError:
            return []
        listed = _listed(data)
        if listed is not None and all(map(_is_entry, listed)):
            return _best(listed)
        recovered = _best([*self._spare_entries(), *(listed or _salvaged(data))])
        self._set_aside(recovered)
        return recovered

    def write(self, entries: Iterable[Entry]) -> None:
        data = _encoded(_best([*self.read(), *entries]))
        self._file.parent.mkdir(parents=True, exist_ok=True)
        write_whole(self._file, data)
        with suppress(OSError):
            write_whole(self._spare, data)

    def _spare_entries(self) -> list[Any]:
        try:
            return _listed(_read(self._spare)) or []
        except OSError:
            return []

    def _set_aside(self, recovered: list[Entry]) -> None:
        """Copies, then replaces: a kill just after a rename would leave no scores at all."""
        names = (self._file.with_name(f"scores.damaged-{number}.json") for number in count(1))
        place = next(name for name in names if not name.exists())
        write_whole(place, self._file.read_bytes())
        write_whole(self._file, _encoded(recovered))
        self._tell(f"Pairs' damaged scores went to {place}; those that could be read are kept.")


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(text.MAX_BYTES + 1)


def _parsed(content: str) -> Any:
    return Document(text.Text("scores.json", content)).value


def _listed(data: bytes) -> list[Any] | None:
    """None if the file is damaged."""
    try:
        value = _parsed(text.decode(data, "scores.json").content)
    except FileError:
        return None
    packs = value.get("packs") if isinstance(value, dict) else None
    return packs if isinstance(packs, list) else None


def _salvaged(data: bytes) -> list[Any]:
    """The entries that are still whole in a damaged file."""
    content = data.decode(json.detect_encoding(data), "replace")
    found = []
    for match in _FLAT_OBJECT.finditer(content):
        with suppress(FileError):
            found.append(_parsed(match[0]))
    return found


def _is_entry(value: Any) -> bool:
    is_named = isinstance(value, dict) and isinstance(value.get("source"), str)
    return is_named and _is_count(value.get("moves")) and _is_count(value.get("ms"))


def _is_count(value: Any) -> bool:
    return (type(value) is int or (type(value) is float and value.is_integer())) and value >= 0


def _best(values: Iterable[Any]) -> list[Entry]:
    best: dict[tuple[str, int | None], Entry] = {}
    for value in filter(_is_entry, values):
        source = value["source"]
        pairs = int(value["pairs"]) if _is_count(value.get("pairs")) else None
        known = best.get((source, pairs), value)
        moves, ms = min(known["moves"], value["moves"]), min(known["ms"], value["ms"])
        best[source, pairs] = {"source": source, "moves": int(moves), "ms": int(ms)}
        if pairs is not None:
            best[source, pairs]["pairs"] = pairs
    return list(best.values())


def _encoded(entries: list[Entry]) -> bytes:
    lines = ",".join(f"\n  {json.dumps(entry)}" for entry in entries)
    return f'{{"version": 1, "packs": [{lines}\n]}}\n'.encode()
