"""Finds damage in a write-ahead log, which SQLite would drop and write over without a word.

The format is that of sqlite.org/fileformat2.html, section 4.
"""

import struct
from pathlib import Path

_HEADER = struct.Struct(">4I8s2I")
_FRAME = struct.Struct(">2I8s2I")
_BYTE_ORDERS = {0x377F0682: "<", 0x377F0683: ">"}


def is_damaged(path: Path) -> bool:
    """Whether commits lie beyond a fault. The last may be torn by a kill, so it does not count."""
    log = path.read_bytes()
    if len(log) <= _HEADER.size:
        return False
    magic, _, page_size, _, salt, *sums = _HEADER.unpack_from(log)
    order = _BYTE_ORDERS.get(magic)
    if order is None or _summed(log[:24], order, [0, 0]) != sums:
        return True
    is_sound, commits_lost, size = True, 0, _FRAME.size + page_size
    for start in range(_HEADER.size, len(log) - size + 1, size):
        _, is_commit, its_salt, *its_sums = _FRAME.unpack_from(log, start)
        if is_sound:
            summed = log[start : start + 8] + log[start + _FRAME.size : start + size]
            sums = _summed(summed, order, sums)
            is_sound = (its_salt, its_sums) == (salt, sums)
        # A frame with another salt is left from before the log last began again.
        commits_lost += bool(is_commit) and its_salt == salt and not is_sound
    return commits_lost > 1


def _summed(content: bytes, order: str, sums: list[int]) -> list[int]:
    first, second = sums
    for even, odd in struct.iter_unpack(f"{order}2I", content):
        first = (first + even + second) & 0xFFFFFFFF
        second = (second + odd + first) & 0xFFFFFFFF
    return [first, second]
