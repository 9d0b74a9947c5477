"""Carries a game of Pairs as its board. Only the player's own photos go with it."""

import asyncio
import re
import secrets
from base64 import b64decode, b64encode
from pathlib import PureWindowsPath

from decktop.core.errors import quoted
from decktop.core.playable import Effects, Json, require, small
from decktop.core.random import SEEDS
from decktop.pairs.effects import PICTURES_URL, PairsEffects
from decktop.pairs.i18n import tr
from decktop.pairs.model import Manifest, Pack
from decktop.pairs.packs import address
from decktop.pairs.packs.bundled import BUNDLED
from decktop.pairs.packs.limits import cause
from decktop.pairs.packs.photos import picture_name
from decktop.pairs.score_keys import key_of
from decktop.pairs.state import State, idle_model
from decktop.runtime.spec import MissingResource, SaveFormat

_ON_THIS_COMPUTER = re.compile(r"/(?![/\\])|~[/\\]|[A-Za-z]:")


class PairsSaves(SaveFormat[State]):
    def export(self, state: State) -> Json:
        board = self.playable.dump(state)["model"]["board"]
        for of_this_computer in ("score_key", "left_out"):
            del board["pack"]["manifest"][of_this_computer]
        return {"seed": state.board_seed, "delay": state.model.delay, "board": board}

    def with_files(self, exported: Json, effects: Effects | None) -> Json:
        assert isinstance(effects, PairsEffects)
        pack = exported["board"]["pack"]
        if not pack["source"].startswith(address.PHOTOS):
            return exported
        paths = (effects.photos.find(face["image"]) for face in pack["manifest"]["faces"])
        photos = [b64encode(path.read_bytes()).decode() for path in paths if path]
        return {**exported, "photos": photos}

    async def restore(self, saved: Json, now_ms: int, effects: Effects | None) -> State:
        assert isinstance(effects, PairsEffects)
        given = self.playable.load(small(saved), now_ms)
        if (pack := given.model.board.pack).source.startswith(address.PHOTOS):
            source, manifest, pictures = await _with_photos(pack, saved.get("photos", []), effects)
        else:
            source, manifest, pictures = await _found(pack, effects)
        # New Game opens a sample's pack again, which must not use the network.
        is_here = bool(_ON_THIS_COMPUTER.match(source)) or effects.photos.has(source)
        manifest = manifest._replace(
            score_key=key_of(await effects.canonical(source), manifest.pairs),
            is_sample=manifest.is_sample and is_here,
            left_out="",
        )
        board = given.model.board._replace(pack=Pack(source, manifest, pictures))
        # With the old seed, the next deals would be those that followed this game before.
        model = idle_model(secrets.randbelow(SEEDS), board, given.model.delay)
        return State(model, {}, carried_seed=given.board_seed)


async def _with_photos(pack: Pack, carried: list[str], effects: PairsEffects) -> Pack:
    """Stores the photos that came with a game, once all that it needs are found to be sound."""
    photos = {picture_name(data): data for data in map(b64decode, carried)}
    lacking = {face.image for face in pack.manifest.faces if not effects.photos.find(face.image)}
    require(lacking <= photos.keys(), "state.photos: one of the game's photos is missing")
    try:
        for name in lacking:
            await effects.add_photo(photos[name])
    except OSError as error:
        raise MissingResource(
            tr("its photos cannot be stored ({cause})", cause=cause(error))
        ) from None
    faces = enumerate(pack.manifest.faces)
    return pack._replace(pictures={number: PICTURES_URL + face.image for number, face in faces})


async def _found(pack: Pack, effects: PairsEffects) -> Pack:
    """Finds a pack on this computer. The network is never asked, or a file could choose a URL."""
    installed = (await effects.perform({"kind": "list"})).get("packs", [])
    folder = PureWindowsPath(pack.source).name  # which splits at either slash
    sources = [each["source"] for each in installed if each["name"] == folder]
    if pack.source in BUNDLED or _ON_THIS_COMPUTER.match(pack.source):
        sources.insert(0, pack.source)
    for source in dict.fromkeys(sources):
        if pictures := await _pictures(pack.manifest, source, effects):
            return Pack(source, pack.manifest, pictures)
    urls = pack.pictures.values()
    are_kept = all(
        url.startswith(PICTURES_URL) and effects.picture(url.removeprefix(PICTURES_URL))
        for url in urls
    )
    if are_kept and not address.refusal(pack.source):
        return pack
    name = quoted(pack.manifest.name)
    if not effects.has_files:
        raise MissingResource(
            tr(
                "this game needs the pack {pack}, which is not here; "
                "restore a backup of the Decktop that saved it",
                pack=name,
            )
        )
    remedy = tr("put its folder, {folder}, in Pairs' packs folder", folder=quoted(folder))
    if address.is_web(pack.source):
        remedy = tr("open {source} in Pairs", source=pack.source[:200])
    raise MissingResource(
        tr(
            "this game needs the pack {pack}, which is not here or has changed; "
            "{remedy}, then open the game again",
            pack=name,
            remedy=remedy,
        )
    )


async def _pictures(
    manifest: Manifest, source: str, effects: PairsEffects
) -> dict[int, str] | None:
    """Loads the faces' pictures from the pack at `source`, or gives None if it lacks one."""
    work = ({"kind": "image", "source": source, "image": face.image} for face in manifest.faces)
    answers = await asyncio.gather(*map(effects.perform, work))
    if any("error" in answer for answer in answers):
        return None
    return {number: answer["picture"] for number, answer in enumerate(answers)}
