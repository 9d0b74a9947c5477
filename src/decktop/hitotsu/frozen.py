"""Containers that cannot change, for games that share their parts."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NoReturn, TypeVar, cast, overload

K = TypeVar("K")
T = TypeVar("T")

NOTES_KEPT = 200
"""How many of a log's notes are ever read, and so how many a copy of it needs."""


class FrozenDict(dict[K, T]):
    """A dictionary that cannot change, but compares, prints and goes into JSON as a plain one."""

    __slots__ = ()

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("this dictionary cannot be changed; make a new one with {**it, key: value}")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenDict, (dict(self),)


def frozen(typed_dict: T) -> T:
    return cast(T, FrozenDict(cast(dict[str, object], typed_dict)))


class Log(Sequence[T]):
    """A sequence that grows in constant time, by sharing all but its last item.

    It also carries notes on its items, which take no part in comparing or printing it.
    """

    __slots__ = ("_chain", "_items", "_length", "_notes")

    def __init__(self, items: Iterable[T] = (), notes: Iterable[Any] = ()) -> None:
        self._items: tuple[T, ...] | None = tuple(items)
        self._length = len(self._items)
        self._chain: Any = None
        for item in self._items:
            self._chain = (self._chain, item)
        self._notes: Any = None
        for note in notes:
            self._notes = (self._notes, note)

    def then(self, item: T, note: Any = None) -> "Log[T]":
        longer: Log[T] = Log.__new__(Log)
        longer._chain, longer._length, longer._items = (self._chain, item), self._length + 1, None
        longer._notes = self._notes if note is None else (self._notes, note)
        return longer

    def notes(self, most: int = NOTES_KEPT) -> list[Any]:
        """Gives the latest notes, oldest first."""
        backwards, chain = [], self._notes
        for _ in range(most):
            if chain is None:
                break
            chain, note = chain
            backwards.append(note)
        return backwards[::-1]

    def _flat(self) -> tuple[T, ...]:
        if self._items is None:
            backwards, chain = [], self._chain
            while chain:
                chain, item = chain
                backwards.append(item)
            self._items = tuple(reversed(backwards))
        return self._items

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[T, ...]: ...
    def __getitem__(self, index: int | slice) -> T | tuple[T, ...]:
        return cast(T, self._chain[1]) if index == -1 and self._chain else self._flat()[index]

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        return iter(self._flat())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Log | tuple | list) and self._flat() == tuple(other)

    def __hash__(self) -> int:
        return hash(self._flat())

    def __repr__(self) -> str:
        return repr(self._flat())

    def __reduce__(self) -> tuple[Any, ...]:
        return Log, (self._flat(), self.notes())
