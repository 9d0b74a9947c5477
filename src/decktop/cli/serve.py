import gc
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from decktop.cli.options import DataFolder
from decktop.cli.output import complain, print_faults
from decktop.cli.settings import SetOption, chosen, with_choices
from decktop.core.errors import FileError, InputError
from decktop.core.text import decode, read_bytes
from decktop.hosts.server.sharing import options

if TYPE_CHECKING:
    from decktop.hosts.server.instance import Instance
    from decktop.runtime.desktop import Window
    from decktop.runtime.runtime import Runtime


class _File(NamedTuple):
    name: str
    content: bytes
    is_saved_game: bool


_sharing = partial(typer.Option, rich_help_panel="Sharing Hitotsu")


def serve(
    context: typer.Context,
    file: Annotated[
        Path | None, typer.Argument(help="A design to add and to open, or a saved game.")
    ] = None,
    watch: Annotated[
        bool, typer.Option("--watch", help="Deal the design again whenever its file is saved.")
    ] = False,
    settings: SetOption = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="The port; 0 takes any that is free.")
    ] = None,
    data: DataFolder = None,
    browser: Annotated[bool, typer.Option(help="Open the desktop in the browser.")] = True,
    share: Annotated[
        bool,
        _sharing("--share", help="Open the guests' door at once, not at the first invitation."),
    ] = False,
    share_host: Annotated[
        str | None,
        _sharing(metavar="ADDRESS", help="Where it listens; by default, on private networks only."),
    ] = None,
    share_port: Annotated[
        int | None, _sharing(metavar="N", min=0, max=65535, help="Its port; usually 7753.")
    ] = None,
    public_url: Annotated[
        str | None, _sharing(metavar="URL", help="Its address for guests, as behind a proxy.")
    ] = None,
    allow_origin: Annotated[
        list[str] | None, _sharing(metavar="URL", help="A site whose pages may hold a table.")
    ] = None,
) -> None:
    """Start the desktop. If it is running already, hand the file to it.

    Example: `decktop serve my-game.cardz --port 8000 --no-browser`
    """
    # Starting up makes many objects and no garbage; looking for some would cost a fifth of it.
    gc.disable()
    context.call_on_close(gc.enable)  # for a start that fails
    from decktop.hosts.server.instance import Instance, LaunchError
    from decktop.hosts.server.privacy import private_files
    from decktop.store import data_folder

    origins = tuple(map(options.allowed_origin, allow_origin or ()))
    url = None if public_url is None else options.public_url(public_url)
    guests = options.GuestOptions(share, share_host, share_port, url, origins)
    choices = chosen(settings)
    if choices and not file:
        raise InputError("--set needs a design file, as in: decktop serve my.cardz --set draw=3")
    given = _to_watch(file, choices) if watch else _checked(file, choices) if file else None
    folder = data_folder(data)
    instance = Instance(folder)

    def follow(stop: threading.Event | None = None) -> None:
        if file and watch:
            from decktop.cli import watching

            try:
                watching.watch(file, _name(file), instance, stop, choices)
            except (LaunchError, OSError) as error:
                complain(f"no longer watching: {error}")

    try:
        with private_files() as umask:
            if instance.claim():
                announce = partial(_announce, instance, browser, umask)
                _run(instance, folder, given, port, guests, announce, follow)
                return
            if guests != options.GuestOptions():
                why = "already running; quit it first to start it with options for sharing"
                raise LaunchError(why)
            is_shown = _hand_over(instance, given)
            _announce(instance, browser and not is_shown, umask)
            with suppress(KeyboardInterrupt):
                follow()
    finally:
        instance.release()


def _name(path: Path) -> str:
    return path.name.encode(errors="replace").decode()


def _read(path: Path) -> _File:
    from decktop.runtime import save_file

    content = read_bytes(path, save_file.MAX_BYTES)
    return _File(_name(path), content, save_file.is_saved_game(path.name, content))


def _checked(path: Path, choices: dict[str, str]) -> _File:
    from decktop import patience
    from decktop.games import GAMES
    from decktop.runtime import save_file

    file = _read(path)
    if file.is_saved_game and choices:
        raise InputError("--set is for a design; a saved game keeps its own options")
    if file.is_saved_game:
        save_file.read(file.content, str(path), GAMES.values())
    else:
        file = file._replace(content=with_choices(file.content, str(path), choices))
        print_faults(patience.Design(decode(file.content, str(path))).warnings)
    return file


def _to_watch(path: Path | None, choices: dict[str, str]) -> _File | None:
    """Reads the design to watch. None if it has faults, which watching then tells."""
    from decktop import patience

    if path is None or (file := _read(path)).is_saved_game:
        raise InputError("--watch needs a design file, as in: decktop serve my-game.cardz --watch")
    with suppress(FileError):
        file = file._replace(content=with_choices(file.content, file.name, choices))
        patience.Design(decode(file.content, file.name))
        return file
    return None


def _taken(file: _File, runtime: "Runtime") -> "Window":
    """Stores the file, and gives the window that shows it."""
    import asyncio

    from decktop.patience.library.designs import DesignLibrary
    from decktop.runtime.desktop import Window

    if file.is_saved_game:
        window = asyncio.run(runtime.saves.open(file.content, file.name))
    else:
        entry, _, note = DesignLibrary(runtime.parts.store).add(file.name, file.content)
        window = Window(kind="patience", key=entry.id, note=note)
    if window.note:
        complain(window.note)
    return window


def _run(
    instance: "Instance",
    folder: Path,
    file: _File | None,
    port: int | None,
    guests: options.GuestOptions,
    on_ready: Callable[[], None],
    follow: Callable[[threading.Event], None],
) -> None:
    from decktop.hosts.server import serving

    stop = threading.Event()

    def announce(guests_urls: list[str]) -> None:
        on_ready()
        threading.Thread(target=follow, args=(stop,)).start()
        if guests_urls:
            print(f"The guests' door is open at {guests_urls[0]}", flush=True)
        elif guests.origins:
            complain("other sites' pages need the guests' door, which --share opens")

    with serving.listen(port, instance.port) as listener, serving.open_runtime(folder) as runtime:
        token = instance.publish(listener.getsockname()[1])
        runtime.desktop.open(_taken(file, runtime) if file else None)
        try:
            serving.serve(runtime, token, listener, guests, announce)
        finally:
            stop.set()


def _hand_over(instance: "Instance", file: _File | None) -> bool:
    """Gives the file to the running server. True if a tab is in view to show it."""
    window = None
    if file:
        route = "saved-games" if file.is_saved_game else "designs"
        taken = instance.post(route, params={"file": file.name}, content=file.content)
        if file.is_saved_game:
            window = {**taken, "afresh": True}
        else:
            window = {"kind": "patience", "key": taken["design"]["id"], "note": taken["note"]}
        if taken["note"]:
            complain(taken["note"])
    is_shown = instance.post("desktop/open", json=window)["shown"]
    complain("already running" + (f"; it has taken {file.name}" if file else ""))
    return bool(is_shown)


def _announce(instance: "Instance", browser: bool, umask: int) -> None:
    gc.freeze()
    gc.enable()
    print(f"Decktop is ready at {instance.link}", flush=True)
    if browser:
        # In a process of its own, since some browsers do not return until they are closed.
        command = (sys.executable, "-I", "-m", "webbrowser", instance.sign_in_page.as_uri())
        subprocess.Popen(
            command, stdout=subprocess.DEVNULL, umask=umask if os.name == "posix" else -1
        )
