"""A move and a start-up with ten times the usual load, against an empty folder, by CPU time.

The load is one deal of 20,000 moves, 100,000 results and 1,000 designs. It needs Linux's /proc.
"""

import random
import statistics
import tempfile
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from benchmarks.measuring import cpu_ms, percentile
from benchmarks.records import fill
from decktop import patience
from decktop.games import GAMES
from decktop.hosts.server.garbage import Collector
from decktop.patience.library.stored_designs import DesignEntry, StoredDesigns
from decktop.patience.table.history import History
from decktop.runtime.table import Table, Watcher
from decktop.store import Store
from tests.launch import Server
from tests.tables import runtime_on

DESIGN = patience.catalogue()["klondike"].read_text("utf-8")
DRAW, UNDO = {"do": "play", "move": "stock"}, {"do": "undo"}
STARTS, MOVES = 5, 2000

Times = dict[str, list[float]]


def table_of(store: Store) -> Table:
    return runtime_on(store).lobby.table("patience", "klondike", {"design": DESIGN})


def prepare(folder: Path, moves: int, results: int, designs: int) -> None:
    chance = random.Random(1)
    with closing(Store(folder)) as store:
        fill(folder, results, games=60)
        for n in range(designs):
            entry = DesignEntry(f"yours.game-{n}", f"{n}.cardz", f"Game {n}", "Klondike", [], 52)
            StoredDesigns(store.db).save(entry, DESIGN.encode())
        table = table_of(store)
        table.apply_server_move({"do": "new", "deal": 1})
        for _ in range(moves):
            legal = [move for move in table.state.attempt.turn.moves if "found" not in move]
            table.apply_server_move({"do": "play", "move": chance.choice(legal)})
        assert len(table.state.attempt.past) == moves
        table.checkpoint()


def without_history(loaded: Path, empty: Path) -> None:
    """The same position on both sides, since what a move costs depends on it."""
    with closing(Store(loaded)) as store:
        state = table_of(store).state
    bare = state._replace(attempt=state.attempt._replace(past=History()), earlier=())
    with closing(Store(empty)) as store:
        dumped = GAMES["patience"].playable.dump(bare)
        store.set_aside.replace("patience", "klondike", 0, {"design": DESIGN}, dumped, False)


def start(folder: Path, times: Times) -> None:
    server = Server(folder).start()
    assert server.process
    threads = Path(f"/proc/{server.process.pid}/task")

    def note(what: str) -> None:
        spent = (int(file.read_text().split()[0]) for file in threads.glob("*/schedstat"))
        times[f"launch to {what}"].append(sum(spent) / 1e6)

    try:
        note("ready")
        with server.api() as api:
            api.get("tables/patience/klondike").raise_for_status()
            note("the resumed table")
            api.get("designs").raise_for_status()
            note("the list of designs")
            api.post("desktop/quit")
        server.process.wait()
    finally:
        server.kill()


def play(tables: list[Table], times: list[Times]) -> None:
    """In turn, so that both meet the same noise. Undoing all of it keeps the empty one short."""
    Collector()  # as in the server
    for table in tables:
        table.join(Watcher(lambda _: None))
    for name, move, count in [("a move", DRAW, 100), ("an undo", UNDO, 100)] * (MOVES // 100):
        for _ in range(count):
            for table, its in zip(tables, times, strict=True):
                its[name].append(cpu_ms(lambda: table.apply_server_move(move)))  # noqa: B023


def main() -> None:
    times: list[Times] = [defaultdict(list), defaultdict(list)]
    with tempfile.TemporaryDirectory() as scratch:
        folders = Path(scratch, "empty"), Path(scratch, "loaded")
        prepare(folders[1], 20_000, 100_000, 1000)
        without_history(folders[1], folders[0])
        for _ in range(STARTS):
            for folder, its in zip(folders, times, strict=True):
                start(folder, its)
        with closing(Store(folders[0])) as one, closing(Store(folders[1])) as other:
            play([table_of(one), table_of(other)], times)
    figures: dict[str, Callable[[list[float]], float]] = {
        "median": statistics.median,
        "p99": lambda each: percentile(each, 99),
        "worst": max,
    }
    for what in times[0]:
        for name, figure in [*figures.items()][: 1 if what.startswith("launch") else None]:
            empty, loaded = (figure(its[what]) for its in times)
            print(
                f"{what}, {name}: {empty:.2f} ms empty, {loaded:.2f} loaded, {loaded / empty:.2f} x"
            )


if __name__ == "__main__":
    main()
