"""The backup file: an uncompressed ZIP, sealed with a checksum. See docs/reference/storage.md."""

import hashlib
import json
import os
import shutil
import sqlite3
import tempfile
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO, NoReturn

from decktop.core.errors import Fault, FileError, InputError, quoted
from decktop.core.files import replacing
from decktop.core.i18n import tr
from decktop.store.database import FILE_NAME, StoreError, schema_version, size_of
from decktop.store.migrations import MIGRATIONS
from decktop.store.rows import Parsers, drop_unreadable

FORMAT, VERSION = "decktop-backup", 1
MAX_BYTES, MAX_FILES = 2**34, 200_000

_MANIFEST = "decktop-backup.json"
_SEAL_BYTES = 64
_BLOCK_BYTES = 2**20
_TOO_MUCH = f"a backup holds {MAX_BYTES >> 30} GiB and {MAX_FILES:,} files"


def write(folder: Path, files: Mapping[str, Path], parsers: Parsers, target: Path) -> list[str]:
    """Writes the database as of one moment, and `files` by their names: all of it, or nothing.

    Names the damaged rows that it leaves out, since they would keep the rest from being restored.
    """
    if not (folder / FILE_NAME).is_file():
        raise InputError(f"nothing is stored in {folder}")
    if target.exists() and not _may_be_replaced(target):
        raise InputError(f"{target} is there already and is not a backup; choose another name")
    if not target.parent.is_dir():
        raise InputError(f"there is no folder {target.parent}")
    if len(files) + 2 > MAX_FILES or sum(map(size_of, files.values())) > MAX_BYTES:
        raise InputError(_TOO_MUCH)
    with replacing(target) as file:
        damaged = _write_members(folder, files, parsers, file)
        if (size := file.tell()) > MAX_BYTES:  # with the database and the headers
            raise InputError(_TOO_MUCH)
        file.write(_seal(file, size - _SEAL_BYTES))
    return damaged


