"""Finds the cards in a line of text, however they are spelt and parted."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from decktop.patience.cards import UNSEEN
from decktop.patience.engine.position import PositionError
from decktop.patience.limits import MAX_CARDS

_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS")
_SIGN, _RANK = "[♣♦♥♠♧♢♡♤]", "(?:10|[2-9ATJQK])"
_RANK_FIRST = re.compile(f"({_RANK})([CDHS]|{_SIGN})", re.IGNORECASE)
_SIGN_FIRST = re.compile(f"({_SIGN})({_RANK})", re.IGNORECASE)
_BUILT_UP = re.compile(f"([CDHS]|{_SIGN})-({_RANK}|0)", re.IGNORECASE)
_UNSEEN = re.compile(r"(?:(\d{1,4})[x×*])?(?:\?\??|##|xx)(?:[x×*](\d{1,4}))?", re.IGNORECASE)
_GAP = re.compile(r"[-–—_.·*]{1,2}|empty", re.IGNORECASE)
_WORD = re.compile(r"[\t,;|]|[^\s,;|\"'`“”()\[\]]+")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\ufe0e\ufe0f\u200b\u200e\u200f"))


class BoardError(PositionError):
    """A written board that cannot be read. Line 0 means the text as a whole."""

    def __init__(self, reason: str, line: int = 0) -> None:
        super().__init__((), reason)
        self.args, self.line = (reason, line), line

    def __str__(self) -> str:
        return f"position, line {self.line}: {self.reason}" if self.line else super().__str__()


class Word(NamedTuple):
    face: str
    """Such as "TH" or "??". It is empty for a gap."""
    line: int = 0
    is_lower: bool | None = None
    """None if its spelling has no case."""
    is_marked: bool = False
    """Written as face-down, in angle brackets."""
    is_built: bool = False
    """Written as fc-solve writes a foundation, so it stands for the cards under it too."""
    middle: float = 0
    """Where it is in its line, in characters."""
    cell: int = 0
    """How many commas, tabs or their like come before it."""


def plain(line: str) -> str:
    """Evens out spellings, and leaves each card about where it is in the line."""
    line = unicodedata.normalize("NFKC", line).translate(_INVISIBLE).replace("、", ",")
    line = re.sub(r"\x1b\[[\d;]*m", "", line)  # a terminal's colours
    line = re.sub(r"\[(\d+) face-down\]", r"??x\1", line)
    return re.sub(rf"(?i)(?<!\S)({_RANK}) ({_SIGN})(?!\w)", r"\1\2 ", line)


def split(text: str, line: int = 0) -> tuple[list[Word], list[str]]:
    """Gives the cards and gaps of a `plain` text, and the words that are neither."""
    words, others, cell = list[Word](), list[str](), 0
    for match in _WORD.finditer(text):
        if match[0] in "\t,;|":
            cell += 1
        elif found := list(_read(match[0])):
            width = len(match[0]) / len(found)
            for n, word in enumerate(found[: max(1, 2 * MAX_CARDS - len(words))]):
                middle = match.start() + width * (n + 0.5)
                words.append(word._replace(line=line, middle=middle, cell=cell))
        else:
            others.append(match[0])
    return words, others


def first_card(text: str) -> int:
    """Finds where the first card or gap of a `plain` text begins."""
    return next((m.start() for m in _WORD.finditer(text) if any(_read(m[0]))), len(text))


def _read(text: str) -> Iterator[Word]:
    if marked := re.fullmatch("<([^<>]+)>", text):
        yield from (word._replace(is_marked=True) for word in _read(marked[1]))
    elif _GAP.fullmatch(text):
        yield Word("")
    elif unseen := _UNSEEN.fullmatch(text):
        yield from [Word(UNSEEN)] * min(int(unseen[1] or unseen[2] or 1), MAX_CARDS + 1)
    elif built := _BUILT_UP.fullmatch(text):
        yield Word("" if built[2] == "0" else _card(built[2], built[1]).face, is_built=True)
    elif (text := text.removesuffix(".")).upper() in ("XJ", "JOKER"):
        yield Word("XJ", is_lower=text.islower() if len(text) == 2 else None)
    elif not _RANK_FIRST.sub("", text):
        yield from (_card(rank, suit) for rank, suit in _RANK_FIRST.findall(text))
    elif not _SIGN_FIRST.sub("", text):
        yield from (_card(rank, suit) for suit, rank in _SIGN_FIRST.findall(text))


def _card(rank: str, suit: str) -> Word:
    is_lower = suit.islower() if suit.isalpha() else rank.islower() if rank.isalpha() else None
    return Word((rank.replace("10", "T") + suit.translate(_SIGNS)).upper(), is_lower=is_lower)
