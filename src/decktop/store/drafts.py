"""Designs that are being written in the studio, sound or not."""

import sqlite3


class Drafts:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
