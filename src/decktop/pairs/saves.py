"""Pairs travels as its board. The pictures stay behind, so its pack must be found here."""

import asyncio
import re
import secrets
from pathlib import PureWindowsPath
from typing import Annotated, cast

from pydantic import BaseModel, Field, TypeAdapter

from decktop.core.errors import quoted
from decktop.core.playable import COUNTS, Count, Effects, Json, checked, require, small
from decktop.pairs import model as m
from decktop.pairs import score_keys
from decktop.pairs.claims import invariants
from decktop.pairs.effects import PairsEffects
from decktop.pairs.packs import address
from decktop.pairs.packs.bundled import BUNDLED
from decktop.pairs.playable import Pairs, State
from decktop.runtime.spec import MissingResource, SaveFormat

_SEED_BITS = 31
_STORED = "api/pairs/pictures/"
_ON_THIS_COMPUTER = re.compile(r"/(?![/\\])|~[/\\]|[A-Za-z]:")


class _Packed(BaseModel, extra="forbid"):
    seed: Count
    delay: Annotated[int, Field(ge=m.MIN_DELAY, le=m.MAX_DELAY)]
    board: m.Board


_PACKED = TypeAdapter(_Packed)


class PairsSaves(SaveFormat[State]):
    def export(self, state: State) -> Json:
        board = Pairs().dump(state)["model"]["board"]
        for of_this_computer in ("score_key", "left_out"):
            del board["pack"]["manifest"][of_this_computer]
        return {"seed": state.board_seed, "delay": state.model.delay, "board": board}

    async def restore(self, saved: Json, now_ms: int, effects: Effects | None) -> State:
        given = checked(_PACKED, small(saved), "state")
        _check(given.board, now_ms)
        host = cast(PairsEffects, effects)
        pack = await _settled(await _found(given.board.pack, host), host)
        board, ledger = given.board._replace(pack=pack), m.Ledger(0, frozenset())
        # With the old seed, the next deals would be those that followed this game before.
        seed = secrets.randbits(_SEED_BITS)
        model = m.Model(seed, board, m.NO_LOAD, ledger, m.Scores({}), delay=given.delay)
        return State(model, {}, carried_seed=given.seed)


def _check(board: m.Board, now_ms: int) -> None:
    """Holds a board to the limits, and to the invariants that are proved of the rules."""
    pairs, faces = board.pack.manifest.pairs, len(board.pack.manifest.faces)
    is_small = pairs <= m.MAX_PAIRS and max(faces, len(board.pack.pictures)) <= m.MAX_FACES
    require(is_small, "state.board.pack: too many faces or pairs")
    for fact in invariants.of_board(board):
        require(fact.holds, f"state.board: it is not true that {fact.text}")
    are_counts = all(count in COUNTS for count in (board.deal, board.flips, board.moves))
    require(are_counts, "state.board: bad count")
    times = (board.started_at, board.time, board.flip_back_at - m.MAX_DELAY)
    are_past = all(m.NONE - m.MAX_DELAY <= time <= now_ms for time in times)
    require(are_past, "state.board: bad time")
    require(board.moves >= pairs - len(board.left), "state.board: more pairs found than moves")


async def _settled(pack: m.Pack, host: PairsEffects) -> m.Pack:
    """Gives the pack its scores here. New Game may open it again only if that needs no network."""
    is_sample = pack.manifest.is_sample and bool(_ON_THIS_COMPUTER.match(pack.source))
    key = score_keys.key_of(await host.spelt(pack.source), pack.manifest.pairs)
    manifest = pack.manifest._replace(score_key=key, is_sample=is_sample, left_out="")
    return pack._replace(manifest=manifest)


async def _found(pack: m.Pack, host: PairsEffects) -> m.Pack:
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
    raise MissingResource(
        f"this game needs the pack {quoted(pack.manifest.name)}, which is not here or has changed;"
        f" {remedy}, then open the game again"
    )


async def _pictures(manifest: m.Manifest, source: str, host: PairsEffects) -> dict[int, str] | None:
    """None unless the pack at `source` has these faces' pictures."""
    work = ({"kind": "image", "source": source, "image": face.image} for face in manifest.faces)
    answers = await asyncio.gather(*map(host.perform, work))
    if any("error" in answer for answer in answers):
        return None
    return {number: answer["picture"] for number, answer in enumerate(answers)}
