"""Gathers all the Python of a site, and has Pyodide compile it and trace what a start needs."""

import marshal
import zipfile
from pathlib import Path, PurePosixPath
from typing import Any

import decktop
from decktop.hosts.browser.importer import ROOT
from decktop.hosts.browser.site.downloads import cached, call, digest

Contents = dict[str, bytes]
"""Files, by their paths with forward slashes."""

PACKAGE = Path(decktop.__file__).parent
_HERE = Path(__file__).parent
_NATIVE = ("web/", "cli/", "lab/", "workers/", "hosts/server/", "hosts/browser/site/")
# What is merely not needed at the start is fetched on demand. These can never be needed.
_UNUSED = (
    "_pyrepl/", "pydantic/v1/", "pydantic/mypy", "multiprocessing/", "unittest/", "xml/", "xmlrpc/",
    "wsgiref/", "dbm/", "pydoc", "doctest", "pdb", "bdb", "profile", "cProfile", "pstats", "trace.",
    "pickletools", "_pyio", "_pydatetime", "_pydecimal", "optparse", "imaplib", "mailbox",
    "smtplib", "ftplib", "poplib", "tarfile", "turtle", "lark/tools/", "fastapi/cli", "tomllib/",
    "encodings/mac_", "encodings/iso", "encodings/koi", "encodings/cp7", "encodings/cp8",
    "encodings/cp9", "email/mime/", "http/server", "anyio/_backends/_trio",
    "anyio/pytest_plugin", "starlette/testclient", "logging/handlers", "logging/config",
)  # fmt: skip


def read_folder(folder: Path) -> Contents:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in files
        if path.suffix != ".pyc" and not path.name.startswith(".")
    }


def unzipped(archive: Path) -> Contents:
    with zipfile.ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def in_pyodide(downloads: Path, task: str, *arguments: Any) -> Any:
    """Calls a function of `in_pyodide.py`, unless its result is in the cache. Raises `OSError`."""
    given = marshal.dumps(arguments, 2)  # later versions depend on which objects are shared
    runner, script = _HERE / "run-in-pyodide.mjs", _HERE / "in_pyodide.py"

    def fill(folder: Path) -> None:
        (folder / "input").write_bytes(given)
        call("run Pyodide under Node.js", "node", runner, downloads, script, task, folder=folder)
        (folder / "input").unlink()

    key = digest(downloads.name.encode(), runner.read_bytes(), script.read_bytes(), given)
    return marshal.loads((cached(f"{task}-{key}", fill) / "output").read_bytes())


def compiled(downloads: Path, files: Contents) -> Contents:
    sources = {path: text for path, text in files.items() if path.endswith(".py")}
    return dict(in_pyodide(downloads, "compile_all", sources, ROOT))


def libraries(downloads: Path) -> Contents:
    """Gives the standard library and the wheels as bytecode, with what else they need to run."""
    archives = [downloads / "python_stdlib.zip", *sorted(downloads.glob("*.whl"))]
    files = {
        path: content
        for archive in archives
        for path, content in unzipped(archive).items()
        if not path.startswith(_UNUSED)
    }
    # The importer knows no namespace packages.
    sources = (PurePosixPath(path) for path in files if path.endswith(".py"))
    folders = {folder for source in sources for folder in source.parents}
    files = {f"{folder}/__init__.py": b"" for folder in sorted(folders) if folder.parts} | files
    return compiled(downloads, files) | {
        path: content
        for path, content in files.items()
        if path.endswith(".so")
        or (path.endswith("__init__.py") and b"install_lazy_importer()" in content)
    }


def own_files() -> Contents:
    """Gives Decktop's sources and data. Some sources are read as the game runs, as the solver's."""
    files = (each for each in read_folder(PACKAGE).items() if not each[0].endswith(".po"))
    return {f"decktop/{path}": content for path, content in files if not path.startswith(_NATIVE)}