def _may_be_replaced(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return path.stat().st_size == 0 or _begins_as_backup(file)


def _begins_as_backup(file: IO[bytes]) -> bool:
    return _MANIFEST.encode() in file.read(100)


def _write_members(
    folder: Path, files: Mapping[str, Path], parsers: Parsers, file: IO[bytes]
) -> list[str]:
    now = datetime.now(UTC).isoformat(timespec="seconds")
    manifest = {"format": FORMAT, "version": VERSION, "made": now, "folder": str(folder.absolute())}
    with (
        zipfile.ZipFile(file, "w", strict_timestamps=False) as archive,
        tempfile.TemporaryDirectory() as scratch,
    ):
        archive.comment = bytes(_SEAL_BYTES)
        archive.writestr(_MANIFEST, json.dumps(manifest))
        damaged = _copy_database(folder / FILE_NAME, Path(scratch, FILE_NAME), parsers)
        archive.write(Path(scratch, FILE_NAME), FILE_NAME)
        for name, path in files.items():
            # Through one handle, since a running server may replace or remove a file meanwhile.
            with (
                suppress(FileNotFoundError),
                path.open("rb") as source,
                archive.open(name, "w", force_zip64=True) as member,
            ):
                shutil.copyfileobj(source, member)
    return damaged


def _copy_database(path: Path, copy: Path, parsers: Parsers) -> list[str]:
    """Copies in one read transaction, which a server's writes neither wait for nor disturb."""
    try:
        with closing(sqlite3.connect(path)) as db:
            db.execute("VACUUM INTO ?", (str(copy),))
        with closing(sqlite3.connect(copy)) as db:
            return drop_unreadable(db, parsers) if schema_version(db) == len(MIGRATIONS) else []
    except sqlite3.Error as error:
        raise StoreError(f"cannot copy {path}: {error}") from None


def _seal(file: IO[bytes], size: int) -> bytes:
    """Gives the checksum of the first `size` bytes, and leaves the file just after them."""
    digest = hashlib.sha256()
    file.seek(0)
    for start in range(0, size, _BLOCK_BYTES):
        digest.update(file.read(min(_BLOCK_BYTES, size - start)))
    return digest.hexdigest().encode()


def refuse(file: Path, why: str) -> NoReturn:
    raise FileError([Fault(str(file), why)])


class Archive:
    """A backup whose seal, version, names and sizes have been checked."""

    def __init__(self, path: Path, archive: zipfile.ZipFile) -> None:
        self.path, self._archive = path, archive
        members = archive.infolist()
        names = [member.filename for member in members]
        if len(members) > MAX_FILES or sum(m.file_size for m in members) > path.stat().st_size:
            refuse(path, tr("the backup is damaged: it claims to hold more than it can"))
        if any(m.compress_type != zipfile.ZIP_STORED or m.flag_bits & 1 for m in members):
            refuse(path, tr("the backup has been packed again by another program"))
        if len({*names}) < len(names) or FILE_NAME not in names:
            refuse(path, tr("the backup is damaged: a file in it is missing, or is there twice"))
        if stray := [name for name in names if not is_portable(name)]:
            refuse(
                path,
                tr(
                    "the backup names a file outside the data folder, {name}", name=quoted(stray[0])
                ),
            )
        self.files = [name for name in names if name not in (_MANIFEST, FILE_NAME)]
        if {*names} & {str(folder) for name in names for folder in PurePosixPath(name).parents}:
            refuse(path, tr("the backup is damaged: one name in it is a file and a folder"))
        self.folder = self._read_manifest()
        """The data folder that it was made from."""

    def _read_manifest(self) -> str:
        with self._reading(), self._archive.open(_MANIFEST) as member:
            manifest = json.loads(member.read(2**16))
        match manifest:
            case {"format": kind, "version": int(version)} if kind == FORMAT and version > VERSION:
                refuse(self.path, tr("a newer Decktop made this backup; upgrade this one"))
            case {"format": kind, "version": 1, "folder": str(folder)} if kind == FORMAT:
                return folder
        refuse(self.path, tr("this is not a backup of Decktop"))

    def extract(self, name: str, folder: Path) -> Path:
        target = folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        with self._reading(), self._archive.open(name) as member, target.open("xb") as file:
            shutil.copyfileobj(member, file)
            file.flush()
            os.fsync(file.fileno())
        return target

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (zipfile.BadZipFile, EOFError, KeyError, RuntimeError, ValueError):
            refuse(self.path, tr("the backup is damaged: a file in it cannot be read"))


def is_portable(name: str) -> bool:
    """Tells whether a ZIP can hold a name, which stays within its folder on any system."""
    parts = name.replace("\\", "/").split("/")
    is_within = all(part.strip(". ") and len(part) < 256 for part in parts)
    has_drive = bool(PureWindowsPath(name).drive) or (os.name == "nt" and ":" in name)
    is_text = name == name.encode(errors="replace").decode()
    return is_within and is_text and not has_drive and len(name) < 2000


@contextmanager
def opened(path: Path) -> Iterator[Archive]:
    """Opens a backup file and checks its seal. Raises `FileError`."""
    if not path.is_file():
        refuse(path, "cannot be read: there is no such file")
    with path.open("rb") as file:
        if not _begins_as_backup(file):
            refuse(path, tr("this is not a backup of Decktop, or its beginning is damaged"))
        if (size := path.stat().st_size) > MAX_BYTES:
            refuse(path, f"the file is larger than the limit of {MAX_BYTES >> 30} GiB")
        if _seal(file, size - _SEAL_BYTES) != file.read():
            refuse(path, tr("the backup is damaged, cut short or edited: its checksum is wrong"))
        try:
            archive = zipfile.ZipFile(file)
        except (zipfile.BadZipFile, RuntimeError, ValueError):
            refuse(path, tr("the backup is damaged: its list of files cannot be read"))
        with archive:
            yield Archive(path, archive)
