"""Carries a policy to the workers, be it a lambda, a closure or a notebook's class."""

import io
import marshal
import pickle
import random
from collections.abc import Callable
from types import CodeType
from typing import Any

import cloudpickle
import numpy as np

from decktop.patience import Move

Policy = Callable[[dict[str, Any], list[Move]], Move | str | None]

_GENERATORS: dict[str, Any] = {
    "random": vars(random)["_inst"],
    "numpy": vars(np.random.mtrand)["_rand"],
}
"""These stay behind, or `from random import choice` would bring a copy that `seed` misses."""
_STEADY_MARSHAL = 2
"""The last version whose bytes do not depend on reference counts."""


class _Packer(cloudpickle.Pickler):  # type: ignore[misc]
    def persistent_id(self, value: object) -> str | None:
        return next((name for name, each in _GENERATORS.items() if each is value), None)

    def reducer_override(self, value: object) -> Any:
        """Keeps the names of source files, for tracebacks, which cloudpickle would drop."""
        if isinstance(value, CodeType):
            return marshal.loads, (marshal.dumps(value, _STEADY_MARSHAL),)
        return super().reducer_override(value)


class _Unpacker(pickle.Unpickler):
    def persistent_load(self, name: str) -> object:
        return _GENERATORS[name]


def packed(policy: object) -> bytes:
    file = io.BytesIO()
    _Packer(file).dump(policy)
    return file.getvalue()


def unpacked(data: bytes) -> Policy:
    """Makes a fresh copy of the policy, with all that it had when it was packed."""
    policy: Policy = _Unpacker(io.BytesIO(data)).load()
    return policy


def seed(deal: int) -> None:
    for generator in _GENERATORS.values():
        generator.seed(deal)


def state_of(policy: Policy, variables: Callable[[], object]) -> object:
    """Gives a value that stays equal only while the policy notes nothing and draws no lots."""
    try:
        return packed((policy, variables(), random.getstate(), np.random.get_state()))
    except Exception:
        return object()
