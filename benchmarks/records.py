"""Reading the statistics, and making moves, with none and with 100,000 results in the store."""

import random
import sqlite3
import statistics
import tempfile
from contextlib import closing
from pathlib import Path

from benchmarks.measuring import cpu_ms
from decktop import patience
from decktop.core.playable import deal_id
from decktop.store import Store
from decktop.store.database import FILE_NAME
from decktop.store.outcomes import merge_outcome
from tests.tables import runtime_on


def fill(folder: Path, results: int, games: int) -> None:
    chance = random.Random(1)
    rows = (
        (
            *(deal_id(n), "patience", f"game-{n % games}", "", f"Game {n % games}"),
            *(chance.choice(["won", "lost"]), chance.randrange(500), False),
            *(chance.randrange(10**6), chance.randrange(200), at, at, False, n),
        )
        for n in range(results)
        for at in [f"2020-01-01T00:00:00.{n:06}+00:00"]
    )
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        for row in rows:
            merge_outcome(db, row)


def measure(results: int, games: int) -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        fill(Path(folder), results, games)
        reading = statistics.median(cpu_ms(store.statistics) for _ in range(9))
        setup = {"design": patience.catalogue()["klondike"].read_text("utf-8")}
        table = runtime_on(store).lobby.table("patience", "game-0", setup)
        rounds = [
            (
                cpu_ms(lambda: table.apply_server_move({"do": "play", "move": "stock"})),
                cpu_ms(lambda: table.apply_server_move({"do": "new"})),
            )
            for _ in range(500)
        ]
        move, loss = map(statistics.median, zip(*rounds, strict=True))
    print(
        f"{results:>7,} results in {games:>2} games: reading {reading:.1f} ms, "
        f"a move {move:.2f} ms, giving up {loss:.2f} ms"
    )


if __name__ == "__main__":
    for size in [(0, 1), (100_000, 1), (100_000, 60)]:
        measure(*size)
