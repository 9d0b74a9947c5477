"""Which moves are on offer, in the original's order."""

from collections.abc import Mapping
from typing import Any, cast

from decktop.hitotsu.cards import DRAW_TWO, HITOTSU_COLOURS, WILD, WILD_FOUR, HitotsuCard
from decktop.hitotsu.frozen import FrozenDict
from decktop.hitotsu.game import Cards, HitotsuGame
from decktop.hitotsu.moves import FLAGS, Fields, HitotsuMove


def hitotsu_matches(game: HitotsuGame, card: HitotsuCard) -> bool:
    """Says whether a card is wild, of the colour in force, or of the top card's face."""
    return card[0] in (WILD, game.colour) or card[1] == game.discard[-1][1]


def is_four_barred(game: HitotsuGame, hand: Cards) -> bool:
    return game.options["wildFour"] == "strict" and any(card[0] == game.colour for card in hand)


def hitotsu_playable(game: HitotsuGame) -> list[HitotsuCard]:
    """Lists the cards that the seat to move may play."""
    if game.to_play is None:
        return []
    hand = game.hands[game.to_play]
    if game.pending:
        return [card for card in hand if _stacks(game, card)]
    if game.drawn:
        return [game.drawn]
    # hitotsu_matches, spelt out: this line is a tenth of the cost of a move.
    colours, face = (WILD, game.colour), game.discard[-1][1]
    cards = [card for card in hand if card[0] in colours or card[1] == face]
    if is_four_barred(game, hand):
        return [card for card in cards if card[1] != WILD_FOUR]
    return cards


def _stacks(game: HitotsuGame, card: HitotsuCard) -> bool:
    stacking, face = game.options["stacking"], card[1]
    if stacking == "off":
        return False
    if face == game.pending_face:
        return True
    return stacking == "any" and (face == WILD_FOUR or card[:2] == game.colour + DRAW_TWO)


def moves_hands(game: HitotsuGame, card: HitotsuCard) -> bool:
    return game.options["sevenZero"] and card[1] in "70"


def ways(game: HitotsuGame, seat: int, card: HitotsuCard) -> list[Any]:
    """Lists every way for a seat to put a card down: as a play in turn, or else as a jump."""
    bare: dict[str, Any] = {"play": card} if seat == game.to_play else {"jump": card, "seat": seat}
    held = len(game.hands[seat])
    if moves_hands(game, card):
        if card[1] == "0" or held == 1:
            return [bare]
        return [{**bare, "swap": other} for other in range(len(game.hands)) if other != seat]
    found = [{**bare, "colour": each} for each in HITOTSU_COLOURS] if card[0] == WILD else [bare]
    return [way for each in found for way in ({**each, "call": True}, each)] if held == 2 else found


def cardless_moves(game: HitotsuGame, playable: list[HitotsuCard]) -> list[HitotsuMove]:
    if game.challenge:
        return [{"take": True}, {"challenge": True}]
    if game.pending:
        return [{"take": True}]
    if game.drawn:
        return [{"pass": True}]
    if game.stock or len(game.discard) > 1:
        return [{"draw": True}]
    return [] if playable else [{"pass": True}]


def hitotsu_moves(game: HitotsuGame) -> list[HitotsuMove]:
    """Lists every move of the seat to move. Moves out of turn are `hitotsu_jump_ins`."""
    if game.to_play is None:
        return []
    playable, moves = hitotsu_playable(game), []
    for card in playable:
        moves += ways(game, game.to_play, card)
    return moves + cardless_moves(game, playable)


def jumper(game: HitotsuGame) -> tuple[int, HitotsuCard] | None:
    """Finds the seat that may jump in, and the top card's twin, which it holds."""
    top = game.discard[-1]
    is_open = not (game.to_play is None or game.pending or game.drawn or top[0] == WILD)
    if game.options["jumpIn"] and is_open:
        twin = top[:2] + ("1" if top[2] == "0" else "0")
        for seat, hand in enumerate(game.hands):
            if twin in hand and seat != game.to_play:
                return seat, twin
    return None


def hitotsu_jump_ins(game: HitotsuGame) -> list[HitotsuMove]:
    """Lists the ways to play the top card's twin out of turn."""
    found = jumper(game)
    return ways(game, *found) if found else []


def accepted(game: HitotsuGame, move: Fields) -> HitotsuMove | None:
    """Gives the move as the game keeps it, with its keys in their order, if it is on offer."""
    if game.to_play is None or not isinstance(move, dict | Mapping):
        return None
    if "jump" in move:
        offers = hitotsu_jump_ins(game)
    elif "play" not in move:
        offers = cardless_moves(game, [] if game.stock else hitotsu_playable(game))
    elif move["play"] in hitotsu_playable(game):
        offers = ways(game, game.to_play, move["play"])
    else:
        return None
    kept = {}
    for key, value in move.items():
        if isinstance(value, bool) != (key in FLAGS):  # or True would pass for seat 1
            return None
        kept[key] = int(value) if isinstance(value, float) and value.is_integer() else value
    wanted = kept if kept.get("call", True) else {k: v for k, v in kept.items() if k != "call"}
    return cast(HitotsuMove, FrozenDict(kept)) if wanted in offers else None
