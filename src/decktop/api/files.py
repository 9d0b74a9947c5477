"""Whole files, going in and out of routes."""

from typing import Annotated
from urllib.parse import quote

from fastapi import Query, Response

FileName = Annotated[str, Query(min_length=1, max_length=255)]
BYTES = "application/octet-stream"
FILE_BODY = {"requestBody": {"required": True, "content": {BYTES: {}}}}
"""Describes a route that reads its body itself."""


def attachment(name: str) -> dict[str, str]:
    """Gives the header that has an answer saved as a file of this name."""
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}


def download(name: str, content: bytes) -> Response:
    return Response(content, headers=attachment(name), media_type=BYTES)
