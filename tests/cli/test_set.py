"""`--set`, on the commands that take a design."""

import json

import pytest

from decktop import patience
from tests.patience.commands import command_line  # noqa: F401


def test_replay_and_solve_play_by_the_choices(decktop):
    chosen = decktop("replay", "klondike", "stock", "--set", "draw=3")
    assert chosen == decktop("replay", "klondike-draw-three", "stock")
    code, out, _ = decktop("solve", "freecell", "--set", "cells=6", "--set", "relaxed=true")
    assert code == 0
    assert out.startswith("FreeCell (six cells, runs of any length), deal 1: won")


@pytest.mark.parametrize(
    "command",
    [
        ("check",),
        ("replay",),
        ("solve",),
        ("survey", "--deals", "1", "--out", "out"),
        ("serve",),
        ("site", "out"),
    ],
)
def test_a_choice_that_the_design_lacks_is_refused(decktop, command):
    file = str(patience.catalogue()["golf"])
    for setting, words in (("kings=aces", "one of nothing, queen, wrap"), ("kings", "OPTION=")):
        code, _, error = decktop(*command, file, "--set", setting)
        assert (code, words in error) == (2, True)


def test_check_and_site_try_each_choice_unless_check_is_given_some(decktop, tmp_path):
    golf = json.loads(patience.catalogue()["golf"].read_bytes())
    broken = golf | {"maxRedeals": {"by": "kings", "queen": {"by": "packs", "1": -1}}}
    (tmp_path / "mine.cardz").write_text(json.dumps(broken), "utf-8")
    code, _, error = decktop("check", "mine.cardz")
    assert (code, "maxRedeals.queen.1: with kings=queen: expected at least 0" in error) == (2, True)
    assert decktop("check", "mine.cardz", "--set", "kings=wrap")[0] == 0
    code, _, error = decktop("site", "out", "mine.cardz")  # its players could choose that
    assert (code, "with kings=queen" in error, (tmp_path / "out").exists()) == (2, True, False)


def test_each_variant_is_listed_with_a_file_that_plays_it(decktop):
    games = {game["name"]: game for game in json.loads(decktop("games", "--json")[1])}
    spider = games["spider-two-suits"]
    assert spider["title"] == "Spider (two suits)"
    assert spider["aliases"] == ["Spider Solitaire", "Spider (2 Suits)"]
    assert patience.load(spider["path"]).options["suits"] == 2
