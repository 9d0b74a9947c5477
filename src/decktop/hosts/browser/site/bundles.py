"""Divides a site's Python into bundles, so that each start fetches only what it needs."""

import gzip
import io
import json
import marshal
import zipfile
from collections import defaultdict
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from decktop.games import GAMES
from decktop.hosts.browser.site import bytecode
from decktop.hosts.browser.site.bytecode import Contents
from decktop.hosts.browser.site.downloads import cached, digest

_IMPORTER = "decktop/hosts/browser/importer.pyc"
_SMALL = 40_000
"""Bytes. Smaller packages of libraries share a bundle, as do a folder's smaller data files."""
# The second start finds a database, as a return visit does.
_TABLES = """
from decktop.hosts.browser.app import start
start("/data", print, print)
bridge = start("/data", lambda *_: None, print)
bridge.request(1, "settings/a%20b?c=d", "PUT", "application/json", b'{"value": 1}')
bridge.connect(2, "desktop/live?fresh=true")
bridge.close(2)
"""
# Compiling reads all that a search needs, so the engine need not run anything.
_JOBS = """
from types import SimpleNamespace
from decktop.hosts.browser.job_queue import JobQueue
JobQueue(SimpleNamespace(compile=len), print)
from decktop.{name}.spec import SPEC
SPEC.warm_up()
"""


class Python(NamedTuple):
    files: Contents
    """Gzipped, and named by their hashes, so that an update fetches only those that changed."""
    manifest: dict[str, object]
    """What `python.js` needs to know of them."""


def _entries() -> dict[str, str]:
    """Gives what a worker may ask to have fetched ahead, each as the code that it will run."""
    entries = {"tables": _TABLES}
    for name, spec in GAMES.items():
        entries[name] = f"import decktop.{name}.spec"
        entries[f"{name} jobs"] = _JOBS.format(name=name)
        if spec.routes:
            entries[f"{name} routes"] = f"import {spec.routes}"
    for name, module in _standalone().items():
        entries[f"{name} embedded"] = f"import decktop.hosts.browser.embedded, {module}"
    return entries


def _standalone() -> dict[str, str]:
    return {name: it.guests.standalone for name, it in GAMES.items() if it.guests.standalone}


def pack(downloads: Path, added: Contents) -> Python:
    """Packs Pyodide, the libraries and Decktop, with `added` files. Raises `OSError`."""
    own = bytecode.own_files()
    contents = bytecode.libraries(downloads) | bytecode.compiled(downloads, own) | own
    traced = bytecode.in_pyodide(downloads, "trace", contents, _by_package(own), _entries())
    own |= added
    contents |= added
    first = {
        path: contents.pop(path)
        for path in [*contents]
        if path in traced["first"] or path.startswith(("pyodide/", "_pyodide/"))
    }
    files: Contents = {}

    def add(content: bytes) -> str:
        # Not `.gz`, which some hosts would have the browser unpack.
        name = f"{digest(content)}.bin"
        files[name] = _gzipped(content)
        return name

    bundle_of, ahead = dict[str, str](), defaultdict[str, list[str]](list)
    for paths, entries in _grouped(contents, traced["needs"]):
        name = add(marshal.dumps({path: contents[path] for path in paths}, 2))
        bundle_of |= dict.fromkeys(paths, name)
        for entry in entries:
            ahead[entry].append(name)
    first["importer.pyc"] = contents[_IMPORTER]
    index = marshal.dumps((bundle_of, _by_package(own)), 2)
    manifest = {
        "wasm": add((downloads / "pyodide.asm.wasm").read_bytes()),
        "stdlib": add(_zipped(first, traced["magic"])),
        "index": add(index),
        "entries": ahead,
        "standalone": _standalone(),
        "info": json.loads((downloads / "pyodide-lock.json").read_bytes())["info"],
    }
    return Python(files, {**manifest, "sizes": {name: len(each) for name, each in files.items()}})


def _gzipped(content: bytes) -> bytes:
    """Compresses a file. The few large ones seldom change, and are kept in the cache."""

    def fill(folder: Path) -> None:
        (folder / "output").write_bytes(gzip.compress(content, mtime=0))

    if len(content) < 2**20:
        return gzip.compress(content, mtime=0)
    return (cached(f"gzip-{digest(content)}", fill) / "output").read_bytes()


def _by_package(files: Contents) -> dict[str, list[str]]:
    """Lists files under the nearest package that holds them."""
    packages = defaultdict(list)
    for path in files:
        folders = PurePosixPath(path).parents
        package = next(each for each in folders if f"{each}/__init__.py" in files)
        packages[".".join(package.parts)].append(path)
    return dict(packages)


def _grouped(contents: Contents, needs: dict[str, list[str]]) -> list[tuple[list[str], list[str]]]:
    """Gives each bundle's paths, with the entries that need it.

    What the same entries need goes together. The rest goes by package, and data by folder.
    One who reads a source is taken to need those beside it, as another design would.
    """
    needed = {entry: set(map(_unit, paths)) for entry, paths in needs.items()}
    groups = defaultdict[tuple[str, ...], list[str]](list)
    for path in contents:
        is_own, folders = path.startswith("decktop/"), path.split("/")
        if entries := [entry for entry, paths in needed.items() if _unit(path) in paths]:
            key = ("own" if is_own else "library", *entries)
        elif not is_own:
            key = (f"library {folders[0]}",)
        elif path.endswith((".py", ".pyc")):
            key = (f"own {folders[1]} {PurePosixPath(path).suffix}",)
        else:
            key = (path.rpartition("/")[0] if len(contents[path]) < _SMALL else path,)
        groups[key].append(path)
    for key, paths in [*groups.items()]:
        if key[0].startswith("library ") and sum(len(contents[path]) for path in paths) < _SMALL:
            groups["small",] += groups.pop(key)
    return [(paths, [*key[1:]]) for key, paths in groups.items()]


def _unit(path: str) -> str:
    """Names what a path is needed with: our sources with their folder, others with their code."""
    if not path.endswith(".py"):
        return path
    return path.rpartition("/")[0] if path.startswith("decktop/") else f"{path}c"


def _zipped(modules: Contents, magic: bytes) -> bytes:
    """Makes the library that Pyodide starts from. Its headers say not to look for sources."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path, code in modules.items():
            archive.writestr(zipfile.ZipInfo(path), magic + b"\1" + bytes(11) + code)
    return content.getvalue()
