"""Kills the server at random moments during all four games, and looks for anything lost or doubled.

Each game is followed here by its pure rules, from the moves that the server acknowledged. After a
kill the server must show the same table and the same statistics. Run as
`python -m benchmarks.kills [KILLS]`.
"""

import asyncio
import random
import sqlite3
import sys
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Any

import httpx

from benchmarks.serving import scratch_server
from decktop import make24, patience
from decktop.core.playable import Json, Move, Outcome, Record, Refused, Resumed, Withdraw
from decktop.games import GAMES
from decktop.pairs.core import face_of, is_matched
from decktop.pairs.scores import Scores
from decktop.store import Store
from decktop.store.database import FILE_NAME
from tests.launch import Server
from tests.tables import runtime_on

WIN = Path(__file__).parent.parent / "tests/patience/winning_lines/golf.txt"
SETUPS = {
    "patience": {"design": patience.catalogue()["golf"].read_text("utf-8")},
    "hitotsu": {"players": ["Ann", "Bo"], "computers": [False, False]},
    "make24": {},
    "pairs": {},
}


class Twin:
    """One table, as the acknowledged moves leave it. No page attends, so its time stays at 0."""

    def __init__(self, game: str, state: Any, chance: random.Random) -> None:
        self.game, self.url, self.state, self.chance = game, f"tables/{game}/own", state, chance
        self.rules = GAMES[game].playable
        self.moves = self.records = 0
        self.outcomes: dict[str, str] = {}
        self.unanswered: Json = None
        self._script: Iterator[Json] = getattr(self, f"_{game}")()

    def seen(self, view: Json) -> Json:
        """Pairs' best scores come from its host, which is not followed here."""
        return {key: value for key, value in view.items() if key not in ("best", "installed")}

    @property
    def view(self) -> Json:
        return self.seen(self.rules.view(self.state, 0))

    def play(self, api: httpx.Client) -> None:
        self.unanswered = self.unanswered or next(self._script)
        answer = api.post(f"{self.url}/moves", json={"after": self.moves, "move": self.unanswered})
        answer.raise_for_status()
        self._follow()
        assert self.seen(answer.json()["view"]) == self.view, f"{self.game} went its own way"

    def _follow(self) -> None:
        self.state, _, requests = self.rules.update(self.state, Move(0, self.unanswered), 0)
        self.moves, self.unanswered = self.moves + 1, None
        for request in requests:
            self.records += isinstance(request, Record)
            if isinstance(request, Outcome | Withdraw) and self.outcomes.get(request.id) != "won":
                self.outcomes[request.id] = getattr(request, "result", "")

    def resume(self, api: httpx.Client) -> bool:
        """Whether a move had been saved but not answered. Sending it again must not double it."""
        table = api.get(self.url).raise_for_status().json()
        is_ahead = bool(self.unanswered) and table["moves"] == self.moves + 1
        if is_ahead:
            again = {"after": self.moves, "move": self.unanswered}
            assert api.post(f"{self.url}/moves", json=again).status_code == 409
            self._follow()
        self.state = self.rules.update(self.state, Resumed(), 0).state
        assert table["moves"] == self.moves, f"{self.game}: {table['moves']} of {self.moves} moves"
        assert self.seen(table["view"]) == self.view, f"{self.game} resumed elsewhere"
        if self.unanswered:
            try:
                self.rules.update(self.state, Move(0, self.unanswered), 0)
            except Refused:  # resuming covers a hand in Hitotsu, and turns back a miss in Pairs
                self.unanswered = None
        return is_ahead

    def _patience(self) -> Iterator[Json]:
        deal, *line = WIN.read_text("utf-8").split()
        while True:
            yield {"do": "new", "deal": int(deal)}
            for move in line[: self.chance.choice([5, None])]:
                yield {"do": "play", "move": move}
                if self.chance.random() < 0.1:
                    yield from ({"do": "undo"}, {"do": "redo"})

    def _hitotsu(self) -> Iterator[Json]:
        while True:
            view = self.view
            if view["passTo"] is not None:
                yield {"do": "reveal", "seat": view["passTo"]}
            elif moves := [move for move in view["legal"] if "play" in move] or view["legal"]:
                yield {"do": "play", "at": view["at"], "move": self.chance.choice(moves)}
            else:
                yield {"do": "again"}

    def _make24(self) -> Iterator[Json]:
        for hand in count():
            yield {"do": "redraw" if hand % 3 else "timed"}
            numbers = (value for value, _ in self.view["values"])
            yield {"do": "type", "text": str(make24.solutions(numbers)[0])}

    def _pairs(self) -> Iterator[Json]:
        while True:
            board = self.state.model.board
            left = [card for card in range(len(board.order)) if not is_matched(board, card)]
            for card in sorted(left, key=lambda card: face_of(board, card)):
                yield {"do": "flip", "card": card}
            yield {"do": "new"}


async def seated(folder: Path, chance: random.Random) -> list[Twin]:
    with closing(Store(folder)) as store:
        lobby = runtime_on(store).lobby
        return [Twin(game, lobby.table(game, "own", SETUPS[game]).state, chance) for game in SETUPS]


def check_records(server: Server, api: httpx.Client, twins: list[Twin]) -> None:
    counted = {row["game"]: (row["played"], row["won"]) for row in api.get("statistics").json()}
    for twin in twins:
        results = Counter(filter(None, twin.outcomes.values()))
        expected = results.total(), results["won"]
        assert counted.get(twin.game, (0, 0)) == expected, f"{twin.game}: {counted}, {expected}"
    with closing(sqlite3.connect(server.data / FILE_NAME)) as db:
        (records,) = db.execute("SELECT count(*) FROM results").fetchone()
    assert records == sum(twin.records for twin in twins), "a timed round was lost or doubled"
    assert not [*server.data.rglob("*amaged*")], "a kill was taken for damage"


def run(server: Server, kills: int, seconds: float = 0.4) -> tuple[list[Twin], int]:
    """The tables, and how many kills fell between a move's commit and its answer."""
    chance, unanswered = random.Random(), 0
    twins = asyncio.run(seated(server.data, chance))
    for kill in range(kills + 1):
        with server.start().api() as api:
            unanswered += sum(twin.resume(api) for twin in twins)
            check_records(server, api, twins)
            if kill < kills:
                assert server.process
                killer = threading.Timer(chance.uniform(0, seconds), server.process.kill)
                killer.start()
                with suppress(httpx.TransportError):
                    while True:
                        chance.choice(twins).play(api)
                killer.join()
        server.kill()
    return twins, unanswered


def main(kills: int) -> None:
    with scratch_server() as server:
        twins, unanswered = run(server, kills)
        with closing(sqlite3.connect(server.data / FILE_NAME)) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert bool(Scores(server.data / "Pairs").read()) == ("won" in twins[-1].outcomes.values())
    print(f"{kills} kills, {unanswered} between a commit and its answer: nothing lost or doubled")
    for twin in twins:
        wins = [*twin.outcomes.values()].count("won")
        print(f"{twin.game}: {twin.moves:,} moves, {wins} wins, {twin.records} timed rounds")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
