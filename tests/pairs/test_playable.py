"""Pairs as the table sees it: JSON in, requests and a view out."""

import json

import pytest

from decktop.core.playable import (
    Ask,
    Cancel,
    Move,
    Outcome,
    Refused,
    Reply,
    Resumed,
    SetAside,
    Wake,
    Woke,
)
from decktop.pairs.claims import invariants
from decktop.pairs.packs.bundled import BUNDLED
from decktop.pairs.playable import Pairs

FACES = [{"name": name, "image": f"{name}.png"} for name in ("buoy", "tug", "gull")]
HARBOUR = {"name": "Harbour", "pairs": 2, "faces": FACES}


class Table:
    """Saves and loads the game at every event, as a restart would."""

    def __init__(self):
        self.game, self.now, self.outcomes = Pairs(), 0, []
        self.state, _, self.requests = self.game.start({}, 5)

    def send(self, event):
        state, _, requests = self.game.update(self.state, event, self.now)
        self.requests = tuple(each for each in requests if not isinstance(each, Outcome))
        self.outcomes += [each for each in requests if isinstance(each, Outcome)]
        self.state = self.game.load(json.loads(json.dumps(self.game.dump(state))), self.now)
        assert self.state == state
        return self.requests

    def do(self, name, **more):
        self.now += 100
        return self.send(Move(0, {"do": name, **more}))

    def turn(self, *items):
        for item in items:
            self.do("flip", card=self.state.model.board.order.index(item))
        return self.requests

    def load(self, ask, manifest):
        for image in self.send(Reply(ask.id, manifest)):
            self.send(Reply(image.id, {"picture": f"/{image.work['face']}"}))

    @property
    def view(self):
        return self.game.view(self.state, 0)


@pytest.fixture
def table():
    return Table()


def test_it_opens_on_shapes_face_down(table):
    assert table.requests == (Ask(0, {"kind": "read_scores"}), Ask(1, {"kind": "list"}))
    assert table.view == {
        "pack": {"name": "Shapes", "source": "bundled:shapes"},
        "deal": 1,
        "cards": [{"state": "down"}] * 16,
        "pairs": 8,
        "moves": 0,
        "clock": {"spent": 0, "since": None},
        "isWon": False,
        "best": None,
        "loading": None,
        "error": None,
        "leftOut": None,
        "hasSetAside": False,
        "bundled": [
            {"name": "Shapes", "source": "bundled:shapes"},
            {"name": "Patterns", "source": "bundled:patterns"},
        ],
        "photos": [],
        "installed": [],
        "delay": 1000,
    }
    assert table.game.dump(table.state)["version"] == 2


def test_a_dump_of_the_first_release_keeps_its_scores_by_pack_and_size(table):
    table.load(table.do("open", text="/harbour")[-1], HARBOUR)
    saved = table.game.dump(table.state)
    for part in ("board", "load"):
        manifest = saved["model"][part]["pack"]["manifest"]
        del manifest["score_key"], manifest["is_sample"], manifest["left_out"]
    old = {"version": 1, "model": saved["model"], "asked": saved["asked"]}
    assert table.game.load(old, table.now).model.board == table.state.model.board


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("version", 3, "version"),
        ("asked", {}, "not what is awaited"),
        ("asked.0", "read", "state.asked.0"),
        ("model.seed", -1, "bad count"),
        ("model.delay", 0, "bad delay"),
        ("model.list_id", 7, "are awaited"),
        ("model.ledger.next_id", 1, "was issued"),
        ("model.ledger.next_id", 2**70, "bad count"),
        ("model.load.stage", 2, "exactly while it runs"),
        ("model.board.order", [0] * 16, "no card repeats"),
        ("model.board.left", [1, 2], "more pairs found"),
        ("model.board.started_at", 1, "bad time"),
        ("model.board.pack.manifest.pairs", 2**40, "too many"),
    ],
)
def test_a_dump_that_play_cannot_reach_is_refused(table, path, value, cause):
    saved = part = table.game.dump(table.state)
    *within, last = path.split(".")
    for key in within:
        part = part[key]
    part[last] = value
    with pytest.raises(Refused, match=cause):
        table.game.load(saved, 0)


