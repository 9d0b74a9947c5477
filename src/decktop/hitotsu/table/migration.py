"""Brings the dumps of older releases up to today's version."""

from collections.abc import Callable, Mapping

from decktop.core.playable import Json, require
from decktop.hitotsu.saved_text import encode_hitotsu
from decktop.hitotsu.table.match import Match

VERSION = 2

_RENAMED = {
    "sitting": "match",
    "places": "players",
    "last_ticket": "last_id",
    "interrupted_tickets": "interrupted_ids",
}


def migrated(saved: Json, steps: Mapping[int | None, Callable[[Json], Json]]) -> Json:
    """Gives a dump's members as they are today, by the step that its version chooses."""
    members = {**saved}
    if (version := members.pop("version", None)) == VERSION:
        return members
    require(version in steps, "state.version: this Decktop does not know it")
    return steps[version](members)


def embedded_1(saved: Json) -> Json:
    return {"effort": (0, 0, False), "has_displaced": False, **_renamed(saved)}


def local_1(saved: Json) -> Json:
    """Replaces the position with the saved text that leads to it."""
    old = embedded_1(saved)
    match = Match.load(old["match"])
    return {
        **{key: old[key] for key in ("seed", "holder", "effort")},
        "text": encode_hitotsu(match.game),
        "number": match.number,
        "computerMs": match.computer_ms,
        "levels": list(match.levels),
        "isBetweenHands": match.is_between_hands,
        "showsLastMove": match.mover is not None,
        "hasDisplaced": old["has_displaced"],
    }


def saved_file_1(saved: Json) -> Json:
    """Completes the state of a saved game, which had no version."""
    return {"seed": 0, "holder": None, "showsLastMove": True, "hasDisplaced": False, **saved}


def shared_1(saved: Json) -> Json:
    players = [{**player} for player in saved["places"]]
    for player in players:
        player["id"], player["kind"] = player.pop("ticket"), player.pop("holder")
    return {"interrupted": None, "interrupted_ids": (), **_renamed(saved), "players": players}


def _renamed(saved: Json) -> Json:
    return {_RENAMED.get(key, key): value for key, value in saved.items()}
