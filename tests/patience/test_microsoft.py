"""Microsoft's deal numbers: in the library, on the command line and at a table."""

import json

import pytest

from decktop import patience
from decktop.core.playable import Refused, Resumed
from decktop.core.text import Text
from tests.patience.commands import command_line  # noqa: F401
from tests.patience.table.seat import GAME, Seat, tiny

FREECELL = json.loads(patience.catalogue()["freecell"].read_text("utf-8"))
TOP_ROWS = {
    1: "JD 2D 9H JC 5D 7H 7C 5H",
    617: "7D AD 5C 3S 5S 8C 2D AH",
    11982: "AH AS 4H AC 2D 6S TS JS",
}


def design(file):
    return patience.Design(Text("design", json.dumps(file)))


def columns(game):
    return game.position()["piles"]["column"]


def top_row(view):
    piles = zip(view["piles"], view["layout"]["depots"], strict=True)
    return " ".join(pile[0][1] for pile, depot in piles if depot["type"] == "Tableau")


@pytest.mark.parametrize("number", TOP_ROWS)
def test_the_deals_are_those_of_windows_however_the_columns_are_filled(number):
    by_columns = [
        {"kind": "dealGroup", "to": f"column-{n}", "faceUp": 7 if n <= 4 else 6}
        for n in range(1, 9)
    ]
    in_rows, one_by_one = (
        columns(design(file).deal(number, shuffle="microsoft"))
        for file in (FREECELL, FREECELL | {"dealRules": by_columns})
    )
    assert " ".join(column[0] for column in in_rows) == TOP_ROWS[number]
    assert one_by_one == in_rows


def test_the_rest_of_the_pack_follows_in_the_same_order():
    dealt = columns(design(FREECELL).deal(1, shuffle="microsoft"))
    order = [dealt[n % 8][n // 8] for n in range(52)]
    assert order[-4:] == ["6S", "9C", "2H", "6H"]
    stock = patience.load("klondike").deal(1, shuffle="microsoft").position()["piles"]["stock"]
    assert [card.upper() for card in reversed(stock[0])] == order[28:]


def test_a_short_pack_with_jokers_in_two_piles_keeps_its_cards():
    decks = [{"ranks": [2, 3, 4], "jokers": 2}, {"ranks": ["Ace"], "to": "waste"}]
    short = design(tiny(decks=decks))
    ours, theirs, next = (
        short.deal(seed, shuffle=shuffle).position()["piles"]
        for seed, shuffle in [(1, "standard"), (1, "microsoft"), (2, "microsoft")]
    )
    assert all(sorted(ours[name][0]) == sorted(theirs[name][0]) for name in ours)
    assert ours != theirs != next


@pytest.mark.parametrize(
    ("name", "seed", "shuffle", "why"),
    [
        ("spider-two-suits", 1, "microsoft", "for one pack"),
        ("freecell", -1, "microsoft", "from 0 to 4294967295, not -1"),
        ("freecell", 1, "riffle", 'not "riffle"'),
    ],
)
def test_what_cannot_be_dealt_is_refused(name, seed, shuffle, why):
    with pytest.raises(ValueError, match=why):
        patience.load(name).deal(seed, shuffle=shuffle)


def test_the_commands_solve_and_replay_them(decktop):
    def run(command, seed, *more):
        return decktop(command, "freecell", "--shuffle", "microsoft", "--seed", seed, *more)

    lost = run("solve", "11982", "--seconds", "60")[1]
    assert lost.startswith("FreeCell, Microsoft deal 11982: lost")
    line = json.loads(run("solve", "1", "--json")[1])["moves"]
    assert run("replay", "1", *line)[1].startswith("FreeCell: Microsoft deal 1, won")
    for command, option in [("solve", "--positions"), ("replay", "--position")]:
        code, _, err = decktop(command, "freecell", "--shuffle", "microsoft", option, "x")
        assert (code, "not both" in err) == (2, True)


def test_a_game_under_way_keeps_its_shuffle_through_restart_undo_and_a_save():
    seat = Seat("freecell")
    assert top_row(seat.do("shuffle", shuffle="microsoft")) == TOP_ROWS[1]
    played = seat.play("column-1>cell-1")
    assert seat.do("shuffle", shuffle="standard") == played | {"nextShuffle": "standard"}
    seat.state = GAME.load(json.loads(json.dumps(GAME.dump(seat.state))), 0)
    assert top_row(seat.do("restart")) == TOP_ROWS[1]
    assert seat.do("new", deal=1)["piles"] == Seat("freecell").view["piles"]
    assert seat.do("undo")["shuffle"] == "microsoft"


def test_a_table_of_two_packs_has_only_the_standard_shuffle():
    spider, seat = Seat("spider-two-suits"), Seat("freecell")
    with pytest.raises(Refused, match="one pack"):
        spider.do("shuffle", shuffle="microsoft")
    seat.do("shuffle", shuffle="microsoft")
    seat.state = GAME.update(seat.state, Resumed({"design": spider.text}), 0).state
    assert seat.view["piles"] == spider.view["piles"]
    assert (seat.view["nextShuffle"], seat.view["isOnePack"]) == ("standard", False)


def test_an_untouched_deal_from_a_link_keeps_its_shuffle_when_its_window_opens_again():
    seat = Seat("freecell")
    seat.do("new", deal=1, shuffle="microsoft")
    linked = seat.view["piles"]
    seat.state = GAME.update(seat.state, Resumed({"design": seat.text}), 0).state
    assert (seat.view["shuffle"], seat.view["piles"]) == ("microsoft", linked)


def test_winnable_deals_go_by_the_shuffle(app):
    top_is_an_ace = {"kind": "expr", "when": "top(waste).rank == Ace && count(waste) == 1"}
    file = tiny(
        decks=[{"suits": ["Hearts"], "ranks": ["Ace", 2, 3, 4]}], winCondition=top_is_an_ace
    )
    api, move = app.client, {"do": "shuffle", "shuffle": "microsoft"}
    api.put("tables/patience/own", json={"setup": {"design": json.dumps(file)}})
    api.post("tables/patience/own/moves", json={"after": 0, "move": move})
    for day in range(1, 6):
        wanted = {"day": f"2026-01-0{day}"}
        found = api.post("patience/own/deals", json=wanted).json()
        assert design(file).deal(found["deal"], shuffle="microsoft").play("stock").status == "won"
