"""All that programs may rely on, a line each: names, commands and routes.

After adding to it: python -m tests.surface > tests/surface.txt
"""

import inspect
import re
import tempfile
from contextlib import closing
from pathlib import Path

import typer.main

from decktop import hitotsu, lab, make24, patience
from decktop.cli.app import app as commands
from decktop.games import GAMES
from decktop.hosts.server.app import create_owner_app
from decktop.hosts.server.sharing.guest_app import create_guest_app
from decktop.hosts.server.sharing.routes import Sharing
from decktop.runtime.inline_jobs import InlineJobs
from decktop.runtime.runtime import Runtime
from decktop.runtime.spec import Parts
from decktop.store import Store
from tests.launch import LOOPBACK_GUESTS


def signature(function):
    """Without annotations, which are worded differently by each Python."""
    found = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in found.parameters.values()]
    text = str(found.replace(parameters=bare, return_annotation=found.empty))
    return re.sub(r"<function .*? at 0x\w+>", "...", text)


def names():
    for module in (patience, hitotsu, make24, lab):
        for name in sorted(module.__all__):
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            yield path + (signature(value) if inspect.isfunction(value) else "")
            if inspect.isclass(value) and value.__module__.startswith("decktop"):
                yield from (f"{path}.{member}" for member in members(value))


def members(kind):
    public = ("__init__",) if kind.__module__.startswith("decktop.lab.environments") else ()
    for name in sorted({*vars(kind), *inspect.get_annotations(kind)}):
        value = vars(kind).get(name)
        if inspect.isfunction(value) and (name in public or not name.startswith("_")):
            yield name + signature(value)
        elif not name.startswith("_"):
            yield name


def options():
    for name, command in sorted(typer.main.get_command(commands).commands.items()):
        yield f"decktop {name}"
        for option in command.params:
            yield f"decktop {name} {'/'.join(option.opts)}{' (required)' * option.required}"


def routes():
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        runtime = Runtime(GAMES, Parts(store, InlineJobs(), lambda: 0))
        sharing = Sharing(LOOPBACK_GUESTS, runtime)
        listeners = {
            "owner": create_owner_app(runtime, "", sharing, print),
            "guests": create_guest_app(sharing.rooms, LOOPBACK_GUESTS),
        }
        for listener, app in listeners.items():
            described = app.openapi()
            yield from sorted(f"{listener} WebSocket {path}" for path in sockets(app.routes))
            for path, methods in sorted(described["paths"].items()):
                for method, route in sorted(methods.items()):
                    query = [p["name"] for p in route.get("parameters", ()) if p["in"] == "query"]
                    yield " ".join(
                        [listener, method.upper(), path, *(f"?{name}" for name in query)]
                    )
            for name, schema in sorted(described["components"]["schemas"].items()):
                if "ValidationError" not in name:
                    yield f"{listener} {name}: {' '.join(schema.get('properties', ()))}".strip()


def sockets(routes):
    for route in routes:
        if inner := getattr(route, "original_router", None):
            yield from sockets(inner.routes)
        elif "WebSocket" in type(route).__name__:
            yield route.path


def surface():
    return [*names(), *options(), *routes()]


if __name__ == "__main__":
    print("\n".join(surface()))
