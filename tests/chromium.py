"""Finds a Chromium: the one named, the system's, or else Playwright's own.

Run as a program, it fails with the reason if none starts.
"""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Error, Playwright, sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
NAMES = ("chromium-headless-shell", "chromium", "google-chrome", "chromium-browser")
"""The shell comes first: it builds no toolbar for each window, which halves the cost of a visit."""


def _path() -> str | None:
    return os.environ.get("DECKTOP_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright: Playwright, *arguments: str) -> Browser:
    return playwright.chromium.launch(executable_path=_path(), args=[*QUIET, *arguments])


def launch_with_profile(playwright: Playwright, profile: Path) -> BrowserContext:
    return playwright.chromium.launch_persistent_context(
        profile, executable_path=_path(), args=QUIET, viewport={"width": 1440, "height": 900}
    )


if __name__ == "__main__":
    with sync_playwright() as driver:
        try:
            launch(driver).close()
        except Error as error:
            first, *log = error.message.partition("Call log:")[0].splitlines()
            sys.exit("\n".join([first, *[line for line in log if "[err]" in line][-3:]]))
