"""The language in which a request or a socket wants its messages."""

from typing import Any

from starlette.requests import HTTPConnection

from decktop.core.language import translated


def for_reader(connection: HTTPConnection, data: Any) -> Any:
    """Puts the messages of some JSON data into the language that the query names."""
    return translated(data, connection.query_params.get("language", "en"))
