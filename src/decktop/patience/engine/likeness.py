"""Keys that are equal for designs that say the same, and for positions that play the same."""

import json
from collections.abc import Hashable
from functools import lru_cache
from hashlib import blake2b
from math import inf
from typing import Any, NamedTuple

from decktop.patience.design.document import DesignDocument
from decktop.patience.design.rules import Depot, Rules
from decktop.patience.design.steps import reshuffles
from decktop.patience.engine.scoring import reads
from decktop.patience.engine.taps import recycles_left, redeals_left
from decktop.patience.engine.turn import Turn
from decktop.patience.expr.tree import Node

_UNSEEN, _END = 254, 255


class _Bearing(NamedTuple):
    """What bears on play in one design."""

    design: bytes
    state: list[int]
    """The entries in order of name, since equal designs may list them differently."""
    recycling: list[Depot]
    most_moves: float
    most_recycles: float
    """Higher counts than these two make no difference, apart from the score that they leave."""
    shuffles_by_redeal: bool
    shuffles_otherwise: bool


def design_key(rules: Rules) -> bytes:
    """Digests what a design says once its options are settled, however it is laid out."""
    return _bearing(rules).design


def position_key(turn: Turn) -> Hashable:
    """Gathers all that bears on what can follow. Cards' ids only tell one card from another."""
    board, rules = turn.board, turn.board.rules
    bearing, left, cards = _bearing(rules), redeals_left(board), bytearray()
    for pile in board.piles:
        for id, rank, suit, face_up, _ in pile:
            cards.append(
                _UNSEEN - face_up if id in board.unseen else 10 * rank + 2 * suit + face_up
            )
        cards.append(_END)
    may_shuffle = bearing.shuffles_otherwise or (bearing.shuffles_by_redeal and left != 0)
    return (
        bearing.design,
        bytes(cards),
        rules.keeps_origins and tuple(card.origin for pile in board.piles for card in pile),
        tuple([board.state[entry] for entry in bearing.state]),
        tuple(sorted(board.seeds.items())),
        tuple(sorted(board.called.items())),
        board.redeals if rules.reads_redeals else left,
        tuple([recycles_left(board, depot) for depot in bearing.recycling]),
        min(sum(board.recycles.values()), bearing.most_recycles),
        min(board.moves, bearing.most_moves),
        turn.score,
        may_shuffle and turn.status == "playing" and (board.seed, board.shuffles),
    )


@lru_cache(maxsize=64)
def _bearing(rules: Rules) -> _Bearing:
    text = json.dumps(_in_order(DesignDocument(rules.text).plain))
    moves, recycles = (
        _steady_from(rules.score.tree, counter) if rules.score else 0
        for counter in ("moves", "recycles")
    )
    return _Bearing(
        design=blake2b(text.encode(), digest_size=16).digest(),
        state=sorted(range(len(rules.state)), key=lambda entry: rules.state[entry].name),
        recycling=[depot for depot in rules.tappable if depot.draw and depot.draw.recycle],
        most_moves=moves,
        most_recycles=inf if rules.reads_recycles else recycles,
        shuffles_by_redeal=reshuffles(rules, with_redeal=True),
        shuffles_otherwise=reshuffles(rules, with_redeal=False),
    )


def _in_order(value: Any) -> Any:
    """Sorts objects' keys. Those that differ only in case keep their order, as the last counts."""
    if isinstance(value, dict):
        return {key: _in_order(value[key]) for key in sorted(value, key=str.lower)}
    return [*map(_in_order, value)] if isinstance(value, list) else value


def _steady_from(node: Node, counter: str) -> float:
    """Finds the count from which each rise of a counter adds the same to a number, if any."""
    if node.op == counter or not reads(node, counter):
        return 0
    match node:
        case Node("arithmetic", _, terms, signs):
            is_multiple = {*signs} == {"*"} and sum(term.op != "constant" for term in terms) == 1
            if is_multiple or {*signs} <= {"+", "-"}:
                return max(_steady_from(term, counter) for term in terms)
        case Node("call", _, arguments, "max" | "min"):
            match sorted(arguments, key=lambda argument: argument.op != "constant"):
                case Node("constant") as bound, Node(op) if op == counter:
                    return max(0, int(bound.value))
                case Node("constant") as bound, Node("arithmetic", _, (count, free), ["-"]):
                    if count.op == counter and free.op == "constant":
                        return max(0, int(bound.value + free.value))
    return inf
