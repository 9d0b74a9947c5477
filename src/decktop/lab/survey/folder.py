"""A survey's folder, which can be left at any moment and taken up again."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from filelock import FileLock, Timeout

from decktop.core import jsonc
from decktop.core.errors import FileError, InputError, quoted
from decktop.core.files import replacing
from decktop.core.text import Text, decode, read_bytes
from decktop.lab.survey.index import RowIndex
from decktop.lab.survey.rows import Row, header, is_appendable, read_rows
from decktop.patience.table.attempt import play_of
from decktop.store.database import is_held_by_first_release

if TYPE_CHECKING:
    from matplotlib.figure import Figure

ABOUT, DESIGN, DEALS, RETRIED = "survey.json", "design.cardz", "deals.csv", "retried.csv"
SUMMARY, PICTURE, SWEEP_PICTURE = "summary.json", "survey.png", "sweep.png"
_ELSEWHERE = "name another folder"
_LOCK, _DRAFT = ".survey-lock", ".survey-draft"
_PLAIN_FORMAT, _EFFORT_FORMAT = 1, 2
"""The second adds the column `allowed_effort`, which Decktop 0.1.0 cannot read."""


class Folder(RowIndex):
    """Rows whose record is a folder's CSV files. Get one from `open_folder`."""

    def __init__(self, path: Path, with_effort: bool) -> None:
        super().__init__()
        self.path, self._with_effort = path, with_effort
        self._header = header(with_effort).encode()
        self._logs: dict[str, BinaryIO] = {}

    def read(self) -> None:
        for name in DEALS, RETRIED:
            self._load(read_rows(self.path / name, self._with_effort))
        if (self.path / RETRIED).exists() or not is_appendable(
            self.path / DEALS, self._with_effort
        ):
            self.tidy()

    def add(self, row: Row) -> None:
        """Appends a row. A second try goes in a file of its own, so none has a deal twice."""
        name = RETRIED if row.deal in self else DEALS
        try:
            if name not in self._logs:
                self._logs[name] = (self.path / name).open("ab")
                self._logs[name].write(b"" if self._logs[name].tell() else self._header)
            self._logs[name].write(row.line(self._with_effort))
            self._logs[name].flush()
        except OSError as error:
            raise _unwritable(self.path / name, error) from None
        super().add(row)

    def tidy(self) -> None:
        """Leaves one file of rows, in order."""
        self._close_logs()
        lines = (row.line(self._with_effort) for row in self.rows())
        write_whole(self.path / DEALS, chain([self._header], lines))
        (self.path / RETRIED).unlink(missing_ok=True)

    def close(self) -> None:
        self._close_logs()
        super().close()

    def _close_logs(self) -> None:
        while self._logs:
            with suppress(OSError):  # only what `add` has failed to write is left to flush
                self._logs.popitem()[1].close()


def _unwritable(path: Path, error: OSError) -> OSError:
    return OSError(f"cannot write {path}: {error.strerror or error}")


def write_whole(path: Path, content: Iterable[bytes]) -> None:
    """Writes a file wholly or not at all."""
    try:
        with replacing(path, _DRAFT) as file:
            file.writelines(content)
    except OSError as error:
        raise _unwritable(path, error) from None


def write_findings(path: Path, summary: object, picture: str, figure: "Figure") -> None:
    from decktop.lab.display.figures import png

    write_whole(path / SUMMARY, [json.dumps(summary, indent=2).encode(), b"\n"])
    write_whole(path / picture, [png(figure)])


def _digest(design: Text) -> str:
    """Comments, spacing and encoding make no difference to it."""
    return hashlib.sha256(json.dumps(jsonc.Document(design).value).encode()).hexdigest()


def _as_kept(path: Path, design: Text) -> Text:
    """Gives the folder's own copy of a design if that plays the same, however it is written."""
    with suppress(FileError):
        kept = decode(read_bytes(path / DESIGN), DESIGN)
        if play_of(kept.content) == play_of(design.content):
            return kept
    return design


def _check_owner(path: Path, name: str, digest: str) -> int:
    """Gives the format of the survey in a folder, or 0 if there is none yet."""
    if not path.exists():
        return 0
    if not path.is_dir():
        raise InputError(f"{path} is a file, not a folder")
    if not (path / ABOUT).exists():
        if any(not entry.name.startswith(".") for entry in path.iterdir()):
            raise InputError(f"{path} holds something other than a survey; {_ELSEWHERE}")
        return 0
    try:
        about = json.loads(decode(read_bytes(path / ABOUT), ABOUT).content)
        is_newer = about["format"] > _EFFORT_FORMAT
        theirs, their_digest = (None, None) if is_newer else (about["design"], about["digest"])
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(f"{path / ABOUT} is damaged, or not a survey's; {_ELSEWHERE}") from None
    if is_newer:
        raise InputError(f"{path} was made by a newer Decktop")
    if their_digest != digest:
        which = "another version of" if theirs == name else "another design,"
        raise InputError(
            f"{path} holds a survey of {which} {quoted(theirs)} (its {DESIGN}); {_ELSEWHERE}"
        )
    return _EFFORT_FORMAT if about["format"] == _EFFORT_FORMAT else _PLAIN_FORMAT


def check_folder(path: Path, name: str, design: Text) -> str:
    """Refuses a folder that is not for this design, and gives the design's digest there."""
    digest = _digest(_as_kept(path, design))
    _check_owner(path, name, digest)
    return digest


def check_sweep_folder(path: Path) -> None:
    """Refuses a folder that holds anything but a sweep's surveys and findings."""
    if path.is_file():
        raise InputError(f"{path} is a file, not a folder")
    for entry in path.iterdir() if path.exists() else ():
        is_survey = "=" in entry.name and entry.is_dir()
        if not (is_survey or entry.name in (SUMMARY, SWEEP_PICTURE) or entry.name.startswith(".")):
            raise InputError(f"{path} holds something other than a sweep; {_ELSEWHERE}")


@contextmanager
def open_folder(path: Path, name: str, design: Text, with_effort: bool = False) -> Iterator[Folder]:
    """Opens a folder, or makes it. One that is not for this design is refused, and left alone."""
    digest = check_folder(path, name, design)
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _unwritable(path, error) from None
    try:
        if is_held_by_first_release(path / _LOCK):
            raise Timeout(_LOCK)
        with FileLock(path / _LOCK, blocking=False):
            found = _check_owner(path, name, digest)  # another survey may have come first
            needed = max(found, _EFFORT_FORMAT if with_effort else _PLAIN_FORMAT)
            if found != needed:  # before the rows change, so that they are never the newer
                about = {"format": needed, "design": name, "digest": digest}
                write_whole(path / ABOUT, [json.dumps(about, indent=2).encode(), b"\n"])
            if not (path / DESIGN).exists():
                write_whole(path / DESIGN, [design.content.encode()])
            with closing(Folder(path, needed == _EFFORT_FORMAT)) as folder:
                folder.read()
                yield folder
    except Timeout:
        raise OSError(f"another survey is at work in {path}") from None
