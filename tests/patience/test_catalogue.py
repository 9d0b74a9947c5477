"""The designs that come with Decktop."""

import json
from pathlib import Path

import pytest

from decktop import patience
from decktop.patience import shelves
from decktop.patience.library import designs as library
from decktop.patience.library import indexing, relatives


def _winning_line(path):
    deal, *moves = path.read_text("utf-8").split()
    return int(deal), moves


WINS = {p.stem: _winning_line(p) for p in Path(__file__).with_name("winning_lines").glob("*.txt")}
NOT_WON = Path(__file__).with_name("not_won.txt").read_text("ascii").split()


@pytest.mark.parametrize("name", patience.catalogue())
def test_a_design_is_complete_checks_without_warnings_and_can_be_won(name):
    written, design = json.loads(patience.catalogue()[name].read_bytes()), patience.load(name)
    assert written["description"]
    assert design.family
    assert design.warnings == ()
    assert patience.load(patience.catalogue()[name]).name == design.name
    if name in NOT_WON:
        assert name not in WINS
        return
    deal, moves = WINS[name]
    game = design.deal(deal)
    for move in moves:
        game = game.play(move)
    assert game.status == "won"


def test_there_are_sixty_games_and_no_alias_is_the_title_of_another():
    games = shelves.index().values()
    titles = {game.title.partition(" (")[0] for game in games}
    assert len(titles) >= 60
    assert titles & {alias for game in games for alias in game.aliases} == set()


def test_each_file_lies_in_the_folder_of_its_family():
    for game in shelves.index().values():
        assert game.file.split("/")[:-1] == [library.slug(game.family)]


def test_a_gaps_redeal_keeps_each_run_and_leaves_one_gap_behind_it():
    deal, moves = WINS["gaps"]
    game = patience.load("gaps").deal(deal)
    for move in moves[: moves.index("stock")]:
        game = game.play(move)
    before, after = (g.position()["piles"]["cell"] for g in (game, game.play("stock")))
    runs = []
    for start in range(0, 52, 13):
        row = [pile[0] if pile else "--" for pile in before[start : start + 13]]
        run = next(n for n, rank in enumerate("23456789TJQK?") if row[n] != rank + row[0][1])
        assert after[start : start + run] == before[start : start + run]
        assert [n for n in range(13) if not after[start + n]] == [run]
        runs.append(run)
    assert game.score == sum(runs) > 0


def test_a_covered_card_of_the_pyramid_pairs_with_nothing():
    pyramid = {f"pyramid-{n}": [[card]] for n, card in {1: "6H", 2: "7S", 3: "KD"}.items()}
    game = patience.load("pyramid").start({"piles": {**pyramid, "waste": [["2C", "6D"]]}})
    assert game.legal_moves() == [
        "pyramid-2>waste",
        "pyramid-3>discard",
        "stock",
        "waste>pyramid-2",
    ]
    for move in ("pyramid-2>waste", "waste>pyramid-2"):
        piles = game.play(move).position()["piles"]
        assert (sorted(piles["discard"][0]), piles["waste"]) == (["6D", "7S"], [["2C"]])


def test_a_dead_gap_says_why():
    with pytest.raises(patience.IllegalMoveError, match="Nothing follows a King or another gap"):
        patience.load("gaps").deal(1).play("cell-3")


def test_the_catalogues_index_is_current():
    index = indexing.indexed()
    assert shelves.index() == index, "run tools/index_catalogue.py"
    facts = json.loads(relatives.FACTS.read_bytes())
    assert facts == relatives.catalogue_facts(), "run tools/index_catalogue.py"
    assert library.well_known().keys() <= index.keys()
