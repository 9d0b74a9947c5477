"""Listing, reading, adding and removing Patience designs."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field, JsonValue

from decktop.patience.table.attempt import Attempt
from decktop.patience.table.view import view
from decktop.server.files import FILE_BODY, download
from decktop.server.games.patience.shelf import YOURS, Shelf, measured
from decktop.server.lobby import Lobby
from decktop.store.designs import DesignEntry


class Measured(BaseModel):
    """The solver's verdicts on the first deals of a design."""

    won: int
    lost: int
    unknown: int


class Listed(BaseModel):
    id: str
    file: str
    title: str
    family: str | None
    aliases: list[str]
    cards: int | None
    yours: bool
    measured: Measured | None

    @classmethod
    def of(cls, entry: DesignEntry) -> "Listed":
        beside = {"yours": entry.id.startswith(YOURS), "measured": measured().get(entry.id)}
        return cls.model_validate({**entry._asdict(), "file": entry.file_name, **beside})


class Detail(BaseModel):
    text: str
    preview: JsonValue = Field(description="The table's view of deal 1.")


class Added(BaseModel):
    design: Listed
    warnings: list[str]


def design_routes(lobby: Lobby) -> APIRouter:
    shelf = Shelf(lobby.store.designs)
    routes = APIRouter(prefix="/api/designs", tags=["designs"])

    @routes.get("")
    async def list_designs() -> list[Listed]:
        return [Listed.of(entry) for entry in shelf.entries()]

    @routes.post("", status_code=201, openapi_extra=FILE_BODY)
    async def add_design(
        request: Request, file: Annotated[str, Query(min_length=1, max_length=255)]
    ) -> Added:
        """Add a `.cardz` file to Your games. A faulty one is answered with all its `faults`."""
        entry, warnings = shelf.add(file, await request.body())
        return Added(design=Listed.of(entry), warnings=list(map(str, warnings)))

    @routes.get("/{id}")
    async def read_design(id: str) -> Detail:
        text = shelf.text(id)
        return Detail(text=text, preview=view(Attempt.deal(text, seed=1)))

    @routes.get("/{id}/file", response_class=Response)
    async def download_design(id: str) -> Response:
        """The file, byte for byte as it was added."""
        return download(*shelf.file(id))

    @routes.delete("/{id}", status_code=204)
    async def remove_design(id: str) -> None:
        """Remove one of Your games. A saved game of it can still be finished."""
        shelf.remove(id)

    return routes
