"""The house rules, and the sizes of a game."""

from collections.abc import Mapping
from typing import Final, Literal, TypedDict, cast

from decktop.hitotsu.frozen import frozen
from decktop.hitotsu.numbers import whole_number


class HitotsuOptions(TypedDict):
    stacking: Literal["off", "same", "any"]
    """Answering a draw card with another of the same face, or of either."""
    jumpIn: bool
    """The top card's twin may be played out of turn."""
    sevenZero: bool
    """A seven swaps two hands, and a zero passes every hand on."""
    drawToMatch: bool
    """A draw goes on until a card can be played."""
    wildFour: Literal["challenge", "strict"]
    """A Wild Draw Four may be a bluff, or is barred while the hand can follow the colour."""
    deal: Literal[7, 5]


HITOTSU_CLASSIC: Final = frozen(
    HitotsuOptions(
        stacking="off",
        jumpIn=False,
        sevenZero=False,
        drawToMatch=False,
        wildFour="challenge",
        deal=7,
    )
)
HITOTSU_PARTY: Final = frozen(
    HitotsuOptions(
        stacking="any", jumpIn=True, sevenZero=True, drawToMatch=False, wildFour="challenge", deal=5
    )
)

HITOTSU_ONE_HAND: Final = 1
HITOTSU_DEFAULT_SIZE: Final = 500
HITOTSU_SIZES: Final = (HITOTSU_ONE_HAND, 200, HITOTSU_DEFAULT_SIZE)
"""A single hand, or the score that wins."""
HITOTSU_MOST_PLAYERS: Final = 8
HITOTSU_CAUGHT: Final = 2
"""Cards taken for going down to one card without the call."""
HITOTSU_CHALLENGE_LOST: Final = 6
"""Cards taken for challenging an honest Wild Draw Four."""

_SWITCH = (False, True)
_CHOICES: dict[str, tuple[object, ...]] = {
    "stacking": ("off", "same", "any"),
    "jumpIn": _SWITCH,
    "sevenZero": _SWITCH,
    "drawToMatch": _SWITCH,
    "wildFour": ("challenge", "strict"),
    "deal": (7, 5),
}
# Later versions of the original write these too. Their other values are other games.
_LATER_DEFAULTS = {"finishOnNumber": False, "mode": "classic"}


def options_fault(value: object) -> str | None:
    """Says why a value is not a set of house rules, if it is not."""
    if not isinstance(value, Mapping):
        return "the house rules must be an object"
    for key, choices in _CHOICES.items():
        if not _is_among(value.get(key), choices):
            return f"{key} must be {' or '.join(str(choice).lower() for choice in choices)}"
    for key, default in _LATER_DEFAULTS.items():
        if not _is_among(value.get(key, default), (default,)):
            return f"{key} is a later version's rule; only {str(default).lower()} is played here"
    return None


def _is_among(value: object, choices: tuple[object, ...]) -> bool:
    return isinstance(value, bool) == isinstance(choices[0], bool) and value in choices


def read_hitotsu_options(value: object) -> HitotsuOptions | None:
    """Reads the six options from any value, and drops its other keys."""
    if not isinstance(value, Mapping) or options_fault(value):
        return None
    options = {key: value[key] for key in _CHOICES}
    return cast(HitotsuOptions, {**options, "deal": whole_number(value["deal"])})
