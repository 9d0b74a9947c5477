"""The WebAssembly machine, which is a part that a host can supply."""

from collections.abc import Hashable
from typing import Any, Protocol

PAGE = 2**16
PORTABLE_MEMORY_MB = 64
"""What every machine has. Work whose result must be the same on all of them asks for no more."""


class Instance(Protocol):
    """A module with a memory. One thread uses it at a time."""

    def call(self, name: str, *arguments: int) -> int:
        """Calls an export. Its arguments and its result are signed 64-bit integers."""

    def read(self, address: int, size: int) -> bytes: ...

    def write(self, address: int, content: bytes) -> None: ...


class Displaced(OSError):
    """An instance was called after a later one had been given its memory."""


class Machine(Hashable, Protocol):
    most_memory: int
    """The bytes that an instance can have."""

    def compile(self, binary: bytes) -> Any:
        """Compiles a module in the binary format, whose only import is `env.memory`."""

    def instantiate(self, module: Any, pages: int) -> Instance:
        """Gives a module a memory, or raises `OSError` if there is none to be had.

        A machine may have only one, which it takes from the instance before without clearing it.
        """
