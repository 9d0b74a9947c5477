"""The forms of a move."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict, cast

from decktop.hitotsu.cards import HITOTSU_COLOURS, HitotsuCard, HitotsuColour, is_hitotsu_card
from decktop.hitotsu.numbers import whole_number
from decktop.hitotsu.options import HITOTSU_MOST_PLAYERS


class _Way(TypedDict):
    colour: NotRequired[HitotsuColour]
    """The colour that a wild calls."""
    swap: NotRequired[int]
    """The seat whose hand a seven takes."""
    call: NotRequired[bool]
    """Hitotsu!, called as the last card but one goes down."""


class _Play(_Way):
    play: HitotsuCard


class _Jump(_Way):
    jump: HitotsuCard
    seat: int


class _Draw(TypedDict):
    draw: Literal[True]


_Pass = TypedDict("_Pass", {"pass": Literal[True]})


class _Take(TypedDict):
    take: Literal[True]


class _Challenge(TypedDict):
    challenge: Literal[True]


HitotsuCardMove: TypeAlias = _Play | _Jump
HitotsuMove: TypeAlias = _Play | _Jump | _Draw | _Pass | _Take | _Challenge

Fields: TypeAlias = Mapping[str, Any]
"""A move of any form, for code that looks at its keys."""

_CARDLESS = ("draw", "pass", "take", "challenge")
FLAGS = frozenset((*_CARDLESS, "call"))


def card_in(move: Fields) -> HitotsuCard | None:
    return move.get("play") or move.get("jump")


def card_of_move(move: HitotsuCardMove) -> HitotsuCard:
    return cast(HitotsuCard, card_in(move))


def read_hitotsu_move(value: object) -> HitotsuMove | None:
    """Reads a move from any value, and checks only its shape."""
    if not isinstance(value, Mapping):
        return None
    move: dict[str, object]
    if is_hitotsu_card(value.get("play")):
        move = {"play": value["play"]}
    elif is_hitotsu_card(value.get("jump")) and _seat(value.get("seat")) is not None:
        move = {"jump": value["jump"], "seat": _seat(value["seat"])}
    else:
        word = next((word for word in _CARDLESS if value.get(word) is True), None)
        return cast(HitotsuMove, {word: True}) if word else None
    if "colour" in value:
        move["colour"] = value["colour"] if value["colour"] in HITOTSU_COLOURS else None
    if "swap" in value:
        move["swap"] = _seat(value["swap"])
    if "call" in value:
        move["call"] = value["call"] if isinstance(value["call"], bool) else None
    return None if None in move.values() else cast(HitotsuMove, move)


def _seat(value: object) -> int | None:
    number = whole_number(value)
    return number if number in range(HITOTSU_MOST_PLAYERS) else None
