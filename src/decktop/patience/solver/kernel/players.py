"""Plays whole games without peeking: well, by `kernel.choosing`, or aimlessly."""

from decktop.patience.solver.kernel import choosing, visited
from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.codes import AREA_UNIT, CACHE_LINE, LOST, PLAYING
from decktop.patience.solver.kernel.guessing import Chance, below, settle
from decktop.patience.solver.kernel.keys import key_of
from decktop.patience.solver.kernel.line import spent
from decktop.patience.solver.kernel.listing import list_moves
from decktop.patience.solver.kernel.playing import status
from decktop.patience.solver.kernel.playouts import MOST_IDLE_PLANS, advance_of
from decktop.patience.solver.kernel.shortening import play_into
from decktop.wasm.subset import Array, Registers, address, align, align_down, copy, words_in

_VISITED = Array(1, visited.RECORD)
_MOST_AIMLESS_MOVES = 1000


class _Player(Registers):
    game: int
    end: int
    effort: int
    """For each choice."""
    is_choosing: int
    furthest: int
    idle: int


def begin_playing(game: int, end: int, effort: int) -> None:
    _Player.game = game
    _Player.end = end
    _Player.effort = effort
    _Player.is_choosing = False
    _Player.furthest = advance_of(game)
    _Player.idle = 0


def play_well(effort: int) -> int:
    """Plays on, and returns PLAYING until the game is won or lost."""
    until = spent() + effort
    while spent() < until:
        if not _Player.is_choosing:
            outcome = settle(_Player.game)
            if outcome != PLAYING:
                return outcome
            choosing.begin_choosing(_Player.game, _Player.end, _Player.effort)
        _Player.is_choosing = choosing.choose(until - spent()) == PLAYING
        if not _Player.is_choosing:
            if _Player.idle == MOST_IDLE_PLANS or not choosing.follow_choice():
                return LOST
            reached = advance_of(_Player.game)
            _Player.idle = 0 if reached > _Player.furthest else _Player.idle + 1
            _Player.furthest = max(_Player.furthest, reached)
    return PLAYING


def begin_wandering(b: int, end: int, seed: int) -> None:
    _Player.game = b
    _Player.idle = 0
    Chance.state = seed << 32
    area = align(b + 2 * D.BOARD, CACHE_LINE)
    visited.start(address(_VISITED), area, align_down(end - area, AREA_UNIT))
    visited.add(address(_VISITED), key_of(b))


def play_aimlessly(effort: int) -> int:
    """Makes random moves to new positions, and returns PLAYING until the game is won or lost."""
    until = spent() + effort
    while status(_Player.game) == PLAYING and spent() < until:
        _Player.idle += 1
        if _Player.idle > _MOST_AIMLESS_MOVES or not _wander(_Player.game):
            return LOST
    return status(_Player.game)


def _wander(b: int) -> bool:
    for left in range(words_in(list_moves(b, address(D.MOVES)) - address(D.MOVES)), 0, -1):
        n = below(left)
        move = D.MOVES[n]
        D.MOVES[n] = D.MOVES[left - 1]
        if play_into(b + D.BOARD, b, move) and visited.add(address(_VISITED), key_of(b + D.BOARD)):
            copy(b, b + D.BOARD, D.BOARD)
            return True
    return False
