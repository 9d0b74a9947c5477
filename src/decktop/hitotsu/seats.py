"""Questions about one seat."""

from typing import NamedTuple, cast

from decktop.hitotsu.cards import HitotsuCard, HitotsuColour
from decktop.hitotsu.game import Cards, HitotsuGame, seat_after
from decktop.hitotsu.legal import hitotsu_moves, jumper, ways
from decktop.hitotsu.moves import HitotsuCardMove, HitotsuMove, card_in


class HitotsuView(NamedTuple):
    """What one seat knows."""

    seat: int
    hand: Cards
    counts: tuple[int, ...]
    """How many cards each seat holds."""
    colour: HitotsuColour
    next: int
    """The seat that plays after this one, as things stand."""
    drawn: HitotsuCard | None
    """The playable card that this seat has just drawn."""
    challenge_from: int | None
    """Who played the Wild Draw Four that may be challenged."""
    legal: tuple[HitotsuMove, ...]


def hand_of(game: HitotsuGame, seat: int) -> list[HitotsuCard]:
    """Gives a seat's cards, or none for a seat that the table does not have."""
    return list(game.hands[seat]) if 0 <= seat < len(game.hands) else []


def moves_for(game: HitotsuGame, seat: int) -> list[HitotsuMove]:
    """Lists a seat's moves in its turn, and its jumps in another's."""
    if seat == game.to_play:
        return hitotsu_moves(game)
    found = jumper(game)
    return ways(game, *found) if found and found[0] == seat else []


def playable_for(game: HitotsuGame, seat: int) -> list[HitotsuCard]:
    return list(dict.fromkeys(filter(None, map(card_in, moves_for(game, seat)))))


def call_matters(game: HitotsuGame, seat: int) -> bool:
    """Says whether the seat could call Hitotsu! with its next card."""
    return any("call" in move for move in moves_for(game, seat))


def ways_for(game: HitotsuGame, seat: int, card: HitotsuCard, call: bool) -> list[HitotsuCardMove]:
    """Lists the ways to put a card down: with or without the call, if it has that choice."""
    found = [cast(HitotsuCardMove, way) for way in moves_for(game, seat) if card_in(way) == card]
    if any("call" in way for way in found):
        return [way for way in found if ("call" in way) == bool(call)]
    return found


def quick_move(game: HitotsuGame, seat: int, card: HitotsuCard, call: bool) -> HitotsuMove | None:
    """Gives a card's one way, or None if it has none or there is a colour or a seat to choose."""
    found = ways_for(game, seat, card, call)
    return found[0] if len(found) == 1 else None


def hitotsu_view(game: HitotsuGame, seat: int | None = None) -> HitotsuView:
    """Builds what the seat to move knows, or the seat named."""
    seat = (game.to_play or 0) if seat is None else seat
    return HitotsuView(
        seat=seat,
        hand=tuple(hand_of(game, seat)),
        counts=tuple(map(len, game.hands)),
        colour=game.colour,
        next=seat_after(game, seat),
        drawn=game.drawn if seat == game.to_play else None,
        challenge_from=game.challenge["by"] if game.challenge else None,
        legal=tuple(moves_for(game, seat)),
    )
