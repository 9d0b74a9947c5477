"""Plays a little of a design's first deals, to warn of what reading it cannot show."""

from collections.abc import Iterator

from decktop.core.errors import Fault, quoted
from decktop.core.jsonc import KeyPath
from decktop.core.random import below, stream
from decktop.patience.design.cost import listing_cost
from decktop.patience.design.document import DesignDocument
from decktop.patience.design.rules import Each, Rules
from decktop.patience.engine.board import Cut
from decktop.patience.engine.dealing import dealt
from decktop.patience.engine.taps import Tap
from decktop.patience.engine.turn import Turn
from decktop.patience.limits import MAX_COST

_DEALS_OPENED = 50
_DEALS_PLAYED = 3
_MOVES_PLAYED = 40
_BUDGET = MAX_COST // 2
"""Operations, so that the warnings are the same on every machine."""


def sample_play_warnings(rules: Rules) -> list[Fault]:
    """Warns of moves that are cut short, and of a design that has no move."""
    found = dict([*_cuts(rules), *_lack_of_moves(rules)])
    document = DesignDocument(rules.text) if found else None
    return [document.fault(*each, is_warning=True) for each in found.items()] if document else []


def _work(turn: Turn, listing: int) -> int:
    return MAX_COST - turn.board.work_left + listing


def _cuts(rules: Rules) -> Iterator[tuple[KeyPath, str]]:
    told, listing, spent = set[Cut](), listing_cost(rules), 0
    for what, turn in _sample(rules):
        if (cut := turn.board.cut) and cut not in told:
            told.add(cut)
            yield cut.path or rules.file.at("depots"), f"{what} is cut short: {cut.reason}"
        if (spent := spent + _work(turn, listing)) > _BUDGET:
            return


def _sample(rules: Rules) -> Iterator[tuple[str, Turn]]:
    """Plays each deal, every tap at its start, and then random moves."""
    scripts = [rules.redeal.steps, *(a.steps for depot in rules.tappable for a in depot.actions)]
    can_loop = rules.reacting or any(isinstance(s, Each) for steps in scripts for s in steps)
    for deal in range(1, _DEALS_PLAYED + 1):
        turn, chance = Turn(dealt(rules, deal)), stream(deal, 0)
        yield f"deal {deal}", turn
        for text, move in turn.moves.items() if can_loop else ():
            if isinstance(move, Tap):
                yield f"in deal {deal}, the move {quoted(text)}", turn.after(move)
        for _ in range(_MOVES_PLAYED if can_loop else 0):
            if not (texts := sorted(turn.moves)):
                break
            text = texts[below(len(texts), chance)]
            turn = turn.after(turn.moves[text])
            yield f"in deal {deal}, the move {quoted(text)}", turn


def _lack_of_moves(rules: Rules) -> Iterator[tuple[KeyPath, str]]:
    file, listing, spent = rules.file, listing_cost(rules), 0
    if file.tools == "Free":  # it is played by hand
        return
    for deal in range(1, _DEALS_OPENED + 1):
        turn = Turn(dealt(rules, deal))
        if turn.moves:
            return
        if (spent := spent + _work(turn, listing)) > _BUDGET:
            break
    message = f"the game has no move in deals 1 to {deal}"
    if turn.status == "playing":
        yield file.at("depots"), message
    else:
        key = "winCondition" if turn.status == "won" else "lossCondition"
        yield file.at(key), f"{message}: it is {turn.status} as soon as it is dealt"
