"""The state of a game."""

from typing import Literal, NamedTuple, NotRequired, TypedDict

from decktop.hitotsu.cards import HitotsuCard, HitotsuColour
from decktop.hitotsu.frozen import Log
from decktop.hitotsu.moves import Fields, HitotsuMove
from decktop.hitotsu.options import HITOTSU_ONE_HAND, HitotsuOptions


class HitotsuChallenge(TypedDict):
    """A Wild Draw Four that may be challenged."""

    by: int
    bluffed: bool


class HitotsuResult(TypedDict):
    """How a hand ended."""

    winners: tuple[int, ...]
    points: int
    blocked: bool


HitotsuNews = TypedDict(
    "HitotsuNews",
    {
        "kind": Literal[
            "jump", "caught", "took", "drew", "skipped", "reversed", "swap", "rotate", "challenge"
        ],
        "seat": NotRequired[int],
        "count": NotRequired[int],
        "with": NotRequired[int],
        "direction": NotRequired[int],
        "by": NotRequired[int],
        "guilty": NotRequired[bool],
    },
)
"""Something that everyone at the table saw happen."""

Cards = tuple[HitotsuCard, ...]


class Moment(NamedTuple):
    """What a move alone does not say. `moves` has these as its notes, in plain tuples."""

    hand: int
    seat: int
    held: int
    """How many cards the seat held. This and the next three are from before the move."""
    facing: str
    """The colour in force and the top card's face."""
    had_drawn: bool
    pending: int
    move: Fields
    news: tuple[HitotsuNews, ...]
    moved_hands: tuple[Cards, ...]
    """The hands before the move, if it made them change places. The only part not public."""


class HitotsuGame(NamedTuple):
    """The whole state of a game, immutable down to its last part."""

    size: int
    players: tuple[str, ...]
    computers: tuple[bool, ...]
    seed: int
    options: HitotsuOptions
    moves: Log[HitotsuMove]
    """Every move so far, across all hands."""
    hand: int
    """Which hand this is, from 0."""
    scores: tuple[int, ...]
    results: tuple[HitotsuResult, ...]
    phase: Literal["playing", "over"]
    hands: tuple[Cards, ...]
    stock: Cards
    """The next card to be drawn is first."""
    discard: Cards
    """The top card is last."""
    colour: HitotsuColour
    direction: int
    """1 is towards higher seats, and -1 towards lower."""
    to_play: int | None
    drawn: HitotsuCard | None = None
    """The playable card that the seat to move has just drawn."""
    pending: int = 0
    """Penalty cards that face the seat to move."""
    pending_face: str | None = None
    challenge: HitotsuChallenge | None = None
    passes: int = 0
    turnovers: int = 0
    """Reshuffles in this hand."""
    news: tuple[HitotsuNews, ...] = ()
    """Of the last move."""


def hitotsu_top(game: HitotsuGame) -> HitotsuCard:
    return game.discard[-1]


def hitotsu_winners(game: HitotsuGame) -> list[int]:
    """Lists the winning seats, of which there are none until the game is over."""
    if game.phase != "over":
        return []
    if game.size == HITOTSU_ONE_HAND:
        return list(game.results[-1]["winners"])
    return [seat for seat, score in enumerate(game.scores) if score == max(game.scores)]


def seat_after(game: HitotsuGame, seat: int) -> int:
    return (seat + game.direction) % len(game.hands)
