"""Writes a draft as strict JSON, laid out for reading."""

import json
from typing import Any

from decktop.core.jsonc import Document
from decktop.patience.studio.trial import draft_text

_WIDTH = 100


def strict_json(text: str) -> str:
    """Rewrites a draft without comments or trailing commas. Raises `FileError`."""
    return laid_out(Document(draft_text(text)).value)


def laid_out(value: Any) -> str:
    return _laid_out(value, "", room=0) + "\n"


def _members(value: dict[str, Any] | list[Any]) -> list[tuple[str, Any]]:
    """Lists the members, each with what is written before it."""
    if isinstance(value, list):
        return [("", item) for item in value]
    return [(f"{_on_one_line(key)}: ", item) for key, item in value.items()]


def _bracketed(value: object, inside: str) -> str:
    return f"[{inside}]" if isinstance(value, list) else f"{{{inside}}}"


def _on_one_line(value: Any) -> str:
    if isinstance(value, dict | list):
        return _bracketed(value, ", ".join(key + _on_one_line(v) for key, v in _members(value)))
    written = json.dumps(value, ensure_ascii=False)
    # A number too large for a float would come out as a word that JSON lacks.
    return written.replace("Infinity", "1e999") if isinstance(value, float) else written


def _laid_out(value: Any, indent: str, room: int) -> str:
    line = _on_one_line(value)
    if len(line) <= room or not value or not isinstance(value, dict | list):
        return line
    inner = indent + "  "
    lines = (
        inner + key + _laid_out(item, inner, _WIDTH - len(inner + key) - 1)
        for key, item in _members(value)
    )
    return _bracketed(value, "\n" + ",\n".join(lines) + "\n" + indent)
