"""Registers Decktop, for this user, as the program that opens `.cardz` files."""

import os
import plistlib
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

_MEDIA_TYPE = "application/x-cardz"
_LSREGISTER = (
    "/System/Library/Frameworks/CoreServices.framework"
    "/Frameworks/LaunchServices.framework/Support/lsregister"
)
_MIME_INFO = f"""\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{_MEDIA_TYPE}">
    <comment>Solitaire design</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.cardz"/>
  </mime-type>
</mime-info>
"""


def associate() -> None:
    """Make a double-click on a .cardz file open it in Decktop, for this user.

    Example: `decktop associate`
    """
    # -P, since it may start in the file's folder, where any stray module would be imported.
    command = [sys.executable, "-P", "-m", "decktop", "serve"]
    register = {"win32": _on_windows, "darwin": _on_macos}.get(sys.platform, _on_freedesktop)
    print(f"A double-click on a .cardz file now opens it in Decktop ({register(command)}).")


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
    _write(data / "mime/packages/decktop.xml", _MIME_INFO)
    _write(
        entry,
        "[Desktop Entry]\nType=Application\nName=Decktop\nComment=A card-game desktop\n"
        f"Exec={' '.join(map(_desktop_argument, command))} %f\n"
        f"Icon={Path(__file__).parent.parent / 'web/favicon.svg'}\n"
        f"MimeType={_MEDIA_TYPE};\nCategories=Game;CardGame;\nTerminal=false\n",
    )
    # xdg-mime fails, with exit code 0, where this folder is missing.
    settings = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    settings.mkdir(parents=True, exist_ok=True)
    _run("update-mime-database", data / "mime")
    _run("xdg-mime", "default", entry.name, _MEDIA_TYPE)
    return str(entry)


def _desktop_argument(text: str) -> str:
    """Quoted for the Exec key, and then escaped again as a desktop file's string."""
    if shlex.quote(text) != text:
        text = '"' + "".join(f"\\{c}" if c in '"`$\\' else c for c in text) + '"'
    return text.replace("\\", "\\\\").replace("%", "%%")


def _on_windows(command: list[str]) -> str:
    if sys.platform == "win32":
        import ctypes
        import winreg

        values = {
            ".cardz": "Decktop.Design",
            "Decktop.Design": "Solitaire design",
            r"Decktop.Design\shell\open\command": f'{subprocess.list2cmdline(command)} "%1"',
        }
        for key, value in values.items():
            path = rf"Software\Classes\{key}"
            winreg.SetValue(winreg.HKEY_CURRENT_USER, path, winreg.REG_SZ, value)
        associations_changed = 0x08000000
        ctypes.windll.shell32.SHChangeNotify(associations_changed, 0, None, None)
    return r"HKEY_CURRENT_USER\Software\Classes\Decktop.Design"


def _on_macos(command: list[str]) -> str:
    """Finder hands files only to applications, so this builds a small one in AppleScript."""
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
    document = {
        "CFBundleTypeName": "Solitaire design",
        "CFBundleTypeExtensions": ["cardz"],
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "Owner",
    }
    ours = {"CFBundleIdentifier": "local.decktop", "CFBundleDocumentTypes": [document]}
    info.write_bytes(plistlib.dumps(plistlib.loads(info.read_bytes()) | ours))
    _run("codesign", "--force", "--sign", "-", app)  # the edit broke osacompile's signature
    _run(_LSREGISTER, "-f", app)
    return str(app)
