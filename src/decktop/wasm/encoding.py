"""Encodes numbers and whole modules in WebAssembly's binary format."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from decktop.wasm.opcodes import END, I64


class Definition(NamedTuple):
    """A function. Its parameters, other locals and one result are all i64."""

    parameters: int
    locals: int
    body: bytes


@lru_cache(maxsize=4096)
def unsigned(number: int) -> bytes:
    """Encodes a number as unsigned LEB128."""
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + unsigned(number >> 7)


@lru_cache(maxsize=4096)
def signed(number: int) -> bytes:
    """Encodes a number as signed LEB128."""
    if -64 <= number < 64:
        return bytes([number & 127])
    return bytes([number & 127 | 128]) + signed(number >> 7)


def module(functions: Sequence[Definition], exports: Mapping[str, int]) -> bytes:
    """Encodes a module that imports `env.memory`. `exports` gives each name a function's index."""
    arities = range(1 + max(function.parameters for function in functions))
    sections = {
        1: [b"\x60" + _vector([I64] * n) + _vector([I64]) for n in arities],
        2: [_sized(b"env") + _sized(b"memory") + b"\x02\x00\x01"],
        3: [unsigned(function.parameters) for function in functions],
        7: [_sized(name.encode()) + b"\x00" + unsigned(n) for name, n in exports.items()],
        10: [_sized(_vector([unsigned(f.locals) + I64]) + f.body + END) for f in functions],
    }
    return b"\0asm\1\0\0\0" + b"".join(bytes([n]) + _sized(_vector(s)) for n, s in sections.items())


def _vector(items: Collection[bytes]) -> bytes:
    return unsigned(len(items)) + b"".join(items)


def _sized(content: bytes) -> bytes:
    return unsigned(len(content)) + content
