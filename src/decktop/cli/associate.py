"""Registers Decktop, for this user, as the program that opens designs and saved games."""

import os
import plistlib
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple


class _FileType(NamedTuple):
    extension: str
    description: str
    windows_class: str

    @property
    def media_type(self) -> str:
        return f"application/x-{self.extension}"


_FILE_TYPES = (
    _FileType("cardz", "Solitaire design", "Decktop.Design"),
    _FileType("decksave", "Decktop saved game", "Decktop.SavedGame"),
)
_LSREGISTER = (
    "/System/Library/Frameworks/CoreServices.framework"
    "/Frameworks/LaunchServices.framework/Support/lsregister"
)
_MIME_INFO = """\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
{}</mime-info>
"""
_MIME_TYPE = """\
  <mime-type type="{0.media_type}">
    <comment>{0.description}</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.{0.extension}"/>
  </mime-type>
"""


def associate() -> None:
    """Make a double-click on a .cardz or .decksave file open it in Decktop, for this user.

    Example: `decktop associate`
    """
    # -P, since it may start in the file's folder, where any stray module would be imported.
    command = [sys.executable, "-P", "-m", "decktop", "serve"]
    register = {"win32": _on_windows, "darwin": _on_macos}.get(sys.platform, _on_freedesktop)
    place = register(command)
    print(f"A double-click on a .cardz or .decksave file now opens it in Decktop ({place}).")


def _run(*command: str | Path) -> None:
    if shutil.which(command[0]) is None:
        raise OSError(f"this needs the program {command[0]}, which is not installed")
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        raise OSError(f"{command[0]} failed: {done.stderr.strip()}")


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def _on_freedesktop(command: list[str]) -> str:
    data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
    entry = data / "applications/decktop.desktop"
    media_types = [kind.media_type for kind in _FILE_TYPES]
    mime_info = _MIME_INFO.format("".join(map(_MIME_TYPE.format, _FILE_TYPES)))
    _write(data / "mime/packages/decktop.xml", mime_info)
    _write(
        entry,
        "[Desktop Entry]\nType=Application\nName=Decktop\nComment=A card-game desktop\n"
        f"Exec={' '.join(map(_desktop_argument, command))} %f\n"
        f"Icon={Path(__file__).parent.parent / 'web/favicon.svg'}\n"
        f"MimeType={';'.join(media_types)};\nCategories=Game;CardGame;\nTerminal=false\n",
    )
    # xdg-mime fails, with exit code 0, where this folder is missing.
    settings = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    settings.mkdir(parents=True, exist_ok=True)
    _run("update-mime-database", data / "mime")
    # Its cache fills Open With. A system without the program keeps no such cache.
    if shutil.which("update-desktop-database"):
        _run("update-desktop-database", entry.parent)
    _run("xdg-mime", "default", entry.name, *media_types)
    return str(entry)


def _desktop_argument(text: str) -> str:
    """Quotes an argument for the Exec key, and escapes it as a desktop file's string."""
    if shlex.quote(text) != text:
        text = '"' + "".join(f"\\{c}" if c in '"`$\\' else c for c in text) + '"'
    return text.replace("\\", "\\\\").replace("%", "%%")


def _on_windows(command: list[str]) -> str:
    if sys.platform == "win32":
        import ctypes
        import winreg

        opener = f'{subprocess.list2cmdline(command)} "%1"'
        for kind in _FILE_TYPES:
            values = {
                f".{kind.extension}": kind.windows_class,
                kind.windows_class: kind.description,
                rf"{kind.windows_class}\shell\open\command": opener,
            }
            for key, value in values.items():
                path = rf"Software\Classes\{key}"
                winreg.SetValue(winreg.HKEY_CURRENT_USER, path, winreg.REG_SZ, value)
        associations_changed = 0x08000000
        ctypes.windll.shell32.SHChangeNotify(associations_changed, 0, None, None)
    return r"HKEY_CURRENT_USER\Software\Classes"


def _on_macos(command: list[str]) -> str:
    """Builds a small application in AppleScript, since Finder hands files only to those."""
    app = Path.home() / "Applications/Decktop.app"
    app.parent.mkdir(exist_ok=True)
    launch = shlex.join(command).replace("\\", "\\\\").replace('"', '\\"')
    detached = '" > /dev/null 2>&1 &"'
    script = (
        f'on run\ndo shell script "{launch}" & {detached}\nend run\n'
        "on open theFiles\nrepeat with theFile in theFiles\n"
        f'do shell script "{launch} " & quoted form of POSIX path of theFile & {detached}\n'
        "end repeat\nend open"
    )
    _run("osacompile", "-o", app, "-e", script)
    info = app / "Contents/Info.plist"
    documents = [
        {
            "CFBundleTypeName": kind.description,
            "CFBundleTypeExtensions": [kind.extension],
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Owner",
        }
        for kind in _FILE_TYPES
    ]
    ours = {"CFBundleIdentifier": "local.decktop", "CFBundleDocumentTypes": documents}
    info.write_bytes(plistlib.dumps(plistlib.loads(info.read_bytes()) | ours))
    _run("codesign", "--force", "--sign", "-", app)  # the edit broke osacompile's signature
    _run(_LSREGISTER, "-f", app)
    return str(app)
