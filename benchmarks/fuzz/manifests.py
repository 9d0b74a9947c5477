"""pack.json, and the addresses at which packs are sought. Nothing is fetched."""

import json
from collections.abc import Iterator

from decktop.pairs.packs import address, manifest
from decktop.pairs.packs.bundled import BUNDLED

SOURCES = ("pairs/packs/manifest", "pairs/packs/address", "core/jsonc")


def seeds() -> Iterator[bytes]:
    for pack in BUNDLED.values():
        small = {**pack, "pairs": 2, "faces": pack["faces"][:3]}
        yield json.dumps(pack).encode()
        yield json.dumps(small).encode()
        for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32"):
            yield f"// Café\r\n{json.dumps(small, indent=1)} /* end */".encode(encoding)


def run(data: bytes) -> None:
    pack = manifest.parse(data, "pack.json")
    json.dumps(pack, ensure_ascii=False, allow_nan=False).encode()
    for face in pack["faces"]:
        source = address.source_of(face["name"])
        if not address.refusal(source) and address.is_web(source):
            address.web_address(source)
