"""Takes each version of a design file that `decktop serve --watch` sees saved."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel

from decktop.api.files import FileName
from decktop.api.jobs import run_job
from decktop.core.errors import FileError
from decktop.core.playable import Refused
from decktop.core.text import decode
from decktop.patience.library.designs import DesignLibrary
from decktop.patience.library.marks import ID_PATTERN
from decktop.patience.routes.studio import CHECKS
from decktop.patience.studio.review import all_faults
from decktop.patience.table.attempt import rules_of
from decktop.runtime.desktop import Window
from decktop.runtime.lobby import Lobby
from decktop.runtime.runtime import Runtime

_GAME = "patience"


class Taken(BaseModel):
    id: str
    """The id of the last good version; empty until there is one."""
    is_sound: bool
    faults: list[str]


def watch_routes(runtime: Runtime) -> APIRouter:
    lobby, desktop = runtime.lobby, runtime.desktop
    library = DesignLibrary(lobby.store)
    routes = APIRouter(prefix="/api/desktop", include_in_schema=False)

    @routes.post("/watched")
    async def take_version(
        request: Request,
        file: FileName,
        was: Annotated[str, Query(pattern=f"^$|{ID_PATTERN}")] = "",
    ) -> Taken:
        """Stores a version and deals it. `was` is the id that it keeps, under any title."""
        content = await request.body()
        try:
            entry, warnings, note = library.add(file, content, was or None)
        except FileError as error:
            faults = list(map(str, error.faults))
            title = f"{file} has faults." + " The last good version stays." * bool(was)
            desktop.notify(title, faults)
            return Taken(id=was, is_sound=False, faults=faults)
        design = _with_house_rules(lobby, library, entry.id)
        _redeal(lobby, entry.id, design)
        window = Window(kind=_GAME, key=entry.id)
        if not desktop.tabs:
            desktop.open(window)
        desktop.broadcast({"type": "redealt", "key": entry.id})
        if rules_of(design).options.declared:
            with suppress(Refused):  # the worker was lost, but the version is on the table
                text = decode(content, file)
                warnings = tuple(await run_job(request, CHECKS, all_faults, text, True))
        faults = list(map(str, warnings))
        title = f"{file} has warnings." if faults else "" if was else note
        desktop.notify(title, faults)
        return Taken(id=entry.id, is_sound=True, faults=faults)

    return routes


def _with_house_rules(lobby: Lobby, library: DesignLibrary, id: str) -> str:
    """Reads a design as the page would open it, with the player's choices if they still fit."""
    chosen = lobby.store.settings().get(f"patience.rules.{id}")
    with suppress(FileError):
        return library.with_options(id, chosen if isinstance(chosen, dict) else {})[1]
    return library.text(id)


def _redeal(lobby: Lobby, id: str, design: str) -> None:
    """Deals the number that is on the table by the new rules. Undo goes back to the old."""
    # The player has given nothing up, so the game that is left counts as no loss.
    table = lobby.table(_GAME, id, {"design": design, "keepsRecords": False})
    view = table.message(seat=0)["view"]
    if table.state.attempt.design != design:
        table.apply_server_move({"do": "new", "deal": view["deal"]})
    table.resume({"design": design})
