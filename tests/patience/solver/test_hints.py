import random

import pytest

from decktop import patience
from decktop.core.jobs import complete
from decktop.patience.engine.game import Game
from decktop.patience.engine.sight import Sight
from decktop.patience.engine.turn import Turn
from decktop.patience.solver import hints, plans
from tests.patience.designs import depot, design, play, start, step
from tests.patience.sampled import catalogue_params
from tests.patience.solver import following
from tests.patience.solver.classics import near_classic
from tests.patience.solver.generated import loaded, wild

# Generated designs have moves that are cut short.
pytestmark = pytest.mark.filterwarnings("ignore::decktop.patience.PlayWarning")


def rearranged(game, chance):
    """With another seed, and the cards that were never face-up in other places, now and before."""
    boards = [sight.board.copy() for sight in game._past] + [game._turn.board.copy()]
    shown = {card.id for board in boards for pile in board.piles for card in pile if card.face_up}
    unseen = [card for pile in boards[-1].piles for card in pile if card.id not in shown]
    faces = dict(zip((card.id for card in unseen), chance.sample(unseen, len(unseen)), strict=True))
    for board in boards:
        board.seed += 1
        board.piles = [
            tuple(
                c._replace(rank=faces[c.id].rank, suit=faces[c.id].suit) if c.id in faces else c
                for c in pile
            )
            for pile in board.piles
        ]
    return Game(Turn(boards[-1]), tuple(map(Sight, boards[:-1])))


def followed(game, most):
    ending = following.followed(game, most)
    assert ending.kind not in ("unfinished", "missed")
    return ending.game


@pytest.fixture
def hasty(monkeypatch):
    """Hints that think little are cheap, and run out of ideas sooner, but must be as true."""
    monkeypatch.setattr(plans, "_EFFORT", 4000)
    monkeypatch.setattr(hints, "_EXPLORING_EFFORT", 6000)
    plans._kept_plans.cache_clear()
    yield
    plans._kept_plans.cache_clear()


def verdict(game):
    return complete(hints.hint(game._turn, game._past))[:2]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["klondike-draw-three", "spider-two-suits", "gaps", "golf"])
def test_hidden_cards_and_the_seed_make_no_difference(name):
    game, chance = patience.load(name).deal(1), random.Random(1)
    for _ in range(12):
        move = patience.hint(game)
        assert patience.hint(rearranged(game, chance)) == move
        game = game.play(move)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["canfield", "yukon", "spider-four-suits", "la-belle-lucie"])
def test_a_plan_made_afresh_is_the_same_whatever_is_hidden_and_however_the_player_strays(name):
    game, chance = patience.load(name).deal(2), random.Random(2)
    for _ in range(4):
        game = following.aimless(game, 5, seed=2)
        found = complete(hints.hint(game._turn, game._past))
        plans._kept_plans.cache_clear()
        other = rearranged(game, chance)
        assert complete(hints.hint(other._turn, other._past)) == found


def test_hints_keep_to_their_line_and_a_win_that_they_promise_comes():
    game = patience.load("freecell").deal(3)
    first = complete(hints.hint(game._turn, game._past))
    assert first.is_win
    for move in (first.move, *first.line):
        assert patience.hint(game) == move
        game = game.play(move)
    assert game.status == "won"


def klondike_with(columns, stock):
    """The other cards lie face-down under the last column."""
    placed = {card.upper() for pile in (*columns, stock) for card in pile}
    pack = (rank + suit for rank in "A23456789TJQK" for suit in "CDHS")
    rest = [card.lower() for card in pack if card not in placed]
    piles = {"column": [*columns[:-1], rest + columns[-1]], "stock": [stock]}
    return patience.load("klondike-draw-three").start({"piles": piles})


def test_a_card_is_turned_up_before_a_move_that_can_wait():
    columns = [["7S"], ["6H"], ["TS"], ["3C"], ["3S"], ["KS"], ["9H"]]
    found = complete(hints.hint(klondike_with(columns, [])._turn, ()))
    assert (found.move, found.line, found.is_win) == ("column-7>column-3", (), False)


def test_the_stock_is_looked_through_for_a_card_that_turns_another_up():
    columns = [["7S"], ["7C"], ["TS"], ["3C"], ["3S"], ["KS"], ["5S"]]
    game = klondike_with(columns, ["2c", "4c", "5c", "6h", "8c", "9c", "jc", "qc", "kc"])
    assert patience.hint(game) == "stock"
    sizes = [
        len(each.position()["piles"]["column"][-1])
        for each in (game, following.followed(game, 6).game)
    ]
    assert sizes[1] < sizes[0]


def test_a_position_read_back_gets_the_same_hint():
    klondike = patience.load("klondike")
    for seed in range(5):
        game = klondike.deal(seed)
        assert patience.hint(klondike.start(game.position(), seed=99)) == patience.hint(game)


@pytest.mark.parametrize("strayed", [0, 3])
def test_following_hints_wins_freecell_without_dithering(strayed):
    game = patience.load("freecell").deal(1)
    for _ in range(strayed):
        game = game.play(game.legal_moves()[-1])
    assert followed(game, 130).status == "won"


@pytest.mark.slow
def test_following_hints_ends():
    for seed, generated in loaded(near_classic, range(8)):
        followed(generated.deal(seed), 600)


@pytest.mark.slow
def test_hints_in_senseless_designs_never_go_round_and_miss_no_way_on():
    """Some of these have more new positions to wander through than a test can wait for."""
    endings = [following.followed(made.deal(seed), 15) for seed, made in loaded(wild, range(8, 14))]
    for ending in endings:
        assert len({sight.whole for sight in ending.game._past}) == ending.moves
    assert {"over", "nothing found"} <= {ending.kind for ending in endings}
    assert "missed" not in {ending.kind for ending in endings}


