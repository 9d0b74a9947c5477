"""Follows a design file for `decktop serve --watch`, and hands each version to the server."""

import sys
from collections.abc import Iterator, Mapping
from itertools import chain
from pathlib import Path
from threading import Event

import watchfiles

from decktop.cli.output import complain
from decktop.cli.settings import with_choices
from decktop.core.errors import FileError
from decktop.core.text import read_bytes
from decktop.hosts.server.instance import Instance


def _versions(
    path: Path, instance: Instance, stop: Event | None, choices: Mapping[str, str]
) -> Iterator[bytes]:
    """Gives the file's content whenever that is new, until the server has quit."""
    saves = watchfiles.watch(
        path.resolve().parent,  # an editor may save by renaming another file over it
        watch_filter=lambda _, changed: Path(changed).name == path.resolve().name,
        recursive=False,
        stop_event=stop,
        rust_timeout=1000,
        yield_on_timeout=True,
    )
    last: bytes | str | None = None
    for changes in chain([()], saves):
        if not instance.is_running:
            return
        try:
            content = read_bytes(path)
            found: bytes | str = content and with_choices(content, path.name, choices)
        except FileError as error:
            found = str(error)
        # An editor may empty or remove the file on its way to saving it, so that has to last.
        if found == last or (changes and not (found and isinstance(found, bytes))):
            continue
        last = found
        if isinstance(found, bytes):
            yield found
        else:
            print(found, file=sys.stderr)


def watch(
    path: Path, name: str, instance: Instance, stop: Event | None, choices: Mapping[str, str]
) -> None:
    """Deals each version of the file, until the server has quit. Raises `LaunchError`."""
    complain(f"watching {name}; each save deals it again")
    id = ""
    for content in _versions(path, instance, stop, choices):
        taken = instance.post("desktop/watched", params={"file": name, "was": id}, content=content)
        for fault in taken["faults"]:
            print(fault, file=sys.stderr)
        if taken["is_sound"]:
            complain(f"{name} is on the table")
        elif id:
            complain("the last good version stays on the table")
        id = taken["id"]
