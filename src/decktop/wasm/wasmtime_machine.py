"""The machine that wasmtime gives. It is imported only where no host has supplied another."""

import ctypes
import mmap
import sys
from typing import cast

try:
    import wasmtime
except (ImportError, OSError, RuntimeError) as error:  # the last on a machine that it does not know
    raise OSError(
        "the solver needs wasmtime, which runs only in 64-bit Python on x86-64 or ARM64,"
        f" and it could not be loaded ({error})"
    ) from None

_HUGE_PAGE = 2**21


class WasmtimeInstance:
    def __init__(self, store: wasmtime.Store, module: wasmtime.Module, pages: int) -> None:
        try:
            memory = wasmtime.Memory(store, wasmtime.MemoryType(wasmtime.Limits(pages, pages)))
        except wasmtime.WasmtimeError:
            # wasmtime reserves all that an address can reach, however little is asked for.
            raise OSError("the search could not reserve 4 GiB of address space") from None
        self._store, self._exports = (
            store,
            wasmtime.Instance(store, module, [memory]).exports(store),
        )
        buffer = memory.get_buffer_ptr(store)
        vars(buffer)["store"] = store  # so that no view outlives the memory
        self.memory = memoryview(buffer).cast("B")
        _use_huge_pages(ctypes.addressof(buffer) + _HUGE_PAGE, len(buffer) - _HUGE_PAGE)

    def call(self, name: str, *arguments: int) -> int:
        return int(cast(wasmtime.Func, self._exports[name])(self._store, *arguments))

    def read(self, address: int, size: int) -> bytes:
        return bytes(self.memory[address : address + size])

    def write(self, address: int, content: bytes) -> None:
        self.memory[address : address + len(content)] = content


class _Wasmtime:
    most_memory = 2**32 - 2**23

    def __init__(self) -> None:
        config = wasmtime.Config()
        config.parallel_compilation = False  # its threads would not survive a fork
        self._engine = wasmtime.Engine(config)

    def compile(self, binary: bytes) -> wasmtime.Module:
        return wasmtime.Module(self._engine, binary)

    def instantiate(self, module: wasmtime.Module, pages: int) -> WasmtimeInstance:
        return WasmtimeInstance(wasmtime.Store(self._engine), module, pages)


WASMTIME = _Wasmtime()


def _use_huge_pages(start: int, size: int) -> None:
    """Asks Linux for huge pages, without which a large hash table waits mostly on page tables."""
    if sys.platform == "linux" and size > 0:
        advise = ctypes.CDLL(None).madvise
        advise(ctypes.c_void_p(start), ctypes.c_size_t(size), mmap.MADV_HUGEPAGE)
