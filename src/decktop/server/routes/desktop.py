"""The desktop itself: settings, high scores, windows asked for from outside, and quitting."""

import json
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Body, Path, WebSocket
from pydantic import BaseModel, Field, JsonValue, TypeAdapter

from decktop.core.playable import Json, Refused
from decktop.server.channel import Channel
from decktop.server.desktop import Desktop, Window
from decktop.server.framework import Storable
from decktop.store import Store


class Shown(BaseModel):
    shown: bool = Field(description="False if no page is in view, so the next to load takes it.")


class Setting(BaseModel):
    value: Storable
    was: Storable = Field(
        None, description="If given, the setting must still have this value, or null for none."
    )


class Result(BaseModel):
    score: int
    at: datetime
    details: JsonValue


class _Presence(BaseModel):
    visible: bool


_PRESENCE = TypeAdapter(_Presence)


def _as_read(value: Json) -> Json:
    """The value as a page reads it: every number a float, and null for NaN or Infinity."""
    return json.loads(json.dumps(value), parse_int=float, parse_constant=lambda _: None)


def desktop_routes(desktop: Desktop, store: Store) -> APIRouter:
    routes = APIRouter(prefix="/api", tags=["desktop"])

    @routes.get("/settings")
    async def read_settings() -> dict[str, JsonValue]:
        return store.settings()

    @routes.put("/settings/{key}", status_code=204)
    async def save_setting(key: Annotated[str, Path(max_length=200)], setting: Setting) -> None:
        """Save a setting, which every open page then follows."""
        is_conditional = "was" in setting.model_fields_set
        if is_conditional and _as_read(store.settings().get(key)) != _as_read(setting.was):
            raise Refused("That setting has changed since it was read.")
        store.save_setting(key, setting.value)
        desktop.tell({"type": "setting", "key": key, "value": _as_read(setting.value)})

    @routes.get("/results/{game}/{board}", response_model=list[Result])
    async def best_results(game: str, board: str) -> Json:
        """The ten highest scores on one of a game's boards."""
        return [result._asdict() for result in store.best_results(game, board, count=10)]

    @routes.post("/desktop/open")
    async def open_window(window: Annotated[Window | None, Body()] = None) -> Shown:
        """Open a window in the page that is in view; with no body, only ask if there is one."""
        return Shown(shown=desktop.open(window))

    @routes.post("/desktop/quit", status_code=204)
    async def quit_decktop() -> None:
        desktop.tell({"type": "quit"})
        desktop.stop_server()

    @routes.websocket("/desktop/live")
    async def watch_desktop(socket: WebSocket, fresh: bool = False) -> None:
        """A page that only reconnects must not take the window meant for the one being opened."""
        async with Channel(socket) as page:
            windows = [window.message() for window in desktop.waiting] if fresh else []
            desktop.waiting = [] if fresh else desktop.waiting
            page.send({"type": "open", "windows": windows})
            if desktop.unseen:
                page.send(desktop.unseen)
            desktop.pages[page], desktop.unseen = False, None
            try:
                async for presence in page.messages(_PRESENCE):
                    desktop.pages[page] = presence.visible
            finally:
                del desktop.pages[page]

    return routes
