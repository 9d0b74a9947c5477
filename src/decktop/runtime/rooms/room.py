"""A table that guests can reach, with the channels that are connected to it."""

import hashlib
import hmac
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from decktop.core.clock import Clock
from decktop.core.errors import NotFound
from decktop.core.i18n import tr
from decktop.core.playable import Json, Refused
from decktop.core.players import NEWCOMER, OWNER, Player, SharedPlayable
from decktop.runtime.channel import Channel
from decktop.runtime.rooms import limits
from decktop.runtime.table import Table, Watcher
from decktop.store.rooms import SavedRoom

_NO_SEAT = tr("You no longer have a seat at this table.")


@dataclass(eq=False)
class Room:
    """An embedded table, whose one seat is held by whoever knows its name."""

    saved: SavedRoom
    table: Callable[[], Table]
    clock: Clock
    on_use: Callable[["Room"], None]
    watchers: dict[Channel, Watcher] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        self._used_ms = self.clock() - self.saved.idle_ms

    @property
    def idle_ms(self) -> int:
        return self.clock() - self._used_ms

    def _use(self) -> None:
        self._used_ms = self.clock()
        self.on_use(self)

    @property
    def has_expired(self) -> bool:
        return self.idle_ms > (limits.IDLE_MS if self.watchers else limits.DESERTED_MS)

    def _channels_of(self, player_id: int) -> list[Channel]:
        return [channel for channel, watcher in self.watchers.items() if watcher.seat == player_id]

    def enter(self, channel: Channel, player_id: int) -> None:
        table = self.table()
        self._use()
        if len(same := self._channels_of(player_id)) >= limits.SOCKETS_A_SEAT:
            self.dismiss(same[0], tr("This seat is open in too many other windows."), is_kept=True)
        self.watchers[channel] = Watcher(partial(self._send, channel, player_id), player_id)
        table.join(self.watchers[channel])
        table.attend(self.watchers[channel], True)

    def _send(self, channel: Channel, player_id: int, message: Json) -> None:
        channel.send(message)

    def leave(self, channel: Channel) -> None:
        if watcher := self.watchers.pop(channel, None):
            self.table().leave(watcher)

    def dismiss(self, channel: Channel, reason: str, is_kept: bool = False) -> None:
        self.leave(channel)
        turn_away(channel, reason, is_kept)

    def play(self, channel: Channel, after: int, move: Json) -> None:
        """Makes a move for a channel's seat. Raises `Refused`."""
        watcher = self.watchers[channel]
        self.table().move(watcher.seat, after, move, watcher)
        self._use()


@dataclass(eq=False)
class SharedRoom(Room):
    """A table that seats the owner and guests, each of whom holds a seat by a token."""

    playable: SharedPlayable[Any]
    _absent: tuple[int, int] | None = None
    """The id of the absent player who holds up the game, and since when that is known."""

    @property
    def has_expired(self) -> bool:
        return self.idle_ms > limits.IDLE_MS

    @property
    def players(self) -> Sequence[Player]:
        return self.playable.players(self.table().state)

    @property
    def _present(self) -> set[int]:
        return {watcher.seat for watcher in self.watchers.values()}

    def _player(self, id: int) -> Player | None:
        return next((player for player in self.players if player.id == id), None)

    def replace_absent_player(self) -> None:
        """Lets the computer play for whoever has kept the others waiting, even the owner."""
        found = self.playable.stand_in(self.table().state, self._present) if self.watchers else None
        if found is None:
            self._absent = None
        elif self._absent is None or self._absent[0] != found[0]:
            self._absent = found[0], self.clock()
        elif self.clock() - self._absent[1] >= limits.AWAY_MS:
            with suppress(Refused):
                self.table().apply_server_move(found[1], OWNER)

    def seat_guest(self, name: str) -> str:
        """Seats a newcomer, and gives the token that holds the seat. Raises `Refused`."""
        token = secrets.token_urlsafe(24)
        self.table().apply_server_move({"name": name, "key": _digest(token)}, NEWCOMER)
        self._use()
        for former in self._channels_of(self.holder_of(token)):
            self.dismiss(former, tr("Your seat has moved to another device."))
        return token

    def holder_of(self, token: str) -> int:
        """Gives the id of the player who has this token. Raises `NotFound`."""
        key = _digest(token)
        for player in self.players:
            if hmac.compare_digest(player.key, key):
                return player.id
        raise NotFound(_NO_SEAT)

    def enter(self, channel: Channel, player_id: int) -> None:
        super().enter(channel, player_id)
        if self._absent and self._absent[0] == player_id:
            self._absent = None
        self._send_presence()

    def leave(self, channel: Channel) -> None:
        if channel in self.watchers:
            super().leave(channel)
            self._send_presence()

    def _send_presence(self) -> None:
        message = {"type": "present", "tickets": sorted(self._present)}
        for channel in self.watchers:
            channel.send(message)

    def _send(self, channel: Channel, player_id: int, message: Json) -> None:
        if message["type"] == "view" and (player := self._player(player_id)):
            channel.send({**message, "moves": player.moves})

    def play(self, channel: Channel, after: int, move: Json) -> None:
        mover = self._player(self.watchers[channel].seat)
        if mover is None or after != mover.moves:
            raise Refused(tr("The game has moved on since that move was made."))
        move = self.playable.with_secret(move, secrets.token_hex(32))
        super().play(channel, self.table().moves, move)
        for id in self._present - {player.id for player in self.players}:
            for each in self._channels_of(id):
                self.dismiss(each, tr("You have left the table.") if id == mover.id else _NO_SEAT)


def turn_away(channel: Channel, reason: str, is_kept: bool = False) -> None:
    """Hangs up for good. The page then forgets its token, unless the seat is kept."""
    channel.send({"type": "gone", "reason": reason, "isKept": is_kept})
    channel.close()


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
