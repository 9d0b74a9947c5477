"""One seed, played with each player in every seat."""

import random
import reprlib
from contextlib import nullcontext
from typing import NamedTuple, cast

from decktop.core.errors import InputError
from decktop.hitotsu.dealing import next_hand, start_hitotsu
from decktop.hitotsu.frozen import Log
from decktop.hitotsu.game import HitotsuGame, hitotsu_winners
from decktop.hitotsu.legal import accepted, jumper
from decktop.hitotsu.levels import HITOTSU_LEVELS, level_move
from decktop.hitotsu.moves import Fields, HitotsuMove
from decktop.hitotsu.rules import awaits_deal, play_without_dealing
from decktop.hitotsu.seats import moves_for
from decktop.lab.arena.match import Match
from decktop.lab.arena.user_players import user_player
from decktop.lab.arena.view import ArenaMove, arena_view
from decktop.lab.work.supervisor import Supervisor

LONGEST_HAND = 100_000
"""Moves. Players who choose blindly, even when to draw, can take tens of thousands."""


class Seed(NamedTuple):
    number: int

    def __str__(self) -> str:
        return f"seed {self.number}"


class Played(NamedTuple):
    wins: list[int]
    """In the order of the match's players."""
    printed: dict[str, str]


def play_seed(match: Match, seed: Seed) -> Played:
    """Plays a seed from every seat. Raises `InputError` for a fault of a user's player."""
    supervisor, count = Supervisor(match.seconds, "--seconds"), len(match.players)
    wins = [0] * count
    with supervisor.output_to_stderr() if match.users else nullcontext():
        for first in range(count):
            for seat in _Game(match, seed, first, supervisor).winners():
                wins[(first + seat) % count] += 1
    return Played(wins, supervisor.printed)


class _Game:
    def __init__(self, match: Match, seed: Seed, first: int, supervisor: Supervisor) -> None:
        self._match, self._seed, self._first, self._supervisor = match, seed, first, supervisor
        self._names = match.players[first:] + match.players[:first]
        game = start_hitotsu(match.size, self._names, seed.number, match.options)
        self._game = cast(HitotsuGame, game)
        self._users = {name: user_player(name, match.folder, supervisor) for name in match.users}
        self._seen = Log[ArenaMove]()
        self._chances = [random.Random(f"{seed}:{first}:{n}") for n in range(len(self._names))]

    def winners(self) -> list[int]:
        if self._match.users:
            random.seed(f"{self._seed.number}:{self._first}")
        while self._game.phase == "playing":
            if len(self._seen) == LONGEST_HAND:
                raise InputError(
                    f"{' and '.join(self._match.users or self._names)}, {self._seed}, "
                    f"move {len(self._game.moves):,}: a hand has not ended in {LONGEST_HAND:,} "
                    "moves, as happens when players draw where they could play"
                )
            self._move()
        return hitotsu_winners(self._game)

    def _move(self) -> None:
        """Plays one move. As at a table, a jump comes before the move of the seat in turn."""
        found = jumper(self._game)
        if found and (jump := self._choice(found[0])):
            seat, move = found[0], jump
        else:
            seat = cast(int, self._game.to_play)
            move = cast(HitotsuMove, self._choice(seat))
        game = cast(HitotsuGame, play_without_dealing(self._game, move, counts_received=True))
        if awaits_deal(game):
            self._game, self._seen = next_hand(game), Log()
        else:
            self._game = game
            self._seen = self._seen.then(ArenaMove(seat, game.moves[-1], game.news))

    def _choice(self, seat: int) -> HitotsuMove | None:
        game, name = self._game, self._names[seat]
        if name in HITOTSU_LEVELS:
            return level_move(game, name, seat)
        view = arena_view(game, seat, self._seen, self._chances[seat])
        place = f"{self._seed}, seat {seat}, move {len(game.moves) + 1:,}"
        given = self._supervisor.ask(name, place, self._users[name], view)
        if given is None and not view.is_turn:
            return None
        move = accepted(game, cast(Fields, given))
        if move is None or ("jump" in move) == view.is_turn:
            legal = ", ".join(map(str, moves_for(game, seat)[:4]))
            raise InputError(
                f"{name}, {place}: {reprlib.repr(given)} is not a legal move; "
                f"return one of view.legal: {legal}{', ...' * (len(view.legal) > 4)}"
            )
        return move
