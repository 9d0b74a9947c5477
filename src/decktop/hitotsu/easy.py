"""A beginner, who plays whatever fits, never challenges, and sometimes forgets the call."""

from zlib import crc32

from decktop.hitotsu.chance import Random, SecretSeed, seeded_random, shuffled
from decktop.hitotsu.game import HitotsuGame
from decktop.hitotsu.moves import Fields, HitotsuMove, card_in
from decktop.hitotsu.seats import moves_for

_FORGETS_CALL = 0.15
_NOTICES_JUMP = 0.35


def easy_move(game: HitotsuGame, seat: int) -> HitotsuMove | None:
    """Chooses Easy's move. It never draws or keeps a playable card, so its hands come to an end."""
    legal, chance = moves_for(game, seat), _whim(game, seat)
    if not legal or (seat != game.to_play and chance() >= _NOTICES_JUMP):
        return None
    cards = [card for card in dict.fromkeys(map(card_in, legal)) if card]
    if not cards:
        return legal[0]
    card, calls = shuffled(cards, chance)[0], chance() >= _FORGETS_CALL
    held = [each[0] for each in game.hands[seat]]

    def appeal(way: Fields) -> tuple[bool, bool]:
        return way.get("colour") in held, ("call" in way) == calls

    ways = shuffled([way for way in legal if card_in(way) == card], chance)
    return max(ways, key=appeal)


def _whim(game: HitotsuGame, seat: int) -> Random:
    """Seeds chance by what the seat sees, since the game's seed would tell of the hidden cards."""
    seen = (seat, game.hands[seat], game.discard[-1], len(game.stock), game.hand, game.turnovers)
    if isinstance(game.seed, SecretSeed):  # or its choices could be tried against guessed hands
        return game.seed.random("easy", *seen)
    return seeded_random(crc32(repr(seen).encode()))
