"""The patches that undo or redo goes through, at a cost that does not grow with their number.

Older ones are sealed into chunks of JSON, which are stored once, and parsed and checked only when
they are reached.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import blake2b

from decktop.core.playable import MALFORMED, Json, Refused, require
from decktop.patience.i18n import tr
from decktop.patience.table.hand import Scene
from decktop.patience.table.patches import Flat, check_patches

CHUNK = 128


@dataclass
class _Chunk:
    key: str
    text: str
    is_checked: bool = field(default=False, compare=False)

    @classmethod
    def of(cls, patches: tuple[Flat, ...]) -> "_Chunk":
        text = json.dumps(patches, separators=(",", ":"))
        return cls(_digest(text), text, is_checked=True)

    def patches(self, scene: Scene | None, above: tuple[Flat, ...]) -> tuple[Flat, ...]:
        """Parses it, and given the scene that `above` leads away from, checks it."""
        try:
            patches = tuple(json.loads(self.text))
            require(
                _digest(self.text) == self.key and len(patches) == CHUNK, "not as it was sealed"
            )
            if scene and not self.is_checked:
                check_patches(scene, reversed(patches), after=reversed(above))
                self.is_checked = True
        except MALFORMED:
            raise Refused(tr("The record of this game's earlier moves is damaged.")) from None
        return patches


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=10).hexdigest()


@dataclass(frozen=True)
class History:
    """A stack of patches that lead away from a scene. Reaching a damaged chunk raises `Refused`."""

    chunks: tuple[_Chunk, ...] = ()
    top: tuple[Flat, ...] = ()

    def __len__(self) -> int:
        return CHUNK * len(self.chunks) + len(self.top)

    def pushed(self, patch: Flat) -> "History":
        return History(self.chunks, (*self.top, patch))._sealed()

    def popped(self, scene: Scene) -> tuple[Flat, "History"]:
        opened = self._opened(1, scene)
        return opened.top[-1], History(opened.chunks, opened.top[:-1])

    def latest(self, most: int, scene: Scene) -> "History":
        """Gives the latest patches with no chunk, so that their dump stands alone."""
        return History(top=self._opened(most, scene).top[-most:])

    def checked(self, scene: Scene) -> "History":
        """Checks the patches that were loaded outside chunks, and seals the older of them."""
        check_patches(scene, reversed(self.top))
        return self._sealed()

    def _sealed(self) -> "History":
        """Seals all but a chunk's worth, so that undo and redo do not open and seal one in turn."""
        starts = range(0, len(self.top) - 2 * CHUNK + 1, CHUNK)
        if not starts:
            return self
        new = (_Chunk.of(self.top[start : start + CHUNK]) for start in starts)
        return History((*self.chunks, *new), self.top[starts[-1] + CHUNK :])

    def _opened(self, count: int, scene: Scene | None) -> "History":
        """Opens chunks until `count` patches are outside them."""
        chunks, top = self.chunks, self.top
        while chunks and len(top) < count:
            chunks, top = chunks[:-1], chunks[-1].patches(scene, top) + top
        return History(chunks, top)

    def dump(self, chunks: dict[str, str] | None) -> list[Json]:
        """Lists its chunks' keys and then its patches; with no `chunks` to fill, only patches."""
        if chunks is None:
            return [*self._opened(len(self), None).top]
        chunks.update((chunk.key, chunk.text) for chunk in self.chunks)
        return [*(chunk.key for chunk in self.chunks), *self.top]

    @classmethod
    def load(cls, saved: list[Json], chunks: Mapping[str, str]) -> "History":
        sealed = tuple(_Chunk(key, chunks[key]) for key in saved if isinstance(key, str))
        return cls(sealed, tuple(saved[len(sealed) :]))
