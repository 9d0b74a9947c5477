"""What a deal adds to the player's statistics."""

from decktop.core.playable import Outcome, Withdraw
from decktop.patience.table.attempt import Attempt
from decktop.patience.table.session import Session


def changes(before: Session, after: Session) -> tuple[Outcome | Withdraw, ...]:
    """Lists a move's changes to the statistics, for the deals that it left and came to."""

    def standing(state: Session, id: str) -> Outcome | None:
        if state.attempt.id == id:
            return _outcome(state.attempt, is_left=False)
        return next((_outcome(old, is_left=True) for old in state.earlier if old.id == id), None)

    ids = dict.fromkeys((before.attempt.id, after.attempt.id))
    pairs = ((id, standing(before, id), standing(after, id)) for id in ids)
    return tuple(new or Withdraw(id) for id, old, new in pairs if new != old)


def _outcome(attempt: Attempt, is_left: bool) -> Outcome | None:
    """Gives how a deal ended, or None if it goes on or has had no move by the rules."""
    board, status, stake = attempt.turn.board, attempt.turn.status, attempt.stake
    moves = stake.moves if stake else board.moves
    if not moves or board.rules.win is None or (status == "playing" and not is_left):
        return None
    is_helped = attempt.is_assisted or stake is not None
    scoring = board.rules.file.scoring
    return Outcome(
        attempt.id,
        board.rules.file.name,
        "lost" if status != "won" else "assisted" if is_helped else "won",
        attempt.turn.score if not is_helped and _keeps_score(attempt) else None,
        attempt.clock.spent_ms,
        board.moves,
        low_is_better=scoring is not None and scoring.better == "Low",
        variant=board.rules.options.house_rules,
    )


def _keeps_score(attempt: Attempt) -> bool:
    turn, scoring = attempt.turn, attempt.turn.board.rules.file.scoring
    if scoring is None or (turn.status != "won" and scoring.keep == "Won"):
        return False
    if turn.status != "playing":
        return True
    # Where play only wears a score down, giving up at once must not set the record.
    opening = Attempt.deal(attempt.design, turn.board.seed, attempt.shuffle).turn
    gain = (turn.score or 0) - (opening.score or 0)
    return gain < 0 if scoring.better == "Low" else gain > 0
