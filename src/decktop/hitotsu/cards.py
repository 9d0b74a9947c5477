"""The deck. A card is three characters: its colour, its face, and which copy it is."""

from collections.abc import Iterable, Mapping
from typing import Final, Literal, TypeAlias, TypeGuard, cast

from decktop.hitotsu.frozen import FrozenDict

HitotsuCard: TypeAlias = str
HitotsuColour: TypeAlias = Literal["R", "Y", "G", "B"]

SKIP: Final = "S"
REVERSE: Final = "R"
DRAW_TWO: Final = "D"
WILD: Final = "W"
WILD_FOUR: Final = "F"

HITOTSU_COLOURS: Final[tuple[HitotsuColour, ...]] = ("R", "Y", "G", "B")
HITOTSU_POINTS: Final[Mapping[str, int]] = FrozenDict(action=20, wild=50)

_PAIRED = [f"{face}{copy}" for face in "123456789SRD" for copy in range(2)]
HITOTSU_DECK: Final[tuple[HitotsuCard, ...]] = (
    *(colour + rest for colour in HITOTSU_COLOURS for rest in ("00", *_PAIRED)),
    *(f"W{face}{copy}" for copy in range(4) for face in (WILD, WILD_FOUR)),
)
HITOTSU_DECK_SIZE: Final = len(HITOTSU_DECK)

_DIGIT_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_FACE_WORDS = {
    **{str(digit): word for digit, word in enumerate(_DIGIT_WORDS)},
    SKIP: "skip",
    REVERSE: "reverse",
    DRAW_TWO: "draw two",
    WILD: "wild",
    WILD_FOUR: "wild draw four",
}
_COLOUR_WORDS = {"R": "red", "Y": "yellow", "G": "green", "B": "blue"}
_PLACE_IN_HAND = {
    card: ("RYGBW".index(card[0]) * 100 + list(_FACE_WORDS).index(card[1])) * 10 + int(card[2])
    for card in HITOTSU_DECK
}


def is_hitotsu_card(value: object) -> TypeGuard[HitotsuCard]:
    return isinstance(value, str) and value in _PLACE_IN_HAND


def colour_of(card: HitotsuCard) -> HitotsuColour | None:
    """Gives a card's colour, or None for a wild."""
    return None if is_wild(card) else cast(HitotsuColour, card[0])


def face_of(card: HitotsuCard) -> str:
    """Gives a card's face: a digit, or S, R, D, W or F."""
    return card[1]


def is_wild(card: HitotsuCard) -> bool:
    return card[0] == WILD


def is_number(card: HitotsuCard) -> bool:
    return card[1].isdigit()


def is_draw_card(card: HitotsuCard) -> bool:
    return card[1] in (DRAW_TWO, WILD_FOUR)


def identical(a: HitotsuCard, b: HitotsuCard) -> bool:
    """Says whether two cards have the same colour and face, as the two red fives do."""
    return a[:2] == b[:2]


def hitotsu_points(card: HitotsuCard) -> int:
    """Gives what a card that is left in a hand is worth to the winner."""
    if is_number(card):
        return int(card[1])
    return HITOTSU_POINTS["wild" if is_wild(card) else "action"]


def colour_words(colour: HitotsuColour) -> str:
    return _COLOUR_WORDS[colour]


def hitotsu_words(card: HitotsuCard) -> str:
    """Names a card as it is spoken: "red five" or "wild draw four", for example."""
    face = _FACE_WORDS[card[1]]
    return face if is_wild(card) else f"{_COLOUR_WORDS[card[0]]} {face}"


def sort_hitotsu(hand: Iterable[HitotsuCard]) -> list[HitotsuCard]:
    """Sorts a hand by colour, with numbers before actions and the wilds last."""
    return sorted(hand, key=_PLACE_IN_HAND.__getitem__)


def longest_colour(hand: Iterable[HitotsuCard]) -> HitotsuColour:
    """Finds a hand's commonest colour, or of equals the first of red, yellow, green and blue."""
    return max(HITOTSU_COLOURS, key=[card[0] for card in hand].count)
