"""Whole files, going in and out of routes."""

from typing import Annotated
from urllib.parse import quote

from fastapi import Query, Response

FileName = Annotated[str, Query(min_length=1, max_length=255)]
_BYTES = "application/octet-stream"
FILE_BODY = {"requestBody": {"required": True, "content": {_BYTES: {}}}}
"""Describes a route that reads its body itself."""


def download(name: str, content: bytes) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(content, headers={"Content-Disposition": disposition}, media_type=_BYTES)
