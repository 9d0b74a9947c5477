"""Pieces of WebAssembly, and arithmetic on them that folds constants."""

import ast
import operator
from collections.abc import Callable
from typing import NamedTuple

from decktop.wasm import opcodes as op
from decktop.wasm import subset
from decktop.wasm.encoding import Definition, signed, unsigned
from decktop.wasm.subset import wrapped


class Code(NamedTuple):
    """Instructions that leave one value."""

    binary: bytes
    is_test: bool = False
    """An i32 that is 0 or 1, where all else is an i64."""
    is_local: bool = False
    is_pure: bool = True


Value = int | Code

_ARITHMETIC: dict[object, tuple[bytes, Callable[[int, int], int]]] = {
    ast.Add: (op.ADD, operator.add),
    ast.Sub: (op.SUB, operator.sub),
    ast.Mult: (op.MUL, operator.mul),
    ast.Mod: (op.CALL + b"\0", operator.mod),  # the functions of `PRELUDE`
    ast.FloorDiv: (op.CALL + b"\1", operator.floordiv),
    ast.BitAnd: (op.AND, operator.and_),
    ast.BitOr: (op.OR, operator.or_),
    ast.BitXor: (op.XOR, operator.xor),
    ast.LShift: (op.SHL, operator.lshift),
    ast.RShift: (op.SHR_S, operator.rshift),
    subset.shift_down: (op.SHR_U, subset.shift_down),
}
_COMPARISONS: dict[object, tuple[bytes, Callable[[int, int], int]]] = {
    ast.Eq: (op.EQ, operator.eq),
    ast.NotEq: (op.NE, operator.ne),
    ast.Lt: (op.LT_S, operator.lt),
    ast.LtE: (op.LE_S, operator.le),
    ast.Gt: (op.GT_S, operator.gt),
    ast.GtE: (op.GE_S, operator.ge),
}
OPERATORS = _ARITHMETIC | _COMPARISONS
COUNTS: dict[object, bytes] = {subset.lowest_bit: op.CTZ, subset.count_bits: op.POPCNT}


def number(value: Value) -> bytes:
    if isinstance(value, int):
        return op.CONST + signed(value)
    return value.binary + op.EXTEND_U if value.is_test else value.binary


def test(value: Value) -> bytes:
    if isinstance(value, int):
        return op.I32_CONST + signed(value != 0)
    return value.binary if value.is_test else value.binary + number(0) + op.NE


def narrow(value: Value) -> bytes:
    return number(value) + op.I32_WRAP


def local(index: int) -> Code:
    return Code(op.LOCAL_GET + unsigned(index), is_local=True)


def assignment(target: Code, value: Value) -> bytes:
    """Sets the local that `target` reads."""
    return number(value) + op.LOCAL_SET + target.binary[1:]


def block(gives: bytes, *parts: bytes) -> bytes:
    return b"".join((op.BLOCK, gives, *parts, op.END))


def branches(gives: bytes, condition: Value, then: bytes, otherwise: bytes = b"") -> bytes:
    return test(condition) + op.IF + gives + then + (otherwise and op.ELSE + otherwise) + op.END


def is_pure(*values: Value) -> bool:
    for value in values:  # noqa: SIM110 (a generator is slower)
        if not (isinstance(value, int) or value.is_pure):
            return False
    return True


def applied(operation: object, left: Value, right: Value) -> Value:
    instruction, apply = OPERATORS[operation]
    if isinstance(left, int) and isinstance(right, int):
        if right or operation not in (ast.Mod, ast.FloorDiv):
            return wrapped(apply(left, right))
    elif 0 in (left, right):
        if operation in (ast.Mult, ast.BitAnd) and is_pure(left, right):
            return 0
        if operation in (ast.Add, ast.BitOr, ast.BitXor):
            return right if left == 0 else left
    elif operation is ast.Mult and 1 in (left, right):
        return right if left == 1 else left
    binary = number(left) + number(right) + instruction
    return Code(binary, operation in _COMPARISONS, is_pure=is_pure(left, right))


def negated(value: Value) -> Value:
    if isinstance(value, int):
        return int(not value)
    return Code(test(value) + op.I32_EQZ, True, is_pure=value.is_pure)


def truth(value: Value) -> Value:
    if isinstance(value, int):
        return int(value != 0)
    return Code(test(value), True, is_pure=value.is_pure)


def chosen(condition: Code, then: Value, otherwise: Value) -> Value:
    if then == otherwise and condition.is_pure:
        return then
    arms, pure = (then, otherwise), is_pure(condition, then, otherwise)
    if all(arm in (0, 1) if isinstance(arm, int) else arm.is_test for arm in arms):
        if arms == (1, 0):
            return truth(condition)
        return Code(branches(op.I32, condition, test(then), test(otherwise)), True, is_pure=pure)
    if all(isinstance(arm, int) or arm.is_local for arm in arms):  # no branch to mispredict
        return Code(number(then) + number(otherwise) + test(condition) + op.SELECT, is_pure=pure)
    return Code(branches(op.I64, condition, number(then), number(otherwise)), is_pure=pure)


class Place(NamedTuple):
    """An item in memory."""

    width: int
    offset: int
    address: Value

    def load(self) -> Code:
        binary = narrow(self.address) + op.LOAD[self.width] + unsigned(self.offset)
        return Code(binary, is_pure=is_pure(self.address))

    def store(self, value: Value) -> bytes:
        return narrow(self.address) + number(value) + op.STORE[self.width] + unsigned(self.offset)


def _prelude() -> list[Definition]:
    """Defines `%` and `//`, since WebAssembly divides towards zero, and Python downwards."""
    a, b, rest = map(local, range(3))
    start = assignment(rest, Code(a.binary + b.binary + op.REM_S))
    signs_differ = applied(ast.Lt, applied(ast.BitXor, rest, b), 0)
    is_high = applied(ast.BitAnd, truth(rest), signs_differ)
    modulo = applied(ast.Add, rest, applied(ast.Mult, is_high, b))
    quotient = applied(ast.Sub, Code(a.binary + b.binary + op.DIV_S), is_high)
    return [Definition(2, 1, start + number(result)) for result in (modulo, quotient)]


PRELUDE = _prelude()
"""The first functions of every module."""
