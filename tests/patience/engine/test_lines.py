"""A line played on one board ends where its moves do, played one by one."""

import json
import random

import pytest

from decktop import patience
from decktop.core.jobs import complete
from tests.patience.designs import depot, design, load, step


def state_of(turn):
    return {name: value for name, value in vars(turn.board).items() if name != "left"}


@pytest.mark.parametrize("name", ["klondike", "freecell", "spider-one-suit", "gaps", "pyramid"])
def test_a_line_is_its_moves_in_turn(name):
    opening = turn = patience.load(name).deal(3)._turn
    before, chance, line = opening.board.piles.copy(), random.Random(1), []
    while turn.moves and len(line) < 80:
        line.append(chance.choice(sorted(turn.moves)))
        turn = turn.after(turn.moves[line[-1]])
    assert state_of(complete(opening.after_line(line))) == state_of(turn)
    assert opening.board.piles == before


def test_a_text_that_was_legal_is_judged_again():
    turn = patience.load("golf").deal(1)._turn
    assert complete(turn.after_line(["stock"] * 16))
    assert complete(turn.after_line(["stock"] * 18)) is None


def test_no_move_follows_a_win_and_each_has_its_own_budget():
    actions = [{"do": [step("set", name="n", to="n + 1")]}]
    won = step("expr", when="n == 3")
    rules = design(depot("s", "Stock", actions=actions), state={"n": 0}, winCondition=won)
    turn = load(json.dumps(rules)).deal()._turn
    first, last = (complete(turn.after_line(["s"] * count)) for count in (1, 3))
    assert (last.status, last.board.work_left) == ("won", first.board.work_left)
    assert complete(turn.after_line(["s"] * 4)) is None


def test_a_copy_of_a_board_has_all_its_fields():
    board = patience.load("golf").deal(1)._turn.board
    assert vars(board.copy()).keys() == vars(board).keys()
