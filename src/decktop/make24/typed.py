"""Checks a whole expression as a player types it, such as `8/(3-8/3)` or `(K-A)x2:1`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import cast

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from decktop.core.errors import printable
from decktop.core.playable import Refused
from decktop.make24.hand import RANKS, TARGET, Hand
from decktop.make24.i18n import ntr, tr
from decktop.make24.ratios import ZERO, Operator, Ratio, calculate, ratio_text

LONGEST = 100

_GRAMMAR = r"""
?sum: product | sum (PLUS | MINUS) product
?product: signed | product TIMES signed
?signed: CARD | "(" sum ")" | MINUS signed -> negated
PLUS: "+"
MINUS: "-"
TIMES: "*" | "/"
CARD: /[0-9]+|[ATJQK]/
%ignore /\s+/
"""
_SPELLINGS = str.maketrans("×X·∙÷:∕⁄−–—[]{}", "****////---()()")
_ANSWER = re.compile(r"^\s*24\s*=|=\s*(24)?\s*$")


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, start="sum", parser="lalr", lexer="basic")


def accepted(text: str, hand: Hand) -> str:
    """Gives the expression in plain signs, if it makes 24 from the hand. Raises `Refused`."""
    if len(text) > LONGEST:
        raise Refused(tr("An expression has at most {most} characters.", most=LONGEST))
    if any(unicodedata.category(character) == "No" for character in text):
        raise Refused(tr("Powers and fraction signs are not cards. Use + − × ÷ and brackets."))
    plain = unicodedata.normalize("NFKC", text).upper().translate(_SPELLINGS)
    plain = _ANSWER.sub("", plain).strip()
    tree = _parse(plain)
    used = [_number(card) for card in re.findall("[0-9]+|[ATJQK]", plain)]
    # The cards as they stand will do as well as those that were dealt.
    if Counter((number, 1) for number in used) != Counter(hand.history()[-1].values()):
        _check_cards(used, hand.numbers)
    if (value := _value(tree)) != TARGET:
        raise Refused(tr("That makes {value}, not 24.", value=ratio_text(value).replace("-", "−")))
    return re.sub(r"\s", "", plain)


def _parse(plain: str) -> Tree[Token] | Token:
    if not plain:
        raise Refused(tr("Type an expression that uses each card once, such as 8/(3-8/3)."))
    try:
        return _parser().parse(plain)
    except UnexpectedCharacters as error:
        sign = printable(error.char)
        raise Refused(
            tr("“{sign}” has no meaning here. Use the cards, + − × ÷ and brackets.", sign=sign)
        ) from None
    except UnexpectedToken as error:
        raise Refused(_why_unexpected(plain, error.token)) from None


def _why_unexpected(plain: str, token: Token) -> str:
    if token.type == "$END":
        if plain[-1] in "+-*/(":
            return tr("A card is missing after “{text}”.", text=plain[-1])
        return tr("A bracket is not closed.")
    before = plain[: token.start_pos].rstrip()
    if token == ")" and before.count("(") == before.count(")"):
        return tr("A bracket is closed that was never opened.")
    if token.type == "CARD" or token == "(":
        return tr("A sign is missing after “{text}”.", text=before[-12:])
    if before:
        return tr("A card is missing after “{text}”.", text=before[-12:])
    return tr("A card is missing at the start.")


def _number(card: str) -> int:
    return int(card) if card.isdigit() else RANKS.index(card) + 1


def _check_cards(used: Iterable[int], dealt: Iterable[int]) -> None:
    have, want = Counter(used), Counter(dealt)
    for number in have - want:
        if number not in want:
            raise Refused(tr("There is no {number} among the cards.", number=number))
        if want[number] == 2:
            raise Refused(tr("The {number} can be used only twice.", number=number))
        raise Refused(
            ntr(
                "The {number} can be used only once.",
                "The {number} can be used only {n} times.",
                want[number],
                number=number,
            )
        )
    if unused := [str(number) for number in (want - have).elements()]:
        raise Refused(
            tr("Use every card once. Still to use: {numbers}.", numbers=", ".join(unused))
        )


def _value(tree: Tree[Token] | Token) -> Ratio:
    if isinstance(tree, Token):
        return _number(tree), 1
    *left, operator, right = tree.children
    value = calculate(_value(left[0]) if left else ZERO, cast(Operator, operator), _value(right))
    if value is None:
        raise Refused(tr("That divides by zero, which cannot be done."))
    return value
