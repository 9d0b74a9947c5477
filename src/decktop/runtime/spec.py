"""The contracts between the runtime, a game and a host."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, NamedTuple

from pydantic import BaseModel

from decktop.core.clock import Clock
from decktop.core.i18n import tr
from decktop.core.jobs import Jobs
from decktop.core.playable import Effects, Json, Playable, Refused, S
from decktop.runtime.documents import Documents
from decktop.store import Store


class Parts(NamedTuple):
    """What a host supplies."""

    store: Store
    jobs: Jobs
    clock: Clock
    has_files: bool = True
    """Whether games may read the user's folders and the web."""


class MissingResource(Refused):
    """A saved game is sound, but needs something that this Decktop does not have."""


class SaveFormat(Generic[S]):
    """How a game goes to another Decktop. By default it goes as its dump, to the table `own`."""

    def __init__(self, playable: Playable[S]) -> None:
        self.playable = playable

    def export(self, state: S) -> Json:
        """Gives what a file holds."""
        return self.playable.dump(state)

    def fingerprint(self, state: S) -> Json:
        """Gives a value that two copies of one game share, so that only one is kept."""
        return self.export(state)

    def with_files(self, exported: Json, effects: Effects | None) -> Json:
        """Adds to an export the files that only this Decktop has, for `restore` to take in."""
        return exported

    async def restore(self, saved: Json, now_ms: int, effects: Effects | None) -> S:
        """Loads what a file holds, and changes no game. Raises `Refused` and `MissingResource`."""
        return self.playable.load(saved, now_ms)

    def why_mistaken(self, content: object) -> str | None:
        """Says what a JSON file is, if it is the game's own and easily taken for a saved game."""
        return None

    def title(self, state: S) -> str | None:
        """Names what is being played, where that says more than the game's title."""
        return None

    def table(self, name: str) -> str:
        """Chooses the table here for a game that was saved from the table `name`."""
        return "own"

    def setup(self, state: S) -> Json:
        """Gives the set-up with which a page will open that table."""
        return {}

    def on_opened(self, state: S, table: str, store: Store) -> None:
        """Stores whatever else the game brought, once it is on its table."""


class RoomSpec(NamedTuple):
    """A kind of table that guests can reach."""

    playable: Playable[Any]
    setup: type[BaseModel]
    """Describes the request that opens one."""
    effects: Callable[[Parts], Effects] | None = None


class GuestSpec(NamedTuple):
    """What a game offers to guests. Paths are below `web/`."""

    shared: RoomSpec | None = None
    """The table to which the owner invites others. Its playable is a `SharedPlayable`."""
    embedded: RoomSpec | None = None
    """The table for one visitor of another site's page."""
    page: str = ""
    """The file that a shared table's link opens."""
    public_files: tuple[str, ...] = ()
    """How the paths that guests may read begin."""
    routes: str | None = None
    """Names a module with `page_routes()`, which gives a router for guests."""
    embed_files: tuple[str, ...] = ()
    """What other sites' pages load, by which a static site offers the embedded table."""
    standalone: str | None = None
    """Names a module that runs that table there: it has `PLAYABLE`, and `perform` as `Effects`
    do. All that it imports is downloaded, so it keeps clear of the store and of this file."""


@dataclass(frozen=True)
class GameSpec(Generic[S]):
    """All that the runtime knows of a game."""

    name: str
    """Is in its routes and its stored tables, and is the kind of its window."""
    title: str
    playable: Playable[S]
    progress: Callable[[S], str] = lambda _: tr("in play")
    """Says in a few words how far a game has come, for a file's name and the games set aside."""
    saves: type[SaveFormat[Any]] = SaveFormat
    effects: Callable[[Parts], Effects] | None = None
    """Makes what answers the game's `Ask` requests."""
    routes: str | None = None
    """Names a module with `routes(runtime)`, which gives a router. Only `api` imports it."""
    guests: GuestSpec = field(default_factory=GuestSpec)
    documents: Documents = field(default_factory=Documents)
    page_files: Callable[[], dict[str, str]] = dict
    """Writes the files below `web/` that its routes make, for a host that has only files."""
    warm_up: Callable[[], object] = dict
    """Loads what its first job would, so that a site can tell which files to fetch ahead."""
    variant_title: Callable[[str], str | None] = lambda _: None
    """Words the title of an `Outcome`'s variant for its reader, in place of the stored one."""

    def make_effects(self, parts: Parts) -> Effects | None:
        return self.effects(parts) if self.effects else None

    @cached_property
    def save_format(self) -> SaveFormat[S]:
        return self.saves(self.playable)
