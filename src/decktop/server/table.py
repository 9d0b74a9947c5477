"""One game being played: its state, its clock, its log and the pages that watch it."""

import asyncio
import json
import logging
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from decktop.core.playable import (
    MALFORMED,
    Ask,
    Cancel,
    Event,
    Host,
    Json,
    Move,
    Playable,
    Refused,
    Resumed,
    SetAside,
    Step,
    Wake,
    Woke,
)
from decktop.server.errands import RETRY_SECONDS, Errands
from decktop.store.rows import result_code
from decktop.store.tables import Logged, SavedTable, Snapshot, Tables

SNAPSHOT_EVERY = 32

Clock = Callable[[], int]
"""Milliseconds that only go forward."""

_log = logging.getLogger(__name__)


_ADVICE: dict[int | None, str] = {
    sqlite3.SQLITE_FULL: "the disk is full. Make room, and play on",
    sqlite3.SQLITE_IOERR: "the disk is full or failing. Make room, and play on",
    sqlite3.SQLITE_BUSY: "another program is writing to Decktop's database",
    sqlite3.SQLITE_CORRUPT: "the database is damaged. Quit Decktop and start it again",
}


class Unsaved(Refused):
    """The fault is the store's, so the same event may do later."""


def unsaved(error: sqlite3.Error) -> Unsaved:
    why = _ADVICE.get(result_code(error), error)
    return Unsaved(f"The game could not be saved, so nothing was changed: {why}.")


@dataclass(eq=False)
class Watcher:
    send: Callable[[Json], None]
    seat: int = 0
    is_attending: bool = False
    """Table time runs while at least one watcher attends."""


class Table:
    def __init__(
        self, game: Playable[Any], host: Host | None, saved: SavedTable, store: Tables, clock: Clock
    ) -> None:
        self.watchers: set[Watcher] = set()
        self.moves = saved.moves
        self._game, self._store, self._clock, self._id = game, store, clock, saved.id
        self._snapshot_at, self._setup, state = saved.snapshot
        self._events = saved.events[-1].number if saved.events else self._snapshot_at
        self._state = game.load(state)
        self._time_ms = saved.time_ms
        self._running_since: int | None = None
        self._wakes: dict[str, Wake] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._errands = Errands(host, self._deliver)
        self._opening: tuple[Any, ...] = ()
        self._is_stalled = False
        self.is_whole = self._replay(saved.events) and saved.is_whole
        """False if it stopped short of a stored event that is damaged, or is now illegal."""

    def _replay(self, events: list[Logged]) -> bool:
        """Performs no request: `Resumed` lets the game ask again for what it still wants."""
        for _, time_ms, event in events:
            try:
                self._state = self._game.update(self._state, event, time_ms).state
            except MALFORMED:
                return False
        return True

    def begin(self, step: Step[Any]) -> None:
        """Of a new table: takes up the game's first requests, and keeps its opening frames."""
        self._opening = step.frames
        self._perform(step)

    def resume(self, setup: Json) -> None:
        self._apply(Resumed(None if setup == self._setup else setup))

    @property
    def state(self) -> Any:
        return self._state

    @property
    def is_idle(self) -> bool:
        return not self.watchers and self._errands.is_idle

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

    def move(self, seat: int, after: int, move: Json, mover: Watcher | None = None) -> Step[Any]:
        """Commits the move, and only then tells the watchers. Raises `Refused`."""
        if after != self.moves:
            raise Refused("The game has moved on since that move was made.")
        if self.watchers and self._running_since is None:
            raise Refused("The game is paused.")
        self.wake()
        return self._apply(Move(seat, move), mover)

    def impose(self, move: Json, seat: int = 0) -> None:
        """A move of the server's own making, which is never stale. Raises `Refused`."""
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
        """False if it could not be saved, and so is to be tried again."""
        try:
            self._apply(event)
        except Unsaved as refusal:
            for watcher in () if self._is_stalled else self.watchers:
                watcher.send({"type": "refused", "reason": refusal.wording})
            self._is_stalled = True
            return False
        except Refused as refusal:
            _log.warning("An event was dropped until the table is next opened: %s", refusal)
        return True

    def abandon(self) -> None:
        """A late reply would be written to a log that is no longer this table's."""
        self._errands.cancel_all()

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

    def _apply(self, event: Event, mover: Watcher | None = None) -> Step[Any]:
        now_ms = self.now_ms
        step = self._game.update(self._state, event, now_ms)
        number, moves = self._events + 1, self.moves + isinstance(event, Move)
        new_setup = event.setup if isinstance(event, Resumed) else None
        setup, snapshot = self._setup if new_setup is None else new_setup, None
        if new_setup is not None or number - self._snapshot_at >= SNAPSHOT_EVERY:
            snapshot = Snapshot(number, setup, self._game.dump(step.state))
        logged = Logged(number, now_ms, event)
        aside = None
        for kept in (each for each in step.requests if isinstance(each, SetAside)):
            dumped = self._game.dump(self._state if kept.state is None else kept.state)
            aside = Snapshot(self._events, self._setup, dumped)
        try:
            self._store.append(self._id, logged, moves, snapshot, step.requests, aside)
        except sqlite3.Error as error:
            raise unsaved(error) from None
        self._state, self._events, self.moves, self._setup = step.state, number, moves, setup
        self._snapshot_at = number if snapshot else self._snapshot_at
        self._opening, self._is_stalled = (), False
        for watcher in self.watchers:
            watcher.send({**self.message(watcher.seat, step.frames), "isYours": watcher is mover})
        self._perform(step)
        return step

    def _perform(self, step: Step[Any]) -> None:
        for request in step.requests:
            if isinstance(request, Wake):
                self._wakes[json.dumps(request.token)] = request
            elif isinstance(request, Ask):
                self._errands.start(request)
            elif isinstance(request, Cancel):
                self._errands.cancel(request.id)
        self._schedule()

    def _schedule(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._wakes and self._running_since is not None:
            delay_ms = min(wake.at_ms for wake in self._wakes.values()) - self.now_ms
            delay = max(delay_ms / 1000, RETRY_SECONDS * self._is_stalled)
            self._timer = asyncio.get_running_loop().call_later(delay, self.wake)
