"""Finds a Chromium: the one named, the system's, or else Playwright's own.

Playwright is no dependency: only `decktop prove` and the tests use this, where they have it.
"""

import os
import shutil

from playwright.sync_api import Browser, Playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
NAMES = ("chromium-headless-shell", "chromium", "google-chrome")
"""The shell comes first: it builds no toolbar for each window, which halves the cost of a visit."""


def launch(playwright: Playwright, *arguments: str) -> Browser:
    installed = next(filter(None, map(shutil.which, NAMES)), None)
    path = os.environ.get("DECKTOP_CHROMIUM") or installed
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, *arguments])
