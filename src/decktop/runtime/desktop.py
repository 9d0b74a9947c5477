"""The tabs that show the desktop, and what they are told: windows, notices and settings."""

import json

from pydantic import BaseModel, Field, TypeAdapter

from decktop.core.i18n import tr
from decktop.core.playable import Json, Refused
from decktop.runtime.channel import Channel
from decktop.store import Store

_WAITING_KEPT = 10
_NOTES_SHOWN = 20


class Window(BaseModel):
    kind: str = Field(max_length=100, description="Such as a game's name.")
    key: str = Field("", max_length=100, description="Tells the windows of one kind apart.")
    afresh: bool = Field(False, description="Whether to close it first, as for another game.")
    note: str = Field("", max_length=300, description="Shown beside it.")

    def message(self) -> Json:
        return {"kind": self.kind, "key": self.key, **self.model_dump(exclude_defaults=True)}


class _Presence(BaseModel):
    visible: bool


_PRESENCE = TypeAdapter(_Presence)


class Desktop:
    def __init__(self, store: Store) -> None:
        self.tabs: dict[Channel, bool] = {}
        """Each with whether it is in view."""
        self._store = store
        self._waiting: list[Window] = []
        self._unseen_notice: Json = None
        store.damage.on_note = self._show_damage
        self._show_damage()

    async def watch(self, tab: Channel, is_fresh: bool) -> None:
        """Keeps a tab informed until it closes.

        A tab that only reconnects must not take the windows meant for one that is being opened.
        """
        windows, self._waiting = (self._waiting, []) if is_fresh else ([], self._waiting)
        tab.send({"type": "open", "windows": [window.message() for window in windows]})
        if self._unseen_notice:
            tab.send(self._unseen_notice)
        self.tabs[tab], self._unseen_notice = False, None
        try:
            async for presence in tab.messages(_PRESENCE):
                self.tabs[tab] = presence.visible
        finally:
            del self.tabs[tab]

    def open(self, window: Window | None) -> bool:
        """Opens a window in the tab that is in view. If none is, the next to load opens it."""
        in_view = [tab for tab, is_visible in self.tabs.items() if is_visible]
        if window and in_view:
            in_view[-1].send({"type": "open", "windows": [window.message()]})
        elif window:
            self._waiting = [*self._waiting, window][-_WAITING_KEPT:]
        return bool(in_view)

    def notify(self, title: str, faults: list[str]) -> None:
        """Shows a notice. An empty title takes the last one away."""
        notice = {"type": "notice", "title": title, "faults": faults}
        self._unseen_notice = notice if title and not self.tabs else None
        self.broadcast(notice)

    def broadcast(self, message: Json) -> None:
        for tab in self.tabs:
            tab.send(message)

    def save_setting(self, key: str, value: Json, *expected: Json) -> None:
        """Saves a setting, which every tab then follows. Refuses if it is not as `expected`."""
        if any(_as_read(self._store.settings().get(key)) != _as_read(was) for was in expected):
            raise Refused("That setting has changed since it was read.")
        self._store.save_setting(key, value)
        self.broadcast({"type": "setting", "key": key, "value": _as_read(value)})

    def _show_damage(self) -> None:
        if notes := self._store.damage.notes:
            self.notify(tr("Some of what Decktop had stored is damaged."), notes[-_NOTES_SHOWN:])


def _as_read(value: Json) -> Json:
    """Gives a value as JavaScript reads it: every number a float, and null for NaN or Infinity."""
    return json.loads(json.dumps(value), parse_int=float, parse_constant=lambda _: None)
