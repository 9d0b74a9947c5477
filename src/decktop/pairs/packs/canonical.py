"""Gives each pack's source one canonical form, however it was typed."""

import os
import re
from contextlib import suppress
from pathlib import Path

from decktop.pairs.packs import address

_SHARE = re.compile(r"[/\\]{2}")


class Canonicalizer:
    def __init__(self, packs_folder: Path) -> None:
        self._installed: dict[str, str] = {}
        """An installed pack keeps the path that the menu has for it, even if that is a link."""
        with suppress(OSError):
            packs = sorted(packs_folder.absolute().iterdir())
            self._installed = {os.path.realpath(pack): str(pack) for pack in packs}

    def canonical(self, source: str) -> str:
        if address.refusal(source):
            return source
        if address.is_web(source):
            url = address.web_address(source).manifest
            scheme, _, host, rest = url.split("/", 3)
            host = host.lower().removesuffix(":443" if scheme == "https:" else ":80")
            return f"{scheme}//{host}/{rest}".removesuffix(f"/{address.MANIFEST_NAME}")
        path = Path(os.path.expanduser(source))  # noqa: PTH111
        if not path.is_absolute():
            return source
        if path.name.lower() == address.MANIFEST_NAME:
            path = path.parent
        if os.name == "nt" and _SHARE.match(source):  # looking at a share would use the network
            return os.path.normpath(path)
        real = os.path.realpath(path)
        return self._installed.get(real, real)
