"""A table that guests can reach, with the sockets that are at it."""

import hashlib
import hmac
import secrets
from collections.abc import Callable
from contextlib import suppress

from decktop.core.clock import Clock
from decktop.core.playable import Json, Refused
from decktop.hitotsu.table.places import HOST, Place
from decktop.hitotsu.table.shared import DOOR
from decktop.hosts.server.sharing import limits
from decktop.runtime.channel import Channel
from decktop.runtime.table import Table, Watcher
from decktop.store.rooms import SavedRoom

NO_SEAT = "You no longer have a seat at this table."


class Room:
    """One page's own table, held by whoever knows its name. `SharedRoom` seats several."""

    def __init__(
        self,
        saved: SavedRoom,
        table: Callable[[], Table],
        now_ms: Clock,
        on_use: Callable[["Room"], None],
    ) -> None:
        self.saved, self._used_ms = saved, now_ms() - saved.idle_ms
        self.visitors: dict[Channel, Watcher] = {}
        self._table, self._now_ms, self._on_use = table, now_ms, on_use

    @property
    def idle_ms(self) -> int:
        return self._now_ms() - self._used_ms

    def _use(self) -> None:
        self._used_ms = self._now_ms()
        self._on_use(self)

    @property
    def has_expired(self) -> bool:
        return self.idle_ms > self._idle_limit_ms()

    def _idle_limit_ms(self) -> int:
        return limits.IDLE_MS if self.visitors else limits.DESERTED_MS

    def enter(self, channel: Channel, ticket: int = HOST) -> None:
        table = self._table()
        self._use()
        same = [each for each, watcher in self.visitors.items() if watcher.seat == ticket]
        if len(same) >= limits.SOCKETS_A_SEAT:
            self.dismiss(same[0], "This seat is open in too many other windows.", is_kept=True)
        watcher = Watcher(lambda message: self._tell(channel, ticket, message), ticket)
        self.visitors[channel] = watcher
        table.join(watcher)
        table.attend(watcher, True)

    def _tell(self, channel: Channel, ticket: int, message: Json) -> None:
        channel.send(message)

    def leave(self, channel: Channel) -> None:
        if watcher := self.visitors.pop(channel, None):
            self._table().leave(watcher)

    def dismiss(self, channel: Channel, reason: str, is_kept: bool = False) -> None:
        self.leave(channel)
        turn_away(channel, reason, is_kept)

    def play(self, channel: Channel, after: int, move: Json) -> None:
        """Raises `Refused`."""
        watcher = self.visitors[channel]
        self._table().move(watcher.seat, after, move, watcher)
        self._use()


class SharedRoom(Room):
    """Counts each player's moves apart, so that one's move does not make another's stale."""

    _awaited: tuple[int, int] | None = None
    """The ticket of the absent player whose turn it is, and since when that is known."""

    def _idle_limit_ms(self) -> int:
        return limits.IDLE_MS

    def relieve_absentee(self) -> None:
        """Lets the computer play for whoever has kept the others waiting, even the host."""
        ticket, now_ms = self._absentee(), self._now_ms()
        if ticket is None:
            self._awaited = None
        elif self._awaited is None or self._awaited[0] != ticket:
            self._awaited = ticket, now_ms
        elif now_ms - self._awaited[1] >= limits.AWAY_MS:
            with suppress(Refused):
                self._table().apply_server_move(
                    {"do": "standIn", "ticket": ticket, "on": True}, HOST
                )

    def _absentee(self) -> int | None:
        sitting = self._table().state.sitting if self.visitors else None
        if sitting is None or sitting.game.to_play is None:
            return None
        place = self.places[sitting.game.to_play]
        present = {watcher.seat for watcher in self.visitors.values()}
        is_excused = place.ticket in present or (place.is_offered and HOST in present)
        return place.ticket if place.is_played_by_person and not is_excused else None

    @property
    def places(self) -> tuple[Place, ...]:
        return tuple(self._table().state.places)

    @property
    def roll(self) -> dict[str, list[str]]:
        """What either door says of the table to someone who has no seat."""
        return {"players": [place.name for place in self.places]}

    def _place(self, ticket: int) -> Place | None:
        return next((place for place in self.places if place.ticket == ticket), None)

    def seat_guest(self, name: str) -> str:
        """Gives the token that holds the seat. Raises `Refused`."""
        token = secrets.token_urlsafe(24)
        self._table().apply_server_move({"name": name, "key": _digest(token)}, DOOR)
        self._use()
        ticket = self.ticket_of(token)
        for former in [each for each, watcher in self.visitors.items() if watcher.seat == ticket]:
            self.dismiss(former, "Your seat has moved to another device.")
        return token

    def ticket_of(self, token: str) -> int | None:
        key = _digest(token)
        return next((p.ticket for p in self.places if hmac.compare_digest(p.key, key)), None)

    def enter(self, channel: Channel, ticket: int = HOST) -> None:
        super().enter(channel, ticket)
        if self._awaited and self._awaited[0] == ticket:
            self._awaited = None
        self._tell_who_is_present()

    def leave(self, channel: Channel) -> None:
        if channel in self.visitors:
            super().leave(channel)
            self._tell_who_is_present()

    def _tell_who_is_present(self) -> None:
        tickets = sorted({watcher.seat for watcher in self.visitors.values()})
        for channel in self.visitors:
            channel.send({"type": "present", "tickets": tickets})

    def _tell(self, channel: Channel, ticket: int, message: Json) -> None:
        if message["type"] == "view" and (place := self._place(ticket)):
            channel.send({**message, "moves": place.moves})

    def play(self, channel: Channel, after: int, move: Json) -> None:
        place = self._place(self.visitors[channel].seat)
        if place is None or after != place.moves:
            raise Refused("The game has moved on since that move was made.")
        if isinstance(move, dict) and move.get("do") == "again":
            move = {**move, "secret": secrets.token_hex(32)}
        super().play(channel, self._table().moves, move)
        seated = {place.ticket for place in self.places}
        for each, watcher in list(self.visitors.items()):
            if watcher.seat not in seated:
                has_left = watcher.seat == place.ticket
                self.dismiss(each, "You have left the table." if has_left else NO_SEAT)


def turn_away(channel: Channel, reason: str, is_kept: bool = False) -> None:
    """The page does not reconnect, and forgets its token unless the seat is kept."""
    channel.send({"type": "gone", "reason": reason, "isKept": is_kept})
    channel.close()


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
