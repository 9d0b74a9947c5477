import json

import pytest

from decktop import patience
from tests.patience.commands import command_line  # noqa: F401


@pytest.mark.slow
def test_each_listed_game_loads_by_name_and_by_path(decktop):
    code, out, _ = decktop("games", "--json")
    games = json.loads(out)
    assert (code, [game["name"] for game in games]) == (0, list(patience.catalogue()))
    for game in games:
        assert patience.load(game["name"]).name == patience.load(game["path"]).name == game["title"]


def test_the_table(decktop):
    code, out, _ = decktop("games")
    assert code == 0
    assert "Montana" in out
