"""What a game of Pairs holds. The core only ever compares text, or passes it on."""

from typing import NamedTuple

NONE = -1
"""No card, request or time. The prover has integers, but no `None`."""

IDLE, READING_MANIFEST, LOADING_IMAGES = 0, 1, 2
MIN_PAIRS, MAX_PAIRS, MAX_FACES = 2, 32, 200
MIN_DELAY, DEFAULT_DELAY, MAX_DELAY = 200, 1000, 10_000


class Face(NamedTuple):
    name: str
    image: str


class Manifest(NamedTuple):
    name: str
    pairs: int
    faces: tuple[Face, ...]
    score_key: str = ""
    """A key that is the same for games whose scores compare: see `score_keys.py`."""
    is_sample: bool = False
    """The pack is a folder with more pictures than these."""
    left_out: str = ""
    """A sentence on the folder's files that could not be used."""


class Pack(NamedTuple):
    source: str
    manifest: Manifest
    pictures: dict[int, str]
    """The URL of each face, by its number."""


class Board(NamedTuple):
    pack: Pack
    deal: int
    faces: tuple[int, ...]
    """The pack's faces, shuffled: pair `p` shows `faces[p]`."""
    order: tuple[int, ...]
    """The cards, shuffled: card `k` belongs to pair `order[k] // 2`."""
    left: frozenset[int]
    """The pairs still to be found."""
    first: int = NONE
    second: int = NONE
    """The unmatched cards that are showing."""
    flips: int = 0
    moves: int = 0
    started_at: int = NONE
    flip_back_at: int = NONE
    time: int = NONE
    """How long the win took."""


class Shuffle(NamedTuple):
    order: tuple[int, ...]
    seed: int
    first_roll: int


class Load(NamedTuple):
    stage: int
    pack: Pack
    """As much of it as has arrived."""
    first_id: int
    """The manifest's request, or the first image's: face `f` has `first_id + f`."""
    waiting: frozenset[int]


class Ledger(NamedTuple):
    next_id: int
    awaited: frozenset[int]


class Score(NamedTuple):
    moves: int
    ms: int


class Entry(NamedTuple):
    key: str
    moves: int
    ms: int


class Scores(NamedTuple):
    best: dict[str, Score]
    read_id: int = NONE
    write_id: int = NONE
    is_read: bool = False
    """The latest read succeeded, so a write destroys nothing."""
    is_unsaved: bool = False


class Installed(NamedTuple):
    name: str
    source: str


class Model(NamedTuple):
    seed: int
    board: Board
    load: Load
    ledger: Ledger
    scores: Scores
    installed: tuple[Installed, ...] = ()
    list_id: int = NONE
    delay: int = DEFAULT_DELAY
    error: str = ""


NO_MANIFEST = Manifest("", 0, ())
NO_LOAD = Load(IDLE, Pack("", NO_MANIFEST, {}), NONE, frozenset())
