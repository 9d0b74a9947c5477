"""Gives the two searches turns, and widens the beam each time that it fails.

The turns go by effort and not by time, so the outcome does not depend on the machine.
"""

from decktop.patience.solver.kernel import beam, depth_first, polishing
from decktop.patience.solver.kernel.beam import Beam
from decktop.patience.solver.kernel.codes import AREA_UNIT, FULL, LOST, PLAYING, WON
from decktop.patience.solver.kernel.features import FEATURE_COUNT, WEIGHTS
from decktop.patience.solver.kernel.keys import mixed
from decktop.patience.solver.kernel.line import Effort, Line, begin_line, spent
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.loading import guide
from decktop.patience.solver.kernel.playing import status
from decktop.wasm.subset import WORD, Array, Registers, address, align_down, copy, shift_down

OPENING_EFFORT = 20_000
"""Until this is spent, the search goes without what has been learnt of the design."""
REPORT = SPENT, STATES, TRIED, HAS_WON = range(4)
_REPORT = Array(8, len(REPORT))
_WIDTH, _STALL_LIMIT, _BEAM_SHARE, _LEARNT_SHARE, _SETTINGS = range(5)
_LEARNT = Array(8, FEATURE_COUNT)

_TURN = 2**11
_HOPEFUL_EFFORT = 300_000
_NO_PROOFS = 11
"""A beam's share from which the depth-first search seldom decides a deal."""
_WIDEST_PASSES = 8
_WATCHABLE = 200
_EFFORT_A_MOVE = 1000
"""To save the engine one move of a long line is worth this much more of the beam."""

_SEARCHING, _BETTERING, _POLISHING = range(3)


class _Plan(Registers):
    given: int
    phase: int
    beam_share: int
    """In sixteenths."""
    learnt_share: int
    turns: int
    turn_end: int
    passes: int
    widest_passes: int
    """Those that could not be wider than the last, for want of memory."""
    has_beam: int
    has_depth_first: int
    beam_area: int
    beam_size: int


def begin(board: int, end: int, settings: int) -> int:
    """Starts both searches, in the memory from the loaded board to `end`.

    `settings` is the address of four settings, the learnt weights, and what `loading.guide` takes.
    It returns the address at which `carry_on` leaves its report.
    """
    Beam.width = WORDS[settings, _WIDTH]
    Beam.stall_limit = WORDS[settings, _STALL_LIMIT]
    _Plan.beam_share = WORDS[settings, _BEAM_SHARE]
    _Plan.learnt_share = WORDS[settings, _LEARNT_SHARE]
    copy(address(_LEARNT), settings + WORD * _SETTINGS, WORD * FEATURE_COUNT)
    guide(settings + WORD * (_SETTINGS + FEATURE_COUNT))
    _Plan.given = board
    _Plan.beam_area = begin_line(board, end)
    _Plan.beam_size = align_down(((end - _Plan.beam_area) * 7) >> 4, AREA_UNIT)
    area = _Plan.beam_area + _Plan.beam_size
    _Plan.has_beam = beam.start(_Plan.beam_area, _Plan.beam_size, False)
    _Plan.has_depth_first = True
    depth_first.start(area, align_down(end - area, AREA_UNIT))
    _Plan.phase = _SEARCHING
    _Plan.turns = 0
    _Plan.turn_end = 0
    _Plan.passes = 0
    _Plan.widest_passes = 0
    return report(False)


def carry_on(effort: int) -> int:
    """Searches on. Returns PLAYING if the effort was not enough."""
    until = spent() + effort
    outcome = PLAYING
    if _Plan.phase == _SEARCHING and status(Line.root) != PLAYING:
        outcome = LOST if status(Line.root) == LOST else _begin_polishing()
    while outcome == PLAYING and spent() < until:
        if _Plan.phase == _SEARCHING:
            outcome = _search(until)
        elif _Plan.phase == _BETTERING:
            outcome = _better(until)
        else:
            outcome = polishing.polish(until)
    report(_Plan.phase != _SEARCHING)
    return outcome


def report(has_won: bool) -> int:
    """Writes how far the search has come, and returns the address of that."""
    _REPORT[SPENT] = spent()
    _REPORT[STATES] = Effort.states
    _REPORT[TRIED] = Effort.tried
    _REPORT[HAS_WON] = has_won
    return address(_REPORT)


def _search(until: int) -> int:
    if spent() >= _Plan.turn_end:
        _Plan.turns += 1
        _Plan.turn_end = spent() + _TURN
        _Plan.beam_share = _beam_share()
    is_beams_turn = (((_Plan.turns - 1) * _Plan.beam_share) & 15) < _Plan.beam_share
    if _Plan.has_beam and (is_beams_turn or not _Plan.has_depth_first):
        outcome = _beam(until)
        _Plan.has_beam = outcome == PLAYING
        if outcome == WON:
            return _begin_polishing()
    else:
        outcome = depth_first.search(min(until, _Plan.turn_end))
        _Plan.has_depth_first = outcome == PLAYING
    if outcome == WON:  # its lines wander, so the beam may go on for a while
        _Plan.phase = _BETTERING
        _Plan.turn_end = spent() + _EFFORT_A_MOVE * min(Line.length - _WATCHABLE, 2000)
    elif outcome == LOST or not (_Plan.has_beam or _Plan.has_depth_first):
        return outcome
    return PLAYING


def _beam_share() -> int:
    """Where losses can be proved, a deal that the beam has long failed to win is likely lost."""
    if spent() < OPENING_EFFORT:
        return _Plan.beam_share
    is_doubtful = spent() > _HOPEFUL_EFFORT and _Plan.learnt_share < _NO_PROOFS
    return _Plan.learnt_share >> is_doubtful


def _beam(until: int) -> int:
    outcome = beam.finish_pass(min(until, _Plan.turn_end))
    if outcome != FULL or not Beam.has_dropped or _Plan.widest_passes == _WIDEST_PASSES:
        return outcome
    _Plan.passes += 1
    if spent() >= OPENING_EFFORT:
        _vary_weights()
    width = Beam.width
    Beam.width = width + ((3 * width + 3) >> 2)
    if not beam.start(_Plan.beam_area, _Plan.beam_size, False):
        _Plan.widest_passes += 1
        Beam.width = width
        beam.start(_Plan.beam_area, _Plan.beam_size, False)
    return PLAYING


def _vary_weights() -> None:
    """Takes the learnt weights, each changed by up to a quarter, so that passes go other ways."""
    for feature in range(FEATURE_COUNT):
        chance = shift_down(mixed(1 + feature + (_Plan.passes << 8)), 56) - 128
        WEIGHTS[feature] = _LEARNT[feature] + ((_LEARNT[feature] * chance) >> 9)


def _better(until: int) -> int:
    if _Plan.has_beam and spent() < _Plan.turn_end:
        _Plan.has_beam = _beam(until) == PLAYING
        return PLAYING
    return _begin_polishing()


def _begin_polishing() -> int:
    _Plan.phase = _POLISHING
    return polishing.start(_Plan.given, _Plan.beam_area, _Plan.beam_size)
