"""Pairs' pictures, photos and claims."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import BaseModel, Field, JsonValue

from decktop.api.files import FILE_BODY
from decktop.api.language import for_reader
from decktop.core.errors import NotFound
from decktop.pairs.effects import PairsEffects
from decktop.pairs.i18n import tr
from decktop.pairs.packs.limits import MAX_PHOTOS, PackError, cause
from decktop.runtime.runtime import Runtime


class Photo(BaseModel):
    file: str = Field(min_length=1, max_length=1024, description="Its card is named after this.")
    picture: str = Field(max_length=100, description="The name under which it was stored.")


class NewPack(BaseModel):
    name: str = Field(max_length=1024)
    photos: list[Photo] = Field(max_length=MAX_PHOTOS)


class AddedPack(BaseModel):
    source: str
    copies: list[str] = Field(description="A line for each photo that was left out as a copy.")


def routes(runtime: Runtime) -> APIRouter:
    effects = cast(PairsEffects, runtime.lobby.effects["pairs"])
    router = APIRouter(prefix="/api/pairs", tags=["pairs"])

    @router.get("/pictures/{name}")
    async def read_picture(name: str) -> Response:
        """Gives a scaled picture, by the name that a turned card gives."""
        if path := effects.picture(name):
            kind = "image/png" if path.suffix == ".png" else "image/jpeg"
            return Response(path.read_bytes(), media_type=kind)
        raise HTTPException(404, "There is no such picture.")

    @router.post("/pictures", openapi_extra=FILE_BODY)
    async def add_picture(request: Request) -> str:
        """Stores a scaled photo for a pack, and gives its name."""
        with _explained(request):
            name = await effects.add_photo(await request.body())
        effects.photos.awaiting_pack.add(name)
        return name

    @router.post("/photos")
    async def add_photos(request: Request, pack: NewPack) -> AddedPack:
        """Makes a pack of stored photos."""
        with _explained(request):
            photos = [(photo.file, photo.picture) for photo in pack.photos]
            source, copies = effects.photos.add_pack(pack.name, photos)
        return AddedPack(source=source, copies=for_reader(request, copies))

    @router.delete("/photos/{source}", status_code=204)
    async def remove_photos(request: Request, source: str) -> None:
        """Removes a pack. A game that is on the table or set aside keeps the photos it shows."""
        if not effects.photos.has(source):
            raise NotFound(tr("There is no such pack of photos."))
        runtime.lobby.checkpoint("pairs", "own")  # or its log could name an earlier deal's photos
        with _explained(request):
            effects.photos.remove(source)
            effects.sweep_photos()

    @router.get("/claims")
    async def read_claims() -> JsonValue:
        """Gives what was last checked of the rules, if the rules are still those."""
        from decktop.pairs.claims.published import published

        claims: JsonValue = published()
        return claims

    return router


@contextmanager
def _explained(request: Request) -> Iterator[None]:
    try:
        yield
    except PackError as error:
        raise HTTPException(422, for_reader(request, str(error))) from None
    except OSError as error:
        raise HTTPException(507, cause(error)) from None
