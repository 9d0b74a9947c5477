"""Wakes and results, with Make 24's timed round as the game that asks for them."""

import json
from datetime import UTC, datetime

from decktop import make24
from tests.app import App
from tests.playing import hear, live, say

TABLE = "tables/make24/own"


class Player:
    def __init__(self, app):
        app.client.put(TABLE, json={"setup": {}})
        self._connecting = live(app, TABLE)

    def __enter__(self):
        self.socket = self._connecting.__enter__()
        self.table = hear(self.socket, "view")
        self.attend(True)
        return self

    def __exit__(self, *error):
        self._connecting.__exit__(*error)

    def attend(self, attending):
        say(self.socket, "attend", attending=attending)
        hear(self.socket, "time")

    def send(self, **move):
        say(self.socket, "move", after=self.table["moves"], move=move)

    def do(self, **move):
        self.send(**move)
        self.table = hear(self.socket, "view")

    def solution(self):
        return str(make24.solutions(value for value, _ in self.table["view"]["values"])[0])

    def score(self):
        self.do(do="type", text=self.solution())
        self.do(do="redraw")


def test_the_timer_ends_a_round_by_itself(app):
    with Player(app) as player:
        player.do(do="timed")
        app.now_ms += 119_990
        player.score()  # a move sets the timer afresh, now for ten real milliseconds
        app.now_ms += 10
        assert hear(player.socket, "view")["view"]["round"]["isOver"]


def test_a_late_move_does_not_count_even_if_the_timer_is_late_too(app):
    with Player(app) as player:
        player.do(do="timed")
        app.now_ms += 120_000
        player.send(do="type", text=player.solution())
        ended, refusal = (json.loads(player.socket.recv(timeout=10)) for _ in range(2))
    assert (ended["view"]["round"]["score"], refusal["reason"]) == (0, {"en": "Time is up."})


def test_a_round_goes_on_after_a_restart_and_is_recorded_once(tmp_path):
    with App(tmp_path) as app, Player(app) as player:
        player.do(do="timed")
        player.score()
        app.now_ms += 100_000
    with App(tmp_path) as app, Player(app) as player:
        assert player.table["now"] == 100_000
        app.now_ms += 20_000
        player.attend(False)
        assert hear(player.socket, "view")["view"]["round"]["isOver"]
    with App(tmp_path) as app, Player(app):
        assert [result["score"] for result in app.client.get("results/make24/timed").json()] == [1]


def test_the_best_ten_are_listed_with_their_dates(app):
    start = datetime.now(UTC).replace(microsecond=0)
    with Player(app) as player:
        for points in (1, 3, 0, 2) * 4:
            player.do(do="timed")
            for _ in range(points):
                player.score()
        player.do(do="normal")
    results = app.client.get("results/make24/timed").json()
    assert [result["score"] for result in results] == [3] * 4 + [2] * 4 + [1] * 2
    assert all(start <= datetime.fromisoformat(r["at"]) <= datetime.now(UTC) for r in results)
