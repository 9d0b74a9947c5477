"""Runs the tables in another site's page. They have one seat, and nothing of them is stored."""

import asyncio
import json
import secrets
from collections.abc import Callable
from importlib import import_module
from typing import Any

from decktop.core.clock import monotonic_ms
from decktop.core.language import translated
from decktop.core.playable import Ask, Cancel, Event, Json, Move, Refused, Transition, Wake, Woke
from decktop.core.random import SEEDS
from decktop.runtime.tasks import Tasks


class EmbeddedTable:
    """Takes and posts JSON text. Each message is a "view", or a reason: "refused" or "gone"."""

    def __init__(
        self, module: str, setup: str, post: Callable[[str, str], None], language: str = "en"
    ) -> None:
        """Starts a table of the module that a game's `GuestSpec.standalone` names."""
        game: Any = import_module(module)
        self._playable, self._post, self._language = game.PLAYABLE, post, language
        self._tasks = Tasks(game, self._apply)
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._opened_ms = monotonic_ms()
        try:
            self._take(self._playable.start(json.loads(setup), secrets.randbelow(SEEDS)))
        except Refused as refusal:
            self._send("gone", str(refusal))

    def play(self, move: str) -> None:
        self._apply(Move(0, json.loads(move)))

    def close(self) -> None:
        self._tasks.cancel_all()
        for timer in self._timers.values():
            timer.cancel()

    @property
    def _now_ms(self) -> int:
        return monotonic_ms() - self._opened_ms

    def _send(self, kind: str, content: Json) -> None:
        self._post(kind, json.dumps(translated(content, self._language)))

    def _apply(self, event: Event) -> bool:
        try:
            self._take(self._playable.update(self._state, event, self._now_ms))
        except Refused as refusal:
            self._send("refused", str(refusal))
        return True

    def _take(self, transition: Transition[Any]) -> None:
        self._state = transition.state
        self._send("view", self._playable.view(self._state, 0))
        for request in transition.requests:
            if isinstance(request, Wake):
                self._set_timer(request)
            elif isinstance(request, Ask):
                self._tasks.start(request)
            elif isinstance(request, Cancel):
                self._tasks.cancel(request.id)

    def _set_timer(self, wake: Wake) -> None:
        if earlier := self._timers.get(key := json.dumps(wake.token)):
            earlier.cancel()
        delay = max(0, wake.at_ms - self._now_ms) / 1000
        self._timers[key] = asyncio.get_event_loop().call_later(
            delay, self._apply, Woke(wake.token)
        )
