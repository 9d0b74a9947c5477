"""Pairs travels as its board. The pictures stay behind, so its pack must be found here."""

import asyncio
import re
from pathlib import PureWindowsPath
from typing import Annotated, cast

from pydantic import BaseModel, Field, TypeAdapter

from decktop.core.errors import quoted
from decktop.core.playable import Json, checked
from decktop.pairs import model as m
from decktop.pairs.host import PairsHost
from decktop.pairs.packs import address
from decktop.pairs.packs.bundled import BUNDLED
from decktop.pairs.playable import Pairs, State
from decktop.server.keeping.carriers.base import Carrier, Lacking, require, small
from decktop.server.keeping.saved_file import COUNTS, Count
from decktop.server.lobby import Lobby

_STORED = "api/pairs/pictures/"
_ON_THIS_COMPUTER = re.compile(r"/(?![/\\])|~[/\\]|[A-Za-z]:")


class _Packed(BaseModel, extra="forbid"):
    seed: Count
    delay: Annotated[int, Field(ge=m.MIN_DELAY, le=m.MAX_DELAY)]
    board: m.Board


_PACKED = TypeAdapter(_Packed)


class PairsCarrier(Carrier[State]):
    def describe(self, state: State) -> tuple[str, str]:
        board, manifest = state.model.board, state.model.board.pack.manifest
        found = manifest.pairs - len(board.left)
        return "Pairs", f"{manifest.name}, {found} of {manifest.pairs} found"

    def pack(self, state: State) -> Json:
        model = Pairs().dump(state)["model"]
        return {key: model[key] for key in _Packed.model_fields}

    async def unpack(self, packed: Json, time_ms: int, lobby: Lobby) -> State:
        given = checked(_PACKED, small(packed), "state")
        _check(given.board, time_ms)
        pack = await _found(given.board.pack, cast(PairsHost, lobby.hosts["pairs"]))
        board, ledger = given.board._replace(pack=pack), m.Ledger(0, frozenset())
        model = m.Model(given.seed, board, m.NO_LOAD, ledger, m.Scores({}), delay=given.delay)
        return State(model, {})


def _check(board: m.Board, time_ms: int) -> None:
    pairs, faces = board.pack.manifest.pairs, len(board.pack.manifest.faces)
    is_playable = m.MIN_PAIRS <= pairs <= min(m.MAX_PAIRS, faces) and faces <= m.MAX_FACES
    require(is_playable, "state.board.pack: too few or too many faces or pairs")
    require(
        sorted(board.pack.pictures) == [*range(faces)], "state.board.pack: not one picture each"
    )
    require(sorted(board.faces) == [*range(faces)], "state.board.faces: not the pack's faces")
    require(sorted(board.order) == [*range(2 * pairs)], "state.board.order: not the pack's cards")
    require(board.left <= {*range(pairs)}, "state.board.left: not the pack's pairs")
    unmatched = {card for card, place in enumerate(board.order) if place // 2 in board.left}
    turned = [board.first, board.second]
    while turned and turned[-1] == m.NONE:
        turned.pop()
    require(len(unmatched & {*turned}) == len(turned), "state.board: these cards cannot be showing")
    are_counts = all(count in COUNTS for count in (board.deal, board.flips, board.moves))
    require(are_counts and board.moves >= pairs - len(board.left), "state.board: bad count")
    times = (board.started_at, board.time, board.flip_back_at - m.MAX_DELAY)
    are_past = all(m.NONE - m.MAX_DELAY <= time <= time_ms for time in times)
    require(are_past and (board.time == m.NONE) == bool(board.left), "state.board: bad time")


async def _found(pack: m.Pack, host: PairsHost) -> m.Pack:
    """Never asks the network, which would let a file choose an address to be visited."""
    installed = (await host.perform({"kind": "list"})).get("packs", [])
    folder = PureWindowsPath(pack.source).name  # which splits at either slash
    sources = [each["source"] for each in installed if each["name"] == folder]
    if pack.source in BUNDLED or _ON_THIS_COMPUTER.match(pack.source):
        sources.insert(0, pack.source)
    for source in dict.fromkeys(sources):
        if pictures := await _pictures(pack.manifest, source, host):
            return m.Pack(source, pack.manifest, pictures)
    urls = pack.pictures.values()
    are_kept = all(url.startswith(_STORED) and host.picture(url[len(_STORED) :]) for url in urls)
    if are_kept and not address.refusal(pack.source):
        return pack
    remedy = f"put its folder, {quoted(folder)}, in Pairs' packs folder"
    if address.is_web(pack.source):
        remedy = f"open {pack.source[:200]} in Pairs"
    raise Lacking(
        f"this game needs the pack {quoted(pack.manifest.name)}, which is not here or has changed;"
        f" {remedy}, then open the game again"
    )


async def _pictures(manifest: m.Manifest, source: str, host: PairsHost) -> dict[int, str] | None:
    """None unless the pack at `source` has these faces."""
    faces = (await host.perform({"kind": "manifest", "source": source})).get("faces", [])
    if not {*manifest.faces} <= {(face["name"], face["image"]) for face in faces}:
        return None
    work = ({"kind": "image", "source": source, "image": face.image} for face in manifest.faces)
    answers = await asyncio.gather(*map(host.perform, work))
    if any("error" in answer for answer in answers):
        return None
    return {number: answer["picture"] for number, answer in enumerate(answers)}
