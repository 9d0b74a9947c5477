"""Finds a design, by path or by catalogue name, and makes games of it."""

import json
import operator
import os
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any, get_args

from decktop.core.errors import Fault, FileError, InputError, did_you_mean, quoted
from decktop.core.random import SEEDS
from decktop.core.text import Text, decode, read_bytes
from decktop.patience import shelves
from decktop.patience.design.check import check_design
from decktop.patience.design.choosing import with_options
from decktop.patience.design.options import Value, value_of
from decktop.patience.design.report import DesignError
from decktop.patience.engine.dealing import Shuffle, dealt
from decktop.patience.engine.game import Game, PlayWarning
from decktop.patience.engine.likeness import design_key
from decktop.patience.engine.turn import Turn
from decktop.patience.engine.written import reading

Source = str | os.PathLike[str] | Mapping[str, Any]


class Design:
    """A checked solitaire. Get one from `load`.

    Designs are equal if they say the same once their options are settled.
    """

    def __init__(self, text: Text) -> None:
        self._rules, faults = check_design(text)
        file = self._rules.file
        self.name: str = file.name
        self.family: str | None = file.family
        self.aliases: tuple[str, ...] = tuple(file.aliases)
        words = self._rules.options.words
        self.options: dict[str, Value] = {name: value_of(word) for name, word in words.items()}
        self.warnings: tuple[Fault, ...] = tuple(faults)

    def deal(self, seed: int = 1, *, shuffle: Shuffle = "standard") -> Game:
        """Deals a game. A seed, from 0 to 4,294,967,295, gives the same one on every machine.

        With `shuffle="microsoft"` it is a deal number of Microsoft's FreeCell. That raises
        `ValueError` for a design of more than one pack.
        """
        if shuffle not in get_args(Shuffle):
            raise InputError(f'shuffle is "standard" or "microsoft", not {quoted(shuffle)}')
        board = dealt(self._rules, deal_number(seed), shuffle)
        if board.cut:
            warnings.warn(f"the deal was cut short: {board.cut}", PlayWarning, stacklevel=2)
        return Game(Turn(board), shuffle=shuffle)

    def start(self, position: str | Mapping[str, Any], seed: int = 1) -> Game:
        """Starts a game from a position, or from the text of a board. Raises `PositionError`.

        `seed` decides later shuffles.
        """
        board, doubt = reading.read(self._rules, position, deal_number(seed))
        if doubt:
            warnings.warn(doubt, PlayWarning, stacklevel=2)
        return Game(Turn(board))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Design):
            return NotImplemented
        return design_key(self._rules) == design_key(other._rules)

    def __hash__(self) -> int:
        return hash(design_key(self._rules))

    def __deepcopy__(self, _: object) -> "Design":
        return self

    def __repr__(self) -> str:
        return f"<Design {self.name!r}>"


def deal_number(seed: int) -> int:
    """Turns a seed into a plain integer. Raises `InputError` if it is no deal's number."""
    if not 0 <= (number := operator.index(seed)) < SEEDS:
        raise InputError(f"a deal number is from 0 to {SEEDS - 1}, not {number}")
    return number


def catalogue() -> dict[str, Path]:
    """Lists the designs that come with Decktop, by the name that `load` takes."""
    return {name: shelves.path_of(name) for name in shelves.index()}


def read(design: Source, options: Mapping[str, object] | None = None) -> Text:
    """Reads a design's text, with the choices written into it. Raises `DesignError`."""
    if not isinstance(options, Mapping | None):
        raise TypeError(f'options are a dict, such as {{"draw": 3}}, not {quoted(options)}')
    try:
        text = _from_data(design) if isinstance(design, Mapping) else _from_file(design)
    except FileError as error:
        raise DesignError(error.faults) from None
    return with_options(text, options or {})


def _from_data(design: Mapping[str, Any]) -> Text:
    try:
        return Text("design", json.dumps(dict(design), indent=2, allow_nan=False))
    except (TypeError, ValueError, RecursionError) as error:
        raise FileError([Fault("design", f"this is not JSON data: {error}")]) from None


def _from_file(design: str | os.PathLike[str]) -> Text:
    """Reads a file, or failing that a game of the catalogue."""
    path = Path(design)
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on an over-long name)
        if isinstance(design, str) and design.lower() in shelves.index():
            return shelves.text_of(design.lower())
        if path.parent == Path() and not os.path.exists(path):  # noqa: PTH110
            message = f"no such file, and no such game in the catalogue{_advice(path.stem)}"
            raise FileError([Fault(os.fspath(design), message)])
    return decode(read_bytes(path), str(path))


def _advice(name: str) -> str:
    """Suggests the games that have this title or alias, which several may, or else a like name."""

    def letters(title: str) -> str:
        return "".join(filter(str.isalnum, title.lower()))

    by_file: dict[str, str] = {}
    for id, entry in shelves.index().items():
        if letters(name) in map(letters, (entry.title, *entry.aliases)):
            by_file.setdefault(entry.file, quoted(id))
    if not by_file:
        return did_you_mean(name, shelves.index())
    return f"; did you mean {' or '.join(by_file.values())}?"


def load(design: Source, options: Mapping[str, object] | None = None) -> Design:
    """Reads a design, given its path, its name in the catalogue or a dict. Raises `DesignError`.

    >>> load("klondike", options={"draw": 3}).name
    'Klondike (draw three)'
    """
    return Design(read(design, options))
