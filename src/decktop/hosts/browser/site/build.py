"""Puts a site's files together, and writes them to a folder."""

import base64
import hashlib
import json
import re
import shutil
from pathlib import Path

from decktop.core.errors import InputError
from decktop.games import GAMES
from decktop.hosts.browser.site import bundles
from decktop.hosts.browser.site.bytecode import PACKAGE, Contents, read_folder, unzipped
from decktop.hosts.browser.site.downloads import PYODIDE, digest, downloads
from decktop.hosts.browser.site.icons import DESK, icon

_HOST = "hosts/browser/"
_SERVICE_WORKER = "service-worker.js"
_ICON_SIZES = (180, 192, 512)
_PYTHON = "python"
_VERSION = re.compile(r"v-[0-9a-f]{12}")


def build(added: Contents) -> Contents:
    """Gives a site's files. `added` are further files of the package. Raises `OSError`.

    Whatever can change lies in a folder named for the version, or is named for its own content,
    so that no cache can mix two versions.
    """
    folder = downloads()
    python = bundles.pack(folder, added)
    web = read_folder(PACKAGE / "web")
    for spec in GAMES.values():
        web |= {path: text.encode() for path, text in spec.page_files().items()}
    # Not `.mjs`, whose type some hosts do not know.
    for name in ("pyodide", "pyodide.asm"):
        web[f"{_HOST}{name}.js"] = (folder / f"{name}.mjs").read_bytes()
    web[f"{_HOST}bundles.js"] = f"export default {json.dumps(python.manifest)};\n".encode()
    for size in _ICON_SIZES:
        web[f"icon-{size}.png"] = icon(web["favicon.svg"].decode(), size)
    version = f"v-{digest(*map(str.encode, web), *web.values())}"

    page = _page(web.pop("index.html").decode(), web.pop(f"{_HOST}index.html").decode(), version)
    worker = web.pop(_HOST + _SERVICE_WORKER)
    files = {f"{version}/{path}": content for path, content in web.items()}
    files |= {f"{_PYTHON}/{name}": content for name, content in python.files.items()}
    hashes = {path: _integrity(content) for path, content in files.items()}
    site = json.dumps({"version": version, "page": page, "files": hashes})
    return files | {
        **_embed_files(web, version),
        "LICENSES.txt": _licences(folder),
        "manifest.json": _manifest(version),
        "index.html": page.encode(),
        _SERVICE_WORKER: f"self.site = {site};\n".encode() + worker,
    }


def _page(desktop: str, own: str, version: str) -> str:
    """Gives the desktop's page, with this host's script and what it adds to the head and body."""
    head, body = own.split("<!-- body -->")
    page = desktop.replace('src="main.js"', f'src="{_HOST}main.js"')
    page = page.replace("<title>", f"{head}<title>").replace("</body>", f"{body}</body>")
    return re.sub(r'\b(href|src)="(?!manifest)', rf'\1="{version}/', page)


def _embed_files(web: Contents, version: str) -> Contents:
    """Gives what other sites' pages load, at addresses that stay the same in every version."""
    files = {}
    for path in (path for spec in GAMES.values() for path in spec.guests.embed_files):
        script = (
            f'import "../{version}/{_HOST}embedded.js";\nexport * from "../{version}/{path}";\n'
        )
        files[f"embed/{Path(path).name}"] = script.encode() if path.endswith(".js") else web[path]
    return files


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _manifest(version: str) -> bytes:
    icons = [
        {"src": f"{version}/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in _ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "Decktop",
        "description": "Card games for a quiet hour.",
        "start_url": "./",
        "display": "standalone",
        "background_color": DESK,
        "theme_color": "#ffffff",
        "icons": [{**each, "type": "image/png"} for each in icons],
    }
    return json.dumps(manifest, indent=2).encode()


def _licences(folder: Path) -> bytes:
    notice = (
        f"Decktop has the MIT licence. This site also holds the npm package {PYODIDE} (Mozilla\n"
        "Public License 2.0), whose source its makers publish, with the Python in it (Python\n"
        "Software Foundation License 2), and the libraries below.\n"
    )
    texts = (
        f"\n\n==== {path}\n\n".encode() + text
        for wheel in sorted(folder.glob("*.whl"))
        for path, text in unzipped(wheel).items()
        if re.search(r"dist-info/.*LICEN[CS]E", path)
    )
    return notice.encode() + b"".join(texts)


def require_usable(out: Path) -> None:
    """Refuses a folder in which a site would write over someone's own files."""
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is a file; name a folder for the site")
    names = [path.name for path in out.glob("*") if not path.name.startswith(".")]
    if {*names} - {"CNAME"} and not any(map(_VERSION.fullmatch, names)):
        raise InputError(f"{out} holds other files; name a new folder, or an earlier site's")


def write(files: Contents, out: Path) -> None:
    """Writes a site, with its page last, and then removes what is left of an earlier version."""
    for path, content in files.items():
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        (out / path).write_bytes(content)
    for old in out.iterdir():
        if _VERSION.fullmatch(old.name) and f"{old.name}/favicon.svg" not in files:
            shutil.rmtree(old)
    for old in (out / _PYTHON).glob("*.bin"):
        if f"{_PYTHON}/{old.name}" not in files:
            old.unlink()
