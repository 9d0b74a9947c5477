"""The contract for a live connection to one tab or program."""

from collections.abc import AsyncIterator
from typing import Protocol, TypeVar

from pydantic import TypeAdapter

from decktop.core.playable import Json, Refused

T = TypeVar("T")


class Channel(Protocol):
    def send(self, message: Json) -> None:
        """Queues a message, and never waits."""

    def messages(self, shape: TypeAdapter[T]) -> AsyncIterator[T]:
        """Gives each message that has this shape, and refuses the others, until it closes."""

    def close(self) -> None:
        """Hangs up once the queued messages have gone."""


def refusal_message(refusal: Refused) -> Json:
    return {"type": "refused", "reason": refusal.wording}
