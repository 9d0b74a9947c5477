"""Compiles kernel functions to a program, and runs it on the host's machine."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from types import FunctionType
from typing import cast

from decktop.wasm import encoding
from decktop.wasm.code import PRELUDE
from decktop.wasm.functions import syntax_of
from decktop.wasm.linking import PREFACE, Bindings, Linker
from decktop.wasm.machine import PAGE, Machine
from decktop.wasm.subset import WORD, align
from decktop.wasm.translation import Translation

Export = Callable[..., object]

_supplied: Machine | None = None


def use_machine(machine: Machine | None) -> None:
    """Sets the machine for this process. A host calls it where its jobs run. None is wasmtime."""
    global _supplied  # noqa: PLW0603
    _supplied = machine


def current_machine() -> Machine:
    """Returns the host's machine, or else wasmtime. Raises `OSError` if that cannot be loaded."""
    if _supplied is not None:
        return _supplied
    from decktop.wasm.wasmtime_machine import WASMTIME

    return WASMTIME


class Program:
    def __init__(
        self,
        exports: Iterable[Export],
        bindings: Bindings,
        preface: bytes = b"",
        machine: Machine | None = None,
    ) -> None:
        self.machine, linker = machine or current_machine(), Linker(bindings, preface)
        indices = {e.__name__: linker.index(syntax_of(cast(FunctionType, e))) for e in exports}
        # The list grows as each function numbers those that it calls.
        functions = [Translation(function, linker).definition() for function in linker.functions]
        self.module = self.machine.compile(encoding.module([*PRELUDE, *functions], indices))
        self.constants = [(PREFACE, preface), *linker.constants()]
        self.heap = align(linker.end, PAGE)
        """Where the memory that is free for any use begins."""


class Sandbox:
    """A program at work in a memory, which is all that it can touch. Its heap is not cleared."""

    def __init__(self, program: Program, memory: int, least_heap: int = 0) -> None:
        """Takes so many bytes in all, or what the machine has if that is less."""
        least, most = program.heap + least_heap, program.machine.most_memory
        if least > most:
            raise OSError(f"this design needs more than the {most >> 20} MiB that it has here")
        self.heap, self.end = program.heap, align(max(least, min(memory, most)), PAGE)
        self.instance = program.machine.instantiate(program.module, self.end // PAGE)
        self.instance.write(0, bytes(program.heap))
        for address, content in program.constants:
            self.instance.write(address, content)

    def call(self, export: Export, *arguments: int) -> int:
        return self.instance.call(export.__name__, *arguments)

    def words(self, address: int, count: int) -> Sequence[int]:
        return array("q", self.instance.read(address, WORD * count))
