"""Finds the syntax of a function, and what its outside names mean."""

import ast
import sys
import threading
from collections import Counter
from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from types import FunctionType

_PARSING = threading.Lock()
"""`ast.parse` can fail when two threads are in it at once."""


class CompileError(Exception):
    """A kernel uses something outside the subset."""


class Function:
    def __init__(self, node: ast.FunctionDef, names: Mapping[str, object], file: str) -> None:
        self.node, self.names, self.file = node, names, file
        self.parameters = [argument.arg for argument in node.args.args]
        self.is_inline = any(ast.unparse(each) == "inline" for each in node.decorator_list)

    @cached_property
    def assignments(self) -> Counter[str]:
        """The times that each local is assigned. A loop's or a `+=` counts for more than one."""
        counts, statements = Counter[str](), list(self.node.body)
        for statement in statements:
            match statement:
                case ast.Assign([ast.Name(name)]):
                    counts[name] += 1
                case ast.AugAssign(ast.Name(name)) | ast.For(ast.Name(name)):
                    counts[name] += 2
            statements += [*getattr(statement, "body", ()), *getattr(statement, "orelse", ())]
        return counts


def parse(text: str, names: Mapping[str, object], file: str) -> dict[str, Function]:
    """Finds the functions in a text, which is only parsed and never run as Python."""
    with _PARSING:
        nodes = [node for node in ast.parse(text).body if isinstance(node, ast.FunctionDef)]
    return {node.name: Function(node, names, file) for node in nodes}


@cache
def _of_module(name: str) -> dict[str, Function]:
    module = sys.modules[name]
    file = str(module.__file__)
    return parse(Path(file).read_text("utf-8"), vars(module), file)


def syntax_of(function: FunctionType) -> Function:
    return _of_module(function.__module__)[function.__name__]
