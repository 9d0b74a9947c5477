"""Tables, records, saved games and downloads under house rules."""

import json
import shutil

import pytest

from decktop import patience
from tests.app import App
from tests.playing import move, save, view
from tests.release import RELEASES

TABLE = "tables/patience/klondike"


@pytest.fixture
def api(app):
    return app.client


def read(api, id, *settings):
    return api.get(f"designs/{id}", params={"set": settings}).raise_for_status().json()


def choose(api, *settings, id="klondike", is_now=True):
    setup = {"design": read(api, id, *settings)["text"], "isChosenNow": is_now}
    return api.put(f"tables/patience/{id}", json={"setup": setup}).json()["view"]


def do(api, command, table=TABLE, **details):
    return move(api, table, {"do": command, **details}).raise_for_status().json()["view"]


def tap(api, table=TABLE):
    return do(api, "play", table, move="stock")


def test_choices_lead_to_the_table_of_the_nearest_variant(api):
    vegas = read(api, "klondike", "draw=3", "scoring=vegas")
    layout = vegas["preview"]["layout"]
    assert (vegas["id"], layout["houseRules"]) == ("klondike-draw-three", "scoring=vegas")
    assert layout["title"] == "Klondike (draw three, Vegas scoring)"
    assert "Vegas lets you go through the stock <strong>three times" in layout["rules"]["en"]
    assert read(api, "klondike-draw-three", "draw=1") == read(api, "klondike")
    assert read(api, "spider-one-suit", "suits=4") == read(api, "spider-four-suits")
    refusal = api.get("designs/klondike?set=draw=9")
    assert (refusal.status_code, "one of 1, 3" in refusal.text) == (422, True)


def test_house_rules_apply_from_the_next_deal_and_have_their_own_records(api):
    choose(api)
    tap(api)
    waiting = choose(api, "passes=1")
    assert (waiting["redeals"], waiting["nextRules"]) == ("unlimited", "Klondike (one pass)")
    assert do(api, "new")["redeals"] == 0
    tap(api)
    assert do(api, "new", options={"passes": 3})["redeals"] == 2
    assert choose(api, "passes=1", is_now=False)["redeals"] == 2
    assert do(api, "new")["redeals"] == 0
    assert not move(api, TABLE, {"do": "new", "options": {"passes": 9}}).is_success
    rows = [(row["title"], row["variant"], row["played"]) for row in api.get("statistics").json()]
    assert rows == [("Klondike", "", 1), ("Klondike (one pass)", "passes=1", 1)]


def test_the_balance_runs_on_through_undo_other_rules_and_a_saved_game(api, tmp_path):
    assert choose(api)["balance"] is None
    assert choose(api, "scoring=vegas")["balance"] == -52
    deal = next(n for n in range(99) if home(patience.load("klondike").deal(n)))
    assert do(api, "new", deal=deal)["balance"] == -104
    won = do(api, "play", move=home(patience.load("klondike").deal(deal)))
    assert (won["score"], won["balance"]) == (-47, -99)
    assert do(api, "new")["balance"] == -151
    assert do(api, "undo")["balance"] == -99
    assert do(api, "new", options={"passes": 3})["balance"] == -52
    assert do(api, "new")["balance"] == -151
    resumed = do(api, "new", deal=deal, resumes=True)
    assert (resumed["score"], resumed["balance"]) == (-47, -151)
    with App(tmp_path / "other") as other:
        other.client.post("saved-games?file=game", content=save(api, TABLE)).raise_for_status()
        assert view(other.client, TABLE)["balance"] == -151
    assert do(api, "clearBalance")["balance"] == -47


def test_an_untouched_saved_game_keeps_its_rules_at_a_table_that_has_others(api, tmp_path):
    choose(api, "passes=1")
    with App(tmp_path / "other") as other:
        other.client.post("saved-games?file=game", content=save(api, TABLE)).raise_for_status()
        opened = choose(other.client, is_now=False)
    assert (opened["layout"]["title"], opened["nextRules"]) == ("Klondike (one pass)", "Klondike")


