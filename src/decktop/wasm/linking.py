"""Gathers the functions that a program reaches, and lays out its memory."""

from collections.abc import Callable, Iterable, Mapping
from types import FunctionType, ModuleType
from typing import Any, cast

from decktop.wasm.code import PRELUDE, Place
from decktop.wasm.functions import Function, syntax_of
from decktop.wasm.subset import Array, Registers, Table
from decktop.wasm.translation import Translation

Bindings = Mapping[ModuleType, Mapping[str, object]]
"""For a module that only declares names, what each of them is in this program."""


PREFACE = 16
"""Where a program finds the bytes that it was given, whose address it needs before linking."""


def aligned(size: int, unit: int) -> int:
    """Rounded up to a multiple of `unit`."""
    return -(-size // unit) * unit


class Linker:
    def __init__(self, bindings: Bindings, preface: bytes) -> None:
        self.end = PREFACE + aligned(len(preface), 16)
        """Of the memory laid out so far."""
        self._bindings = bindings
        self._addresses: dict[object, int] = {}
        self._functions: list[Function] = []
        self._names: dict[Function, str] = {}

    def attribute(self, owner: Any, name: str) -> object:
        if isinstance(owner, type) and issubclass(owner, Registers):
            return Place(8, self._allotted((owner, name), 8), 0)
        return self._bindings[owner][name] if owner in self._bindings else getattr(owner, name)

    def address(self, of: Array | Table) -> int:
        return self._allotted(
            of, of.width * (of.length if isinstance(of, Array) else len(of.values))
        )

    def _allotted(self, key: object, size: int) -> int:
        if key not in self._addresses:
            self._addresses[key] = self.end
            self.end += aligned(size, 8)
        return self._addresses[key]

    def name(self, function: Function) -> str:
        if function not in self._names:
            self._names[function] = f"${function.node.name}.{len(self._functions)}"
            self._functions.append(function)
        return self._names[function]

    def text(self, exports: Iterable[Callable[..., object]]) -> str:
        parts = ['(import "host" "memory" (memory 1))', PRELUDE]
        for export in exports:
            name = self.name(syntax_of(cast(FunctionType, export)))
            parts.append(f'(export "{export.__name__}" (func {name}))')
        # The list grows as each function names those that it calls.
        parts += (Translation(each, self).text(self._names[each]) for each in self._functions)
        return "(module {})".format("\n".join(parts))

    def tables(self) -> Iterable[tuple[int, bytes]]:
        for table, address in self._addresses.items():
            if isinstance(table, Table):
                size, is_signed = table.width, table.width == 8
                yield (
                    address,
                    b"".join(v.to_bytes(size, "little", signed=is_signed) for v in table.values),
                )
