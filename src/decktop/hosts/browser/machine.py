"""The machine that the browser's own WebAssembly gives.

It has one memory for good, since a browser frees a dropped one only when it sees fit.
"""

from typing import Any

from decktop.wasm.machine import PAGE, PORTABLE_MEMORY_MB, Displaced


class BrowserMachine:
    most_memory = PORTABLE_MEMORY_MB * 2**20

    def __init__(self, engine: Any) -> None:
        """`engine` is the module `engine.js`."""
        self._engine = engine
        self._owner: _Instance | None = None

    def compile(self, binary: bytes) -> Any:
        return self._engine.compile(binary)

    def instantiate(self, module: Any, pages: int) -> "_Instance":
        self._owner = None
        if not self._engine.instantiate(module, self.most_memory // PAGE):
            raise OSError(f"the browser would not give it {PORTABLE_MEMORY_MB} MiB of memory")
        self._owner = _Instance(self)
        return self._owner

    def engine_for(self, instance: "_Instance") -> Any:
        if instance is not self._owner:
            raise Displaced("another search has taken its memory")
        return self._engine


class _Instance:
    def __init__(self, machine: BrowserMachine) -> None:
        self._machine = machine

    def call(self, name: str, *arguments: int) -> int:
        return int(self._machine.engine_for(self).call(name, *arguments))

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._machine.engine_for(self).read(address, size).to_bytes())

    def write(self, address: int, content: bytes) -> None:
        self._machine.engine_for(self).write(address, content)
