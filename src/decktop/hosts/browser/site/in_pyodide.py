"""The steps of a build that need Pyodide's own Python. Input and output are marshalled files."""

import sys

STARTED_WITH = dict(sys.modules)

import asyncio  # noqa: E402
import importlib.util  # noqa: E402
import marshal  # noqa: E402
import zlib  # noqa: E402
from pathlib import Path  # noqa: E402
from typing import Any  # noqa: E402

_KEEP_DOCSTRINGS = ("decktop/", "pyodide/", "_pyodide/")


async def compile_all(sources: dict[str, bytes], root: str) -> dict[str, bytes]:
    """Gives each source's marshalled code, by the path of its `.pyc` file."""
    return {
        f"{path}c": marshal.dumps(
            compile(text, root + path, "exec", 0, True, 2 * (not path.startswith(_KEEP_DOCSTRINGS)))
        )
        for path, text in sources.items()
    }


async def trace(
    contents: dict[str, bytes], files_of: dict[str, list[str]], entries: dict[str, str]
) -> dict[str, Any]:
    """Runs each entry's code from a fresh start, and lists the paths that it needs."""
    needed: list[str] = []

    def fetch(path: str) -> bytes:
        needed.append(path)
        return zlib.compress(marshal.dumps({path: contents[path], **source_of(path)}), 0, wbits=31)

    def source_of(path: str) -> dict[str, bytes]:
        is_library = not path.startswith("decktop/")
        return {path[:-1]: contents[path[:-1]]} if is_library and path[:-1] in contents else {}

    module: dict[str, Any] = {"__name__": "importer"}
    exec(marshal.loads(contents["decktop/hosts/browser/importer.pyc"]), module)
    module["Importer"](({path: path for path in contents}, files_of), fetch).install()
    needs, libraries = {}, {}
    for entry, code in entries.items():
        for name in sys.modules.keys() - STARTED_WITH.keys():
            # A compiled module cannot be loaded twice.
            if (file := getattr(sys.modules[name], "__file__", "")).endswith(".so"):
                libraries[name.partition(".")[0]] = file.removeprefix(module["ROOT"])
            elif file:
                del sys.modules[name]
        needed.clear()
        exec(code, {})
        await asyncio.sleep(0.1)
        needs[entry] = [*needed, *(path for name, path in libraries.items() if name in sys.modules)]
    specs = (getattr(each, "__spec__", None) for each in STARTED_WITH.values())
    first = [spec.origin.partition(".zip/")[2] + "c" for spec in specs if spec and spec.origin]
    return {"needs": needs, "first": first, "magic": importlib.util.MAGIC_NUMBER}


async def run(task: str) -> None:
    result = await globals()[task](*marshal.loads(Path("/input").read_bytes()))
    Path("/output").write_bytes(marshal.dumps(result, 4))
