"""Keeps what has been learnt of each design, so that it is learnt only once.

A design is known by a digest of its rules. The catalogue's lessons come with the package, and the
others go to the user's cache folder. Losing one costs only time, since learning repeats exactly.
"""

import hashlib
import json
import sys
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from decktop.core.jobs import Sliced
from decktop.patience.design.rules import Rules
from decktop.patience.solver import learning
from decktop.patience.solver.kernel.features import FEATURE_COUNT
from decktop.patience.solver.styles import Learnt

SHIPPED = Path(__file__).with_name("learnt.json")
"""`tools/learn_catalogue.py` writes it."""
_IN_PLAY = {
    "depots", "decks", "deal_rules", "redeal_rules", "redeal_when", "max_redeals", "win_condition",
    "loss_condition", "compound_moves", "depot_only", "values", "state", "properties",
    "poker_values",
}  # fmt: skip


@lru_cache(maxsize=32)
def digest_of(rules: Rules) -> str:
    text = rules.file.model_dump_json(include=_IN_PLAY, exclude_defaults=True, warnings=False)
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def as_numbers(learnt: Learnt) -> list[int]:
    return [*learnt.weights, learnt.beam_share]


@cache
def _known() -> dict[str, list[int]]:
    return dict(json.loads(SHIPPED.read_bytes()))


@cache
def _folder() -> Path:
    """Any change to the solver changes the catalogue's lessons, and so leads to a new folder."""
    name = f"learnt-{hashlib.sha256(SHIPPED.read_bytes()).hexdigest()[:12]}"
    if sys.platform == "emscripten":
        return Path("/cache", name)  # which `jobs-worker.js` keeps in the browser
    from platformdirs import user_cache_path

    return user_cache_path("Decktop", appauthor=False) / name


def recalled(rules: Rules) -> Learnt | None:
    digest, known = digest_of(rules), _known()
    if digest not in known:
        with suppress(OSError, ValueError, TypeError):
            numbers = [*map(int, json.loads((_folder() / digest).read_bytes()))]
            if len(numbers) == FEATURE_COUNT + 1 and max(map(abs, numbers)) < 2**16:
                known[digest] = numbers
    return Learnt(tuple(known[digest][:-1]), known[digest][-1]) if digest in known else None


def learnt_of(rules: Rules) -> Sliced[Learnt]:
    """Recalls what was learnt of a design, or else takes a few seconds to learn it."""
    if learnt := recalled(rules):
        return learnt
    learnt, digest = (yield from learning.learn(rules)), digest_of(rules)
    _known()[digest] = as_numbers(learnt)
    with suppress(OSError):  # a file that is cut short does not parse, and is written again
        _folder().mkdir(parents=True, exist_ok=True)
        (_folder() / digest).write_text(json.dumps(as_numbers(learnt)), encoding="ascii")
    return learnt
