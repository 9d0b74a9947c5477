"""Brings the dumps of older releases up to today's version."""

from collections.abc import Callable, Mapping

from decktop.core.playable import Json, require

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


def position_1(saved: Json) -> Json:
    """Completes the dump of a local or embedded table, both of which held the position."""
    return {"effort": (0, 0, False), "has_displaced": False, **_renamed(saved)}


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