def test_the_opening_pack_is_what_the_proof_assumes(table):
    pack = table.state.model.board.pack
    assert invariants.can_be_dealt(pack.manifest)
    assert invariants.has_every_picture(pack)


@pytest.mark.parametrize("setup", [None, [], "", {"pack": "x"}])
def test_a_setup_is_refused(setup):
    with pytest.raises(Refused):
        Pairs().start(setup, 1)


@pytest.mark.parametrize(
    "move",
    [
        None,
        {"do": "win"},
        {"do": "flip"},
        {"do": "flip", "card": True},
        {"do": "flip", "card": "1"},
        {"do": "open", "text": 3},
        {"do": "open", "text": "/" * 5000},
        {"do": "open", "text": "/\ud800"},
        {"do": "delay", "ms": 199},
        {"do": "delay", "ms": 10_001},
    ],
)
def test_a_malformed_move_is_refused(table, move):
    with pytest.raises(Refused):
        table.send(Move(0, move))


@pytest.mark.parametrize("card", [-1, 16, 10**30])
def test_a_click_on_no_card_does_nothing(table, card):
    before = table.state
    assert (table.do("flip", card=card), table.state) == ((), before)


def test_a_mismatch_shows_until_its_wake_even_across_a_restart(table):
    table.do("delay", ms=300)
    (wake,) = table.turn(0, 2)
    assert wake.at_ms == table.now + 300
    assert table.view["clock"] == {"spent": 0, "since": 200}
    faces = {(face["name"], face["picture"]) for face in BUNDLED["bundled:shapes"]["faces"]}
    shown = {(c["name"], c["picture"]) for c in table.view["cards"] if c["state"] == "up"}
    assert len(shown & faces) == 2
    assert [each for each in table.send(Resumed()) if isinstance(each, Wake)] == [wake]
    table.send(Woke(json.loads(json.dumps(wake.token))))
    assert table.view["cards"] == [{"state": "down"}] * 16


def test_a_win_is_shown_and_written_once_the_file_is_read(table):
    assert table.turn(*range(16)) == ()
    assert {card["state"] for card in table.view["cards"]} == {"matched"}
    assert (table.view["isWon"], table.view["clock"]) == (True, {"spent": 1500, "since": None})
    on_file = {"source": "bundled:shapes", "moves": 20, "ms": 900}
    (write,) = table.send(Reply(0, {"entries": [on_file]}))
    assert write.work == {"kind": "write_scores", "entries": [on_file | {"moves": 8}]}
    assert table.view["best"] == {"moves": 8, "ms": 900}
    table.send(Reply(write.id, {}))
    read = table.send(Resumed())[-1]
    assert [each.work for each in table.send(Reply(read.id, {"entries": []}))] == [write.work]


def test_after_a_failed_read_a_win_reads_again_and_writes_nothing(table):
    table.send(Reply(0, {"error": "No access."}))
    assert table.view["error"] == "No access."
    assert [each.work for each in table.turn(*range(16))] == [{"kind": "read_scores"}]


def test_a_pack_loads_while_play_goes_on(table):
    (ask,) = table.do("open", text="  https://example.test/harbour ")
    source = "https://example.test/harbour"
    assert ask.work == {"kind": "manifest", "source": source}
    assert table.view["loading"] == {"source": source, "ready": 0, "total": None}
    images = table.send(Reply(ask.id, HARBOUR))
    assert images[1].work == {"kind": "image", "source": source, "face": "tug", "image": "tug.png"}
    table.turn(0, 1)
    for ready, image in enumerate(reversed(images)):
        assert table.view["loading"] == {"source": source, "ready": ready, "total": 3}
        assert table.view["moves"] == 1
        table.send(Reply(image.id, {"picture": f"/{image.work['face']}"}))
    assert (table.view["pack"]["name"], table.view["loading"]) == ("Harbour", None)
    table.turn(0, 1, 2, 3)
    assert all(card["picture"] == f"/{card['name']}" for card in table.view["cards"])


