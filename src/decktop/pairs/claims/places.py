"""Tests the places of Pairs, and each move's wiring from click to event, in a real browser."""

import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

Findings = dict[int, tuple[str, str]]
"""A status and its evidence, by claim."""

CLAIMS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12)


def check_in_browser() -> Findings:
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError:
        return _unchecked("Playwright is not installed")
    from decktop.core.chromium import launch
    from decktop.pairs.claims.tour import Tour

    with sync_playwright() as playwright:
        try:
            browser = launch(playwright)
        except Error:
            return _unchecked("Chromium could not be started")
        with (
            # On Windows a killed server holds its files a little longer.
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
            _server(Path(folder)) as url,
            socket.create_server(("127.0.0.1", 0)) as silent,
        ):
            never_answers = f"http://127.0.0.1:{silent.getsockname()[1]}/"
            tour = Tour(browser.new_page(), url, Path(folder), never_answers)
            findings = _unchecked("an earlier step in the browser failed")
            for claim, step in tour.steps():
                try:
                    findings[claim] = ("tested", f"In Chromium, {step()}")
                except (AssertionError, Error) as error:
                    findings[claim] = ("failed", f"In Chromium: {str(error)[:400]}")
                    break
            browser.close()
            return findings


def _unchecked(why: str) -> Findings:
    return dict.fromkeys(CLAIMS, ("unchecked", f"Not tried in a browser: {why}."))


@contextmanager
def _server(folder: Path) -> Iterator[str]:
    options = ("--data", str(folder), "--port", "0", "--no-browser")
    command = (sys.executable, "-P", "-m", "decktop", "serve", *options)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            if not (ready := process.stdout.readline()):
                raise OSError("the server for the browser's checks did not start")
            yield ready.split()[-1]
        finally:
            process.kill()
