"""The desktop itself: settings, high scores, and windows asked for from outside."""

from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Body, Path, WebSocket
from pydantic import BaseModel, Field, JsonValue

from decktop.api.channel import SocketChannel
from decktop.core.playable import Json
from decktop.runtime.desktop import Window
from decktop.runtime.live import Storable
from decktop.runtime.runtime import Runtime


class Shown(BaseModel):
    shown: bool = Field(description="False if no tab is in view, so the next to load takes it.")


class Setting(BaseModel):
    value: Storable
    was: Storable = Field(
        None, description="If given, the setting must still have this value, or null for none."
    )


class Result(BaseModel):
    score: int
    at: datetime
    details: JsonValue


def desktop_routes(runtime: Runtime) -> APIRouter:
    desktop, store = runtime.desktop, runtime.parts.store
    routes = APIRouter(prefix="/api", tags=["desktop"])

    @routes.get("/settings")
    async def read_settings() -> dict[str, JsonValue]:
        return store.settings()

    @routes.put("/settings/{key}", status_code=204)
    async def save_setting(key: Annotated[str, Path(max_length=200)], setting: Setting) -> None:
        """Save a setting, which every open tab then follows."""
        expected = [setting.was] if "was" in setting.model_fields_set else []
        desktop.save_setting(key, setting.value, *expected)

    @routes.get("/results/{game}/{board}", response_model=list[Result])
    async def best_results(game: str, board: str) -> Json:
        """The ten highest scores on one of a game's boards."""
        return [result._asdict() for result in store.best_results(game, board, count=10)]

    @routes.post("/desktop/open")
    async def open_window(window: Annotated[Window | None, Body()] = None) -> Shown:
        """Open a window in the tab that is in view; with no body, only ask if there is one."""
        return Shown(shown=desktop.open(window))

    @routes.websocket("/desktop/live")
    async def watch_desktop(socket: WebSocket, fresh: bool = False) -> None:
        async with SocketChannel(socket) as tab:
            await desktop.watch(tab, is_fresh=fresh)

    return routes
