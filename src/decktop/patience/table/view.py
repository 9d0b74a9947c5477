"""What the player sees of a deal. A face-down card is an id and nothing more."""

from decktop.core.playable import Json
from decktop.patience.cards import RANK_LETTERS, SUIT_LETTERS
from decktop.patience.engine import taps
from decktop.patience.engine.board import Board
from decktop.patience.engine.drops import Drop, group_text
from decktop.patience.engine.turn import Turn
from decktop.patience.table.attempt import Attempt
from decktop.patience.table.balances import balance
from decktop.patience.table.hand import Scene
from decktop.patience.table.hand_view import by_number, freedom, laid_out
from decktop.patience.table.layout import layout


def piles(scene: Scene) -> Json:
    board = scene.board
    shown = [() if depot.off_table else board.piles[depot.index] for depot in board.rules.depots]
    shown += [pile.cards for pile in by_number(scene.hand)]
    return [[[card.id, card.text if card.face_up else None] for card in pile] for pile in shown]


def view(attempt: Attempt) -> Json:
    turn, board = attempt.turn, attempt.turn.board
    rules, is_playing = board.rules, turn.status == "playing"
    stocks = [depot.index for depot in rules.in_reach if depot.type == "Stock" or depot.draw]
    legal_taps = (move for move in turn.moves.values() if isinstance(move, taps.Tap))
    seeds = ((d.index, board.seed_of(d) or d.accept.rank_is) for d in rules.in_reach)
    return {
        "layout": laid_out(layout(attempt.design), attempt.hand),
        "piles": piles(attempt.scene),
        "hand": {**freedom(attempt.scene), "isUsed": bool(attempt.stake_by_hand)},
        "seeds": {str(depot): RANK_LETTERS[rank] for depot, rank in seeds if rank},
        "called": {str(depot): SUIT_LETTERS[suit] for depot, suit in board.called.items()},
        "readouts": [readout.value(board, readout.depot) for readout in rules.readouts],
        "lifts": _lifts(turn) if is_playing else [],
        "taps": {str(tap.depot.index): tap.kind for tap in legal_taps},
        "deal": board.seed,
        "shuffle": attempt.shuffle,
        "status": turn.status,
        "standstill": attempt.standstill if is_playing else None,
        "cutShort": board.cut and str(board.cut),
        "keepsRecord": not (attempt.stake or attempt.is_assisted),
        "isOwnDeal": bool(attempt.opening),
        "score": turn.score,
        "balance": balance(attempt),
        "moves": board.moves,
        "clock": {"spent": attempt.clock.spent_ms, "since": attempt.clock.since_ms},
        "stock": sum(len(board.piles[depot]) for depot in stocks) if stocks else None,
        "redeals": _redeals_left(board),
    }


def _lifts(turn: Turn) -> Json:
    """Lists each group that can be picked up, with the depots that take it."""
    targets: dict[tuple[int, int], dict[int, Json]] = {}
    for drop in turn.moves.values():
        if isinstance(drop, Drop):
            of_group = targets.setdefault((drop.group.source.index, drop.group.start), {})
            of_group[drop.target.index] = {
                "depot": drop.target.index,
                "calls": drop.call is not None,
                "isPlain": drop.swap_with is None and not drop.target.land_under,
            }
    return [
        {
            "text": group_text(turn.board, group),
            "depot": group.source.index,
            "start": group.start,
            "count": len(group.cards),
            "targets": list(targets.get((group.source.index, group.start), {}).values()),
        }
        for group in turn.lifts
    ]


def _redeals_left(board: Board) -> int | str | None:
    """Counts the redeals and recycles that are left, or gives None if the design has none."""
    if not (left := taps.passes_left(board)):
        return None
    return "unlimited" if None in left else sum(filter(None, left))
