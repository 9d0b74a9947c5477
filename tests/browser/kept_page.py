"""A desktop's page that outlasts its servers, as a tab does when Decktop is started again.

Loading the page costs more than most tests do. With no window open it holds nothing of its host's
but the settings, which it reads again from the next.
"""

import shutil
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from decktop.hosts.server.serving import listen
from tests.browser.desktop import Desktop
from tests.launch import ClockedServer

# Settings are saved in order, so after this one none is left over for the next server.
LEAVE = """async () => {
  (await hook.load("desktop/settings.js")).setSetting("left", true);
  await hook.until(() => hook.find("settings/left").some((each) => each.isAnswered));
}"""
# A socket that opens saves the page's own from waiting their turn.
ARRIVE = """async () => {
  const { setting } = await hook.load("desktop/settings.js");
  const { Socket } = await hook.load("transport/socket.js");
  const socket = new Socket(() => "sharing/live", { message() {} });
  await hook.until(() => !setting("left", false));
  socket.close();
  hook.forget();
  return !document.querySelector("decktop-window, dialog, .screen");
}"""


class KeptPage:
    def __init__(self, load: Callable[[ClockedServer], Desktop]) -> None:
        self._load = load
        self._listener = listen(0, None)
        self._running = ExitStack()
        self._has_left = False
        self.server: ClockedServer | None = None
        self.desktop: Desktop | None = None

    def arrive(self, data: Path) -> None:
        """Goes on at a new server. The page is loaded again only if it is not as new."""
        if self.server:
            data.mkdir()
            shutil.copy(self.server.data / "token", data)
        self._running.close()
        self.server = self._running.enter_context(
            ClockedServer(data, listener=self._listener.dup())
        )
        has_left, self._has_left = self._has_left, False
        if not (has_left and self.desktop.page.evaluate(ARRIVE)):
            self._close_page()
            self.desktop = self._load(self.server).enter()

    def leave(self) -> None:
        """The server runs on until the next is wanted, or the page would keep calling for it."""
        self.desktop.page.evaluate(LEAVE)
        self._has_left = True

    def close(self) -> None:
        self._close_page()
        self._running.close()
        self._listener.close()

    def _close_page(self) -> None:
        if self.desktop:
            self.desktop.page.context.close()
