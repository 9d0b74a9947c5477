from itertools import product

import pytest
import wasmtime

from decktop.wasm.functions import CompileError
from decktop.wasm.program import Program, Sandbox
from decktop.wasm.subset import wrapped
from tests.wasm import samples

NUMBERS = [0, 1, -1, 2, 5, -7, 13, 255, 2**31, -(2**40) - 3, 2**63 - 1, -(2**63)]


def sandbox(*functions):
    return Sandbox(Program(functions, {}), 2**16)


@pytest.mark.parametrize("function", samples.PURE)
def test_compiled_code_gives_what_python_does_but_wrapped(function):
    compiled = sandbox(function)
    for a, b in product(NUMBERS, repeat=2):
        assert compiled.call(function, a, b) == wrapped(function(a, b)), (a, b)


def test_folding_keeps_side_effects():
    assert sandbox(samples.effects).call(samples.effects) == 3


def test_memory_is_little_endian_and_stores_are_cut_to_width():
    assert sandbox(samples.memory).call(samples.memory) == 1000 * 0x23 + 1_000_000 * 0x45


def test_what_is_outside_the_subset_is_named():
    with pytest.raises(CompileError, match=r"samples.py:\d+: not in the subset: \[a\]"):
        sandbox(samples.outside)


def test_a_program_cannot_read_outside_its_memory():
    with pytest.raises(wasmtime.Trap):
        sandbox(samples.far_read).call(samples.far_read, 2**30)
