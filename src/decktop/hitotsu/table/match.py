"""What every table of Hitotsu has: a game, its computers, and a stop after each hand.

Easy and Classic move when they are woken. Expert is asked for its move, so that it thinks in a
worker, and so that the log holds the reply: a later Expert may choose otherwise.
"""

from dataclasses import dataclass, replace
from typing import Any, Self

from decktop.core.playable import Ask, Json, Refused, Reply, Request, Wake, Woke
from decktop.core.random import below, stream
from decktop.hitotsu.chance import SEED_MOST, SecretSeed
from decktop.hitotsu.dealing import next_hand
from decktop.hitotsu.frozen import FrozenDict, Log
from decktop.hitotsu.game import HitotsuGame
from decktop.hitotsu.i18n import tr
from decktop.hitotsu.legal import jumper
from decktop.hitotsu.levels import HitotsuLevel, level_move
from decktop.hitotsu.moves import Fields, HitotsuMove
from decktop.hitotsu.rules import awaits_deal, play_without_dealing

COMPUTER_MS = 900
# A person whose turn it is has longer to get in ahead of a computer's jump.
_JUMP_DELAY = 1.5


def game_seed(table_seed: int, number: int) -> int:
    return 1 + below(SEED_MOST - 1, stream(table_seed, number))


@dataclass(frozen=True)
class Match:
    game: HitotsuGame
    number: int
    """How many games the table has dealt."""
    computer_ms: int = COMPUTER_MS
    at: int = 0
    """How many moves the game has had."""
    mover: int | None = None
    """Who made the last move of this hand."""
    levels: tuple[HitotsuLevel | None, ...] = ()
    """The computers' levels, by seat. A computer that has none is Classic."""

    def level_of(self, seat: int) -> HitotsuLevel:
        return (self.levels[seat] if seat < len(self.levels) else None) or "classic"

    @property
    def is_under_way(self) -> bool:
        return self.at > 0 and self.game.phase != "over"

    @property
    def is_between_hands(self) -> bool:
        return awaits_deal(self.game)

    def played(self, seat: int | None, at: int, move: Json) -> Self:
        """Makes a person's move, chosen when the game had `at` moves. Raises `Refused`."""
        if at != self.at:
            raise Refused(tr("Somebody else played first."))
        if self.game.to_play is None:
            raise Refused(tr("This hand is over."))
        if self._mover_of(move) != seat:
            raise Refused(
                tr("That move is another seat's.") if "jump" in move else tr("It is not your turn.")
            )
        return self._after(move)

    def _mover_of(self, move: Fields) -> int | None:
        return move.get("seat") if "jump" in move else self.game.to_play

    def _after(self, move: HitotsuMove) -> Self:
        game = play_without_dealing(self.game, move, counts_received=True)
        if game is None:
            raise Refused(tr("That move cannot be made now."))
        return replace(self, game=game, at=self.at + 1, mover=self._mover_of(game.moves[-1]))

    def dealt_on(self) -> Self:
        if not self.is_between_hands:
            raise Refused(tr("There is no hand waiting to be dealt."))
        return replace(self, game=next_hand(self.game)._replace(news=()), mover=None)

    @property
    def _is_computers_turn(self) -> bool:
        return self.game.to_play is not None and self.game.computers[self.game.to_play]

    @property
    def _computers_to_move(self) -> list[int]:
        """Lists the computers that may move. One that may jump in comes first."""
        found = jumper(self.game)
        seats = (found[0] if found else None, self.game.to_play)
        return [seat for seat in seats if seat is not None and self.game.computers[seat]]

    @property
    def _needs_expert(self) -> bool:
        return "expert" in map(self.level_of, self._computers_to_move)

    @property
    def _position_id(self) -> int:
        return self.number << 32 | self.at

    def computers_move(self) -> HitotsuMove | None:
        seats = self._computers_to_move
        return next(filter(None, (level_move(self.game, self.level_of(n), n) for n in seats)), None)

    def after_computer(self, event: Woke | Reply) -> Self | None:
        """Makes a computer's move, or gives None, and `still_wanted` then says what to request."""
        if isinstance(event, Woke):
            move = None if self._needs_expert else self.computers_move()
        elif event.id != self._position_id:
            move = None
        elif "error" in event.answer:  # A lost worker must not stop the game.
            move = replace(self, levels=()).computers_move()
        else:
            move = event.answer["move"]
        return (
            self._after(move) if move and self._mover_of(move) in self._computers_to_move else None
        )

    def still_wanted(self, event: Woke | Reply, now_ms: int) -> tuple[Request, ...]:
        """Gives the requests after an event that moved nobody. A declined jump sets no alarm."""
        if isinstance(event, Woke) and self._needs_expert:
            return (Ask(self._position_id, self),)
        return self.alarms(now_ms) if self._is_computers_turn else ()

    def alarms(self, now_ms: int) -> tuple[Wake, ...]:
        """Asks to be woken for the next computer's move, if one may come."""
        if self._is_computers_turn:
            return (Wake(now_ms + self.computer_ms, "computer"),)
        if self._computers_to_move:
            return (Wake(now_ms + int(self.computer_ms * _JUMP_DELAY), "computer"),)
        return ()

    def dump(self) -> Json:
        """Gives the position and only the last move, so that a room's snapshot stays small."""
        moves = self.game.moves
        game = {**self.game._asdict(), "moves": [moves[-1]] if moves else []}
        if isinstance(self.game.seed, SecretSeed):
            game["seed"] = hex(self.game.seed)
        if "expert" in self.levels:
            game["notes"] = moves.notes()
        return {**vars(self), "game": game, "levels": list(self.levels)}

    @classmethod
    def load(cls, saved: Json) -> Self:
        """Reads what `dump` gave, with no check that the position can arise in play."""
        fields = dict(_frozen(saved["game"]))
        moves = Log(fields.pop("moves"), fields.pop("notes", ()))
        if isinstance(fields["seed"], str):
            fields["seed"] = SecretSeed(fields["seed"], 16)
        game = HitotsuGame(**fields, moves=moves)
        return cls(**{**saved, "game": game, "levels": tuple(saved["levels"])})


def replay_move(game: HitotsuGame, move: HitotsuMove) -> HitotsuGame | None:
    """Plays as a table does, which leaves a finished hand on show until the next move."""
    dealt = next_hand(game) if awaits_deal(game) else game
    return play_without_dealing(dealt, move, counts_received=True)


def answer(match: Match) -> Json:
    """Answers a match's `Ask`, whose work is never stored, and so need not be JSON."""
    return {"move": match.computers_move()}


def _frozen(value: Json) -> Any:
    if isinstance(value, dict):
        return FrozenDict((key, _frozen(part)) for key, part in value.items())
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value
