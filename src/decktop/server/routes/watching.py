"""Takes each version of a design file that `decktop serve --watch` sees saved."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel

from decktop.core.errors import FileError, NotFound
from decktop.core.playable import Refused
from decktop.core.text import decode
from decktop.server.desktop import Desktop, Window
from decktop.server.games.patience.shelf import Shelf
from decktop.server.lobby import Lobby

_GAME = "patience"


class Taken(BaseModel):
    id: str
    """Of the last good version; empty until there is one."""
    is_sound: bool
    faults: list[str]


def watch_routes(lobby: Lobby, desktop: Desktop) -> APIRouter:
    shelf = Shelf(lobby.store.designs)
    routes = APIRouter(prefix="/api/desktop", include_in_schema=False)

    @routes.post("/watched")
    async def take_version(
        request: Request, file: Annotated[str, Query(min_length=1, max_length=255)], was: str = ""
    ) -> Taken:
        """`was` is the id of the version before, which a new title changes."""
        content = await request.body()
        try:
            entry, warnings = shelf.add(file, content)
        except FileError as error:
            faults = list(map(str, error.faults))
            title = f"{file} has faults." + " The last good version stays." * bool(was)
            desktop.notify(title, faults)
            return Taken(id=was, is_sound=False, faults=faults)
        is_retitled = was not in ("", entry.id)
        _redeal(lobby, entry.id, decode(content, file).content, was if is_retitled else entry.id)
        if is_retitled:
            _retire(lobby, shelf, was)
        window = Window(kind=_GAME, key=entry.id)
        if not desktop.pages:
            desktop.open(window)
        faults = list(map(str, warnings))
        title = f"{file} has warnings." * bool(faults)
        desktop.tell({"type": "redealt", "key": entry.id, "was": was or entry.id})
        desktop.notify(title, faults)
        return Taken(id=entry.id, is_sound=True, faults=faults)

    return routes


def _redeal(lobby: Lobby, id: str, design: str, was: str) -> None:
    """Deals the number that was on the table `was` by the new rules. Undo goes back to the old."""
    old = None
    with suppress(NotFound, Refused):
        old = lobby.table(_GAME, was).message(seat=0)["view"]
    # The player has given nothing up, so the game that is left counts as no loss.
    table = lobby.table(_GAME, id, {"design": design, "keepsRecords": False})
    view = table.message(seat=0)["view"]
    old = old or view
    if view["isOnePack"] and old["nextShuffle"] != view["nextShuffle"]:
        table.impose({"do": "shuffle", "shuffle": old["nextShuffle"]})
    if view["isOutdated"] or old["deal"] != view["deal"]:
        table.impose({"do": "new", "deal": old["deal"]})
    table.resume({"design": design})


def _retire(lobby: Lobby, shelf: Shelf, id: str) -> None:
    """One file is one of Your games, whatever it is called. A game that was begun is set aside."""
    with suppress(NotFound):
        sitting = lobby.table(_GAME, id).state
        lobby.vacate(_GAME, id)
        if any(attempt.turn.board.moves for attempt in (sitting.attempt, *sitting.earlier)):
            lobby.store.set_aside.add(_GAME, id)
        else:
            lobby.store.set_aside.delete(_GAME, id)
    with suppress(NotFound):
        shelf.remove(id)
