"""What a press on a depot does: draw, recycle, run an action or redeal."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, NoReturn

from decktop.patience.design.rules import Depot, Script, Step
from decktop.patience.engine import steps
from decktop.patience.engine.board import Board, Exhausted, Watch
from decktop.patience.engine.conditions import is_met


class Tap(NamedTuple):
    depot: Depot
    kind: Literal["draw", "recycle", "action", "redeal"]
    action: Script | None = None


def available_action(board: Board, depot: Depot) -> Script | None:
    return next((a for a in depot.actions if steps.holds(board, a.when, depot.index)), None)


def legal_tap(board: Board, depot: Depot, action: Script | None) -> Tap | None:
    """Finds what a tap on the depot would do, if anything. `action` is its available one."""
    draw = depot.draw
    if draw and (draw.when is None or draw.when(board, depot.index)):
        if board.piles[depot.index]:
            return Tap(depot, "draw")
        if draw.recycle and recycles_left(board, depot) != 0 and board.piles[draw.target]:
            return Tap(depot, "recycle")
    if action:
        works = _has_effect(board.copy(), action.steps, depot.index)
        return Tap(depot, "action", action) if works else None
    redeal = board.rules.redeal
    if not redeals_here(board, depot) or redeals_left(board) == 0:
        return None
    if redeal.when and not is_met(board, redeal.when):
        return None
    trial = board.copy()
    trial.redeals += 1
    return Tap(depot, "redeal") if _has_effect(trial, redeal.steps, None) else None


def redeals_here(board: Board, depot: Depot) -> bool:
    redeal = board.rules.redeal
    return depot.index in (redeal.when_stocked if board.piles[depot.index] else redeal.when_empty)


def redeals_left(board: Board) -> int | None:
    limit = board.rules.redeal.limit
    return None if limit is None else max(0, limit - board.redeals)


def recycles_left(board: Board, depot: Depot) -> int | None:
    limit = depot.draw.max_recycles if depot.draw else None
    return None if limit is None else max(0, limit - board.recycles.get(depot.index, 0))


def passes_left(board: Board) -> list[int | None]:
    """Lists what is left of each recycle and redeal that the design has. None is no limit."""
    rules = board.rules
    left = [recycles_left(board, d) for d in rules.in_reach if d.draw and d.draw.recycle]
    if rules.redeal.steps and (rules.redeal.limit is not None or rules.redeal.when_empty):
        left.append(redeals_left(board))
    return left


class _HadEffect(Exception):
    pass


def _stop() -> NoReturn:
    raise _HadEffect


def _has_effect(trial: Board, to_run: Sequence[Step], owner: int | None) -> bool:
    trial.on_effect = _stop
    try:
        steps.run(trial, to_run, owner, flips=False)
    except _HadEffect:
        return True
    except Exhausted:
        pass
    return False


def press(board: Board, tap: Tap, watch: Watch | None) -> None:
    depot, draw = tap.depot, tap.depot.draw
    if draw and tap.kind == "draw":
        amount = draw.amount
        count = amount if isinstance(amount, int) else max(1, amount(board, depot.index))
        board.pass_cards(depot.index, draw.target, count, face_up=True)
        if depot.auto_flip_top:
            board.turn_up(depot.index)
    elif draw and tap.kind == "recycle":
        board.pass_cards(draw.target, depot.index, len(board.piles[draw.target]), face_up=False)
        board.recycles[depot.index] = board.recycles.get(depot.index, 0) + 1
    elif tap.action:
        for step in tap.action.steps:
            steps.run(board, (step,), depot.index, flips=True)
            if watch:
                watch(board)
    else:
        board.redeals += 1
        for step in board.rules.redeal.steps:
            steps.run(board, (step,), None, flips=False)
            if watch:
                watch(board)
