"""The original's computer player. Of the other hands it reads only the sizes."""

from typing import cast

from decktop.hitotsu.cards import (
    DRAW_TWO,
    HITOTSU_DECK,
    REVERSE,
    SKIP,
    WILD,
    WILD_FOUR,
    HitotsuCard,
    hitotsu_points,
    longest_colour,
)
from decktop.hitotsu.game import HitotsuGame, seat_after
from decktop.hitotsu.legal import cardless_moves, hitotsu_playable, jumper, ways
from decktop.hitotsu.moves import HitotsuMove

_POINTS = {card: hitotsu_points(card) for card in HITOTSU_DECK}
_ATTACKS = (SKIP, REVERSE, DRAW_TWO)
_DANGEROUS_HAND = 2
_SUSPICIOUS_HAND = 6


def hitotsu_computer(game: HitotsuGame) -> HitotsuMove | None:
    """Chooses a move for the seat to move, computer or not. None once the game is over."""
    seat = game.to_play
    if seat is None:
        return None
    playable = hitotsu_playable(game)
    if card := playable and _chosen_card(game, seat, playable):
        return _best_way(game, seat, card)
    if game.challenge and len(game.hands[game.challenge["by"]]) >= _SUSPICIOUS_HAND:
        return {"challenge": True}
    return cardless_moves(game, playable)[0]


def hitotsu_computer_jump(game: HitotsuGame) -> HitotsuMove | None:
    """Gives the jump on offer, if it is a computer's."""
    found = jumper(game)
    return _best_way(game, *found) if found and game.computers[found[0]] else None


def _chosen_card(game: HitotsuGame, seat: int, playable: list[HitotsuCard]) -> HitotsuCard | None:
    hand = game.hands[seat]
    if game.pending:
        return _first(playable, DRAW_TWO)
    if game.drawn:
        return None if game.drawn[0] == WILD and len(hand) > 2 else game.drawn
    is_in_danger = len(game.hands[seat_after(game, seat)]) <= _DANGEROUS_HAND
    plain = [card for card in playable if card[0] != WILD]
    if len(plain) < 2:
        return plain[0] if plain else _first(playable, WILD_FOUR if is_in_danger else WILD)
    colours = [card[0] for card in hand]

    def value(card: HitotsuCard) -> int:
        is_urgent = is_in_danger and card[1] in _ATTACKS
        return _POINTS[card] + 10 * colours.count(card[0]) + 100 * is_urgent

    return max(plain, key=value)


def _first(cards: list[HitotsuCard], preferred_face: str) -> HitotsuCard:
    return next((card for card in cards if card[1] == preferred_face), cards[0])


def _best_way(game: HitotsuGame, seat: int, card: HitotsuCard) -> HitotsuMove:
    """Chooses how to play a card. A way with the call is listed first, so the first fit has it."""
    found = ways(game, seat, card)
    best = found[0]
    if card[0] == WILD:
        colour = longest_colour(game.hands[seat])
        best = next(way for way in found if way["colour"] == colour)
    elif "swap" in best:
        best = min(found, key=lambda way: len(game.hands[way["swap"]]))
    return cast(HitotsuMove, best)
