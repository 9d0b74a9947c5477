"""Translates one function, with all that is inlined in it, to WebAssembly."""

import ast
import builtins
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from types import FunctionType
from typing import Any, NamedTuple

from decktop.wasm import code, subset
from decktop.wasm import opcodes as op
from decktop.wasm.code import Code, Place, Value, applied, assignment, narrow, number, test
from decktop.wasm.encoding import Definition, unsigned
from decktop.wasm.functions import CompileError, Function, syntax_of
from decktop.wasm.linking import Linker

_UNROLLED_COPY = 768


class _Return(NamedTuple):
    value: Value


@dataclass
class _Frame:
    """The body of one call."""

    function: Function
    locals: dict[str, Value] = field(default_factory=dict)
    depth: int = 0
    """How many blocks are open inside it. A branch names its target by counting them."""
    loops: list[int] = field(default_factory=list)
    """The depth of each open loop's body."""


class Translation:
    def __init__(self, function: Function, linker: Linker) -> None:
        self._linker, self._locals = linker, 0
        self._frame = _Frame(function, {name: self._local() for name in function.parameters})

    def definition(self) -> Definition:
        """Writes the function. It returns a number, which is 0 if it has no other."""
        parameters = self._locals
        body = number(self._body([], True))
        return Definition(parameters, self._locals - parameters, body)

    def _fail(self, node: ast.stmt | ast.expr) -> CompileError:
        where = f"{self._frame.function.file}:{node.lineno}"
        return CompileError(f"{where}: not in the subset: {ast.unparse(node).splitlines()[0]}")

    def _local(self) -> Code:
        self._locals += 1
        return code.local(self._locals - 1)

    def _held(self, value: Value, before: list[bytes]) -> Value:
        """Puts a value where it can be read twice."""
        if isinstance(value, int) or value.is_local:
            return value
        before.append(assignment(local := self._local(), value))
        return local

    def _body(self, before: list[bytes], is_pure: bool) -> Value:
        """Translates a call's body. `before` sets its parameters, and does no more if `is_pure`."""
        parts = self._block(self._frame.function.node.body)
        last = parts.pop() if parts and isinstance(parts[-1], _Return) else _Return(0)
        assert isinstance(last, _Return)
        if not parts and (not before or (is_pure and isinstance(last.value, int))):
            return last.value
        if not parts and isinstance(last.value, Code):
            binary = b"".join(before) + last.value.binary
            return Code(binary, last.value.is_test, is_pure=is_pure and last.value.is_pure)
        binary = code.block(op.I64, *before, self._joined(parts), number(last.value))
        return Code(binary, is_pure=False)

    def _joined(self, parts: Sequence[bytes | _Return]) -> bytes:
        leave = op.BR + unsigned(self._frame.depth)
        return b"".join(p if isinstance(p, bytes) else number(p.value) + leave for p in parts)

    def _nested(self, statements: list[ast.stmt], blocks: int) -> bytes:
        """Translates statements that will stand inside so many more blocks."""
        self._frame.depth += blocks
        binary = self._joined(self._block(statements))
        self._frame.depth -= blocks
        return binary

    def _block(self, statements: list[ast.stmt]) -> list[bytes | _Return]:
        parts: list[bytes | _Return] = []
        for statement in statements:
            parts += self._statement(statement)
            if parts and isinstance(parts[-1], _Return):
                break
        return parts

    def _statement(self, node: ast.stmt) -> Sequence[bytes | _Return]:
        match node:
            case ast.Assign([target], value):
                return self._assign(target, self._value(value))
            case ast.AugAssign(target, operation, value):
                changed = applied(type(operation), self._value(target), self._value(value))
                return self._assign(target, changed)
            case ast.If(condition, then, otherwise):
                holds = self._value(condition)
                if isinstance(holds, int):
                    return self._block(then if holds else otherwise)
                yes, no = self._nested(then, 1), self._nested(otherwise, 1)
                is_needed = yes or no or not holds.is_pure
                return [code.branches(op.NOTHING, holds, yes, no)] if is_needed else []
            case ast.Return(value):
                return [_Return(0 if value is None else self._value(value))]
            case ast.Expr(ast.Constant()) | ast.Pass():
                return []
            case ast.Expr(value):
                result = self._value(value)
                return [] if code.is_pure(result) else [number(result) + op.DROP]
            case ast.While(condition, body, []):
                return self._loop(self._value(condition), body, b"")
            case ast.For(ast.Name() as counter, ast.Call(ast.Name("range"), bounds), body, []):
                return self._for(counter, [self._value(bound) for bound in bounds], body)
            case ast.Break() | ast.Continue():
                blocks = self._frame.depth - self._frame.loops[-1]
                return [op.BR + unsigned(blocks + 2 * isinstance(node, ast.Break))]
        raise self._fail(node)

    def _assign(self, target: ast.expr, value: Value) -> list[bytes]:
        if not isinstance(target, ast.Name):
            return [self._place(target).store(value)]
        frame, name = self._frame, target.id
        if name not in frame.locals:
            is_constant = isinstance(value, int) and frame.function.assignments[name] == 1
            frame.locals[name] = value if is_constant else self._local()
        local = frame.locals[name]
        return [assignment(local, value)] if isinstance(local, Code) and local != value else []

    def _for(self, counter: ast.Name, bounds: list[Value], body: list[ast.stmt]) -> list[bytes]:
        start, stop, step = [0, *bounds, 1] if len(bounds) == 1 else [*bounds, 1][:3]
        if not isinstance(step, int):
            raise self._fail(counter)
        goes_on = ast.Lt if step > 0 else ast.Gt
        if applied(goes_on, start, stop) == 0:
            return []
        end = stop if isinstance(stop, int) else self._local()
        before = [] if isinstance(end, int) else [assignment(end, stop)]
        before += self._assign(counter, start)
        index = self._value(counter)
        advance = b"".join(self._assign(counter, applied(ast.Add, index, step)))
        return [*before, *self._loop(applied(goes_on, index, end), body, advance)]

    def _loop(self, condition: Value, body: list[ast.stmt], advance: bytes) -> list[bytes]:
        if condition == 0:
            return []
        # An `if`, which `break` leaves, holds a `loop` of a block, which `continue` leaves.
        self._frame.loops.append(self._frame.depth + 3)
        turn = code.block(op.NOTHING, self._nested(body, 3)) + advance
        self._frame.loops.pop()
        loop = op.LOOP + op.NOTHING + turn + test(condition) + op.BR_IF + unsigned(0) + op.END
        return [code.branches(op.NOTHING, condition, loop)]

    def _value(self, node: ast.expr) -> Value:
        translate = _EXPRESSIONS.get(type(node))  # far quicker than a `match`
        if translate is None or (value := translate(self, node)) is None:
            raise self._fail(node)
        return value

    def _name(self, node: ast.Name) -> Value | None:
        local = self._frame.locals.get(node.id)
        return self._outside(node) if local is None else local

    def _outside(self, node: ast.Name | ast.Attribute) -> Value | None:
        meaning = self._meaning(node)
        if isinstance(meaning, int):
            return subset.wrapped(meaning)
        return meaning.load() if isinstance(meaning, Place) else None

    def _constant(self, node: ast.Constant) -> Value | None:
        return subset.wrapped(node.value) if isinstance(node.value, int) else None

    def _subscript(self, node: ast.Subscript) -> Value:
        if not isinstance(constants := self._meaning(node.value), subset.Constants):
            return self._place(node).load()
        if constants.only is not None:
            return constants.only
        at = self._value(node.slice)
        return constants[at] if isinstance(at, int) else self._item(constants, at).load()

    def _binary(self, node: ast.BinOp) -> Value | None:
        return self._applied(node.op, node.left, node.right)

    def _comparison(self, node: ast.Compare) -> Value | None:
        is_chain = len(node.ops) > 1
        return None if is_chain else self._applied(node.ops[0], node.left, node.comparators[0])

    def _applied(self, operation: ast.AST, left: ast.expr, right: ast.expr) -> Value | None:
        if type(operation) not in code.OPERATORS:
            return None
        return applied(type(operation), self._value(left), self._value(right))

    def _unary(self, node: ast.UnaryOp) -> Value | None:
        operand = self._value(node.operand)
        match node.op:
            case ast.Not():
                return code.negated(operand)
            case ast.USub():
                return applied(ast.Sub, 0, operand)
            case ast.Invert():
                return applied(ast.BitXor, operand, -1)
        return None

    def _choice(self, node: ast.IfExp) -> Value:
        if isinstance(holds := self._value(node.test), int):
            return self._value(node.body if holds else node.orelse)
        return code.chosen(holds, self._value(node.body), self._value(node.orelse))

    def _boolean(self, node: ast.BoolOp) -> Value:
        return self._logic(isinstance(node.op, ast.Or), node.values)

    def _logic(self, is_or: bool, operands: list[ast.expr]) -> Value:
        first = code.truth(self._value(operands[0]))
        if len(operands) == 1 or first == int(is_or):
            return first
        rest = self._logic(is_or, operands[1:])
        if isinstance(first, int):
            return rest
        return code.chosen(first, 1, rest) if is_or else code.chosen(first, rest, 0)

    def _meaning(self, node: ast.expr) -> Any:
        if isinstance(node, ast.Attribute):
            return self._linker.attribute(self._meaning(node.value), node.attr)
        if isinstance(node, ast.Name):
            if node.id in (names := self._frame.function.names):
                return names[node.id]
            if hasattr(builtins, node.id):
                return getattr(builtins, node.id)
        raise self._fail(node)

    def _item(self, of: subset.Constants | subset.Array, index: Value) -> Place:
        return Place(of.width, self._linker.address(of), applied(ast.Mult, index, of.width))

    def _place(self, node: ast.expr) -> Place:
        if not isinstance(node, ast.Subscript):
            if isinstance(register := self._meaning(node), Place):
                return register
            raise self._fail(node)
        found = self._meaning(node.value)
        if not isinstance(node.slice, ast.Tuple):
            return self._item(found, self._value(node.slice))
        start, index = map(self._value, node.slice.elts)
        if isinstance(inside := applied(ast.Mult, index, found.width), int):
            return Place(found.width, found.offset + inside, start)
        return Place(found.width, found.offset, applied(ast.Add, start, inside))

    def _call(self, node: ast.Call) -> Value:
        if node.keywords:
            raise self._fail(node)
        callee = self._meaning(node.func)
        if callee is subset.address:
            return self._linker.address(self._meaning(node.args[0]))
        arguments = [self._value(argument) for argument in node.args]
        if (built_in := self._built_in(callee, arguments)) is not None:
            return built_in
        function = syntax_of(callee) if isinstance(callee, FunctionType) else callee
        if not isinstance(function, Function) or len(arguments) != len(function.parameters):
            raise self._fail(node)
        if function.is_inline:
            return self._inlined(function, arguments)
        operands = b"".join(map(number, arguments))
        return Code(operands + op.CALL + unsigned(self._linker.index(function)), is_pure=False)

    def _built_in(self, callee: Any, arguments: list[Value]) -> Value | None:
        before: list[bytes] = []
        if callee is bool:
            return code.truth(arguments[0])
        if callee is subset.is_constant:
            return int(isinstance(arguments[0], int))
        if callee is int:
            return arguments[0]
        if callee is subset.shift_down:
            return applied(callee, *arguments)
        if callee in code.COUNTS:
            if isinstance(bits := arguments[0], int):
                return int(callee(bits))
            return Code(number(bits) + code.COUNTS[callee], is_pure=bits.is_pure)
        if callee in (min, max):
            left, right = (self._held(argument, before) for argument in arguments)
            is_left = applied(ast.Lt if callee is min else ast.Gt, left, right)
            if isinstance(is_left, int):
                return left if is_left else right
            before.append(number(code.chosen(is_left, left, right)))
            return Code(b"".join(before), is_pure=code.is_pure(*arguments))
        if callee is subset.clear:
            before += narrow(arguments[0]), narrow(0), narrow(arguments[1]), op.MEMORY_FILL
        elif callee is subset.copy:
            target, source, size = (self._held(argument, before) for argument in arguments)
            if isinstance(size, int) and size <= _UNROLLED_COPY and size % 16 == 0:
                for offset in range(0, size, 16):
                    before.append(Place(16, offset, target).store(Place(16, offset, source).load()))
            else:
                before += narrow(target), narrow(source), narrow(size), op.MEMORY_COPY
        else:
            return None
        return Code(b"".join(before) + number(0), is_pure=False)

    def _inlined(self, function: Function, arguments: list[Value]) -> Value:
        caller, frame = self._frame, _Frame(function)
        before: list[bytes] = []
        for name, argument in zip(function.parameters, arguments, strict=True):
            if function.assignments[name]:
                frame.locals[name] = local = self._local()
                before.append(assignment(local, argument))
            else:
                frame.locals[name] = self._held(argument, before)
        self._frame = frame
        result = self._body(before, code.is_pure(*arguments))
        self._frame = caller
        return result


_EXPRESSIONS: dict[type, Callable[[Translation, Any], Value | None]] = {
    ast.Name: Translation._name,
    ast.Attribute: Translation._outside,
    ast.Constant: Translation._constant,
    ast.Subscript: Translation._subscript,
    ast.BinOp: Translation._binary,
    ast.Compare: Translation._comparison,
    ast.UnaryOp: Translation._unary,
    ast.IfExp: Translation._choice,
    ast.BoolOp: Translation._boolean,
    ast.Call: Translation._call,
}
"""Each gives None for what is outside the subset."""
