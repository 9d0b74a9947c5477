"""Parses an expression's text."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken, v_args

from decktop.core.errors import quoted

_GRAMMAR = r"""
?expr: LET NAME "=" expr ";" expr        -> let
     | either
?either: both (OR both)*
?both: compare (AND compare)*
?compare: sum (COMPARE sum)?
?sum: product ((PLUS | MINUS) product)*
?product: unary (TIMES unary)*
?unary: (NOT | MINUS) unary              -> prefix
      | member
?member: member "." NAME                 -> field
       | atom
?atom: DIGITS                            -> number
     | NAME                              -> name
     | "(" expr ")"
     | NAME "(" TEXT ")"                 -> quoted_call
     | NAME "(" [NAME "in"] expr ("," expr)* ")" -> call

LET: "let"
OR: "||"
AND: "&&"
COMPARE: "==" | "!=" | "<=" | ">=" | "<" | ">"
PLUS: "+"
MINUS: "-"
TIMES: "*" | "%"
NOT: "!"
DIGITS: /[0-9]+/
NAME: /[A-Za-z_][A-Za-z0-9_]*/
TEXT: /"[^"]*"/
%ignore /\s+/
"""

_ADVICE = {
    "/": "there is no division",
    "=": 'write "==" to compare',
    "&": 'write "&&"',
    "|": 'write "||"',
    "and": 'write "&&"',
    "or": 'write "||"',
    "'": 'a depot is quoted as depot("name")',
    '"': "this quote is never closed",
}


class ExpressionError(Exception):
    def __init__(self, message: str, at: int) -> None:
        super().__init__(message)
        self.at = at


class Syntax(NamedTuple):
    """One construct, `at` a character of the text."""

    form: str
    at: int
    word: str = ""
    parts: tuple["Syntax", ...] = ()
    operators: tuple[Token, ...] = ()
    """Of a chain: one between each two parts. Chains stay flat, so long sums are not deep."""
    item: str | None = None
    """Of a call: the name before `in`."""


def parse(text: str) -> Syntax:
    try:
        tree: Any = _parser().parse(text)
    except UnexpectedCharacters as error:
        raise _unexpected(error.char, error.pos_in_stream or 0) from None
    except UnexpectedToken as error:
        token = error.token
        if token.type == "$END":
            raise ExpressionError("the expression ends too soon", len(text)) from None
        raise _unexpected(token, token.start_pos or 0) from None
    assert isinstance(tree, Syntax)
    return tree


def start(token: Token) -> int:
    return token.start_pos or 0


def _unexpected(text: str, at: int) -> ExpressionError:
    advice = f"; {_ADVICE[text]}" if text in _ADVICE else ""
    return ExpressionError(f"unexpected {quoted(text)}{advice}", at)


@cache
def _parser() -> Lark:
    # The basic lexer keeps "let" and "in" from ever being names.
    return Lark(_GRAMMAR, start="expr", parser="lalr", lexer="basic", transformer=_Builder())


@v_args(inline=True)
class _Builder(Transformer[Token, Syntax]):
    def let(self, keyword: Token, name: Token, value: Syntax, body: Syntax) -> Syntax:
        return Syntax("let", start(keyword), str(name), (value, body))

    def either(self, *items: Any) -> Syntax:
        return _chain("logic", items)

    both = either

    def compare(self, *items: Any) -> Syntax:
        return _chain("compare", items)

    def sum(self, *items: Any) -> Syntax:
        return _chain("arithmetic", items)

    product = sum

    def prefix(self, operator: Token, operand: Syntax) -> Syntax:
        return Syntax("prefix", start(operator), str(operator), (operand,))

    def field(self, owner: Syntax, name: Token) -> Syntax:
        return Syntax("field", start(name), str(name), (owner,))

    def number(self, digits: Token) -> Syntax:
        return Syntax("number", start(digits), str(digits))

    def name(self, name: Token) -> Syntax:
        return Syntax("name", start(name), str(name))

    def quoted_call(self, name: Token, text: Token) -> Syntax:
        if name != "depot":
            raise ExpressionError('only depot("name") takes text in quotes', start(text))
        return Syntax("depot", start(text), text[1:-1])

    def call(self, name: Token, item: Token | None, *arguments: Syntax) -> Syntax:
        return Syntax("call", start(name), str(name), arguments, item=item and str(item))


def _chain(form: str, items: Sequence[Any]) -> Syntax:
    return Syntax(form, items[0].at, parts=tuple(items[::2]), operators=tuple(items[1::2]))
