"""Jobs for the runner's tests, in a module that workers can import."""

import os
import time

from decktop.workers import is_cancelled


def die_once_on_seven(marker, item):
    if item == 7 and not marker.exists():
        marker.touch()
        os._exit(1)
    return -item


def die_on_seven(item):
    return os._exit(1) if item == 7 else item


def linger(folder, item):
    """The first item is done once the second is under way, and that lasts until cancelled."""
    if item:
        (folder / "begun").touch()
    while not is_cancelled() and (item or not (folder / "begun").exists()):
        time.sleep(0.01)
    if item:
        (folder / "cancelled").touch()
