import itertools
import random
import threading
from random import choice

import numpy as np
import pytest

from decktop import lab, patience
from decktop.core.intervals import paired_difference, wilson
from tests.clusters import LoopbackCluster
from tests.lab.surveys import ZEBRA

KLONDIKE = patience.load("klondike")


def alone(policy, design=KLONDIKE, **options):
    return lab.evaluate(design, policy, **{"deals": 1, "against": ()} | options)


def test_a_policy_is_compared_with_each_rival_deal_by_deal(threaded):
    def shy(view, moves):
        return None if view["piles"]["hole"][0][1] == "H" else moves[0]

    design, result = patience.load(ZEBRA), lab.evaluate(ZEBRA, shy, deals=40)
    games = [design.deal(deal) for deal in range(1, 41)]
    winnable = [patience.solve(game).verdict == "won" for game in games]  # however it is played
    hearts = [game.view()["piles"]["hole"][0][1] == "H" for game in games]
    won = [can and not heart for can, heart in zip(winnable, hearts, strict=True)]
    missed = sum(winnable) - sum(won)
    assert 0 < missed < sum(winnable)
    assert [row["won"] for row in result.rows] == won
    assert (result.won, result.interval) == (sum(won), wilson(sum(won), 40))
    for name, rival in result.rivals.items():
        assert [row[f"{name}_won"] for row in result.rows] == winnable
        assert (rival.won, rival.difference) == (sum(winnable), -missed / 40)
        assert rival.difference_interval == paired_difference(0, missed, 40)
    assert {row["ending"] for row in result.rows} == {"won", "lost", "resigned"}
    assert f"{-missed / 40:.1%}" in str(result).splitlines()[4]
    labels = result.plot().axes[0].get_yticklabels()
    assert [label.get_text() for label in labels] == ["Policy", "Hints", "Aimless play"]
    assert lab.evaluate(ZEBRA, shy, deals=9).rivals["hints"].won == sum(winnable[:9])


def test_only_a_policy_that_cannot_change_its_mind_is_stopped_for_circling(threaded):
    def ending(policy):
        (row,) = alone(policy, max_moves=400).rows
        return row["ending"], row["moves"]

    asked = []

    def counting(view, moves):
        asked.append(None)
        return "stock" if len(asked) <= 350 else None

    how, moves = ending(lambda view, moves: "stock")
    assert (how, 200 < moves < 300) == ("circled", True)
    assert ending(counting) == ("resigned", 350)
    assert ending(lambda view, moves: random.random() and "stock") == ("too long", 400)


def wanderer():
    calls, pick = itertools.count(), choice
    return lambda view, moves: pick(moves) if next(calls) < 5 + np.random.randint(30) else None


def test_each_deal_has_a_fresh_policy_and_its_own_chance(threaded):
    policy, rows = wanderer(), alone(wanderer(), deals=6).rows
    assert alone(policy, deals=6).rows == alone(policy, deals=6).rows == rows
    assert len({row["moves"] for row in rows}) > 2
    assert min(row["moves"] for row in rows) >= 5


def test_what_a_policy_notes_in_its_module_lasts_for_one_deal(threaded, tmp_path, monkeypatch):
    (tmp_path / "noting").mkdir()
    (tmp_path / "noting/notes.py").write_text("asked = []")
    monkeypatch.syspath_prepend(tmp_path)

    def policy(view, moves):
        from noting import notes

        notes.asked.append(None)
        return "stock" if len(notes.asked) <= 270 else None

    assert [(row["ending"], row["moves"]) for row in alone(policy, deals=2).rows] == [
        ("resigned", 270)
    ] * 2


@pytest.mark.thorough
def test_the_results_are_the_same_on_any_workers(tmp_path):
    with LoopbackCluster(tmp_path) as cluster:
        cluster.add_workers(1, threads=2)
        options = {"deals": 40, "scheduler": cluster.address}
        rows = alone(wanderer(), against="aimless", **options).rows
        for jobs in (1, 2):
            assert alone(wanderer(), deals=40, jobs=jobs, against="aimless").rows == rows
        with pytest.raises(lab.PolicyError, match="ZeroDivisionError"):
            alone(lambda view, moves: 1 / 0, **options)
        assert lab.run_survey(ZEBRA, **options).won == lab.run_survey(ZEBRA, deals=40).won


@pytest.mark.thorough
def test_a_policy_that_never_returns_is_stopped():
    def policy(view, moves):
        return sum(itertools.count()) if view["piles"]["waste"] else "stock"

    with pytest.raises(lab.PolicyError, match=r"deal 1, move 2: no answer in 0\.5 s") as caught:
        alone(policy, seconds=0.5)
    assert (caught.value.deal, caught.value.game) == (1, KLONDIKE.deal(1).play("stock"))


def test_an_error_comes_with_its_place_and_the_policys_own_traceback(threaded):
    def top_of(pile):
        return pile["top"]

    def policy(view, moves):
        return top_of(view["piles"]["waste"]) if view["piles"]["waste"] else "stock"

    with pytest.raises(lab.PolicyError, match="deal 1, move 2: TypeError: list indices") as caught:
        alone(policy)
    assert str(caught.value).count('File "') == 2
    assert 'return pile["top"]' in str(caught.value)
    assert (caught.value.deal, caught.value.game.text()) == (
        1,
        KLONDIKE.deal(1).play("stock").text(),
    )


@pytest.mark.parametrize(
    ("answer", "message"),
    [("column-1>column-2", "cannot be played: That pile takes a red Queen"), (0, "returned 0;")],
)
def test_an_answer_that_is_no_legal_move_is_refused(threaded, answer, message):
    with pytest.raises(lab.PolicyError, match=f"deal 1, move 1: .*{message}"):
        alone(lambda view, moves: answer)


def test_bad_arguments_are_refused_before_any_work(threaded):
    lock = threading.Lock()
    with pytest.raises(ValueError, match=r"cannot be copied to the workers: .*lock"):
        alone(lambda view, moves: lock)
    with pytest.raises(TypeError, match="a policy is a function"):
        alone("greedy")
    with pytest.raises(ValueError, match='a rival is "hints" or "aimless", not "solver"'):
        alone(max, against=["solver"])
    with pytest.raises(ValueError, match="seconds must be above 0, not '1'"):
        alone(max, seconds="1")
    with pytest.raises(TypeError, match="a design is a name"):
        alone(max, KLONDIKE.deal())
    assert threaded == []
