"""A run of deals of one design, with undo and redo reaching across them."""

from typing import NamedTuple

from decktop.core.playable import Json, Refused, SetAside, Transition, deal_id
from decktop.core.random import below, stream
from decktop.patience.engine.board import Board
from decktop.patience.engine.dealing import Shuffle, undealt
from decktop.patience.i18n import tr
from decktop.patience.table import balances
from decktop.patience.table.attempt import Attempt
from decktop.patience.table.dumps import DEALS_KEPT
from decktop.patience.table.history import History

_RANDOM_DEALS = 999_999


class Session(NamedTuple):
    """The state of a table: the deal on it, and those that undo and redo reach."""

    design: str
    """The design for the next deal; the one being played may be older."""
    seed: int
    deals: int
    """How many deal numbers have been drawn from `seed`."""
    attempt: Attempt
    earlier: tuple[Attempt, ...] = ()
    later: tuple[Attempt, ...] = ()
    passing: Board | None = None
    """In a frame: the board on the way to `attempt`'s."""
    shuffle: Shuffle = "standard"
    """The shuffle for the next deal."""
    keeps_records: bool = True
    last_id: str = ""
    """The id of the attempt that was dealt last."""
    asks: Json = None
    """In a frame: the unseen card at which a move has stopped."""


def deal_number(seed: int, nth: int) -> int:
    return 1 + below(_RANDOM_DEALS, stream(seed, nth))


def is_first_deal(state: Session) -> bool:
    """Tells whether the table still has the deal that it started with, untouched."""
    board = state.attempt.turn.board
    is_used = board.moves or state.earlier or state.later
    return not is_used and board.seed == deal_number(state.seed, 0)


def deal(state: Session, attempt: Attempt, now_ms: int) -> Transition[Session]:
    left = _left(state, now_ms)
    earlier = (*state.earlier, left)
    if len(earlier) > DEALS_KEPT:
        # Leafing through fresh deals must not push out a game that was begun.
        spare = next((n for n, old in enumerate(earlier[:-1]) if old.is_untouched), 0)
        earlier = earlier[:spare] + earlier[spare + 1 :]
    attempt = attempt._replace(carried=balances.closing(left))
    return _begun(state._replace(earlier=earlier, later=()), attempt, now_ms)


def _left(state: Session, now_ms: int) -> Attempt:
    """Leaves the deal for a new branch of history, so its undone moves cannot be redone."""
    return state.attempt.set_aside(now_ms)._replace(future=History())


def deal_in_place(state: Session, attempt: Attempt, now_ms: int) -> Transition[Session]:
    """Drops an untouched deal for another, so that it costs nothing."""
    return _begun(state, attempt._replace(carried=state.attempt.carried), now_ms)


def renewed(state: Session, now_ms: int) -> Transition[Session]:
    """Deals an untouched deal again by new rules or a new shuffle. One under way is left."""
    old = state.attempt
    if (old.design, old.shuffle) == (state.design, state.shuffle) or not old.is_untouched:
        return Transition(state)
    return deal_in_place(
        state, Attempt.deal(state.design, old.turn.board.seed, state.shuffle), now_ms
    )


def _begun(state: Session, attempt: Attempt, now_ms: int) -> Transition[Session]:
    # The time parts the ids of two copies of a table that go their own ways.
    id = deal_id(state.last_id, attempt.turn.board.seed, now_ms)
    attempt = attempt._replace(id=id).knowing((*state.earlier, state.attempt))
    return dealing(state._replace(attempt=attempt, last_id=id))


def dealing(state: Session) -> Transition[Session]:
    board, shuffle = state.attempt.turn.board, state.attempt.shuffle
    return Transition(state, (state._replace(passing=undealt(board.rules, board.seed, shuffle)),))


def resumed(state: Session, fresh: Attempt, now_ms: int) -> Session | None:
    """Brings back the latest unfinished game of the fresh attempt's deal, if there is one."""

    def is_wanted(attempt: Attempt) -> bool:
        return attempt.deal_key == fresh.deal_key and attempt.turn.status == "playing"

    if is_wanted(state.attempt):
        return state
    found = next((old for old in reversed(state.earlier) if old.past and is_wanted(old)), None)
    if found is None:
        return None
    left = _left(state, now_ms)
    earlier = (*(old for old in state.earlier if old is not found), left)
    found = balances.taken_up(found, balances.closing(left))
    return state._replace(attempt=found.knowing(earlier).timed(now_ms), earlier=earlier, later=())


def undo(state: Session, now_ms: int) -> Session:
    if state.attempt.past:
        return state._replace(attempt=state.attempt.undone(now_ms))
    if not state.earlier:
        raise Refused(tr("There is nothing to undo."))
    later = (*state.later, state.attempt.set_aside(now_ms))
    attempt = state.earlier[-1].knowing(later).timed(now_ms)
    return state._replace(attempt=attempt, earlier=state.earlier[:-1], later=later)


def redo(state: Session, now_ms: int) -> Session:
    if state.attempt.future:
        return state._replace(attempt=state.attempt.redone(now_ms))
    if not state.later:
        raise Refused(tr("There is nothing to redo."))
    earlier = (*state.earlier, state.attempt.set_aside(now_ms))
    attempt = state.later[-1].knowing(earlier).timed(now_ms)
    return state._replace(attempt=attempt, earlier=earlier, later=state.later[:-1])


def set_aside(before: Session, after: Session) -> tuple[SetAside, ...]:
    """Keeps the unfinished games that a move has put beyond the reach of undo and redo."""
    kept = {attempt.id for attempt in (after.attempt, *after.earlier, *after.later)}
    dropped = (old for old in (*before.earlier, *reversed(before.later)) if old.id not in kept)
    games = [game for game in map(Attempt.at_latest_move, dropped) if game.is_unfinished]
    if not games:
        return ()
    return (SetAside(before._replace(attempt=games[-1], earlier=tuple(games[:-1]), later=())),)
