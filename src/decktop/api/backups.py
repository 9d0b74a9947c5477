"""Everything that is stored, as one file. It may be large, so it passes through a temporary one."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from decktop.api.files import BYTES, FILE_BODY, FileName, attachment
from decktop.api.language import for_reader
from decktop.api.limits import BACKUP_PATH, MAX_BACKUP_BYTES, MAX_BACKUP_BYTES_IN_MEMORY, too_large
from decktop.core.errors import FileError, printable
from decktop.runtime.runtime import Runtime
from decktop.store import StoreError

_BLOCK_BYTES = 2**20


class Restored(BaseModel):
    added: dict[str, int] = Field(description="How many of each kind of thing are new.")
    summary: str = Field(description="The same, as a sentence.")
    notes: list[str] = Field(description="What became of things that both sides had.")


def backup_routes(runtime: Runtime) -> APIRouter:
    routes, one_restore = APIRouter(tags=["backups"]), asyncio.Lock()
    limit = MAX_BACKUP_BYTES if runtime.parts.has_files else MAX_BACKUP_BYTES_IN_MEMORY

    @routes.get(BACKUP_PATH, response_class=Response)
    async def back_up() -> Response:
        """The file that `decktop backup` writes."""
        from decktop.runtime import running_backups

        with ExitStack() as stack:
            path = stack.enter_context(_temporary_path())
            await running_backups.back_up(runtime, path)
            headers = attachment(f"Decktop {date.today()}.backup")
            headers["Content-Length"] = str(path.stat().st_size)
            return StreamingResponse(_blocks(path, stack.pop_all()), 200, headers, BYTES)

    @routes.post(BACKUP_PATH, openapi_extra=FILE_BODY)
    async def restore(request: Request, file: FileName = "backup") -> Restored:
        """Merge a backup with what is stored. A file that is refused gets its `faults`."""
        from decktop.runtime import running_backups

        with _temporary_path() as path:
            await _receive(request, path, limit)
            try:
                async with one_restore:
                    report = await running_backups.restore(runtime, path)
            except FileError as error:
                raise FileError([replace(fault, file=file) for fault in error.faults]) from None
        summary, notes = running_backups.summary(runtime, report), map(printable, report.notes)
        worded = for_reader(request, {"summary": summary, "notes": [*notes]})
        return Restored(added=report.added, **worded)

    return routes


@contextmanager
def _temporary_path() -> Iterator[Path]:
    from tempfile import TemporaryDirectory

    try:
        with TemporaryDirectory() as folder:
            yield Path(folder, "backup")
    except OSError as error:
        raise StoreError(f"the backup could not be copied: {error.strerror}") from None


async def _receive(request: Request, path: Path, limit: int) -> None:
    with path.open("wb") as file:
        async for block in request.stream():
            if file.tell() + len(block) > limit:
                raise HTTPException(413, for_reader(request, too_large("backup", limit)))
            file.write(block)


async def _blocks(path: Path, cleanup: ExitStack) -> AsyncIterator[bytes]:
    with cleanup, path.open("rb") as file:
        while block := file.read(_BLOCK_BYTES):
            yield block
