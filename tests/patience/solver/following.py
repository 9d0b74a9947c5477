"""Plays by the hints or at random, and has the engine alone check each hint that gives up."""

import random
from collections import deque
from typing import NamedTuple

from decktop import patience
from decktop.core.jobs import complete
from decktop.patience.engine.sight import Sight
from decktop.patience.solver import goals, hints


class Ending(NamedTuple):
    game: patience.Game
    moves: int
    kind: str
    """The game is "over" or "unfinished". Or it has no useful move, and by the engine is "stuck" or
    "unconfirmed". Or there was "nothing found", which is "missed" if the engine found a way."""


def can_go_on(game: patience.Game, most: int) -> bool | None:
    """Whether moves reach a new card, a shuffle, a win or progress. None if there are too many."""
    start = game._turn.board
    since_shuffle = [s for s in game._past if s.board.shuffles == start.shuffles]
    seen = Sight(start).shown.union(*(sight.shown for sight in since_shuffle))
    progress = goals.progress(start.rules)
    waiting, met = deque([game._turn]), {Sight(start).whole}
    while waiting and len(met) < most:
        turn = waiting.popleft()
        for after in map(turn.after, turn.moves.values()):
            board, sight = after.board, Sight(after.board)
            if sight.whole in met:
                continue
            if after.status == "won" or not sight.shown <= seen or board.shuffles > start.shuffles:
                return True
            if progress and progress(board) > progress(start) and after.status != "lost":
                return True
            met.add(sight.whole)
            waiting.append(after)
    return None if waiting else False


def aimless(game: patience.Game, moves: int, seed: int) -> patience.Game:
    """It stops short of ending the game."""
    chance = random.Random(seed)
    for _ in range(moves):
        if not (legal := game.legal_moves()):
            break
        after = game.play(chance.choice(legal))
        game = after if after.status == "playing" else game
    return game


def followed(game: patience.Game, most_moves: int, most_positions: int = 40) -> Ending:
    """Fails if a hint says that there is no useful move where the engine finds one."""
    moves = 0
    while (hint := complete(hints.hint(game._turn, game._past))).move:
        if moves == most_moves:
            return Ending(game, moves, "unfinished")
        game, moves = game.play(hint.move), moves + 1
    if game.status != "playing":
        return Ending(game, moves, "over")
    goes_on = can_go_on(game, most_positions)
    if not hint.is_stuck:
        return Ending(game, moves, "missed" if goes_on else "nothing found")
    assert not goes_on, f"no useful move, in a game that can go on:\n{game}"
    return Ending(game, moves, "unconfirmed" if goes_on is None else "stuck")
