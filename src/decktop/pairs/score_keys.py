"""Which games share a best score: those of one pack with one number of pairs."""

from decktop.core.playable import Json
from decktop.pairs.model import Manifest, Pack, Score
from decktop.pairs.packs.bundled import BUNDLED

SIZE_MARK = "\n"
"""Stands between a key's source and its number of pairs. No pack's source holds one."""


def key_of(source: str, pairs: int | None) -> str:
    """A bundled pack has one size, and an old record has none."""
    return source if pairs is None or source in BUNDLED else f"{source}{SIZE_MARK}{pairs}"


def keyed(pack: Pack) -> Pack:
    """Gives a key to a pack that was stored without one."""
    key = key_of(pack.source, pack.manifest.pairs)
    return pack._replace(manifest=pack.manifest._replace(score_key=key))


def fields_of(key: str) -> Json:
    """Gives the members that stand for a key in `scores.json`."""
    source, mark, pairs = key.rpartition(SIZE_MARK)
    is_sized = mark and pairs.isdecimal()
    return {"source": source, "pairs": int(pairs)} if is_sized else {"source": key}


def best_for(manifest: Manifest, best: dict[str, Score]) -> Score | None:
    """Gives a pack's best. A record without a size counts if it has moves enough for this one."""
    own = best.get(manifest.score_key)
    old = best.get(fields_of(manifest.score_key)["source"])
    if old is None or old.moves < manifest.pairs:
        return own
    return Score(*map(min, old, own or old))
