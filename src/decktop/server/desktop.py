"""The pages that show the desktop, and the windows that they are asked to open."""

from collections.abc import Callable

from pydantic import BaseModel, Field

from decktop.core.playable import Json
from decktop.server.channel import Channel


class Window(BaseModel):
    kind: str = Field(max_length=100, examples=["patience"])
    key: str = Field("", max_length=100, examples=["gaps"])
    afresh: bool = Field(False, description="Whether to close it first, as for another game.")
    note: str = Field("", max_length=300, description="Shown beside it.")

    def message(self) -> Json:
        return {"kind": self.kind, "key": self.key, **self.model_dump(exclude_defaults=True)}


class Desktop:
    """The pages that show the desktop."""

    def __init__(self, stop_server: Callable[[], None]) -> None:
        self.stop_server = stop_server
        self.pages: dict[Channel, bool] = {}
        """Each with whether it is in view."""
        self.waiting: list[Window] = []
        self.unseen: Json = None
        """A notice that found no page."""

    def open(self, window: Window | None) -> bool:
        in_view = [page for page, is_visible in self.pages.items() if is_visible]
        if window and in_view:
            in_view[-1].send({"type": "open", "windows": [window.message()]})
        elif window:
            self.waiting = [*self.waiting[-9:], window]
        return bool(in_view)

    def notify(self, title: str, faults: list[str]) -> None:
        """An empty title takes the last notice away."""
        notice = {"type": "notice", "title": title, "faults": faults}
        self.unseen = notice if title and not self.pages else None
        self.tell(notice)

    def tell(self, message: Json) -> None:
        for page in self.pages:
            page.send(message)
