"""The events that the core takes, and the requests that it makes. Times are in milliseconds."""

from typing import NamedTuple

from decktop.pairs.model import Entry, Face, Installed, Manifest, Score


class Flip(NamedTuple):
    card: int
    now: int


class NewGame(NamedTuple):
    pass


class Open(NamedTuple):
    source: str
    refusal: str
    """Why the source cannot be a pack's address; empty if it can."""


class OpenBundled(NamedTuple):
    source: str
    manifest: Manifest


class CancelLoad(NamedTuple):
    pass


class OpenMenu(NamedTuple):
    pass


class OpenFolder(NamedTuple):
    pass


class SetDelay(NamedTuple):
    ms: int


class TimerRang(NamedTuple):
    deal: int
    flips: int


class Reopened(NamedTuple):
    pass


class ManifestRead(NamedTuple):
    id: int
    manifest: Manifest


class ImageReady(NamedTuple):
    id: int
    picture: str


class ScoresRead(NamedTuple):
    id: int
    entries: tuple[Entry, ...]


class Listed(NamedTuple):
    id: int
    packs: tuple[Installed, ...]


class Done(NamedTuple):
    id: int


class Failed(NamedTuple):
    id: int
    reason: str


Answer = ManifestRead | ImageReady | ScoresRead | Listed | Done | Failed
Action = Flip | NewGame | Open | OpenBundled | CancelLoad | OpenMenu | OpenFolder | SetDelay
Event = Action | TimerRang | Reopened | Answer


class ReadManifest(NamedTuple):
    id: int
    source: str


class LoadImages(NamedTuple):
    """Asks for each face's picture in a request of its own, numbered upwards from `id`."""

    id: int
    source: str
    faces: tuple[Face, ...]


class ReadScores(NamedTuple):
    id: int


class WriteScores(NamedTuple):
    id: int
    best: dict[str, Score]


class ListFolder(NamedTuple):
    id: int


class RevealFolder(NamedTuple):
    id: int


class CallOff(NamedTuple):
    ids: frozenset[int]


class StartTimer(NamedTuple):
    at: int
    deal: int
    flips: int


Work = ReadManifest | LoadImages | ReadScores | WriteScores | ListFolder | RevealFolder
Request = Work | CallOff | StartTimer
