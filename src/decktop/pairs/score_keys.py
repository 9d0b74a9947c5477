"""Which games share a best score: those of one pack with one number of pairs."""

from decktop.core.playable import Json
from decktop.pairs.core import improved
from decktop.pairs.model import Entry, Manifest, Pack, Score
from decktop.pairs.packs.bundled import BUNDLED

SIZE_MARK = "\n"
"""Stands between a key's source and its number of pairs. No pack's source holds one."""


def key_of(source: str, pairs: int | None) -> str:
    """Makes the key of a record. A bundled pack has one size, and an old record has none."""
    return source if pairs is None or source in BUNDLED else f"{source}{SIZE_MARK}{pairs}"


def keyed(pack: Pack) -> Pack:
    """Gives a key to a pack that was stored without one."""
    key = key_of(pack.source, pack.manifest.pairs)
    return pack._replace(manifest=pack.manifest._replace(score_key=key))


def entry_of(given: Json) -> Entry:
    """Reads an entry of `scores.json`."""
    return Entry(key_of(given["source"], given.get("pairs")), given["moves"], given["ms"])


def as_json(best: dict[str, Score]) -> list[Json]:
    """Writes records as the entries of `scores.json`."""
    return [_fields_of(key) | best[key]._asdict() for key in sorted(best)]


def best_for(manifest: Manifest, best: dict[str, Score]) -> Score | None:
    """Gives a pack's best. A record without a size counts if it has moves enough for this one."""
    key = manifest.score_key
    sizeless = best.get(_fields_of(key)["source"])
    if sizeless and sizeless.moves >= manifest.pairs:
        best = improved(best, Entry(key, *sizeless))
    return best.get(key)


def _fields_of(key: str) -> Json:
    source, mark, pairs = key.rpartition(SIZE_MARK)
    is_sized = mark and pairs.isdecimal()
    return {"source": source, "pairs": int(pairs)} if is_sized else {"source": key}
