"""Action masks, and a space that chooses by them quickly."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

_INT8, _BOOL = np.dtype(np.int8), np.dtype(np.bool_)


def mask_of(actions: Iterable[int], size: int) -> NDArray[np.int8]:
    flags = bytearray(size)
    for action in actions:
        flags[action] = 1
    return np.frombuffer(flags, np.int8)


class ActionSpace(Discrete[np.int64]):
    """A `Discrete`. Gymnasium's own masked choice costs about as much as a step of Hitotsu."""

    def sample(self, mask: NDArray[Any] | None = None, probability: Any = None) -> np.int64:
        if isinstance(mask, np.ndarray) and mask.dtype == _INT8 and probability is None:
            is_mask = mask.shape == (int(self.n),) and not mask.tobytes().translate(None, b"\0\1")
            if is_mask and len(allowed := mask.view(_BOOL).nonzero()[0]):
                chosen: np.int64 = allowed[int(self.np_random.random() * len(allowed))]
                return self.start + chosen
        return super().sample(mask, probability)
