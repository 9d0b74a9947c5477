"""What each game adds to the statistics, through real tables and a real store."""

import json
import sqlite3
import time
from datetime import datetime

import pytest

from decktop import hitotsu, make24
from decktop.core.playable import Move, Outcome, Refused, Woke
from decktop.games import GAMES
from decktop.hitotsu.table.embedded import EmbeddedHitotsu
from decktop.make24.hand import value_of
from decktop.store import Store
from decktop.store.database import FILE_NAME
from decktop.store.outcomes import COLUMNS, merge_outcome
from tests.tables import LATER, runtime_on

WIN, LOSE, ON = "stock>good", "stock>bad", "stock>aside"


def choice(name="Choice", **scoring):
    """One move wins and another loses. A third scores a point and plays on."""
    piles = [{"type": "Tableau", "name": name} for name in ("stock", "good", "bad", "aside")]
    design = {
        "name": name,
        "decks": [{"suits": ["Hearts"]}],
        "depots": [*piles, {"type": "Stock", "name": "pack", "offTable": True}],
        "dealRules": [{"kind": "dealGroup", "to": "stock", "faceUp": 13}],
        "winCondition": {"kind": "expr", "when": "!empty(good)"},
        "lossCondition": {"kind": "expr", "when": "!empty(bad)"},
        "scoring": {"value": "count(aside)", **scoring},
    }
    return {"design": json.dumps(design)}


def as_json(move):
    if isinstance(move, str):
        return {"do": "play", "move": move} if ">" in move else {"do": move}
    return move


class Player:
    """Opens the table afresh for every move, so that its log is replayed again and again."""

    def __init__(self, folder, setup):
        self.store, self.setup = Store(folder), setup

    @property
    def table(self):
        return runtime_on(self.store).lobby.table("patience", "own", self.setup)

    def do(self, *moves):
        for move in moves:
            self.table.apply_server_move(as_json(move))
        return self

    @property
    def figures(self):
        (figures,) = self.store.statistics()
        return figures

    @property
    def results(self):
        return "".join(p.result[0] for each in self.store.statistics() for p in each.recent)


@pytest.fixture
def sit(tmp_path):
    players = []

    def sit(setup=None):
        players.append(Player(tmp_path / str(len(players)), setup or choice()))
        return players[-1]

    yield sit
    for player in players:
        player.store.close()


HELPED = {"do": "play", "move": ON, "byComputer": True}


@pytest.mark.parametrize(
    ("moves", "results"),
    [
        (["new", "restart", ON], ""),
        ([ON, "new"], "l"),
        ([ON, "restart", WIN], "lw"),
        ([ON, "undo", "new"], "l"),
        ([ON, "new", "undo"], ""),
        ([ON, "new", "new", "undo"], "l"),
        ([ON, "new", "undo", "redo"], "l"),
        ([ON, "restart", "undo", WIN], "w"),
        ([ON, "new", ON, "undo", "undo", "new"], "l"),
        ([LOSE, "new"], "l"),
        ([LOSE, "undo"], ""),
        ([LOSE, "undo", "redo"], "l"),
        ([LOSE, "new", "undo"], "l"),
        ([LOSE, "undo", WIN], "w"),
        ([WIN, "undo", "redo", "undo", WIN, "new"], "w"),
        ([WIN, "undo", LOSE, "undo", "new"], "w"),
        ([WIN, "restart", WIN], "ww"),
        ([ON, "new", WIN, "undo", "undo", "redo"], "lw"),
        ([WIN, "new", WIN, "undo", "undo", "restart", WIN], "www"),
        ([HELPED, WIN], "a"),
        ([HELPED, "undo", "restart", WIN], "la"),
        ([ON, "restart", HELPED, "undo", "undo", WIN], "a"),
        ([WIN, "undo", HELPED, WIN], "w"),
        ([HELPED, "new", WIN], "lw"),
    ],
)
def test_how_a_patience_deal_counts(sit, moves, results):
    assert sit().do(*moves).results == results


def test_streaks_and_bests(sit):
    player = sit().do(ON, WIN, "new", ON, ON, WIN, "new", ON, WIN, "new", LOSE, "new", ON, WIN)
    assert player.figures[3:12] == ("Choice", 5, 4, 1, 3, 2, False, 0, 2)
    player.do("new", HELPED, ON, ON, ON, WIN)
    assert player.figures[4:9] == (6, 4, 0, 3, 2)
    player.do("new", WIN, "undo", ON, ON, ON, WIN)
    assert (player.figures.won, player.figures.best_score, player.figures.fewest_moves) == (5, 3, 1)


