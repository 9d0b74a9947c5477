import json
import re

import pytest

from decktop import patience
from decktop.patience import shelves
from tests.patience.commands import command_line  # noqa: F401


@pytest.mark.slow
def test_listed_games_load_by_name_and_by_path(decktop):
    code, out, _ = decktop("games", "--json")
    games = json.loads(out)
    assert (code, [game["name"] for game in games]) == (0, list(patience.catalogue()))
    for game in games[::20]:
        assert patience.load(game["name"]).name == patience.load(game["path"]).name == game["title"]
    for game in (game for game in games if game["name"] != "free-table"):
        assert game["odds"]["deals"] >= sum(game["measured"].values()) > 0


def test_the_table(decktop):
    code, out, _ = decktop("games")
    assert code == 0
    assert "Montana" in out
    assert [line.split()[0] for line in out.splitlines()[1:]] == list(shelves.index())


def test_a_title_or_an_alias_is_answered_with_the_names_of_its_games(decktop):
    assert 'did you mean "aces-up" or "king-albert"?' in decktop("check", "idiots-delight")[2]


def test_the_table_of_odds_has_equal_figures_for_a_game_with_no_choices(decktop):
    code, out, _ = decktop("games", "--odds")
    assert code == 0
    assert re.search(r"\nclock .* (\d+% to \d+%) +\1", out)
    assert re.search(r"\nfreecell .*% +the same", out)
