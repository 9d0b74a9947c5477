"""Gets the pinned Pyodide through npm and the pinned wheels through pip, and keeps them."""

import base64
import hashlib
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

# Pyodide, the wheels' platform and pydantic-core must be upgraded together.
PYODIDE = "pyodide@314.0.8"
_PYODIDE_SHA512 = (
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
_PLATFORM = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
_PYODIDE_FILES = (
    "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip",
)  # fmt: skip
_WHEELS = Path(__file__).with_name("wheels.txt")


def digest(*contents: bytes) -> str:
    """Gives a short name that changes whenever one of the contents does."""
    hashes = b"".join(hashlib.sha256(content).digest() for content in contents)
    return hashlib.sha256(hashes).hexdigest()[:12]


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    """Gives a folder in the user's cache, which is either filled whole or not there at all."""
    folder = platformdirs.user_cache_path("Decktop", appauthor=False, ensure_exists=True) / name
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            (draft := Path(scratch, name)).mkdir()
            fill(draft)
            with suppress(OSError):  # another build was quicker
                draft.rename(folder)
    return folder


def call(purpose: str, program: str, *arguments: str | Path, folder: Path) -> None:
    """Runs a program. Raises `OSError`, with what it said."""
    if not (path := shutil.which(program)):
        raise OSError(f"building a site needs Node.js 20 or newer, and {program} was not found")
    done = subprocess.run([path, *arguments], cwd=folder, capture_output=True, check=False)
    if done.returncode:
        sys.stderr.write(done.stderr.decode(errors="replace")[-4000:])
        raise OSError(f"could not {purpose}; the messages above say why")


def downloads() -> Path:
    """Gives a folder with Pyodide's files and the wheels. Raises `OSError`."""
    pins = digest(_PYODIDE_SHA512.encode(), _WHEELS.read_bytes())
    return cached(f"downloads-{pins}", _download)


def _download(folder: Path) -> None:
    call("download Pyodide", "npm", "pack", "--ignore-scripts", PYODIDE, folder=folder)
    package = next(folder.glob("*.tgz"))
    if hashlib.sha512(package.read_bytes()).digest() != base64.b64decode(_PYODIDE_SHA512):
        raise OSError(f"the {PYODIDE} that npm gave does not have the pinned hash")
    with tarfile.open(package) as archive:
        for name in _PYODIDE_FILES:
            member = archive.extractfile(f"package/{name}")
            assert member, "the hash has been checked"
            (folder / name).write_bytes(member.read())
    package.unlink()
    options = ("--no-deps", "--only-binary=:all:", "--require-hashes", *_PLATFORM)
    pip = (sys.executable, "-m", "pip", "download", *options, "--requirement", _WHEELS)
    call("download the wheels", *pip, folder=folder)
