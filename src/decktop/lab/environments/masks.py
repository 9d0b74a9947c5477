"""Action masks, and spaces that choose by them quickly."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete, MultiDiscrete
from numpy.typing import NDArray

from decktop.core.errors import InputError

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


class ActionSpaces(MultiDiscrete[np.int64]):
    """A `MultiDiscrete` of like spaces. It also takes its masks as one array, and is then quick."""

    def sample(self, mask: Any = None, probability: Any = None) -> NDArray[np.int64]:
        """Where a row of the mask allows nothing it gives 0, as Gymnasium's spaces do."""
        if not isinstance(mask, np.ndarray) or probability is not None:
            return super().sample(mask, probability)
        rows, size = len(self.nvec), int(self.nvec[0])
        if mask.shape != (rows, size) or mask.dtype not in (_INT8, _BOOL):
            wanted = f"int8 or bool with the shape {rows, size}"
            raise InputError(f"the mask must be {wanted}, not {mask.dtype} with {mask.shape}")
        allowed = _places(mask)
        starts = np.arange(rows + 1) * size
        bounds = allowed.searchsorted(starts)
        counts = bounds[1:] - bounds[:-1]
        picks = bounds[:-1] + (self.np_random.random(rows) * counts).astype(np.int64)
        return np.where(counts, np.append(allowed, 0)[picks] - starts[:-1], 0)


def _places(mask: NDArray[Any]) -> NDArray[np.intp]:
    """Does what `np.flatnonzero` does, but faster where nearly all is zero."""
    packed = np.packbits(mask.view(_BOOL))
    used = np.flatnonzero(packed != 0)
    bits = np.flatnonzero(np.unpackbits(packed[used]).view(_BOOL))
    places: NDArray[np.intp] = used[bits >> 3] * 8 + (bits & 7)
    return places
