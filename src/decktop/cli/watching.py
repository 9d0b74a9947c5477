"""Follows a design file for `decktop serve --watch`, and hands each version to the server."""

import sys
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlencode

from decktop.cli.output import complain
from decktop.core.errors import FileError
from decktop.core.text import read_bytes
from decktop.hosts.server.instance import Instance

_LOOK_EVERY_S = 0.1
_LOOKS_AT_NOTHING = 15
"""An editor may empty or remove a file on its way to saving it, so that is believed only slowly."""


def versions(path: Path) -> Iterator[bytes | FileError | None]:
    """One item a look: what the file has settled to, if that is new, or else None.

    It goes by content, since a rename changes the inode and a quick save may not change the time.
    """
    seen, reported, looks = None, None, 0
    while True:
        try:
            found: bytes | FileError = read_bytes(path)
        except FileError as error:
            found = error
        now = found if isinstance(found, bytes) else str(found)
        seen, looks = now, looks + 1 if now == seen else 0
        is_settled = looks >= (1 if found and isinstance(found, bytes) else _LOOKS_AT_NOTHING)
        yield found if is_settled and now != reported else None
        reported = now if is_settled else reported


def watch(path: Path, name: str, instance: Instance) -> None:
    """Until the server has quit. Raises `LaunchError`."""
    complain(f"watching {name}; each save deals it again")
    id = ""
    for version in versions(path):
        if not instance.is_running:
            return
        if isinstance(version, FileError):
            print(version, file=sys.stderr)
        elif version is not None:
            route = f"/api/desktop/watched?{urlencode({'file': name, 'was': id})}"
            taken = instance.post(route, version, "application/octet-stream")
            for fault in taken["faults"]:
                print(fault, file=sys.stderr)
            if taken["is_sound"]:
                complain(f"{name} is on the table")
            elif id:
                complain("the last good version stays on the table")
            id = taken["id"]
        time.sleep(_LOOK_EVERY_S)