@pytest.mark.parametrize("answer", [{"error": "Dots is missing."}, {}, None])
def test_a_failed_image_calls_off_the_rest(table, answer):
    first, *rest = table.do("pack", source="bundled:patterns")
    assert table.send(Reply(first.id, answer)) == tuple(Cancel(ask.id) for ask in rest)
    assert (table.view["deal"], table.view["loading"]) == (1, None)
    assert table.view["error"]


def test_resuming_asks_again_for_just_what_is_awaited(table):
    read, _ = table.requests
    table.send(Reply(1, {"packs": []}))
    first, *rest = table.do("pack", source="bundled:patterns")
    table.send(Reply(first.id, {"picture": "/a"}))
    assert table.send(Resumed()) == (read, *rest)
    table.do("cancel")
    before = table.state
    assert (table.send(Reply(rest[0].id, {"picture": "/b"})), table.state) == ((), before)


def test_the_menu_offers_what_was_listed(table):
    packs = [{"name": "Harbour", "source": "/packs/Harbour"}]
    assert table.do("pack", source="/packs/Harbour") == ()
    assert table.view["error"]
    table.send(Reply(1, {"packs": packs}))
    assert table.view["installed"] == packs
    assert table.do("pack", source="/packs/Harbour")[0].work["kind"] == "manifest"
    assert table.do("menu")[0].work == {"kind": "list"}
    assert table.do("reveal")[0].work == {"kind": "reveal"}


@pytest.mark.parametrize(("items", "is_kept"), [((), 0), ((0,), 0), ((0, 2), 1), (range(16), 0)])
def test_only_a_game_begun_and_unfinished_is_set_aside(table, items, is_kept):
    table.turn(*items)
    assert table.do("new").count(SetAside()) == table.view["hasSetAside"] == is_kept
    table.turn(*items)
    table.load(table.do("open", text="/harbour")[-1], HARBOUR)
    assert table.requests.count(SetAside()) == table.view["hasSetAside"] == is_kept


def test_new_game_draws_a_fresh_sample_or_else_deals_the_last_again(table):
    sample = HARBOUR | {"is_sample": True}
    table.load(*table.do("open", text="/harbour"), sample)
    (ask,) = table.do("new")
    assert (ask.work, table.view["deal"]) == ({"kind": "manifest", "source": "/harbour"}, 2)
    table.load(ask, sample | {"name": "Others"})
    assert (table.view["pack"]["name"], table.view["deal"]) == ("Others", 3)
    table.send(Reply(table.do("new")[0].id, {"error": "Unplugged."}))
    assert (table.view["error"], table.view["deal"]) == ("Unplugged.", 4)
    table.do("new")
    table.send(Reply(table.do("open", text="/mistyped")[-1].id, {"error": "No such folder."}))
    assert table.view["deal"] == 4


def test_a_best_belongs_to_one_pack_at_one_size(table):
    table.send(Reply(0, {"entries": []}))
    table.load(*table.do("open", text="/harbour/"), HARBOUR | {"source": "/harbour"})
    (write,) = table.turn(*range(4))
    assert write.work["entries"] == [{"source": "/harbour", "pairs": 2, "moves": 2, "ms": 300}]
    for pairs, best in [(3, None), (2, {"moves": 2, "ms": 300})]:
        table.load(*table.do("open", text="/harbour"), HARBOUR | {"pairs": pairs})
        assert table.view["best"] == best


@pytest.mark.parametrize(("pairs", "best"), [(2, {"moves": 2, "ms": 900}), (3, None)])
def test_a_record_without_a_size_counts_where_it_is_possible(table, pairs, best):
    table.send(Reply(0, {"entries": [{"source": "/harbour", "moves": 2, "ms": 900}]}))
    table.load(*table.do("open", text="/harbour"), HARBOUR | {"pairs": pairs})
    assert table.view["best"] == best


def test_text_that_is_no_address_only_shows_an_error(table):
    assert table.do("open", text="harbour") == ()
    assert table.view["error"]
