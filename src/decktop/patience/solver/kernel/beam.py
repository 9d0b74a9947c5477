"""One pass of a beam search, which keeps the most promising positions in each round of moves.

It finds short wins quickly. A pass that never had to drop a position is a complete search too.
Positions compare fairly only if they have used as much of the stock. So a draw or a redeal leads to
the next stage, whose positions wait until those of this stage have done their best.

A blind pass goes no further than a move that shows a new card or shuffles. Those are its `exits`.

A pass with an aim goes on after a win, which it leaves to `tally`. It visits a position again if
it comes to it with more gained.
"""

from decktop.patience.solver.kernel import crowding, exits, tally, top_k, trail, visited
from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.board import Moving
from decktop.patience.solver.kernel.codes import (
    BEST_SCORE,
    CACHE_LINE,
    DRAW,
    FULL,
    GAIN,
    LOST,
    PLAYING,
    SHORTEST,
    WON,
)
from decktop.patience.solver.kernel.dead_ends import seems_dead
from decktop.patience.solver.kernel.estimate import estimate, estimate_afresh
from decktop.patience.solver.kernel.exit_features import judge_exit, judge_shuffle
from decktop.patience.solver.kernel.exits import Exits
from decktop.patience.solver.kernel.features import WEIGHTS, Whole
from decktop.patience.solver.kernel.keys import key_of
from decktop.patience.solver.kernel.line import Effort, Line, spent
from decktop.patience.solver.kernel.link_features import still_asleep
from decktop.patience.solver.kernel.listing import list_moves
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.moves import card_of, kind_of, target_of
from decktop.patience.solver.kernel.playing import status
from decktop.patience.solver.kernel.shortcuts import Doubt, advance
from decktop.patience.solver.kernel.top_k import COUNT, LARGEST_ESTIMATE
from decktop.patience.solver.kernel.trail import CROWD, MOVE, PREVIOUS, ROUND, tail_of
from decktop.patience.solver.kernel.unseen import SHUFFLED, Unseen, needs_unseen
from decktop.wasm.subset import WORD, Array, Registers, address, align, copy, inline, words_in

VISITED = Array(1, visited.RECORD)

_MOST_IDLE_STAGES = 256
_STALL_WITHOUT_EXIT = 16
_MOVE_COST = 20
"""What a blind pass takes off for each move, so that its lines have no idle ones."""


class Beam(Registers):
    width: int
    stall_limit: int
    """How many rounds may go by without a better estimate."""
    exits_wanted: int
    lead_weight: int
    """With an aim: what a move or a point counts for beside the estimate."""
    stays_awake: int
    """With an aim: no gap sleeps, so that the pass may be complete."""
    has_dropped: int
    following: int
    """The `top_k` for the next round."""


class _Pass(Registers):
    round: int
    stage: int
    best: int
    best_before: int
    best_ever: int
    idle_rounds: int
    quiet_rounds: int
    idle_stages: int
    admitted: int
    """To the next stage, in this round."""
    parents: int
    next_stage: int
    parent: int
    link: int
    """The parent's, in the trail."""
    next_move: int
    moves_end: int
    passed_over: int
    """The gaps whose moves from this parent have been tried, or that were asleep in it."""


