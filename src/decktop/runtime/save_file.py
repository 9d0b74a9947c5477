"""The saved-game file: one JSON object, sealed with a checksum. See docs/reference/storage.md."""

import json
import re
from collections.abc import Iterable
from hashlib import sha256
from typing import Annotated, Any, NoReturn

from pydantic import BaseModel, Field, ValidationError

from decktop.core.errors import Fault, FileError
from decktop.core.i18n import tr
from decktop.core.playable import Count, Json, Refused
from decktop.core.text import decode
from decktop.runtime.spec import GameSpec

FORMAT, VERSION, SUFFIX = "decktop-saved-game", 1, ".decksave"
TABLE_NAME = r"^[a-z0-9][a-z0-9._-]{0,99}$"
MAX_BYTES = 4 * 2**20

_MARK = re.compile(f'"format"\\s*:\\s*"{FORMAT}"'.encode())


class SavedGame(BaseModel, strict=True, extra="forbid", populate_by_name=True):
    game: str
    table: Annotated[str, Field(pattern=TABLE_NAME)]
    time_ms: Count = Field(alias="timeMs")
    state: Any


def is_saved_game(file: str, content: bytes) -> bool:
    """Tells a saved game by its name or, where that has been changed, by its content."""
    return file.lower().endswith(SUFFIX) or bool(_MARK.search(content))


def write(saved: SavedGame) -> bytes:
    """Gives the sealed file. Raises `Refused` if it would be too large."""
    members = {"format": FORMAT, "version": VERSION, **saved.model_dump(by_alias=True)}
    sealed = json.dumps({**members, "sha256": _seal(members)}, separators=(",", ":"))
    if len(sealed) >= MAX_BYTES:
        size = f"{MAX_BYTES >> 20} MiB"
        raise Refused(tr("This game is larger than a saved game's limit of {size}.", size=size))
    return f"{sealed}\n".encode()


def read(content: bytes, file: str, specs: Iterable[GameSpec[Any]]) -> SavedGame:
    """Reads a file and checks all but the state, which its game checks. Raises `FileError`."""

    def refuse(why: str, line: int = 0, column: int = 0) -> NoReturn:
        raise FileError([Fault(file, why, line, column)])

    text = decode(content, file, MAX_BYTES).content
    try:
        members = json.loads(text)
        json.dumps(members, ensure_ascii=False, allow_nan=False).encode()
    except json.JSONDecodeError as error:
        refuse(
            tr("this is not a saved game, or it is damaged or cut short"), error.lineno, error.colno
        )
    except (ValueError, RecursionError):
        refuse(tr("this is not a saved game, or it is damaged"))
    if not isinstance(members, dict) or members.get("format") != FORMAT:
        causes = (spec.save_format.why_mistaken(members) for spec in specs)
        refuse(next(filter(None, causes), tr("this is not a saved game of Decktop")))
    version = members.get("version")
    if type(version) is int and version > VERSION:
        refuse(tr("a newer Decktop saved this game; upgrade this one to open it"))
    if members.pop("sha256", None) != _seal(members) or version != VERSION:
        refuse(tr("the file has been damaged or edited since it was saved"))
    del members["format"], members["version"]
    try:
        return SavedGame.model_validate(members)
    except ValidationError as error:
        refuse(tr("the file is damaged: {why}", why=str(Refused.because(error, "file"))))


def _seal(members: Json) -> str:
    """Hashes the values, so that the seal outlasts a change of encoding or layout."""
    return sha256(json.dumps(members, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
