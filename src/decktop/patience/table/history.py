"""The patches that undo or redo goes through, at a cost that does not grow with their number.

Older ones are sealed into pages of JSON, which are stored once and parsed only when reached.
"""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from hashlib import blake2b
from itertools import islice
from typing import NamedTuple

from decktop.core.playable import Json, Refused
from decktop.patience.table.saving import Flat

PAGE = 128


class _Page(NamedTuple):
    key: str
    text: str

    @classmethod
    def of(cls, patches: tuple[Flat, ...]) -> "_Page":
        text = json.dumps(patches, separators=(",", ":"))
        return cls(_digest(text), text)

    def patches(self) -> tuple[Flat, ...]:
        if _digest(self.text) != self.key:
            raise Refused("The record of this game's earlier moves is damaged.")
        return tuple(json.loads(self.text))


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=10).hexdigest()


@dataclass(frozen=True)
class History:
    """A stack. Reaching a page that is damaged raises `Refused`."""

    pages: tuple[_Page, ...] = ()
    top: tuple[Flat, ...] = ()

    def __len__(self) -> int:
        return PAGE * len(self.pages) + len(self.top)

    def __reversed__(self) -> Iterator[Flat]:
        yield from reversed(self.top)
        for page in reversed(self.pages):
            yield from reversed(page.patches())

    def pushed(self, patch: Flat) -> "History":
        return History(self.pages, (*self.top, patch))._sealed()

    def _sealed(self) -> "History":
        """A page's worth stays open, so that undo and redo do not open and seal one in turn."""
        starts = range(0, len(self.top) - 2 * PAGE + 1, PAGE)
        if not starts:
            return self
        new = (_Page.of(self.top[start : start + PAGE]) for start in starts)
        return History((*self.pages, *new), self.top[starts[-1] + PAGE :])

    def popped(self) -> tuple[Flat, "History"]:
        pages, top = self.pages, self.top
        if not top:
            pages, top = pages[:-1], pages[-1].patches()
        return top[-1], History(pages, top[:-1])

    def latest(self, most: int) -> "History":
        """With no page, so that its dump stands alone."""
        return History(top=tuple(islice(reversed(self), most))[::-1])

    def dump(self, pages: dict[str, str] | None) -> list[Json]:
        """Its pages' keys, then its patches. With no `pages` to fill, all of it as patches."""
        if pages is None:
            return [*reversed(self)][::-1]
        pages.update(self.pages)
        return [*(page.key for page in self.pages), *self.top]

    @classmethod
    def load(cls, saved: list[Json], pages: Mapping[str, str]) -> "History":
        sealed = tuple(_Page(key, pages[key]) for key in saved if isinstance(key, str))
        return cls(sealed, tuple(saved[len(sealed) :]))._sealed()
