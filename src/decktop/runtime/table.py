"""One game being played: its state, its clock, its log and the tabs that watch it."""

import asyncio
import json
import logging
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from decktop.core.clock import Clock
from decktop.core.i18n import tr
from decktop.core.playable import (
    MALFORMED,
    Ask,
    Cancel,
    Effects,
    Event,
    Json,
    Move,
    Playable,
    Refused,
    Resumed,
    SetAside,
    Transition,
    Wake,
    Woke,
)
from decktop.runtime.channel import refusal_message
from decktop.runtime.tasks import RETRY_SECONDS, Tasks
from decktop.store.rows import result_code
from decktop.store.tables import Logged, SavedTable, Snapshot, Tables

SNAPSHOT_EVERY = 32

_log = logging.getLogger(__name__)


_ADVICE: dict[int | None, str] = {
    sqlite3.SQLITE_FULL: tr("the disk is full. Make room, and play on"),
    sqlite3.SQLITE_IOERR: tr("the disk is full or failing. Make room, and play on"),
    sqlite3.SQLITE_BUSY: tr("another program is writing to Decktop's database"),
    sqlite3.SQLITE_CORRUPT: tr("the database is damaged. Close Decktop and start it again"),
}


class Unsaved(Refused):
    """The store could not take an event, which may succeed later."""


def unsaved(error: sqlite3.Error) -> Unsaved:
    why = _ADVICE.get(result_code(error), str(error))
    return Unsaved(tr("The game could not be saved, so nothing was changed: {why}.", why=why))


@dataclass(eq=False)
class Watcher:
    send: Callable[[Json], None]
    seat: int = 0
    is_attending: bool = False
    """Table time runs while at least one watcher attends."""
    hang_up: Callable[[], None] = lambda: None


def replayed(game: Playable[Any], saved: SavedTable) -> tuple[Any, bool]:
    """Gives a stored table's state, and False if it stops short of a damaged or illegal event.

    No request is performed: `Resumed` lets the game ask again for what it still wants.
    """
    state = game.load(saved.snapshot.state, saved.time_ms)
    for _, time_ms, event in saved.events:
        try:
            state = game.update(state, event, time_ms).state
        except MALFORMED:
            return state, False
    return state, saved.is_whole


