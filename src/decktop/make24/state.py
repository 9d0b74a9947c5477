"""A player's whole game of Make 24: the deck, the hand, the running score and any timed round."""

from dataclasses import dataclass

from decktop.core.playable import Count
from decktop.make24.deck import Deck, Level
from decktop.make24.hand import Hand

ROUND_MS = 120_000


@dataclass(frozen=True)
class Round:
    """A game in Limited Time Mode."""

    number: Count
    """The number of its first hand."""
    deadline_ms: Count
    score: Count = 0
    is_over: bool = False


@dataclass(frozen=True)
class State:
    deck: Deck
    hand: Hand
    previous: Hand | None = None
    level: Level = "solvable"
    total: Count = 0
    """The running score of Normal Mode."""
    round: Round | None = None
    dailies: tuple[str, ...] = ()
    """The latest days whose hand has been dealt. Each can score only the first time."""
    dealt_ms: Count | None = None
    """When the hand was dealt, if that is known."""
    moves: Count = 0
    """The merges and answers given in the hand, undone or not."""

    @property
    def is_locked(self) -> bool:
        return self.round is not None and self.round.is_over
