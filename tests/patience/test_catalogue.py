"""The designs that come with Decktop."""

import json
from pathlib import Path

import pytest

from decktop import patience
from decktop.patience import shelves
from decktop.patience.library import designs as library
from decktop.patience.library import indexing, relatives
from decktop.patience.library.facts import facts_of
from decktop.patience.loading import read
from decktop.patience.odds import measured
from decktop.patience.solver import learnt

INDEX = "run tools/index_catalogue.py"


def _winning_line(path):
    deal, *moves = path.read_text("utf-8").split()
    return int(deal), moves


WINS = {p.stem: _winning_line(p) for p in Path(__file__).with_name("winning_lines").glob("*.txt")}
NOT_WON = Path(__file__).with_name("not_won.txt").read_text("ascii").split()


FILES = sorted(p.relative_to(shelves.FOLDER).as_posix() for p in shelves.FOLDER.rglob("*.cardz"))
FACTS = json.loads(relatives.FACTS.read_bytes())


@pytest.mark.slow
@pytest.mark.parametrize("file", FILES)
def test_a_design_and_its_variants_are_complete_and_can_be_won(file):
    """One test asks all that needs every design loaded, since loading them takes long."""
    text = read(shelves.FOLDER / file)
    assert json.loads(text.content)["description"]
    named = indexing.named_designs(file, text)
    listed = {name: game for name, game in shelves.index().items() if game.file == file}
    assert listed == {name: indexing.shelved(file, each) for name, each in named.items()}, INDEX
    for name, design in named.items():
        rules = design._rules
        assert design.warnings == (), name
        assert FACTS[name] == relatives.digest_of(facts_of(rules)), INDEX
        if not rules.win:
            continue
        assert learnt.recalled(rules), "run tools/learn_catalogue.py"
        assert measured()[name].rules == learnt.digest_of(rules), "run tools/measure_catalogue.py"
        assert (name in WINS) != (name in NOT_WON), "run tools/store_wins.py"
        if name in WINS:
            deal, moves = WINS[name]
            game = design.deal(deal)
            for move in moves:
                game = game.play(move)
            assert game.status == "won", name


def test_what_is_kept_beside_the_designs_is_of_todays_games():
    names = shelves.index().keys()
    assert sorted({game.file for game in shelves.index().values()}) == FILES, INDEX
    assert names == FACTS.keys()
    assert names - {"free-table"} == measured().keys() == {*WINS, *NOT_WON}
    assert library.well_known().keys() <= names


def test_there_are_250_designs_and_no_alias_is_the_title_of_another_game():
    assert len(FILES) >= 250
    games = shelves.index().values()
    assert len({game.title for game in games}) == len(games)
    titles = {game.title.partition(" (")[0] for game in games}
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
