"""Whole games that the kernel plays without peeking."""

import pytest

from decktop import patience
from decktop.core.jobs import complete
from decktop.patience.solver.chance import leaves_to_chance
from decktop.patience.solver.players import play_aimlessly, play_well
from tests.patience.designs import depot, design, start, step

DEALS = 200
PICKED = depot("picked", "Waste", acceptRule="none", ejectRule="Locked")
ACE_WINS = {
    "winCondition": {"kind": "expr", "when": "top(picked).rank == Ace"},
    "lossCondition": {"kind": "expr", "when": "!empty(picked)"},
}


def one_of_two(*before):
    """A tap on either pile turns its card, and the game is won if that is the Ace."""
    turn_over = [step("move", from_="depot", to="picked"), step("flipTop", depot="picked")]
    piles = depot("a", repeat=2, acceptRule="none", actions=[{"do": [*before, *turn_over]}])
    return design(piles, PICKED, **ACE_WINS)


def boards(name, count):
    loaded = patience.load(name)
    return [loaded.deal(seed)._turn.board for seed in range(1, count + 1)]


def wins(play, each):
    return sum(complete(play(board)).won for board in each)


def test_good_play_does_not_see_which_hidden_card_wins():
    games = [start(one_of_two(), a=cards) for cards in ("as | 2s", "2s | as")]
    assert [patience.solve(game).verdict for game in games] == ["won", "won"]
    assert wins(play_well, (game._turn.board for game in games)) == 1


def test_good_play_does_not_foresee_a_shuffle():
    shuffle = step("shuffle", depot="depot")
    game = start(one_of_two(shuffle), a="AS 2S | AH 2H")
    each = [game._turn.board.copy() for _ in range(DEALS)]
    for seed, board in enumerate(each):
        board.seed = seed
    assert leaves_to_chance(each[0])
    assert 0.4 * DEALS < wins(play_well, each) < 0.6 * DEALS


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "deals", "least"),
    [
        ("klondike-draw-three", 100, 35),
        ("gaps", 20, 8),
        pytest.param("spider-two-suits", 10, 4, marks=pytest.mark.thorough),
    ],
)
def test_good_play_wins_games_that_aimless_play_does_not(name, deals, least):
    each = boards(name, deals)
    assert wins(play_well, each) >= least
    assert wins(play_aimlessly, each) <= least // 4


def test_with_no_choice_to_make_every_player_wins_the_same_deals():
    each = boards("clock", 40)
    won = [complete(play_well(board)).won for board in each]
    assert any(won)
    assert [complete(play_aimlessly(board)).won for board in each] == won


@pytest.mark.parametrize(
    ("name", "has_chance"),
    [("freecell", False), ("maze", False), ("la-belle-lucie", True), ("yukon", True)],
)
def test_chance_comes_of_hidden_cards_in_play_and_of_shuffles(name, has_chance):
    assert leaves_to_chance(boards(name, 1)[0]) == has_chance
