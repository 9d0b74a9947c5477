"""Changes JSON by values and a board by words, since most changes to bytes only spoil them."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random
from typing import Any

_ODD: list[object] = [
    *(None, True, False, [], {}, [[]], [None], {"": None}, "", " ", "\0", "\ud800", "²", "٣", "İß"),
    *(-1, 0, 1, 2, 13, 14, 52, 208, 1000, 2**31 - 1, 2**31, 2**53, 2**63, -(2**63), 10**30),
    *(0.5, 1.0, -0.0, 1e308, 10**400, float("inf"), float("nan"), "9" * 5000, "{0}%s*"),
]

Slot = tuple[Any, Any]
"""A list or an object, and a key of it."""


def _slots(value: Any) -> Iterator[Slot]:
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _slots(value[key])


def _rearranged(text: bytes, chance: Random) -> bytes:
    """Moves a word or a line, so that a board keeps all its cards."""
    parts = re.findall(chance.choice((rb"[^ ,\n]+[ ,]?|[ ,\n]", rb".*\n|.+")), text)
    part = parts.pop(chance.randrange(len(parts)))
    parts.insert(chance.randint(0, len(parts)), part)
    return b"".join(parts)


class Mutator:
    def __init__(
        self, seeds: list[bytes], words: list[str], of_bytes: Callable[[bytes, int], bytes]
    ) -> None:
        self._words, self._of_bytes = words, of_bytes
        seen: dict[str, dict[str, None]] = defaultdict(dict)
        for seed in seeds:
            with suppress(ValueError):
                for holder, key in _slots(json.loads(seed)):
                    seen[key if isinstance(key, str) else ""][json.dumps(holder[key])] = None
        self._seen = {key: list(values) for key, values in seen.items()}
        self._keys = list(seen)

    def __call__(self, data: bytes, most: int, seed: int) -> bytes:
        chance = Random(seed)
        with suppress(ValueError, RecursionError, IndexError):
            if chance.random() < 0.85 and isinstance(value := json.loads(data), dict | list):
                for _ in range(chance.choice((1, 1, 1, 2, 4))):
                    self._change(*chance.choice(list(_slots(value))), chance)
                return json.dumps(value, separators=(",", ":")).encode()[:most]
        if data.startswith(b"# ") and chance.random() < 0.5:
            return _rearranged(data, chance)
        return self._of_bytes(data, most)

    def _known(self, key: Any, chance: Random) -> Any:
        """A value that some seed has under this key."""
        return json.loads(chance.choice(self._seen.get(key) or self._seen.get("") or ["0"]))

    def _change(self, holder: Any, key: Any, chance: Random) -> None:
        old = holder[key]
        match chance.randrange(9):
            case 0:
                del holder[key]
            case 1 if isinstance(holder, list):
                holder.insert(chance.randrange(len(holder)), json.loads(json.dumps(old)))
            case 1 | 2 if isinstance(holder, dict):
                name = chance.choice(self._keys if chance.random() < 0.8 else self._words)
                holder[name] = self._known(name, chance)
            case 3 | 4:
                holder[key] = json.loads(json.dumps(chance.choice(_ODD)))
            case 5 | 6 if isinstance(old, str):
                changed = self._of_bytes(old.encode(errors="replace") or b" ", len(old) + 40)
                holder[key] = changed.decode(errors="ignore")
            case 5 | 6 if type(old) is int:
                holder[key] = old + chance.randint(-3, 3)
            case 7 if isinstance(old, str):
                holder[key] = chance.choice(self._words)
            case _:
                holder[key] = self._known(key, chance)