@pytest.mark.parametrize(
    ("scoring", "moves", "best"),
    [
        ({}, [ON, LOSE], None),
        ({"keep": "Over"}, [ON, LOSE], 1),
        ({"keep": "Over"}, [ON, LOSE, "undo", "undo", WIN], 0),
        ({"keep": "Over"}, [ON, ON, "new"], 2),
        ({"keep": "Over"}, [HELPED, LOSE], None),
        ({"better": "Low"}, [ON, ON, WIN, "new", ON, WIN, "new", LOSE], 1),
        ({"better": "Low", "keep": "Over"}, [ON, ON, LOSE, "new", ON, "new"], 2),
    ],
)
def test_the_best_score_goes_by_better_and_keep(sit, scoring, moves, best):
    assert sit(setup=choice(**scoring)).do(*moves).figures.best_score == best


def test_some_tables_keep_no_records(sit):
    assert sit(setup=choice() | {"keepsRecords": False}).do(WIN, "new", ON, "new").results == ""
    endless = json.loads(choice()["design"])
    del endless["winCondition"]
    assert sit(setup={"design": json.dumps(endless)}).do(LOSE, "new", ON, "new").results == ""


def test_a_save_from_before_the_statistics_counts_each_deal_once(sit):
    game, player = GAMES["patience"].playable, sit().do(ON, "restart", ON)
    saved = game.dump(player.table.state) | {"version": 1}
    for part in (saved, saved["attempt"], *saved["earlier"]):
        for key in ("id", "lastId", "shuffle", "keepsRecords"):
            part.pop(key, None)
    state = game.load(saved, LATER)
    (lost,) = game.update(state, Move(0, {"do": "new"}), 0).requests
    assert lost.id == game.load(saved, LATER).attempt.id != state.earlier[0].id


def test_a_result_that_cannot_be_written_takes_its_move_with_it(sit):
    player = sit()
    with sqlite3.connect(player.store.folder / FILE_NAME) as db:
        db.execute("CREATE TRIGGER f BEFORE INSERT ON outcomes BEGIN SELECT RAISE(FAIL, ''); END")
    db.close()
    with pytest.raises(Refused, match="could not be saved"):
        player.do(WIN)
    assert player.table.message(0)["view"]["moves"] == 0


def test_merging_older_rows_doubles_nothing_and_undoes_nothing(sit):
    player, other = sit().do(WIN, "new", ON, "new"), sit().do(LOSE)
    ours, theirs = (sqlite3.connect(each.store.folder / FILE_NAME) for each in (player, other))
    select = f"SELECT {', '.join(COLUMNS)} FROM outcomes"
    older = ours.execute(select).fetchall()
    player.do("undo")
    for db, rows in [(ours, older), (theirs, older), (theirs, ours.execute(select).fetchall())]:
        with db:
            for row in rows * 2:
                merge_outcome(db, row)
    assert (player.results, other.results) == ("w", "wl")
    ours.close()
    theirs.close()


