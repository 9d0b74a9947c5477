"""What can be told of a design's score without playing: its range, and how moves count in it."""

from itertools import product
from operator import add, mul, sub

from decktop.patience.engine.board import Board
from decktop.patience.engine.scoring import reads
from decktop.patience.expr.evaluate import clamped
from decktop.patience.expr.tree import Kind, Node
from decktop.patience.limits import MAX_NUMBER

Range = tuple[int, int]
_ANY: Range = -(2**63), 2**63 - 1
_MOST_COUNTED = 2**40
_OPERATORS = {"+": add, "-": sub, "*": mul}


def slope(node: Node, counter: str) -> int | None:
    """Returns what each step of a counter adds to a number, or None if that is not constant."""
    if node.op == counter or not reads(node, counter):
        return int(node.op == counter)
    if node.op != "arithmetic":
        return None
    total = slope(node.args[0], counter)
    for n, (sign, part) in enumerate(zip(node.value, node.args[1:], strict=True)):
        each = slope(part, counter)
        if total is None or each is None:
            return None
        if sign in "+-":
            total = _OPERATORS[sign](total, each)
        elif sign == "*" and part.op == "constant":
            total *= part.value
        elif sign == "*" and n == 0 and node.args[0].op == "constant":
            total = node.args[0].value * each
        elif total or each:
            return None
    return total if total is not None and abs(total) <= MAX_NUMBER else None


def range_of(node: Node, board: Board) -> Range:
    """Bounds a number over every position that could follow a board, with `moves` as it is now."""
    low, high = _unwrapped_range(node, board)
    return (low, high) if _ANY[0] <= low and high <= _ANY[1] else _ANY


def _unwrapped_range(node: Node, board: Board) -> Range:
    match node.op, node.value:
        case "constant", number:
            return number, number
        case "moves" | "undos", _:
            return (getattr(board, node.op),) * 2
        case "recycles" | "redeals", _:
            return 0, _MOST_COUNTED
        case "arithmetic", signs if "%" not in signs:
            low, high = range_of(node.args[0], board)
            for sign, part in zip(signs, node.args[1:], strict=True):
                pairs = product((low, high), range_of(part, board))
                low, *_, high = sorted(_OPERATORS[sign](*pair) for pair in pairs)
            return low, high
        case "if", _:
            low, *_, high = sorted((*range_of(node.args[1], board), *range_of(node.args[2], board)))
            return low, high
        case "clamp", limits:
            low, high = range_of(node.args[0], board)
            return clamped(low, *limits), clamped(high, *limits)
        case "property", body:
            return range_of(body.tree, board)
        case ("call", "count") | ("over", ("count", _)):
            return 0, _most_items(node.args[0], board)
        case "over", ("sum", slot):
            items, body = node.args
            if _are_different_depots(items) and _counts_own_cards(body, slot):
                return 0, sum(map(len, board.piles))
            (low, high), most = range_of(body, board), _most_items(items, board)
            return min(0, low) * most, max(0, high) * most
    return _ANY


def _most_items(items: Node, board: Board) -> int:
    if _are_different_depots(items):
        return len(items.value)
    items = _either_way_up(items)
    is_once = items.op == "pile" or (items.op == "piles" and _are_different_depots(items.args[0]))
    return sum(map(len, board.piles)) if is_once else _MOST_COUNTED


def _are_different_depots(node: Node) -> bool:
    is_list = node.op in ("constant", "named") and node.kind is Kind.DEPOTS
    return is_list and len({*node.value}) == len(node.value)


def _counts_own_cards(body: Node, slot: int) -> bool:
    """Whether the body of a sum counts only cards of the depot that is in the slot."""
    if (body.op, body.value) != ("call", "count"):
        return False
    cards = _either_way_up(body.args[0])
    return cards.op == "pile" and (cards.args[0].op, cards.args[0].value) == ("variable", slot)


def _either_way_up(cards: Node) -> Node:
    return cards.args[0] if cards.op == "call" and cards.value in ("faceUp", "faceDown") else cards
