"""The small network that scores a choice. It reckons in whole numbers, so every machine agrees."""

import json
import struct
from functools import cache
from operator import mul
from pathlib import Path

WEIGHTS = Path(__file__).with_name("weights.json")
"""A list of layers. A layer has a row of weights for each input, and then a row of biases."""
UNIT = 256
"""What stands for 1, in the inputs and in the weights."""

_LANE = 64
_MIDDLE = 1 << _LANE - 1


class _Layer:
    """A layer whose rows are each one long number, so one multiplication serves every output."""

    def __init__(self, rows: list[list[int]], unit: int) -> None:
        *weights, biases = rows
        self._rows = [_packed(row) for row in weights]
        # Counting from the middle of a lane keeps a negative sum from borrowing from the next.
        self._start = _packed([_MIDDLE + bias * unit for bias in biases])
        self._lanes = struct.Struct(f"<{len(biases)}Q")

    def outputs(self, inputs: list[int]) -> list[int]:
        total: int = sum(map(mul, inputs, self._rows), self._start)
        lanes = self._lanes.unpack(total.to_bytes(self._lanes.size, "little"))
        return [lane - _MIDDLE for lane in lanes]


def _packed(row: list[int]) -> int:
    return sum(value << _LANE * place for place, value in enumerate(row))


@cache
def _layers() -> list[_Layer]:
    layers = json.loads(WEIGHTS.read_bytes())
    return [_Layer(rows, UNIT**depth) for depth, rows in enumerate(layers, 1)]


def score(features: list[float]) -> int:
    *hidden, last = _layers()
    values = [round(feature * UNIT) for feature in features]
    for layer in hidden:
        values = [value if value > 0 else 0 for value in layer.outputs(values)]
    return last.outputs(values)[0]
