"""Gives numbers to the functions that a program reaches, and addresses to its data."""

from collections.abc import Iterable, Mapping
from types import ModuleType
from typing import Any

from decktop.wasm.code import PRELUDE, Place
from decktop.wasm.functions import Function
from decktop.wasm.subset import Array, Constants, Registers, align

Bindings = Mapping[ModuleType, Mapping[str, object]]
"""For a module that only declares names, what each of them is in this program."""


PREFACE = 16
"""Where a program finds the bytes that it was given, whose address it needs before linking."""


class Linker:
    def __init__(self, bindings: Bindings, preface: bytes) -> None:
        self.end = PREFACE + align(len(preface), 16)
        """The end of the memory laid out so far."""
        self._bindings = bindings
        self._addresses: dict[object, int] = {}
        self.functions: list[Function] = []
        """Those numbered so far."""
        self._indices: dict[Function, int] = {}

    def attribute(self, owner: Any, name: str) -> object:
        if isinstance(owner, type) and issubclass(owner, Registers):
            return Place(8, self._allotted((owner, name), 8), 0)
        return self._bindings[owner][name] if owner in self._bindings else getattr(owner, name)

    def address(self, of: Array | Constants) -> int:
        return self._allotted(
            of, of.width * (of.length if isinstance(of, Array) else len(of.values))
        )

    def _allotted(self, key: object, size: int) -> int:
        if key not in self._addresses:
            self._addresses[key] = self.end
            self.end += align(size, 8)
        return self._addresses[key]

    def index(self, function: Function) -> int:
        if function not in self._indices:
            self._indices[function] = len(PRELUDE) + len(self.functions)
            self.functions.append(function)
        return self._indices[function]

    def constants(self) -> Iterable[tuple[int, bytes]]:
        for item, address in self._addresses.items():
            if isinstance(item, Constants):
                size, is_signed = item.width, item.width == 8
                yield (
                    address,
                    b"".join(v.to_bytes(size, "little", signed=is_signed) for v in item.values),
                )
