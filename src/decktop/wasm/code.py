"""Pieces of WebAssembly text, and arithmetic on them that folds constants."""

import ast
import operator
from collections.abc import Callable
from typing import NamedTuple

from decktop.wasm import subset
from decktop.wasm.subset import wrapped


class Code(NamedTuple):
    text: str
    is_test: bool = False
    """An i32 that is 0 or 1, where all else is an i64."""
    is_local: bool = False
    is_pure: bool = True


Value = int | Code

_ARITHMETIC: dict[object, tuple[str, Callable[[int, int], int]]] = {
    ast.Add: ("i64.add", operator.add),
    ast.Sub: ("i64.sub", operator.sub),
    ast.Mult: ("i64.mul", operator.mul),
    ast.FloorDiv: ("call $divide", operator.floordiv),
    ast.Mod: ("call $modulo", operator.mod),
    ast.BitAnd: ("i64.and", operator.and_),
    ast.BitOr: ("i64.or", operator.or_),
    ast.BitXor: ("i64.xor", operator.xor),
    ast.LShift: ("i64.shl", operator.lshift),
    ast.RShift: ("i64.shr_s", operator.rshift),
    subset.shift_down: ("i64.shr_u", subset.shift_down),
}
_COMPARISONS: dict[object, tuple[str, Callable[[int, int], int]]] = {
    ast.Eq: ("i64.eq", operator.eq),
    ast.NotEq: ("i64.ne", operator.ne),
    ast.Lt: ("i64.lt_s", operator.lt),
    ast.LtE: ("i64.le_s", operator.le),
    ast.Gt: ("i64.gt_s", operator.gt),
    ast.GtE: ("i64.ge_s", operator.ge),
}
OPERATORS = _ARITHMETIC | _COMPARISONS
COUNTS: dict[object, str] = {subset.lowest_bit: "i64.ctz", subset.count_bits: "i64.popcnt"}

# WebAssembly divides towards zero, and Python downwards.
PRELUDE = """
(func $modulo (param $a i64) (param $b i64) (result i64) (local $r i64)
  (local.set $r (i64.rem_s (local.get $a) (local.get $b)))
  (select (i64.add (local.get $r) (local.get $b)) (local.get $r)
    (i32.and (i64.ne (local.get $r) (i64.const 0))
      (i64.lt_s (i64.xor (local.get $r) (local.get $b)) (i64.const 0)))))
(func $divide (param $a i64) (param $b i64) (result i64)
  (i64.sub (i64.div_s (local.get $a) (local.get $b))
    (i64.extend_i32_u (i64.ne (call $modulo (local.get $a) (local.get $b))
      (i64.rem_s (local.get $a) (local.get $b))))))
"""


def number(value: Value) -> str:
    if isinstance(value, int):
        return f"(i64.const {int(value)})"
    return f"(i64.extend_i32_u {value.text})" if value.is_test else value.text


def test(value: Value) -> str:
    if isinstance(value, int):
        return f"(i32.const {int(value != 0)})"
    return value.text if value.is_test else f"(i64.ne {value.text} (i64.const 0))"


def narrow(value: Value) -> str:
    return f"(i32.wrap_i64 {number(value)})"


def is_pure(*values: Value) -> bool:
    return all(isinstance(value, int) or value.is_pure for value in values)


def applied(operation: object, left: Value, right: Value) -> Value:
    name, apply = OPERATORS[operation]
    if isinstance(left, int) and isinstance(right, int) and (right or "call" not in name):
        return wrapped(apply(left, right))
    if 0 in (left, right):
        if operation in (ast.Mult, ast.BitAnd) and is_pure(left, right):
            return 0
        if operation in (ast.Add, ast.BitOr, ast.BitXor):
            return right if left == 0 else left
    if operation is ast.Mult and 1 in (left, right):
        return right if left == 1 else left
    text = f"({name} {number(left)} {number(right)})"
    return Code(text, operation in _COMPARISONS, is_pure=is_pure(left, right))


def negated(value: Value) -> Value:
    if isinstance(value, int):
        return int(not value)
    return Code(f"(i32.eqz {test(value)})", True, is_pure=value.is_pure)


def truth(value: Value) -> Value:
    return (
        int(value != 0)
        if isinstance(value, int)
        else Code(test(value), True, is_pure=value.is_pure)
    )


def chosen(condition: Code, then: Value, otherwise: Value) -> Value:
    if then == otherwise and condition.is_pure:
        return then
    arms, pure = (then, otherwise), is_pure(condition, then, otherwise)
    if all(arm in (0, 1) if isinstance(arm, int) else arm.is_test for arm in arms):
        if arms == (1, 0):
            return truth(condition)
        text = f"(if (result i32) {test(condition)} (then {test(then)}) (else {test(otherwise)}))"
        return Code(text, True, is_pure=pure)
    if all(isinstance(arm, int) or arm.is_local for arm in arms):  # no branch to mispredict
        return Code(f"(select {number(then)} {number(otherwise)} {test(condition)})", is_pure=pure)
    text = f"(if (result i64) {test(condition)} (then {number(then)}) (else {number(otherwise)}))"
    return Code(text, is_pure=pure)


class Place(NamedTuple):
    """An item in memory."""

    width: int
    offset: int
    address: Value

    def _operands(self) -> str:
        if isinstance(self.address, int):
            return f"(i32.const {self.offset + self.address})"
        return f"offset={self.offset} {narrow(self.address)}"

    def load(self) -> Code:
        size = f"{8 * self.width}_u" if self.width < 8 else ""
        return Code(f"(i64.load{size} {self._operands()})", is_pure=is_pure(self.address))

    def store(self, value: Value) -> str:
        size = 8 * self.width if self.width < 8 else ""
        return f"(i64.store{size} {self._operands()} {number(value)})"
