"""Compiles programs, and runs them under wasmtime, where they can touch only their own memory."""

import ctypes
import mmap
import sys
from collections.abc import Callable, Sequence
from functools import cache
from typing import cast

from decktop.wasm.linking import PREFACE, Bindings, Linker, aligned

try:
    import wasmtime
except (ImportError, OSError, RuntimeError) as error:  # the last on a machine that it does not know
    raise OSError(
        "the solver needs wasmtime, which runs only in 64-bit Python on x86-64 or ARM64,"
        f" and it could not be loaded ({error})"
    ) from None

_PAGE = 2**16
_HUGE_PAGE = 2**21
_MOST_MEMORY = 2**32 - 4 * _HUGE_PAGE


@cache
def _engine() -> wasmtime.Engine:
    config = wasmtime.Config()
    config.parallel_compilation = False  # its threads would outlive the job, and not survive a fork
    return wasmtime.Engine(config)


class Program:
    def __init__(
        self, exports: Sequence[Callable[..., object]], bindings: Bindings, preface: bytes = b""
    ) -> None:
        linker = Linker(bindings, preface)
        self.module = wasmtime.Module(_engine(), linker.text(exports))
        self.tables = [(PREFACE, preface), *linker.tables()]
        self.heap = aligned(linker.end, _PAGE)
        """Where the memory that is free for any use begins."""


class Machine:
    """A program with a memory, which costs nothing until touched. For one thread at a time."""

    def __init__(self, program: Program, heap_size: int) -> None:
        self.heap = program.heap
        self.end = aligned(min(program.heap + heap_size, _MOST_MEMORY), _PAGE)
        pages = self.end // _PAGE
        self._store = store = wasmtime.Store(_engine())
        try:
            memory = wasmtime.Memory(store, wasmtime.MemoryType(wasmtime.Limits(pages, pages)))
        except wasmtime.WasmtimeError:
            # wasmtime reserves all that an address can reach, however little is asked for.
            raise OSError("the search could not reserve 4 GiB of address space") from None
        self._exports = wasmtime.Instance(store, program.module, [memory]).exports(store)
        buffer = memory.get_buffer_ptr(store)
        self.memory = memoryview(buffer).cast("B")
        """Valid only while the machine is."""
        _use_huge_pages(ctypes.addressof(buffer) + self.heap, self.end - self.heap)
        for address, content in program.tables:
            self.write(address, content)

    def write(self, address: int, content: bytes) -> None:
        self.memory[address : address + len(content)] = content

    def call(self, function: Callable[..., object], *arguments: int) -> int:
        return int(cast(wasmtime.Func, self._exports[function.__name__])(self._store, *arguments))


def _use_huge_pages(start: int, size: int) -> None:
    """A large hash table spends most of its time on page tables. This is only advice to Linux."""
    if sys.platform == "linux":
        advise = ctypes.CDLL(None).madvise
        advise(ctypes.c_void_p(start), ctypes.c_size_t(size), mmap.MADV_HUGEPAGE)
