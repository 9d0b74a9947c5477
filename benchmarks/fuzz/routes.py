"""Runs Schemathesis on both listeners of a server of its own. Needs `pip install schemathesis`.

    python -m benchmarks.fuzz.routes --out /tmp/routes [--seconds 600] [--st PATH]

Whatever pack a request names, the server loads one from a mock on loopback. Besides that, an audit
hook stops it from connecting anywhere else, and from reading any file but its own and its code.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import threading
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
from PIL import Image

import decktop
from benchmarks.fuzz.playing import MOVES, SETUPS
from decktop.core.playable import Json
from decktop.hosts.server.sharing.options import GuestOptions
from decktop.pairs import spec as pairs_spec
from decktop.pairs.effects import PairsEffects
from decktop.pairs.packs.bundled import BUNDLED
from tests.launch import ClockedServer

# The schema cannot say which moves are legal or which files are sound; and 0 is taken for false.
_UNFIT_CHECKS = "positive_data_acceptance,negative_data_rejection"


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def _mock_pack(folder: Path) -> int:
    """Gives its port."""
    folder.mkdir()
    faces = [{"name": colour, "image": f"{colour}.png"} for colour in ("red", "blue")]
    for face in faces:
        Image.new("RGB", (8, 8), face["name"]).save(folder / face["image"])
    (folder / "pack.json").write_text(json.dumps({"name": "Mock", "faces": faces}))
    mock = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder))
    threading.Thread(target=mock.serve_forever, daemon=True).start()
    return mock.server_port


def _point_packs_at(port: int) -> None:
    class MockedEffects(PairsEffects):
        async def perform(self, work: Json) -> Json:
            if work["kind"] == "reveal":
                return {}
            if "source" in work and work["source"] not in BUNDLED:
                work = {**work, "source": f"http://127.0.0.1:{port}/"}
            return await super().perform(work)

    pairs_spec.SPEC = replace(
        pairs_spec.SPEC,
        effects=lambda parts: MockedEffects(parts.store.folder / "Pairs", parts.jobs),
    )


def _fence(folders: list[Path], ports: set[int]) -> None:
    code = [Path(each) for each in (*sys.path, sys.base_prefix, *decktop.__path__) if each]
    allowed = [each.resolve() for each in (*folders, *code, Path(os.devnull))]

    def audit(event: str, given: tuple[Json, ...]) -> None:
        is_outside = False
        if event == "socket.connect":
            is_outside = given[1][0] != "127.0.0.1" or given[1][1] not in ports
        elif event == "socket.getaddrinfo":
            is_outside = given[0] not in ("127.0.0.1", b"127.0.0.1")
        elif event in ("open", "os.listdir", "os.scandir") and not isinstance(given[0], int):
            path = Path(os.path.realpath(os.fsdecode(given[0] or ".")))
            is_for_workers = path.name.startswith(f"pym-{os.getpid()}-")  # their shared memory
            is_outside = not (is_for_workers or any(map(path.is_relative_to, allowed)))
        if is_outside:
            print(f"Stopped: {event} {given}", file=sys.stderr)
            raise PermissionError(event)

    sys.addaudithook(audit)


def _with_real_values(schema: Json, real: dict[str, list[Json]]) -> Json:
    """Offers the names of things that exist beside made-up ones, which find nothing."""

    def widened(name: str, shape: Json) -> Json:
        return {"anyOf": [{"enum": real[name]}, shape]} if name in real else shape

    for operations in schema["paths"].values():
        for operation in operations.values():
            for parameter in operation.get("parameters", ()):
                parameter["schema"] = widened(parameter["name"], parameter["schema"])
    for model in schema["components"]["schemas"].values():
        members = model.get("properties", {})
        if "thorough" in members:
            continue  # with a sound design, each playtest would take minutes
        members.update({name: widened(name, shape) for name, shape in members.items()})
    return schema


def _prepare(owner: httpx.Client, pack: Path) -> dict[str, list[Json]]:
    for game, setup in SETUPS.items():
        owner.put(f"tables/{game}/own", json={"setup": setup}).raise_for_status()
    opening = {"after": 0, "move": {"do": "open", "text": "/pack"}}
    owner.post("tables/pairs/own/moves", json=opening).raise_for_status()
    pictures = [
        owner.post("pairs/pictures", content=file.read_bytes()).json()
        for file in pack.glob("*.png")
    ]
    photos = [{"file": picture, "picture": picture} for picture in pictures]
    return {
        "game": [*SETUPS],
        "name": ["own", *pictures],
        "photos": [photos],
        "source": [
            owner.post("pairs/photos", json={"name": "", "photos": photos}).json()["source"]
        ],
        "set": [["kings=wrap"]],
        "id": [owner.post("shared", json={}).json()["id"], "golf"],
        "after": [*range(6)],
        "setup": [*SETUPS.values()],
        "move": [move for moves in MOVES.values() for move in moves],
        "text": [SETUPS["patience"]["design"], owner.get("patience/own/position").json()["text"]],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--seconds", type=int, default=600, help="of wall time, for each listener")
    parser.add_argument("--st", default="st", help="Schemathesis's command")
    given = parser.parse_args()
    given.out.mkdir(parents=True, exist_ok=True)
    sharing = GuestOptions(opens_at_start=True, address="127.0.0.1", port=0, origins=("*",))
    with tempfile.TemporaryDirectory() as scratch:
        tempfile.tempdir = scratch  # a backup's temporary files must lie within the fence
        ports = {_mock_pack(Path(scratch, "pack"))}
        _point_packs_at(*ports)
        with ClockedServer(Path(scratch, "data"), sharing) as server:
            guests = server.client.get("sharing").json()["urls"][0]
            ports |= {httpx.URL(url).port or 0 for url in (guests, server.url)}
            _fence([Path(scratch), given.out], ports)
            real, failures = _prepare(server.client, Path(scratch, "pack")), 0
            # The guests' listener goes first, since the owner's can close it.
            for name, url, rate in (("guests", guests, 45), ("owner", server.url, 400)):
                schema = server.client.get(f"{url}openapi.json").json()
                file = given.out / f"{name}.json"
                file.write_text(json.dumps(_with_real_values(schema, real)))
                options = {
                    "url": url,
                    "header": f"Authorization: Bearer {server.token}",
                    "exclude-path": "/api/desktop/quit",
                    "exclude-checks": _UNFIT_CHECKS,
                    "max-time": given.seconds,
                    "max-redirects": 0,
                    "rate-limit": f"{rate}/s",
                    "request-timeout": 120,
                }
                flags = [f"--{key}={value}" for key, value in options.items()]
                command = [given.st, "run", file.name, "--continue-on-failure", *flags]
                direct = {**os.environ, "no_proxy": "*", "NO_PROXY": "*"}
                failures += subprocess.run(
                    command, cwd=given.out, env=direct, check=False
                ).returncode
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
