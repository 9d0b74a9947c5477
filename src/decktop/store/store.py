"""The store as a whole, with the user's settings and results."""

import json
from pathlib import Path

from decktop.core.playable import Json
from decktop.store.database import connect
from decktop.store.designs import Designs
from decktop.store.drafts import Drafts
from decktop.store.results import Result, best_results
from decktop.store.rooms import Rooms
from decktop.store.set_aside import SetAside
from decktop.store.statistics import Statistics, all_statistics
from decktop.store.tables import Tables


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()
        self._db = connect(folder)
        self.tables = Tables(self._db)
        self.set_aside = SetAside(self._db)
        self.designs = Designs(self._db)
        self.drafts = Drafts(self._db)
        self.rooms = Rooms(self._db)

    def settings(self) -> dict[str, Json]:
        rows = self._db.execute("SELECT key, value FROM settings")
        return {key: json.loads(value) for key, value in rows}

    def save_setting(self, key: str, value: Json) -> None:
        with self._db as db:
            db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, json.dumps(value)))

    def best_results(self, game: str, board: str, count: int) -> list[Result]:
        return best_results(self._db, game, board, count)

    def statistics(self) -> list[Statistics]:
        return all_statistics(self._db)

    def close(self) -> None:
        self._db.close()