def home(game):
    return next((text for text in game.legal_moves() if ">foundation" in text), None)


def test_undo_takes_a_bonus_back(api):
    games = ((n, patience.load("klondike").deal(n).play("stock")) for n in range(99))
    deal, drop = next((n, m) for n, game in games for m in game.legal_moves() if "waste>col" in m)
    choose(api, "scoring=standard")
    do(api, "new", deal=deal)
    tap(api)
    views = [do(api, "play", move=drop), do(api, "undo"), do(api, "redo")]
    assert [each["score"] for each in views] == [5, 0, 5]


def test_a_variants_game_of_the_first_release_goes_on_and_keeps_its_records(tmp_path):
    id = "klondike-draw-three"
    with App(shutil.copytree(RELEASES / "0.1.0/data", tmp_path / "old")) as app:
        api, table = app.client, f"tables/patience/{id}"
        stored, opened = view(api, table), choose(api, id=id)
        assert (opened["piles"], opened["moves"]) == (stored["piles"], stored["moves"])
        assert (opened["isOutdated"], opened["nextRules"]) == (False, None)
        as_it_was = do(api, "restart", table)
        again = do(api, "new", table, deal=stored["deal"])
        assert again["layout"]["options"]
        assert again["piles"] == as_it_was["piles"]
        tap(api, table)
        do(api, "new", table)
        (row,) = (row for row in api.get("statistics").json() if row["name"] == id)
        assert (row["title"], row["variant"], row["played"]) == ("Klondike (draw three)", "", 2)


def test_your_own_design_has_house_rules_at_its_one_table(api):
    file = api.get("designs/klondike/file").content
    id = api.post("designs?file=mine.cardz", content=file).json()["design"]["id"]
    assert read(api, id, "draw=3")["id"] == id
    choose(api, "draw=3", id=id)
    tap(api, f"tables/patience/{id}")
    do(api, "new", f"tables/patience/{id}")
    (row,) = api.get("statistics").json()
    assert (row["title"], row["variant"]) == ("Klondike (draw three)", "draw=3")


@pytest.mark.parametrize(
    ("id", "option", "choice"), [("klondike", "draw", 3), ("freecell", "cells", 0)]
)
def test_a_download_for_cardz_is_plain_and_plays_alike(api, id, option, choice):
    plain = api.get(f"designs/{id}/cardz?set={option}={choice}").json()
    assert not {"options", "variants", "chosen"} & plain.keys()
    assert isinstance(plain["description"], str)
    assert all(depot.get("repeat") != 0 for depot in plain["depots"])
    ours, theirs = patience.load(id, {option: choice}), patience.load(plain)
    assert (theirs.name, theirs.warnings) == (ours.name, ())
    assert theirs.deal(3).legal_moves() == ours.deal(3).legal_moves()


def test_a_download_for_cardz_names_each_addition_that_prevents_it(api):
    faults = api.get("designs/klondike/cardz?set=scoring=standard").json()["faults"]
    assert [fault.rpartition(": ")[2] for fault in faults] == [
        'Cardz lacks the key "bonuses"',
        'Cardz lacks the key "min"',
    ]
    draft = json.loads(read(api, "freecell", "cells=0")["text"]) | {
        "scoring": {"value": "sum(cell)"}
    }
    (fault,) = api.post("studio/cardz", json={"text": json.dumps(draft)}).json()["faults"]
    assert 'lacks a "repeat" of 0' in fault


def test_the_studio_writes_choices_into_a_draft_and_takes_them_out(api):
    text = read(api, "golf")["text"].replace("\n}", ", // the end\n}")

    def chosen(text, **options):
        return api.post("studio/chosen", json={"text": text, "options": options}).json()["text"]

    wrapping = chosen(text, kings="wrap")
    table = api.post("studio/table", json={"text": wrapping}).json()["table"]
    assert table["view"]["layout"]["title"] == "Putt Putt"
    assert chosen(wrapping, kings="nothing") == text
