"""Keeps the data folder, and the token in it, from the machine's other users."""

import os
import re
import secrets
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from decktop.core.files import write_whole

_OTHERS = stat.S_IRWXG | stat.S_IRWXO
_OUR_ENTRIES = ("decktop.sqlite*", "lock", "port", "token", "sign-in.html", "Damaged")
"""`--data` may name a folder that holds other things too, whose modes are not ours to change."""


@contextmanager
def private_files() -> Iterator[int]:
    """Has this process and its children make files 0600 and folders 0700. Gives the old umask."""
    usual = os.umask(_OTHERS)
    try:
        yield usual
    finally:
        os.umask(usual)


def make_private(folder: Path, entries: Iterable[str] = _OUR_ENTRIES) -> None:
    """Makes the folder, or tightens it and these entries of it. Raises `OSError`."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if os.name != "posix":  # the user's profile is private already
        return
    found = folder.stat()
    if found.st_mode & stat.S_ISVTX or os.geteuid() not in (0, found.st_uid):
        raise PermissionError("it is not yours alone; name a folder of your own with --data")
    for pattern in entries:
        for entry in folder.glob(pattern):
            if entry.lstat().st_mode & _OTHERS and not entry.is_symlink():
                for path in (*entry.rglob("*"), entry):
                    _tighten(path)
    _tighten(folder.resolve())


def _tighten(path: Path) -> None:
    mode = path.lstat().st_mode
    if mode & _OTHERS and not stat.S_ISLNK(mode):
        with suppress(PermissionError):  # a file system without modes, or a file of root's
            path.chmod(stat.S_IMODE(mode) & ~_OTHERS)


def read_token(folder: Path) -> str | None:
    """Reads the folder's token. One too short to be a secret counts as none."""
    with suppress(OSError, ValueError):
        token = (folder / "token").read_text(encoding="ascii").strip()
        return token if re.fullmatch(r"[\w-]{32,200}", token) else None
    return None


def ensure_token(folder: Path) -> str:
    """Reads the folder's token, or makes one. Raises `OSError`."""
    if (token := read_token(folder)) is None:
        token = secrets.token_hex(32)
        write_whole(folder / "token", token.encode())
    return token
