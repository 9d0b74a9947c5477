"""Imports bytecode from the site's bundles, each of which is fetched when it is first needed.

This runs before anything else can be imported, so it uses only what Pyodide has already loaded.
"""

import builtins
import io
import marshal
import sys
import zlib
from collections.abc import Callable
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec, PathFinder
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

ROOT = "/lib/site/"

Index = tuple[dict[str, str], dict[str, list[str]]]
"""The bundle of each path, and the paths of each package's own files."""


class Importer:
    """A finder and loader. A bundle is a gzipped, marshalled dictionary of contents by path."""

    def __init__(self, index: Index, fetch: Callable[[str], bytes | None]) -> None:
        self._bundle_of, self._files_of = index
        self._fetch = fetch
        self._contents: dict[str, bytes] = {}
        self._unfilled: set[str] = set()
        """Files that wait until they are opened. Those right in a package can be listed."""

    def install(self) -> None:
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        plain_open = io.open

        def filling_open(file: Any, *arguments: Any, **options: Any) -> Any:
            if (path := str(file)) in self._unfilled or "/../" in path:
                self._fill(str(Path(path).resolve()))
            return plain_open(file, *arguments, **options)

        builtins.open = io.open = filling_open

    def _read(self, path: str) -> bytes:
        """Gives a path's content, and forgets it. Raises `OSError`."""
        if path not in self._contents:
            if (bundle := self._fetch(self._bundle_of[path])) is None:
                raise OSError("a part of Decktop could not be downloaded; check the connection")
            self._contents |= marshal.loads(zlib.decompress(bundle, wbits=31))
        return self._contents.pop(path)

    def _fill(self, file: str) -> None:
        if file in self._unfilled:
            content = self._read(file.removeprefix(ROOT))
            self._unfilled.remove(file)
            Path(file).parent.mkdir(parents=True, exist_ok=True)
            Path(file).write_bytes(content)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for path in (f"{stem}/__init__.pyc", f"{stem}.pyc"):
            if path in self._bundle_of:
                is_package = path != f"{stem}.pyc"
                spec = ModuleSpec(name, self, origin=ROOT + path[:-1], is_package=is_package)  # type: ignore[arg-type]
                spec.has_location = True
                return spec
        if (path := stem + EXTENSION_SUFFIXES[0]) in self._bundle_of:
            library = Path(ROOT + path)
            library.parent.mkdir(parents=True, exist_ok=True)
            library.write_bytes(self._read(path))
            return spec_from_file_location(name, library)
        return None

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        files = [ROOT + path for path in self._files_of.pop(module.__name__, ())]
        folder = ROOT + module.__name__.replace(".", "/")
        if files:
            Path(folder).mkdir(parents=True, exist_ok=True)
        for file in files:
            if file.rpartition("/")[0] == folder:
                io.FileIO(file, "w").close()
        self._unfilled.update(files)
        code = self._read(f"{module.__file__}c".removeprefix(ROOT))
        exec(marshal.loads(code), vars(module))

    def get_source(self, name: str) -> str | None:
        """Gives the source of a library's package that reads its own, as anyio does."""
        source = self._contents.get(name.replace(".", "/") + "/__init__.py")
        return source.decode() if source else None
