"""Finds the catalogue's games that are most like a design, and words how each differs.

They are ranked by a stored digest of their facts, so that only the few nearest are read.
"""

import json
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from hashlib import blake2b
from pathlib import PurePosixPath
from typing import NamedTuple

from decktop.patience import shelves
from decktop.patience.design.check import check_design
from decktop.patience.design.rules import Rules
from decktop.patience.library.designs import well_known
from decktop.patience.library.facts import SUBJECTS, Facts, Subject, difference, differing, facts_of
from decktop.patience.table.catalogue_words import shelved_title

FACTS = shelves.FOLDER / "facts.json"
"""Each game's `digest_of`. `tools/index_catalogue.py` writes it."""
_MOST_RELATIVES, _MOST_DIFFERENCES = 4, 3
_FARTHEST = 9
_WIDTH = 2
"""Characters of a digest for each subject."""
_UNSAID = "." * _WIDTH

Marks = Mapping[Subject, str]
"""A digest's characters, for each subject that has facts."""


class Relative(NamedTuple):
    id: str
    title: str
    differences: list[str]
    has_more: bool


def digest_of(facts: Facts) -> str:
    def mark(sentences: Sequence[str]) -> str:
        return b64encode(blake2b(" ".join(sentences).encode()).digest()).decode()[:_WIDTH]

    return "".join(mark(facts[each]) if each in facts else _UNSAID for each in SUBJECTS)


def catalogue_digests() -> dict[str, str]:
    """Builds what `FACTS` holds."""
    return {id: digest_of(_shelved_facts(id)) for id in shelves.index()}


@lru_cache(maxsize=64)
def _shelved_facts(id: str) -> Facts:
    return facts_of(check_design(shelves.text_of(id))[0])


@cache
def _stored_digests() -> dict[str, str]:
    return dict(json.loads(FACTS.read_bytes()))


def _marks(digest: str) -> Marks:
    marks = (digest[at : at + _WIDTH] for at in range(0, len(digest), _WIDTH))
    return {each: mark for each, mark in zip(SUBJECTS, marks, strict=True) if mark != _UNSAID}


def relatives(id: str, rules: Rules) -> Iterator[Relative]:
    """Yields the nearest first. Each takes the reading of a design."""
    facts = facts_of(rules)
    for other in nearest(id, digest_of(facts)):
        theirs = _shelved_facts(other)
        subjects = differing(facts, theirs)
        said = [difference(each, facts, theirs) for each in subjects[:_MOST_DIFFERENCES]]
        title = shelved_title(shelves.index()[other].title)
        yield Relative(other, title, said, len(subjects) > len(said))


def nearest(id: str, digest: str) -> list[str]:
    """Names one game of each of the nearest files, and for the catalogue's only in its family."""
    index, stored, marks = shelves.index(), _stored_digests(), _marks(digest)
    own = index[id] if id in stored else None
    ranked = []
    for other in stored:
        entry = index[other]
        if own and (entry.family != own.family or _game_of(entry) == _game_of(own)):
            continue
        if (distance := _distance(marks, _marks(stored[other]))) <= _FARTHEST:
            ranked.append((distance + _obscurity(other, entry), entry.title, other))
    by_file: dict[str, str] = {}
    for *_, other in sorted(ranked):
        by_file.setdefault(index[other].file, other)
    return [*by_file.values()][:_MOST_RELATIVES]


def _distance(one: Marks, other: Marks) -> int:
    """Counts the differences. A kind of pile that only one design has counts twice."""
    return sum(
        2 if not aspect and ((role, "") in one) != ((role, "") in other) else 1
        for role, aspect in differing(one, other)
    )


def _obscurity(id: str, entry: shelves.Shelved) -> float:
    """Adds to a distance, so that a well-known game comes early and a file's variant late."""
    return 0 if id in well_known() else 1 if PurePosixPath(entry.file).stem == id else 1.5


def _game_of(entry: shelves.Shelved) -> str:
    return entry.title.partition(" (")[0]
