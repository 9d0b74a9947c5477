"""The game's two chance events, the deal and the reshuffle.

They are exactly as the original has them, unless the seed is a `SecretSeed`.
"""

from collections.abc import Callable, Sequence
from hashlib import blake2b
from itertools import count
from random import SystemRandom
from typing import Final, TypeAlias, TypeVar

from decktop.core import random as streams
from decktop.core.random import SEEDS, mulberry32
from decktop.hitotsu.cards import HITOTSU_DECK, HitotsuCard

T = TypeVar("T")

Random: TypeAlias = Callable[[], float]
"""Gives numbers from 0 up to, but not including, 1."""

SEED_MOST: Final = 2**31 - 1


class SecretSeed(int):
    """A key of 256 bits, too many to search, for a game whose players must not learn the cards."""

    def random(self, *purpose: object) -> Random:
        """Makes a generator from keyed BLAKE2b of a counter, so no number tells of another."""
        keyed = blake2b(repr(purpose).encode(), key=self.to_bytes(32), digest_size=8)
        counter = count()

        def draw() -> float:
            block = keyed.copy()
            block.update(next(counter).to_bytes(8))
            return (int.from_bytes(block.digest()) >> 11) / 2**53

        return draw


def seeded_random(seed: int) -> Random:
    """Makes a mulberry32 generator, which gives the same numbers on every machine."""
    numbers = mulberry32(seed)
    return lambda: next(numbers) / SEEDS


def fresh_seed(random: Random | None = None) -> int:
    return 1 + int((random or SystemRandom().random)() * (SEED_MOST - 1))


def mix_seed(seed: int, salt: int) -> int:
    """Makes one seed from two numbers, so that every shuffle of a game has its own."""
    a = (seed ^ 0x9E3779B9 ^ (salt + 0x7F4A7C15)) * 0x85EBCA6B % SEEDS
    b = (a ^ a >> 13) * 0xC2B2AE35 % SEEDS
    return b ^ b >> 16


def shuffled(items: Sequence[T], random: Random) -> list[T]:
    """Shuffles a copy, by Fisher-Yates."""
    result = list(items)
    for i in range(len(result) - 1, 0, -1):
        j = int(random() * (i + 1))
        result[i], result[j] = result[j], result[i]
    return result


def reshuffled_hitotsu(cards: Sequence[HitotsuCard], seed: int, salt: int) -> list[HitotsuCard]:
    if isinstance(seed, SecretSeed):
        return shuffled(cards, seed.random("shuffle", salt, *cards))
    return streams.shuffled(cards, mulberry32(mix_seed(seed, salt)))


def shuffled_hitotsu(seed: int, hand: int) -> list[HitotsuCard]:
    """Gives the deck as it lies before that hand of that game is dealt."""
    return reshuffled_hitotsu(HITOTSU_DECK, seed, hand)