def set_clock_back(monkeypatch):
    class Earlier(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.fromtimestamp(time.time_ns() / 1e9, tz)

    true_ns = time.time_ns
    monkeypatch.setattr(time, "time_ns", lambda: true_ns() - 3600 * 10**9)
    monkeypatch.setattr("decktop.store.outcomes.datetime", Earlier)


def test_a_streak_is_in_the_order_of_play_whatever_the_clock_says(sit, monkeypatch):
    player = sit().do(LOSE)
    set_clock_back(monkeypatch)
    (figures,) = player.do("new", WIN, "new", WIN, "new", WIN).store.statistics()
    assert (player.results, figures.streak, figures.longest_streak) == ("lwww", 3, 3)
    assert figures.recent[1].at < figures.recent[0].at


def test_a_loss_undone_after_the_clock_went_back_stays_undone_in_a_merge(sit, monkeypatch):
    player = sit().do(WIN, "new", LOSE)
    db = sqlite3.connect(player.store.folder / FILE_NAME)
    older = db.execute(f"SELECT {', '.join(COLUMNS)} FROM outcomes").fetchall()
    set_clock_back(monkeypatch)
    player.do("undo")
    with db:
        for row in older:
            merge_outcome(db, row)
    db.close()
    assert player.results == "w"


def served(app, game, setup):
    """Plays at a table, through the routes. A move may be a function of the view."""
    api, table = app.client, f"tables/{game}/own"
    api.put(table, json={"setup": setup})

    def do(*moves):
        for move in moves:
            now = api.get(table).json()
            made = move(now["view"]) if callable(move) else as_json(move)
            answer = api.post(f"{table}/moves", json={"after": now["moves"], "move": made})
            answer.raise_for_status()
        (figures,) = api.get("statistics").json()
        return figures | {"results": "".join(each["result"][0] for each in figures["recent"])}

    return do


def test_make_24_counts_hands_and_takes_its_best_score_from_timed_rounds(app):
    def solve(view):
        return {"do": "type", "text": str(make24.solutions(map(value_of, view["cards"]))[0])}

    do = served(app, "make24", {})
    merge = {"do": "merge", "first": 0, "operator": "+", "second": 1}
    figures = do("redraw", merge, "redraw", "hint", solve, "redraw", merge, "undo", solve)
    assert (figures["results"], figures["fewestMoves"], figures["bestScore"]) == ("law", 2, None)
    daily = {"do": "daily", "day": "2026-01-01"}
    assert do(daily, solve, daily, solve)["results"] == "laww"
    assert do("timed", solve, "redraw", solve, "normal")["bestScore"] == 2


def test_pairs_counts_each_size_of_deal():
    game, ended = GAMES["pairs"].playable, []
    state = game.start({}, 1).state
    for now, item in enumerate(["new", 0, "new", 0, 1, "new", *range(16), "new"]):
        flip = item != "new" and {"do": "flip", "card": state.model.board.order.index(item)}
        state, _, requests = game.update(state, Move(0, flip or {"do": "new"}), now)
        ended += [each for each in requests if isinstance(each, Outcome)]
    assert [(each.title, each.result, each.moves, each.time_ms) for each in ended] == [
        ("Pairs, 16 cards", "lost", 1, 2),
        ("Pairs, 16 cards", "won", 8, 15),
    ]


def hitotsu_game(game, setup, moves=1000):
    """The person plays as a computer would, a second a move."""
    state, ended, made = game.start(setup, 7).state, [], 0
    for now in range(1000, 1000 * moves, 1000):
        match = state.match
        if match.game.phase == "over":
            break
        if match.is_between_hands:
            event = Move(0, {"do": "next"})
        elif match.game.computers[match.game.to_play]:
            event = Woke("computer")
        else:
            move, made = hitotsu.hitotsu_computer(match.game), made + 1
            event = Move(0, {"do": "play", "at": match.at, "move": move})
        state, _, requests = game.update(state, event, now)
        state = game.load(json.loads(json.dumps(game.dump(state))), now) if now == 9000 else state
        ended += requests
    ended += game.update(state, Move(0, {"do": "again"}), now).requests
    return state.match.game, made, [each for each in ended if isinstance(each, Outcome)]


def test_hitotsu_counts_the_persons_games_but_not_a_guests():
    table, results = GAMES["hitotsu"].playable, set()
    for seed, size in [(1, 200), *((seed, 1) for seed in range(6))]:
        game, made, (ended,) = hitotsu_game(
            table, {"players": ["A", "B"], "seed": seed, "size": size}
        )
        is_won = 0 in hitotsu.hitotsu_winners(game)
        assert (ended.result, ended.moves) == ("won" if is_won else "lost", made)
        assert ended.score == (game.scores[0] if is_won else None)
        assert ended.title == ("Hitotsu" if size == 1 else "Hitotsu to 200")
        results.add(ended.result)
    assert results == {"won", "lost"}
    assert [each.result for each in hitotsu_game(table, {}, moves=8)[2]] == ["lost"]
    assert hitotsu_game(table, {"computers": [True] * 4})[2] == []
    assert hitotsu_game(EmbeddedHitotsu(), {})[2] == []


def test_the_routes_give_figures_and_a_file_for_a_spreadsheet(app):
    figures = served(app, "patience", choice('=1+1, "Ré"'))(ON, WIN)
    assert (figures["name"], figures["won"], figures["recent"][0]["moves"]) == ("own", 1, 2)
    file = app.client.get("statistics.csv").content
    assert file.startswith(b'\xef\xbb\xbf"Game","Played"')
    assert file.decode().split("\r\n")[1] == '"\'=1+1, ""Ré""",1,1,100,1,1,1,0,2'
