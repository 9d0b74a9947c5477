"""What every table of Hitotsu has: a game, its computers' pace, and a stop after each hand."""

from dataclasses import dataclass, replace
from typing import Any, Self

from decktop.core.playable import Json, Refused, Wake
from decktop.core.random import below, stream
from decktop.hitotsu.chance import SEED_MOST
from decktop.hitotsu.computer import hitotsu_computer, hitotsu_computer_jump
from decktop.hitotsu.dealing import next_hand
from decktop.hitotsu.frozen import FrozenDict, Log
from decktop.hitotsu.game import HitotsuGame
from decktop.hitotsu.moves import Fields, HitotsuMove
from decktop.hitotsu.rules import awaits_deal, play_without_dealing

COMPUTER_MS = 900
# A person whose turn it is has longer to get in ahead of a computer's jump.
_JUMP_PATIENCE = 1.5


def game_seed(table_seed: int, number: int) -> int:
    return 1 + below(SEED_MOST - 1, stream(table_seed, number))


@dataclass(frozen=True)
class Sitting:
    game: HitotsuGame
    number: int
    """How many games the table has dealt."""
    computer_ms: int = COMPUTER_MS
    at: int = 0
    """How many moves the game has had."""
    mover: int | None = None
    """Who made the last move of this hand."""

    @property
    def is_between_hands(self) -> bool:
        return awaits_deal(self.game)

    def played(self, seat: int | None, at: int, move: Json) -> Self:
        """A person's move, chosen when the game had `at` moves. Raises `Refused`."""
        if at != self.at:
            raise Refused("Somebody else played first.")
        if self.game.to_play is None:
            raise Refused("This hand is over.")
        if self._mover_of(move) != seat:
            raise Refused(
                "That move is another seat's." if "jump" in move else "It is not your turn."
            )
        return self._after(move)

    def _mover_of(self, move: Fields) -> int | None:
        return move.get("seat") if "jump" in move else self.game.to_play

    def _after(self, move: HitotsuMove) -> Self:
        game = play_without_dealing(self.game, move, counts_received=True)
        if game is None:
            raise Refused("That move cannot be made now.")
        return replace(self, game=game, at=self.at + 1, mover=self._mover_of(game.moves[-1]))

    def dealt_on(self) -> Self:
        if not self.is_between_hands:
            raise Refused("There is no hand waiting to be dealt.")
        return replace(self, game=next_hand(self.game)._replace(news=()), mover=None)

    @property
    def _is_computers_turn(self) -> bool:
        return self.game.to_play is not None and self.game.computers[self.game.to_play]

    def after_computer(self) -> Self:
        """Unchanged if no computer has a move."""
        move = hitotsu_computer_jump(self.game)
        if move is None and self._is_computers_turn:
            move = hitotsu_computer(self.game)
        return self._after(move) if move else self

    def alarms(self, now_ms: int) -> tuple[Wake, ...]:
        """For the next computer's move, if one is to come."""
        if self._is_computers_turn:
            return (Wake(now_ms + self.computer_ms, "computer"),)
        if hitotsu_computer_jump(self.game):
            return (Wake(now_ms + int(self.computer_ms * _JUMP_PATIENCE), "computer"),)
        return ()

    def dump(self, keeps_moves: bool) -> Json:
        """The whole state, so that opening it replays nothing. Only an export needs old moves."""
        moves = self.game.moves
        kept = list(moves) if keeps_moves or not moves else [moves[-1]]
        return {**vars(self), "game": {**self.game._asdict(), "moves": kept}}

    @classmethod
    def load(cls, saved: Json) -> Self:
        fields = _frozen(saved["game"])
        return cls(**{**saved, "game": HitotsuGame(**{**fields, "moves": Log(fields["moves"])})})


def _frozen(value: Json) -> Any:
    if isinstance(value, dict):
        return FrozenDict((key, _frozen(part)) for key, part in value.items())
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value
