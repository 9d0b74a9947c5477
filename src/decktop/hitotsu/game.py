"""The state of a game, and how it is shown."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, NotRequired, TypedDict

from decktop.hitotsu.cards import HitotsuCard, HitotsuColour, colour_words, hitotsu_words
from decktop.hitotsu.frozen import Log
from decktop.hitotsu.moves import Fields, HitotsuMove
from decktop.hitotsu.options import HITOTSU_ONE_HAND, HitotsuOptions

if TYPE_CHECKING:
    from PIL.Image import Image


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

    def _repr_png_(self) -> bytes:
        """Draws the table for the seat to play, but not for a computer while a person is seated."""
        from decktop.core.canvas import for_notebook

        people = [seat for seat, is_computer in enumerate(self.computers) if not is_computer]
        seats = people or range(len(self.players))
        viewer = next((seat for seat in seats if seat == self.to_play), seats[0])
        return for_notebook(picture(self, viewer, self.players))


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


def heading(game: HitotsuGame) -> str:
    facts = [
        f"hand {game.hand + 1}",
        f"{hitotsu_words(hitotsu_top(game))} on top",
        f"{colour_words(game.colour)} to follow",
        f"{len(game.stock)} in the stock",
        *(["reversed"] if game.direction < 0 else []),
        *([f"{game.pending} to take"] if game.pending else []),
    ]
    return f"Hitotsu: {', '.join(facts)}"


def seat_line(game: HitotsuGame, seat: int, name: str) -> str:
    count = len(game.hands[seat])
    facts = [f"{count} card{'s' * (count != 1)}", f"score {game.scores[seat]}"]
    facts += ["to play"] * (seat == game.to_play) + ["wins"] * (seat in hitotsu_winners(game))
    return f"{name}: {', '.join(facts)}"


def picture(game: HitotsuGame, viewer: int, names: Sequence[str]) -> "Image":
    """Draws what one seat sees."""
    from decktop.hitotsu.art.table import Seat, Table

    marked = [game.to_play, *hitotsu_winners(game)]
    seats = [
        Seat(seat_line(game, seat, name), len(game.hands[seat]), seat in marked)
        for seat, name in enumerate(names)
    ]
    top, hand = hitotsu_top(game), game.hands[viewer]
    table = Table(heading(game), seats, bool(game.stock), top, game.colour, names[viewer], hand)
    return table.picture()
