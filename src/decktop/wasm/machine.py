"""The WebAssembly machine, which is a part that a host can supply."""

from collections.abc import Hashable
from typing import Any, Protocol

PAGE = 2**16


class Instance(Protocol):
    """A module with a memory of its own. One thread uses it at a time."""

    def call(self, name: str, *arguments: int) -> int:
        """Calls an export. Its arguments and its result are signed 64-bit integers."""

    def read(self, address: int, size: int) -> bytes: ...

    def write(self, address: int, content: bytes) -> None: ...


class Machine(Hashable, Protocol):
    def compile(self, binary: bytes) -> Any:
        """Compiles a module in the binary format, whose only import is `env.memory`."""

    def instantiate(self, module: Any, pages: int) -> Instance:
        """Gives a module a zeroed memory, or raises `OSError` if there is none to be had."""
