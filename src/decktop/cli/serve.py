import gc
import json
import threading
import webbrowser
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple
from urllib.parse import quote

import typer

from decktop.cli.output import complain, print_faults
from decktop.core.text import decode, read_bytes
from decktop.server.sharing import options

if TYPE_CHECKING:
    from decktop.server.instance import Instance


class _File(NamedTuple):
    name: str
    content: bytes


_sharing = partial(typer.Option, rich_help_panel="Sharing Hitotsu")


def serve(
    file: Annotated[Path | None, typer.Argument(help="A design to add and to open.")] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="The port; 0 takes any that is free.")
    ] = None,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where games are kept (or DECKTOP_DATA).")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the desktop in the browser.")] = True,
    share: Annotated[
        bool,
        _sharing("--share", help="Open the guests' door at once, not at the first invitation."),
    ] = False,
    share_host: Annotated[
        str | None, _sharing(metavar="ADDRESS", help="Where it listens; by default, everywhere.")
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
    from decktop.server.instance import Instance, LaunchError
    from decktop.store import StoreError, data_folder

    origins = tuple(map(options.allowed_origin, allow_origin or ()))
    url = None if public_url is None else options.public_url(public_url)
    door = options.DoorOptions(share, share_host, share_port, url, origins)
    design = _checked(file) if file else None
    folder = data_folder(data)
    instance = Instance(folder)
    try:
        if instance.claim():
            _run(instance, folder, design, port, door, browser)
        elif door != options.DoorOptions():
            raise LaunchError("already running; quit it first to start it with options for sharing")
        else:
            _hand_over(instance, design, browser)
    except (LaunchError, StoreError) as error:
        complain(error)
        raise typer.Exit(1) from None
    finally:
        instance.release()


def _checked(path: Path) -> _File:
    from decktop import patience

    content = read_bytes(path)
    print_faults(patience.Design(decode(content, str(path))).warnings)
    return _File(path.name.encode(errors="replace").decode(), content)


def _run(
    instance: "Instance",
    folder: Path,
    file: _File | None,
    port: int | None,
    door: options.DoorOptions,
    browser: bool,
) -> None:
    from decktop.server import serving
    from decktop.server.desktop_routes import Window
    from decktop.server.games.shelf import Shelf
    from decktop.store import Store

    with serving.listen(port, instance.port) as listener, closing(Store(folder)) as store:
        port = listener.getsockname()[1]
        instance.publish(port)
        window = file and Window(kind="patience", key=Shelf(store.designs).add(*file)[0].id)

        def announce(guests_urls: list[str]) -> None:
            _announce(port, browser)
            if guests_urls:
                print(f"The guests' door is open at {guests_urls[0]}", flush=True)
            elif door.origins:
                complain("other sites' pages need the guests' door, which --share opens")

        serving.serve(store, listener, window, door, announce)


def _hand_over(instance: "Instance", file: _File | None, browser: bool) -> None:
    window = b""
    if file:
        path = f"/api/designs?file={quote(file.name, safe='')}"
        added = instance.post(path, file.content, "application/octet-stream")
        window = json.dumps({"kind": "patience", "key": added["design"]["id"]}).encode()
    is_shown = instance.post("/api/desktop/open", window)["shown"]
    complain("already running" + (f"; it has taken {file.name}" if file else ""))
    if opening := _announce(instance.port or 0, browser and not is_shown):
        opening.join(timeout=5)


def _announce(port: int, browser: bool) -> threading.Thread | None:
    from decktop.server.instance import address

    gc.freeze()
    gc.enable()
    print(f"Decktop is ready at {address(port)}", flush=True)
    if not browser:
        return None
    # Some browsers do not return until they are closed.
    opening = threading.Thread(target=webbrowser.open, args=(address(port),), daemon=True)
    opening.start()
    return opening