def test_a_stock_with_nothing_to_play_is_gone_through_once():
    stock = depot("stock", "Stock", ejectRule="Locked", draw={"to": "waste", "recycle": True})
    waste = depot("waste", "Waste", acceptRule="none", ejectRule="TopOnly")
    home = depot("home", "Foundation", acceptRule={"seed": "Ace", "build": {}})
    game = start(
        design(stock, waste, home, winCondition={"kind": "allCardsIn", "depots": "Foundation"}),
        stock="3s 5h 9c",
    )
    game = followed(game, 4)
    assert game.position()["piles"]["waste"] == [["9C", "5H", "3S"]]
    assert verdict(game) == (None, True)


def test_hints_end_where_a_counter_makes_every_position_new():
    button = depot("a", actions=[{"do": [step("set", name="n", to="n + 1")]}])
    followed(start(design(button, state={"n": 0}, planner={"value": "n"}), a="5S"), 10)


@pytest.mark.parametrize(
    ("goal", "steps"),
    [("redeals == 3", []), ("top(waste).rank == Ace", [step("shuffle", depot="stock")])],
)
def test_a_redeal_that_looks_the_same_is_hinted_if_it_can_matter(goal, steps):
    rules = design(
        depot("stock", "Stock", ejectRule="Locked", draw={"to": "waste", "count": 2}),
        depot("waste", "Waste", acceptRule="none", ejectRule="Locked"),
        redealRules=[step("gather", from_="waste", to="stock"), *steps],
        winCondition={"kind": "expr", "when": goal},
    )
    assert followed(start(rules, stock="3s as"), 20).status == "won"


@pytest.mark.parametrize("liked", ["left", "right"])
def test_the_designs_planner_decides_where_nothing_else_does(liked):
    places = [depot(name, ejectRule="Locked") for name in ("left", "right")]
    rules = design(depot("a", acceptRule="none"), *places, planner={"value": f"count({liked})"})
    assert patience.hint(start(rules, a="AS")) == f"a>{liked}"


def test_a_game_that_is_over_has_no_hint():
    game = patience.load("tri-peaks").deal(2)
    assert patience.hint(play(game, " ".join(patience.solve(game, 60).moves))) is None


@pytest.mark.slow
@pytest.mark.parametrize("name", catalogue_params(15, lambda name, _: name))
def test_hints_end_and_never_give_up_on_a_game_that_can_go_on(hasty, monkeypatch, name):
    game = patience.load(name).deal(1)
    from_deal = following.followed(game, 3000)
    astray = following.followed(following.aimless(game, 30, seed=1), 4)
    assert from_deal.kind != "unfinished"
    monkeypatch.undo()  # where moves are costly, a hasty hint sees less far than the engine
    for ending in (from_deal, astray):
        assert ending.kind != "missed" or patience.hint(ending.game)


def spider_with_empty_columns():
    """Five suits are done, and the rest cannot be sorted without the stock."""
    ranks = "KQJT98765432A"
    run = [f"{rank}S" for rank in ranks]
    columns = [run[:10], run[:9], *[[]] * 8]
    stock = [card.lower() for card in (*run[10:], *run[9:], *run)]
    piles = {"stock": [stock], "foundation": [run] * 5 + [[]] * 3, "column": columns}
    return patience.load("spider-one-suit").start({"piles": piles})


@pytest.mark.slow
def test_columns_are_filled_in_order_to_deal_and_without_dithering():
    game, chance = spider_with_empty_columns(), random.Random(1)
    for filled in range(8):
        move = patience.hint(game)
        assert filled % 4 != 3 or patience.hint(rearranged(game, chance)) == move
        game = game.play(move)
    assert patience.hint(game) == "stock"


@pytest.mark.parametrize("passes", [1, 10])
def test_a_card_in_the_stock_is_fetched_however_often_it_has_gone_by(passes):
    stock = depot("stock", "Stock", ejectRule="Locked", draw={"to": "waste", "recycle": True})
    waste = depot("waste", "Waste", acceptRule="none", ejectRule="TopOnly")
    home = depot("home", "Foundation", acceptRule={"seed": "Ace", "build": {}})
    rules = design(stock, waste, home, winCondition={"kind": "allCardsIn", "depots": "Foundation"})
    game = play(start(rules, stock="3s as 9c"), " ".join(["stock"] * 4 * passes))
    assert play(game, "stock stock waste>home").position() == followed(game, 3).position()


def test_a_card_taken_back_goes_home_the_short_way():
    def suit(letter, count):
        return [rank + letter for rank in "A23456789TJQK"[:count]]

    homes = [suit("C", 13), suit("D", 13), suit("H", 12), suit("S", 12)]
    piles = {"foundation": homes, "column": [["KH"], ["KS"], *[[]] * 5]}
    game = play(patience.load("klondike").start({"piles": piles}), "foundation-4>column-1")
    ending = following.followed(game, 3)
    assert (ending.game.status, ending.moves) == ("won", 3)


def test_a_search_that_runs_out_does_not_say_that_there_is_no_useful_move(monkeypatch):
    cells = depot("cell", "Cell", repeat=5, acceptRule={"emptyOnly": True, "single": True})
    home = depot("home", "Foundation", acceptRule={"seed": "Ace", "build": {}})
    columns = depot("a", repeat=2, ejectRule="TopOnly", acceptRule={"build": {"step": 2}})
    rules = design(
        cells, columns, home, winCondition={"kind": "allCardsIn", "depots": "Foundation"}
    )
    game = followed(start(rules, a="2S 3S 4S | 5S 6S 7S"), 30)
    assert verdict(game) == (None, True)
    monkeypatch.setattr(hints, "_EXPLORING_EFFORT", 20)
    assert verdict(game) == (None, False)
