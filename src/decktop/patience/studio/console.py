"""Evaluates an expression on a trial's board, and puts the value into words."""

from typing import Any, NamedTuple

from decktop.core.errors import pointer, quoted
from decktop.core.jobs import Sliced
from decktop.core.playable import Json, Refused
from decktop.patience import limits
from decktop.patience.cards import JOKER, RED, SUIT_NAMES, Card, rank_name
from decktop.patience.engine.board import Board
from decktop.patience.expr.check import Checker
from decktop.patience.expr.evaluate import Expression
from decktop.patience.expr.scope import SCORE_COUNTERS
from decktop.patience.expr.syntax import ExpressionError
from decktop.patience.expr.tree import Kind
from decktop.patience.studio.trial import Trial, replay

_OF_DEPOT = ("depot", "top", "it")
_OF_CARD = ("card", "pile", "source")


class Question(NamedTuple):
    expression: str
    depot: str | None
    card: int | None
    """An id. The card is taken to be lifted from where it lies, and offered to the depot."""


def evaluate(trial: Trial, question: Question) -> Sliced[Json]:
    """Answers with the expression's `value` and `kind`, or else with its `errors`."""
    replayed = yield from replay(trial)
    board, text = replayed.transition.state.attempt.turn.board, question.expression
    names = _names(board, question)
    supplied = [*SCORE_COUNTERS, *_OF_DEPOT * ("depot" in names), *_OF_CARD * ("card" in names)]
    if len(text) > limits.MAX_EXPRESSION_LENGTH:
        limit = limits.MAX_EXPRESSION_LENGTH
        return _failed(text, [ExpressionError(f"past the limit of {limit:,} characters", limit)])
    checker = Checker(board.scope, supplied)
    tree = checker.check(text, None)
    if checker.errors:
        return _failed(text, checker.errors)
    if tree.cost > limits.MAX_COST:
        message = f"this could take more than the limit of {limits.MAX_COST:,} operations"
        return _failed(text, [ExpressionError(message, 0)])
    value = Expression(tree, checker.slots)(board, **names)
    return {"value": _worded(board, tree.kind, value), "kind": str(tree.kind), "errors": []}


def _names(board: Board, question: Question) -> dict[str, Any]:
    names: dict[str, Any] = {}
    if question.depot is not None:
        if (depot := board.scope.places.by_name.get(question.depot)) is None:
            raise Refused(f"No depot is called {quoted(question.depot)}.")
        names |= {"depot": depot, "top": next(reversed(board.piles[depot]), None)}
    for source, pile in zip(board.rules.depots, board.piles, strict=True):
        for start, card in enumerate(pile):
            if card.id == question.card:
                lifted = (card,) if source.eject.lifts_singly else pile[start:]
                names |= {"card": card, "pile": lifted, "source": source.index}
    return names


def _failed(text: str, errors: list[ExpressionError]) -> Json:
    return {
        "errors": [
            {"message": _advised(str(e)), "column": e.at + 1, "excerpt": pointer(text, e.at)}
            for e in errors
        ]
    }


def _advised(message: str) -> str:
    for choice, names in (("depot", _OF_DEPOT), ("card", _OF_CARD)):
        for name in names:
            if message == f"{quoted(name)} does not exist in this place":
                return f"{quoted(name)} means nothing until a {choice} is chosen"
    return message


def _worded(board: Board, kind: Kind, value: Any) -> str:
    if value is None:
        return "blank"
    match kind:
        case Kind.CONDITION:
            return "true" if value else "false"
        case Kind.RANK:
            return rank_name(value)
        case Kind.SUIT:
            return SUIT_NAMES[int(value)]
        case Kind.COLOR:
            return "Red" if value == RED else "Black"
        case Kind.CARD:
            return _card_name(value)
        case Kind.DEPOT:
            return board.rules.depots[int(value)].name
        case Kind.CARDS:
            return f"[{' '.join(card.text if card.face_up else '??' for card in value)}]"
        case Kind.DEPOTS:
            return f"[{' '.join(board.rules.depots[depot].name for depot in value)}]"
    return str(value)


def _card_name(card: Card) -> str:
    if not card.face_up:
        return "face-down"
    return "Joker" if card.rank == JOKER else f"{rank_name(card.rank)} of {SUIT_NAMES[card.suit]}"
