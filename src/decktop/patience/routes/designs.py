"""Listing, reading, adding and removing Patience designs."""

import asyncio
from datetime import datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query, Request, Response
from pydantic import BaseModel, Field, JsonValue

from decktop.api.files import FILE_BODY, FileName, download
from decktop.api.language import for_reader
from decktop.core.text import Text
from decktop.patience.library.designs import DesignLibrary, well_known
from decktop.patience.library.for_cardz import for_cardz
from decktop.patience.library.marks import ID_PATTERN, YOURS
from decktop.patience.library.relatives import relatives
from decktop.patience.library.stored_designs import DesignEntry
from decktop.patience.odds import odds_of
from decktop.patience.table.attempt import Attempt, rules_of
from decktop.patience.table.catalogue_words import family_of, shelved_title
from decktop.patience.table.view import view
from decktop.runtime.runtime import Runtime

_Number = Annotated[int, Path(ge=0, lt=2**63)]
_Set = Annotated[
    list[str], Query(alias="set", default_factory=list, description="Each is OPTION=CHOICE.")
]


class Measured(BaseModel):
    """The verdicts on the first deals of a design, for a player who sees everything."""

    won: int
    lost: int
    unknown: int


class Odds(BaseModel):
    """How often good play wins, without seeing hidden cards or shuffles to come."""

    label: Literal["nearly always", "often", "sometimes", "rarely"] | None
    deals: int
    won: int
    interval: tuple[float, float]
    winnable: tuple[float, float] = Field(description="The interval that `measured` gives.")
    has_chance: bool = Field(alias="hasChance", description="If not, good play is the solver's.")


class Listed(BaseModel):
    id: str
    file: str
    title: str
    family: str | None
    aliases: list[str]
    cards: int | None
    yours: bool
    well_known: int | None = Field(alias="wellKnown", description="Its place among those, from 1.")
    measured: Measured | None
    odds: Odds | None

    @classmethod
    def of(cls, entry: DesignEntry, request: Request) -> "Listed":
        is_yours = entry.id.startswith(YOURS)
        title = entry.title if is_yours else shelved_title(entry.title)
        words = {"title": title, "family": entry.family and family_of(entry.family)}
        beside = {
            **for_reader(request, words),
            "yours": is_yours,
            "wellKnown": well_known().get(entry.id),
            **odds_of(entry.id),
        }
        return cls.model_validate({**entry._asdict(), "file": entry.file_name, **beside})


class Detail(BaseModel):
    id: str = Field(description="The table for these choices, which may be another variant's.")
    text: str
    preview: JsonValue = Field(description="The table's view of deal 1.")


class Relative(BaseModel):
    id: str
    title: str
    differences: list[str] = Field(description="Sentences about it that are not true of this one.")
    has_more: bool = Field(serialization_alias="hasMore")


class Added(BaseModel):
    design: Listed
    warnings: list[str]
    note: str = Field(description="Says so if it replaced another text.")


class EarlierVersion(BaseModel):
    number: int
    file: str
    title: str
    replaced_at: datetime = Field(serialization_alias="replacedAt")


def _choices(settings: list[str]) -> dict[str, str]:
    return {name: choice for name, _, choice in (each.partition("=") for each in settings)}


def design_routes(runtime: Runtime) -> APIRouter:
    library = DesignLibrary(runtime.parts.store)
    routes = APIRouter(prefix="/api/designs", tags=["designs"])

    @routes.get("")
    async def list_designs(request: Request) -> list[Listed]:
        return [Listed.of(entry, request) for entry in library.entries()]

    @routes.post("", status_code=201, openapi_extra=FILE_BODY)
    async def add_design(
        request: Request,
        file: FileName,
        replaces: Annotated[
            str | None, Query(pattern=ID_PATTERN, description="The id to give it.")
        ] = None,
        separate: Annotated[bool, Query(description="Replace no design.")] = False,
    ) -> Added:
        """Add a `.cardz` file to Your games. A faulty one is answered with all its `faults`."""
        content = await request.body()
        entry, warnings, note = (
            library.add_separately(file, content)
            if separate
            else library.add(file, content, replaces)
        )
        design, note = Listed.of(entry, request), for_reader(request, note)
        return Added(design=design, warnings=list(map(str, warnings)), note=note)

    @routes.get("/{id}")
    async def read_design(request: Request, id: str, settings: _Set) -> Detail:
        home, text = library.with_options(id, _choices(settings))
        preview = for_reader(request, view(Attempt.deal(text, seed=1)))
        return Detail(id=home, text=text, preview=preview)

    @routes.get("/{id}/cardz", response_class=Response)
    async def download_for_cardz(id: str, settings: _Set) -> Response:
        """Download it with its options settled, or get `faults` for the additions Cardz lacks."""
        name, text = library.file(id)[0], library.with_options(id, _choices(settings))[1]
        return download(name, for_cardz(Text(name, text)).encode())

    @routes.get("/{id}/relatives")
    async def list_relatives(request: Request, id: str) -> list[Relative]:
        """List the catalogue's games that are most like it, the nearest first."""
        found = []
        for each in relatives(id, rules_of(library.text(id))):
            found.append(Relative(**for_reader(request, each._asdict())))
            await asyncio.sleep(0)  # so that moves are answered between the designs that it reads
        return found

    @routes.get("/{id}/file", response_class=Response)
    async def download_design(id: str, marked: bool = False) -> Response:
        """Download the file as added, with its id if `marked` or if it could pass for another."""
        return download(*library.download(id, is_marked=marked))

    @routes.get("/{id}/versions")
    async def list_versions(id: str) -> list[EarlierVersion]:
        """List the texts that it has replaced, the latest first."""
        return [EarlierVersion(**version._asdict()) for version in library.versions(id)]

    @routes.get("/{id}/versions/{number}", response_class=Response)
    async def download_version(id: str, number: _Number) -> Response:
        return download(*library.version(id, number))

    @routes.post("/{id}/versions/{number}")
    async def bring_back_version(
        request: Request, id: str, number: _Number, separate: bool = False
    ) -> Listed:
        """Return to a version. Today's text becomes one in turn, or if `separate` a new design."""
        return Listed.of(library.bring_back(id, number, keeps_both=separate), request)

    @routes.delete("/{id}", status_code=204)
    async def remove_design(id: str) -> None:
        """Remove one of Your games, with its versions. A saved game of it can still be finished."""
        library.remove(id)

    return routes
