"""The key by which a downloaded design says which of Your games it is."""

import json
import re
from contextlib import suppress

from decktop.core.errors import FileError
from decktop.core.jsonc import Document
from decktop.core.text import Text, decode

KEY = "decktop_id"
YOURS = "yours."
ID_PATTERN = r"^yours\.[a-z0-9._-]{1,94}$"


def mark_of(content: bytes) -> str | None:
    """Gives the id that a file claims, if it is one that Your games could have."""
    with suppress(FileError):
        value = Document(decode(content, "design")).value
        id = value.get(KEY) if isinstance(value, dict) else None
        if isinstance(id, str) and re.fullmatch(ID_PATTERN, id):
            return id
    return None


def marked(text: Text, id: str) -> str:
    """Writes the id into a design, and leaves the rest as it was typed. Raises `FileError`."""
    document, content = Document(text), text.content
    if not isinstance(document.value, dict):
        return content
    if KEY in document.value:
        start, end = document.span((KEY,))
        return content[:start] + json.dumps(id) + content[end:]
    inside = document.span(())[0] + 1
    members = content[inside:].lstrip()
    indent = content[inside : len(content) - len(members)]
    return f'{content[:inside]}{indent}"{KEY}": {json.dumps(id)},{indent}{members}'


def is_same_text(one: bytes, other: bytes) -> bool:
    """Compares two files, whatever their marks, encodings and line endings."""
    with suppress(FileError):
        return one == other or marked(decode(one, ""), "") == marked(decode(other, ""), "")
    return False