class Table:
    def __init__(
        self,
        game: Playable[Any],
        effects: Effects | None,
        saved: SavedTable,
        store: Tables,
        clock: Clock,
    ) -> None:
        self.watchers: set[Watcher] = set()
        self.moves = saved.moves
        self._game, self._store, self._clock, self._id = game, store, clock, saved.id
        self._snapshot_at, self._setup, _ = saved.snapshot
        self._events = saved.events[-1].number if saved.events else self._snapshot_at
        self._state, self.is_whole = replayed(game, saved)
        self._time_ms = saved.time_ms
        self._running_since: int | None = None
        self._wakes: dict[str, Wake] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._tasks = Tasks(effects, self._deliver)
        self._opening: tuple[Any, ...] = ()
        self._is_stalled = False

    def begin(self, transition: Transition[Any]) -> None:
        """Takes up a new game's first requests, and keeps its opening frames."""
        self._opening = transition.frames
        self._perform(transition)

    def resume(self, setup: Json) -> None:
        self._apply(Resumed(None if setup == self._setup else setup))

    @property
    def state(self) -> Any:
        return self._state

    @property
    def is_idle(self) -> bool:
        return not self.watchers and self._tasks.is_idle

    @property
    def now_ms(self) -> int:
        since = self._running_since
        return self._time_ms + (0 if since is None else self._clock() - since)

    def message(self, seat: int, frames: tuple[Any, ...] = ()) -> Json:
        return {
            "type": "view",
            "moves": self.moves,
            "view": self._game.view(self._state, seat),
            "frames": [self._game.view(frame, seat) for frame in frames],
            **self._time(),
        }

    def _time(self) -> Json:
        return {"now": self.now_ms, "running": self._running_since is not None}

    def join(self, watcher: Watcher) -> None:
        self.watchers.add(watcher)
        watcher.send(self.message(watcher.seat, self._opening))
        self._opening = ()

    def leave(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self.attend(watcher, False)

    def attend(self, watcher: Watcher, is_attending: bool) -> None:
        watcher.is_attending = is_attending
        should_run = any(each.is_attending for each in self.watchers)
        if should_run == (self._running_since is not None):
            return
        self._time_ms, self._running_since = self.now_ms, self._clock() if should_run else None
        self._schedule()
        for each in self.watchers:
            each.send({"type": "time", **self._time()})
        if not should_run:
            self.wake()
            self.checkpoint()

    def move(
        self, seat: int, after: int, move: Json, mover: Watcher | None = None
    ) -> Transition[Any]:
        """Commits the move, and only then tells the watchers. Raises `Refused`."""
        if after != self.moves:
            raise Refused(tr("The game has moved on since that move was made."))
        if self.watchers and self._running_since is None:
            raise Refused(tr("The game is paused."))
        self.wake()
        return self._apply(Move(seat, move), mover)

    def apply_server_move(self, move: Json, seat: int = 0) -> None:
        """Makes a move on Decktop's own behalf, which is never stale. Raises `Refused`."""
        self._apply(Move(seat, move))

    def wake(self) -> None:
        """Delivers what is due. A move does this first, so a late timer cannot let it through.

        What falls due meanwhile waits for the timer, so that other tables get their turn.
        """
        now_ms = self.now_ms
        for token, wake in sorted(self._wakes.items(), key=lambda item: item[1].at_ms):
            if wake.at_ms <= now_ms and self._wakes.get(token) is wake:
                del self._wakes[token]
                if not self._deliver(Woke(wake.token)):
                    self._wakes[token] = wake
                    break
        self._schedule()

    def _deliver(self, event: Event) -> bool:
        """Applies an event that no player sent. False if it could not be saved, and must wait."""
        try:
            self._apply(event)
        except Unsaved as refusal:
            for watcher in () if self._is_stalled else self.watchers:
                watcher.send(refusal_message(refusal))
            self._is_stalled = True
            return False
        except Refused as refusal:
            _log.warning("An event was dropped until the table is next opened: %s", refusal)
        return True

    def abandon(self) -> None:
        """Cancels its tasks, whose replies would go to a log that is no longer this table's."""
        self._tasks.cancel_all()

    def checkpoint(self) -> None:
        """Saves the time, and a snapshot, so that the next opening has nothing to replay."""
        snapshot = self.snapshot() if self._events > self._snapshot_at else None
        try:
            self._store.checkpoint(self._id, self.now_ms, snapshot)
            self._snapshot_at = self._events
        except sqlite3.Error as error:
            _log.warning("The clock could not be saved (the moves are safe): %s", error)

    def snapshot(self) -> Snapshot:
        return Snapshot(self._events, self._setup, self._game.dump(self._state))

    def _apply(self, event: Event, mover: Watcher | None = None) -> Transition[Any]:
        now_ms = self.now_ms
        transition = self._game.update(self._state, event, now_ms)
        number, moves = self._events + 1, self.moves + isinstance(event, Move)
        new_setup = event.setup if isinstance(event, Resumed) else None
        setup, snapshot = self._setup if new_setup is None else new_setup, None
        if new_setup is not None or number - self._snapshot_at >= SNAPSHOT_EVERY:
            snapshot = Snapshot(number, setup, self._game.dump(transition.state))
        logged = Logged(number, now_ms, event)
        aside = None
        for kept in (each for each in transition.requests if isinstance(each, SetAside)):
            dumped = self._game.dump(self._state if kept.state is None else kept.state)
            aside = Snapshot(self._events, self._setup, dumped)
        try:
            self._store.append(self._id, logged, moves, snapshot, transition.requests, aside)
        except sqlite3.Error as error:
            raise unsaved(error) from None
        self._state, self._events, self.moves, self._setup = transition.state, number, moves, setup
        self._snapshot_at = number if snapshot else self._snapshot_at
        self._opening, self._is_stalled = (), False
        for watcher in self.watchers:
            watcher.send(
                {**self.message(watcher.seat, transition.frames), "isYours": watcher is mover}
            )
        self._perform(transition)
        return transition

    def _perform(self, transition: Transition[Any]) -> None:
        for request in transition.requests:
            if isinstance(request, Wake):
                self._wakes[json.dumps(request.token)] = request
            elif isinstance(request, Ask):
                self._tasks.start(request)
            elif isinstance(request, Cancel):
                self._tasks.cancel(request.id)
        self._schedule()

    def _schedule(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._wakes and self._running_since is not None:
            delay_ms = min(wake.at_ms for wake in self._wakes.values()) - self.now_ms
            delay = max(delay_ms / 1000, RETRY_SECONDS * self._is_stalled)
            self._timer = asyncio.get_running_loop().call_later(delay, self.wake)
