"""Pairs, as the runtime knows it."""

import sqlite3
from contextlib import suppress
from functools import partial

from decktop.core.playable import MALFORMED
from decktop.pairs.documents import FOLDER, PairsDocuments
from decktop.pairs.effects import PairsEffects
from decktop.pairs.i18n import tr
from decktop.pairs.packs import pictures
from decktop.pairs.packs.bundled import shown_name
from decktop.pairs.playable import Pairs
from decktop.pairs.saves import PairsSaves
from decktop.pairs.state import State
from decktop.runtime.spec import GameSpec, Parts
from decktop.store import Store


def _progress(state: State) -> str:
    board, manifest = state.model.board, state.model.board.pack.manifest
    pack, found = shown_name(board.pack.source, manifest.name), manifest.pairs - len(board.left)
    return tr("{pack}, {found} of {pairs} found", pack=pack, found=found, pairs=manifest.pairs)


def _variant_title(pairs: str) -> str | None:
    return tr("Pairs, {cards} cards", cards=2 * int(pairs)) if pairs.isdecimal() else None


def _effects(parts: Parts) -> PairsEffects:
    store = parts.store
    in_use = partial(_pictures_in_use, store)
    effects = PairsEffects(
        store.folder / FOLDER,
        parts.jobs,
        has_files=parts.has_files,
        notify=store.damage.notify,
        pictures_in_use=in_use,
    )
    with suppress(OSError, sqlite3.Error):  # the next start tries again
        effects.sweep_photos()
    return effects


def _pictures_in_use(store: Store) -> set[str]:
    """Names the pictures of the stored games, whose packs may be gone when they are played."""
    names = ["own", *(aside.name for aside in store.set_aside.all() if aside.game == "pairs")]
    found = set()
    for name in names:
        with suppress(*MALFORMED):
            found |= {*pictures.NAME.findall(repr(store.tables.find("pairs", name)))}
    return found


SPEC = GameSpec(
    "pairs",
    tr("Pairs"),
    Pairs(),
    _progress,
    PairsSaves,
    _effects,
    "decktop.pairs.routes",
    documents=PairsDocuments(),
    variant_title=_variant_title,
)
