"""Holds the core to the Python that means the same on stand-ins as on real values.

It lists what is allowed, so that a construct nobody thought of is refused.
"""

import ast
from collections.abc import Iterator

from decktop.pairs import containers, messages, model

_NODES = (
    *(ast.ImportFrom, ast.alias, ast.FunctionDef, ast.arguments, ast.arg),
    *(ast.Return, ast.Assign, ast.AnnAssign, ast.If, ast.IfExp, ast.Expr, ast.Call, ast.keyword),
    *(ast.Name, ast.Constant, ast.Attribute, ast.Subscript, ast.Tuple, ast.Dict, ast.Starred),
    *(ast.BoolOp, ast.And, ast.Or, ast.UnaryOp, ast.Not, ast.Load, ast.Store),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.BitOr),
    *(ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn),
)
_MODULES = {"decktop.pairs.containers", "decktop.pairs.model"}
_BUILTINS = {"min", "max", "isinstance", "int", "str", "bool", "tuple", "dict", "frozenset"}
_TYPES = _BUILTINS - {"min", "max", "isinstance"}
_SWAPPED = set(vars(containers))
_FIELDS = {"_replace"} | {
    field
    for module in (model, messages)
    for kind in vars(module).values()
    for field in getattr(kind, "_fields", ())
}


def problems(source: str) -> list[str]:
    tree = ast.parse(source)
    everywhere = _BUILTINS | {name for statement in tree.body for name in _globals_of(statement)}
    found = []
    for statement in tree.body:
        known = everywhere | set(_defined_in(statement))
        for node in ast.walk(statement):
            line = getattr(node, "lineno", statement.lineno)
            found += [f"line {line}: {problem}" for problem in _problems_of(node, known)]
    return found


def _globals_of(statement: ast.stmt) -> list[str]:
    is_function = isinstance(statement, ast.FunctionDef)
    return list(_defined_in(statement))[: 1 if is_function else None]


def _defined_in(statement: ast.stmt) -> Iterator[str]:
    """Gives the names that a statement defines. A function's own comes first."""
    for node in ast.walk(statement):
        match node:
            case ast.FunctionDef(name=n) | ast.arg(arg=n) | ast.Name(id=n, ctx=ast.Store()):
                yield n
            case ast.alias():
                yield node.asname or node.name


def _problems_of(node: ast.AST, known: set[str]) -> Iterator[str]:
    if not isinstance(node, _NODES):
        yield f"{type(node).__name__} is not allowed"
    match node:
        case ast.ImportFrom():
            is_plain = node.module in _MODULES and not any(name.asname for name in node.names)
            if not is_plain and ast.unparse(node) != "from decktop.pairs import messages as m":
                yield "only the model, the messages and the helpers may be imported"
        case ast.FunctionDef() if node.decorator_list or node.args.defaults:
            yield "decorators and defaults could keep state"
        case ast.FunctionDef(name=name) | ast.Name(id=name, ctx=ast.Store()) if name in _SWAPPED:
            yield f"{name} is a helper's name, so the prover would swap it"
        case ast.Name(id=name) if name not in known:
            yield f"{name} is not allowed"
        case ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
            yield "nothing may be changed in place"
        case ast.Attribute(attr=name) if name not in _FIELDS and ast.unparse(node.value) != "m":
            yield f".{name} is not a field"
        case ast.Call(func=ast.Name(id=name)) if name in _TYPES:
            yield f"{name}() is not allowed"
        case ast.Call(func=ast.Name(id="isinstance")) if not _names_messages(node.args[1]):
            yield "isinstance may only tell messages apart"
        case ast.Constant(value=value) if not isinstance(value, int | str | type(...)):
            yield f"{value!r} is not allowed"


def _names_messages(node: ast.expr) -> bool:
    return all(part.startswith("m.") for part in ast.unparse(node).split(" | "))
