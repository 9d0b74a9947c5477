"""The studio: drafts, checking a design as it is typed, and its console.

A draft's table is not stored. The page keeps the deal and the moves, and sends them each time.
"""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, JsonValue

from decktop.api.jobs import run_job
from decktop.api.language import for_reader
from decktop.api.limits import MAX_BODY_BYTES
from decktop.api.tables import Name
from decktop.core.errors import NotFound
from decktop.core.jobs import Lane
from decktop.core.random import SEEDS
from decktop.core.text import Text
from decktop.patience.design.choosing import with_options
from decktop.patience.library.designs import DesignLibrary
from decktop.patience.library.drafts import DraftEntry, Drafts
from decktop.patience.library.for_cardz import for_cardz
from decktop.patience.library.marks import ID_PATTERN, marked
from decktop.patience.routes.designs import Listed
from decktop.patience.studio import STARTER, console, formatting, trial
from decktop.runtime.runtime import Runtime

_MAX_MOVES = 10_000
_DELETED = "That draft has been deleted."
CHECKS = Lane("studio")


class Written(BaseModel):
    text: str = Field(max_length=MAX_BODY_BYTES)


class Choices(Written):
    options: dict[str, str | int | bool]


class OfDesign(Written):
    design: str | None = Field(
        None, pattern=ID_PATTERN, description="The one of Your games that it is an edit of."
    )


class Titled(OfDesign):
    title: str = Field(max_length=200)


class Edit(Titled):
    after: str | None = Field(None, description="The `savedAt` of the text that was edited.")


class Draft(BaseModel):
    id: str
    title: str
    saved_at: str = Field(serialization_alias="savedAt")
    design: str | None

    @classmethod
    def of(cls, entry: DraftEntry) -> "Draft":
        return cls(**entry._asdict())


class WholeDraft(Draft):
    text: str


class Tried(Written):
    deal: int = Field(1, ge=0, lt=SEEDS)
    moves: list[Annotated[str, Field(max_length=300)] | None] = Field(
        [], max_length=_MAX_MOVES, description="Null is an undo."
    )

    def trial(self) -> trial.Trial:
        return trial.Trial(self.text, self.deal, tuple(self.moves))


class Asked(Tried):
    expression: str = Field(max_length=MAX_BODY_BYTES)
    depot: str | None = None
    card: int | None = Field(None, description="A card's id in the view.")


def studio_routes(runtime: Runtime) -> APIRouter:
    drafts, library = Drafts(runtime.parts.store.db), DesignLibrary(runtime.parts.store)
    routes = APIRouter(prefix="/api/studio", tags=["studio"])

    @routes.get("/starter")
    async def read_starter() -> Written:
        return Written(text=STARTER.read_text("utf-8"))

    @routes.get("/drafts")
    async def list_drafts() -> list[Draft]:
        return [Draft.of(entry) for entry in drafts.entries()]

    @routes.get("/drafts/{id}")
    async def read_draft(id: Name) -> WholeDraft:
        if not (found := drafts.read(id)):
            raise NotFound(_DELETED)
        return WholeDraft(**found[0]._asdict(), text=found[1])

    @routes.put("/drafts/{id}")
    async def save_draft(id: Name, edit: Edit) -> Draft:
        """Save a draft. If it has changed since `after`, it stays and a new `id` comes back."""
        return Draft.of(drafts.save(id, edit.title, edit.text, edit.after, edit.design))

    @routes.delete("/drafts/{id}", status_code=204)
    async def remove_draft(id: Name) -> None:
        if not drafts.remove(id):
            raise NotFound(_DELETED)

    @routes.post("/original")
    async def find_original(request: Request, draft: Titled) -> Listed | None:
        """Find the one of Your games that saving this draft would replace."""
        entry = library.edited_in(draft.text, draft.title, draft.design)
        return Listed.of(entry, request) if entry else None

    @routes.post("/table")
    async def try_out(request: Request, tried: Tried) -> dict[str, JsonValue]:
        """List the `faults`, and unless one is an error show the `table` after the moves."""
        answer = await run_job(request, CHECKS, trial.try_out, tried.trial())
        return dict(for_reader(request, answer))

    @routes.post("/faults")
    async def list_faults(request: Request, written: Written) -> dict[str, JsonValue]:
        """List the `faults`, and as warnings those of the design's other choices."""
        return dict(await run_job(request, CHECKS, trial.all_faults, written.text))

    @routes.post("/console")
    async def evaluate(request: Request, asked: Asked) -> dict[str, JsonValue]:
        """Give an expression's `value` and `kind` on that table, or its `errors`."""
        question = console.Question(asked.expression, asked.depot, asked.card)
        return dict(await run_job(request, CHECKS, console.evaluate, asked.trial(), question))

    @routes.post("/strict")
    async def make_strict(request: Request, written: OfDesign) -> Written:
        """Lay the design out afresh, without comments or trailing commas."""
        text = await run_job(request, CHECKS, formatting.strict_json, written.text)
        return Written(text=marked(Text("draft", text), written.design) if written.design else text)

    @routes.post("/cardz")
    async def make_plain(request: Request, written: Written) -> Written:
        """Settle the design's options for Cardz, or give `faults` for the additions it lacks."""
        text = await run_job(request, CHECKS, for_cardz, trial.draft_text(written.text))
        return Written(text=text)

    @routes.post("/chosen")
    async def choose_options(request: Request, wanted: Choices) -> Written:
        """Write these choices into the design, under its key `chosen`."""
        draft = trial.draft_text(wanted.text)
        text = await run_job(request, CHECKS, with_options, draft, wanted.options)
        return Written(text=text.content)

    return routes