def start(area: int, size: int, keeps_slots: bool) -> bool:
    """Starts a pass at `Beam.width`. Returns False if that does not fit in the area."""
    each = top_k.size_for(Beam.width)
    if (4 + D.HAS_STAGES) * each > size - (size >> 3):
        return False
    _Pass.parents = area
    Beam.following = area + each
    _Pass.next_stage = area + 2 * each
    for n in range(3):
        top_k.start(area + n * each, Beam.width)
    rest = crowding.start(_Pass.next_stage + (each if D.HAS_STAGES else CACHE_LINE), Beam.width)
    keys = rest + align((area + size - rest) // (2 if keeps_slots else 3), WORD)
    trail.start(rest, keys, keeps_slots)
    visited.start(address(VISITED), keys, area + size - keys)
    visited.add(address(VISITED), key_of(Line.root))
    if D.AIM:
        visited.set_gain(address(VISITED), key_of(Line.root), D.TALLY[Line.root, GAIN])
    root = top_k.spare(area)
    copy(root, Line.root, D.BOARD)
    found = estimate_afresh(root, root + D.BOARD)
    if D.IS_BLIND:
        exits.start(Beam.exits_wanted, found >> 32)
    WORDS[tail_of(root), PREVIOUS] = 0
    WORDS[tail_of(root), CROWD] = 0
    top_k.offer(area, 0, 0)
    Beam.has_dropped = False
    _Pass.next_move = _Pass.moves_end
    _Pass.round = 0
    _Pass.stage = 0
    _Pass.idle_stages = 0
    _Pass.best_ever = -LARGEST_ESTIMATE
    _begin_stage()
    return True


def _begin_stage() -> None:
    _Pass.best = -LARGEST_ESTIMATE
    _Pass.best_before = -LARGEST_ESTIMATE
    _Pass.idle_rounds = 0
    _Pass.quiet_rounds = 0
    _Pass.admitted = 0


def finish_pass(until: int) -> int:
    """Returns PLAYING if the effort ran out, and FULL if the pass has ended without a verdict."""
    while spent() < until:
        outcome = finish_round(until)
        if outcome != PLAYING:
            return outcome
        if is_round_done() and not next_round():
            return FULL if Beam.has_dropped or Doubt.has_skipped else LOST
    return PLAYING


def finish_round(until: int) -> int:
    """Tries the moves of this round. Returns PLAYING if they or the effort ran out."""
    while spent() < until and not is_round_done():
        if _Pass.next_move == _Pass.moves_end:
            outcome = _take_parent()
        elif visited.has_room(address(VISITED)):
            _Pass.next_move += WORD
            outcome = _try_move(WORDS[_Pass.next_move - WORD, 0])
        else:
            work = visited.grow(address(VISITED))
            Effort.overhead += work
            outcome = PLAYING if work else FULL
        if outcome != PLAYING:
            return outcome
    return PLAYING


@inline
def is_round_done() -> bool:
    return _Pass.next_move == _Pass.moves_end and not COUNT[_Pass.parents, 0]


@inline
def _take_parent() -> int:
    parent = top_k.take(_Pass.parents)
    if _is_superseded(parent) or tally.is_hopeless(parent) if D.AIM else seems_dead(parent):
        return PLAYING
    WORDS[tail_of(parent), ROUND] = _Pass.round
    _Pass.parent = parent
    _Pass.link = trail.add(parent)
    _Pass.next_move = address(D.MOVES)
    _Pass.moves_end = list_moves(parent, address(D.MOVES))
    D.MOBILITY[parent + D.BOARD, 0] = words_in(_Pass.moves_end - _Pass.next_move)
    if D.HAS_LINKS:
        _Pass.passed_over = D.ASLEEP[parent + D.BOARD, 0]
    Effort.overhead += 2
    return PLAYING if _Pass.link else FULL


@inline
def _is_superseded(b: int) -> bool:
    return visited.has_gained(address(VISITED), key_of(b), D.TALLY[b, GAIN] + 1)


@inline
def _try_move(move: int) -> int:
    """Plays a move, and offers its position to the next round or the next stage.

    Moves into different gaps mostly commute, and their orders would fill the beam. So once a gap's
    move has been tried, it sleeps in the parent's later children until something changes beside it.
    """
    is_tap = kind_of(move) >= DRAW
    asleep = 0
    if D.HAS_LINKS and not is_tap and not (D.AIM and Beam.stays_awake):
        gap = 1 << (target_of(move) & 63)
        if D.ASLEEP[_Pass.parent + D.BOARD, 0] & gap:
            Beam.has_dropped = True
            return PLAYING
        asleep = _Pass.passed_over & ~gap
        _Pass.passed_over |= gap
    source = target_of(move) if is_tap else D.WHERE[_Pass.parent, card_of(move)]
    news = D.NEWS[_Pass.parent + D.BOARD, 0] if D.IS_BLIND else 0
    if news and (is_tap or needs_unseen(_Pass.parent, move)):
        return PLAYING
    is_onward = D.HAS_STAGES and D.IS_STOCK[source] != 0
    child = top_k.spare(_Pass.next_stage if is_onward else Beam.following)
    copy(child, _Pass.parent, D.BOARD + D.NOTES)
    Effort.tried += 1
    if not (tally.advance_and_count(child, move) if D.AIM else advance(child, move)):
        return PLAYING
    key = key_of(child)
    if D.AIM:
        if visited.has_gained(address(VISITED), key, D.TALLY[child, GAIN]):
            return PLAYING
    elif visited.has(address(VISITED), key):
        return PLAYING
    Effort.states += 1
    WORDS[tail_of(child), MOVE] = move
    WORDS[tail_of(child), PREVIOUS] = _Pass.link
    outcome = status(child)
    if D.IS_BLIND and (news or Unseen.news):
        if is_tap or outcome != PLAYING or Unseen.news >= SHUFFLED:
            _offer_exit(child, key, move, outcome)
            return PLAYING
        D.NEWS[child + D.BOARD, 0] = news if news else Unseen.news
    if D.AIM and not tally.judge(child, outcome):
        return PLAYING
    if outcome == WON:
        return trail.record_line(tail_of(child))
    if outcome == PLAYING:
        if D.HAS_LINKS:
            D.ASLEEP[child + D.BOARD, 0] = still_asleep(child, asleep, Moving.touched)
        _offer(child, key, is_onward)
    return PLAYING


def _offer_exit(child: int, key: int, move: int, outcome: int) -> None:
    Effort.overhead += 1
    if Unseen.news >= SHUFFLED:
        worth = judge_shuffle(_Pass.parent, _Pass.parent + D.BOARD)
    elif outcome != PLAYING:
        worth = LARGEST_ESTIMATE if outcome == WON else -LARGEST_ESTIMATE
    else:
        visited.add(address(VISITED), key)
        found = estimate(child, child + D.BOARD, Moving.touched, 0)
        worth = (found >> 32) + judge_exit(child, move, 0)
    exits.offer(_Pass.link, move, worth - _MOVE_COST * _Pass.round, min(Unseen.news, SHUFFLED))


@inline
def _offer(child: int, key: int, is_onward: bool) -> None:
    """A position that is turned away is not marked as visited, so a later round may take it."""
    Effort.overhead += 1
    its_list = _Pass.next_stage if is_onward else Beam.following
    found = estimate(child, child + D.BOARD, Moving.touched, 0)
    promise = max(-LARGEST_ESTIMATE, min(found >> 32, LARGEST_ESTIMATE))
    if D.IS_BLIND:
        worth = promise - _MOVE_COST * (_Pass.round + 1)
        move = WORDS[tail_of(child), MOVE]
        if D.NEWS[child + D.BOARD, 0]:
            worth += judge_exit(child, move, 0)
            exits.offer(_Pass.link, move, worth, D.NEWS[child + D.BOARD, 0])
        else:  # the root has no mobility to compare with
            worth -= WEIGHTS[Whole.MOBILITY] * D.MOBILITY[child + D.BOARD, 0]
            exits.note_position(_Pass.link, move, worth)
    if D.AIM == BEST_SCORE:
        promise += tally.judge_lead(child, Beam.lead_weight)
    _Pass.best = _Pass.best if is_onward else max(_Pass.best, promise)
    if D.AIM == SHORTEST:  # moves that are spent do not count as stalling
        promise += tally.judge_lead(child, Beam.lead_weight)
    if top_k.has_place_for(its_list, promise):
        crowd = crowding.entry_for((found & 0xFFFFFFFF) + ((_Pass.stage + is_onward) << 32))
        WORDS[tail_of(child), CROWD] = crowding.cost(crowd)
        promise += WEIGHTS[Whole.CROWDING] * crowding.cost(crowd)
        if top_k.has_place_for(its_list, promise):
            crowding.count(crowd)
            visited.add(address(VISITED), key)
            if D.AIM:
                visited.set_gain(address(VISITED), key, D.TALLY[child, GAIN])
            _Pass.admitted += is_onward
            Beam.has_dropped |= not top_k.offer(its_list, promise, key)
            return
    Beam.has_dropped = True


def next_round() -> bool:
    """Chooses the positions to expand next. Returns False if the pass is over."""
    is_better = _Pass.best > _Pass.best_before
    is_lively = is_better or 2 * _Pass.admitted > Beam.width
    _Pass.idle_rounds = 0 if is_better else _Pass.idle_rounds + 1
    _Pass.quiet_rounds = 0 if is_lively else _Pass.quiet_rounds + 1
    _Pass.best_before = _Pass.best
    _Pass.admitted = 0
    _Pass.round += 1
    can_go_on = COUNT[_Pass.next_stage, 0] != 0
    is_quiet = can_go_on and _Pass.quiet_rounds > D.PATIENCE
    stall_limit = Beam.stall_limit
    if D.IS_BLIND and not Exits.count:
        stall_limit = max(stall_limit, _STALL_WITHOUT_EXIT)
    is_spent = Beam.has_dropped and (is_quiet or _Pass.idle_rounds > stall_limit)
    emptied = _Pass.parents
    top_k.start(emptied, Beam.width)
    if COUNT[Beam.following, 0] and not is_spent:
        _Pass.parents = Beam.following
        Beam.following = emptied
        return True
    if not can_go_on:
        return False
    _Pass.parents = _Pass.next_stage
    _Pass.next_stage = emptied
    top_k.start(Beam.following, Beam.width)
    _Pass.stage += 1
    _Pass.idle_stages = 0 if _Pass.best > _Pass.best_ever else _Pass.idle_stages + 1
    _Pass.best_ever = max(_Pass.best_ever, _Pass.best)
    _begin_stage()
    return not (Beam.has_dropped and _Pass.idle_stages > _MOST_IDLE_STAGES)
