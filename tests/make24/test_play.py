"""Make 24 at the table."""

from datetime import date
from itertools import pairwise
from unittest.mock import ANY

import pytest

from decktop import make24
from decktop.core.playable import Move, Outcome, Record, Refused, Resumed, SetAside, Wake, Woke
from decktop.make24.deck import PACK, Deck, daily_hand, difficulty
from decktop.make24.hand import value_of
from decktop.make24.playable import Make24
from tests.tables import LATER

GAME = Make24()


class Seat:
    def __init__(self, cards=None, seed=1, **changes):
        saved = GAME.dump(GAME.start({}, seed).state) | changes
        if cards:
            saved["hand"]["cards"] = cards.split()
        self.state = GAME.load(saved, LATER)

    def send(self, event, now=0):
        self.state, _, self.requests = GAME.update(self.state, event, now)
        return self.view

    def do(self, do, now=0, **details):
        return self.send(Move(0, {"do": do, **details}), now)

    def merge(self, first, operator, second):
        return self.do("merge", first=first, operator=operator, second=second)

    def solve(self, now=0):
        (solution, *_) = make24.solutions(map(value_of, self.view["cards"]))
        return self.do("type", now, text=str(solution))

    @property
    def view(self):
        return GAME.view(self.state, 0)


def test_merges_are_exact_and_24_from_all_four_scores():
    seat = Seat("3C 3D 8H 8S")
    assert seat.merge(2, "/", 0)["values"] == [[8, 3], [3, 1], None, [8, 1]]
    assert seat.merge(0, "-", 1)["values"] == [None, [-1, 3], None, [8, 1]]
    seat.do("undo")
    seat.merge(1, "-", 0)
    won = seat.merge(3, "/", 0)
    assert (won["outcome"], won["total"], won["review"]["solutions"]) == ("made", 1, ["8/(3-8/3)"])
    with pytest.raises(Refused, match="finished"):
        seat.do("undo")


def test_24_with_cards_left_over_is_not_a_win():
    assert Seat("3C 8D 2H 5S").merge(0, "*", 1)["outcome"] is None


def test_a_negative_divisor_leaves_the_sign_above_the_line():
    seat = Seat("2C 5D 7H 9S")
    seat.merge(0, "-", 1)
    assert seat.merge(2, "/", 1)["values"][1] == [-7, 3]


@pytest.mark.parametrize(
    ("merge", "words"),
    [
        ((2, "/", 1), "divided by zero"),
        ((2, "+", 2), "two different"),
        ((0, "+", 2), "on the table"),
    ],
)
def test_an_impossible_merge_changes_nothing(merge, words):
    seat = Seat("5C 5D 7H 9S")
    before = seat.merge(0, "-", 1)
    with pytest.raises(Refused, match=words):
        seat.merge(*merge)
    assert seat.view == before


@pytest.mark.parametrize(
    "text",
    [
        "(K-A)*(Q-10)",
        " (k − a) × (q – t) = 24",
        "[13-1]x{12-10}",
        "24=(Q-10)·(K-1)",
        "-(A-K)*(Q-10)",
        "（Ｋ－１）＊（１２－１０）",
    ],
)
def test_an_expression_is_read_however_it_is_typed(text):
    assert Seat("AC TD QH KS").do("type", text=text)["outcome"] == "made"


def test_an_expression_may_go_on_from_the_cards_as_they_stand():
    seat = Seat("AC TD QH KS")
    seat.merge(2, "-", 1)
    assert seat.do("type", text="(13-1)*2")["outcome"] == "made"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "Type an expression"),
        ("8*3", "Still to use: 3, 8"),
        ("8*3+8-8", "The 8 can be used only twice"),
        ("24", "There is no 24"),
        ("33-8-8", "There is no 33"),
        ("8+8+3+3", "makes 22, not 24"),
        ("3/8-3-8", "makes −85/8, not 24"),
        ("8*8/(3-3)", "divides by zero"),
        ("8/(3-8/3", "not closed"),
        ("8/3-8/3)", "never opened"),
        ("8(3-8/3)", "A sign is missing after “8”"),
        ("8**3-8/3", r"A card is missing after “8\*”"),
        ("8+8+3+", "A card is missing after"),
        ("*8", "at the start"),
        ("8^3", "“\\^” has no meaning"),
        ("8³", "Powers"),
        ("(" * 101, "at most 100"),
    ],
)
def test_a_wrong_expression_is_refused_with_the_reason(text, words):
    with pytest.raises(Refused, match=words):
        Seat("3C 3D 8H 8S").do("type", text=text)


@pytest.mark.parametrize("level", ["solvable", "easy", "medium", "hard", "all"])
def test_hands_suit_the_level_and_begin_with_the_upcoming_card(level):
    seat = Seat()
    views = [seat.view, seat.do("level", level=level), *(seat.do("redraw") for _ in range(80))]
    grades = {difficulty(tuple(sorted(map(value_of, view["cards"])))) for view in views[1:]}
    every = {"solvable": {"easy", "medium", "hard"}, "all": {"easy", "medium", "hard", None}}
    assert grades == every.get(level, {level})
    for before, after in pairwise(views):
        assert after["cards"][0] == before["upcoming"]
        assert len({*after["cards"], after["upcoming"]}) == 5


def test_thirteen_hands_use_each_card_of_the_deck_once():
    deck, dealt = Deck(seed=5), []
    for _ in range(13):
        hand, deck = deck.deal("all")
        dealt += hand
    assert sorted(dealt) == sorted(PACK)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_any_last_card_leads_a_hand_of_any_level(level):
    assert [Deck(1, cards=(card,)).deal(level)[0][0] for card in PACK[:13]] == list(PACK[:13])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": 2}, "version"),
        ({"total": -1}, "state.total"),
        ({"dealt_ms": 1}, "future"),
        ({"deck": {"seed": 1, "cards": []}}, "not a deck"),
        ({"hand": {"number": 1, "cards": ["AS", "AS", "2S", "3S"]}}, "not four cards"),
        ({"round": {"number": 1, "deadline_ms": 120_001}}, "bad deadline"),
    ],
)
def test_a_dump_that_play_cannot_reach_is_refused(changes, cause):
    with pytest.raises(Refused, match=cause):
        GAME.load(GAME.dump(Seat().state) | changes, 0)


def test_an_open_hand_gives_away_neither_its_solutions_nor_whether_it_has_any():
    view = Seat("3C 3D 8H 8S", level="all").view
    assert (view["review"], view["difficulty"], view["hint"]) == (None, None, None)


@pytest.mark.parametrize(
    ("cards", "outcome", "total"), [("AC AD AH AS", "called", 1), ("3C 3D 8H 8S", "miscalled", 0)]
)
def test_no_solution_is_checked_and_ends_the_hand(cards, outcome, total):
    view = Seat(cards, level="all").do("call")
    assert (view["outcome"], view["total"]) == (outcome, total)
    with pytest.raises(Refused, match="only solvable hands"):
        Seat(cards).do("call")


def test_following_hints_makes_24_and_scores_nothing():
    seat = Seat()
    for _ in range(40):
        for _ in range(3):
            hint = seat.do("hint")["hint"]
            view = seat.merge(hint["first"], hint["operator"], hint["second"])
        assert (view["outcome"], view["total"]) == ("made", 0)
        seat.do("redraw")


def test_a_hint_says_when_to_undo_or_that_there_is_no_way():
    seat = Seat("3C 3D 8H 8S")
    seat.merge(0, "+", 1)
    assert seat.do("hint")["hint"] == {"kind": "undo"}
    assert Seat("AC AD AH AS", level="all").do("hint")["hint"] == {"kind": "impossible"}


def test_the_daily_hand_is_the_same_for_everyone_and_scores_once():
    first, second = Seat(seed=1), Seat(seed=2, level="hard")
    views = [seat.do("daily", day="2027-01-01") for seat in (first, second)]
    assert views[0]["cards"] == views[1]["cards"] == ["KD", "AC", "5S", "6D"]
    assert daily_hand(date(2027, 1, 2)) != daily_hand(date(2027, 1, 1))
    assert first.solve()["total"] == 1
    first.do("daily", day="2027-01-01")
    assert first.solve()["total"] == 1


def test_a_timed_round_has_its_own_score_and_ends_on_the_deadline():
    seat = Seat(total=7)
    seat.do("timed", now=1000)
    assert seat.requests == (Wake(121_000, "deadline"),)
    assert seat.solve(now=120_999)["round"]["score"] == 1
    with pytest.raises(Refused, match="Time is up"):
        seat.do("redraw", now=121_000)
    assert seat.send(Woke("deadline"), 121_000)["round"]["isOver"]
    assert seat.requests == (Record("timed", 1, {"level": "solvable", "round": 2}, ANY),)
    with pytest.raises(Refused, match="Time is up"):
        seat.do("redraw", now=121_001)
    back = seat.do("normal", now=130_000)
    assert (back["round"], back["total"], seat.requests) == (None, 7, ())


def test_a_resumed_round_asks_again_for_its_deadline():
    seat = Seat()
    seat.do("timed")
    seat.send(Resumed(), 50_000)
    assert seat.requests == (Wake(120_000, "deadline"),)


def test_a_round_that_is_given_up_keeps_its_points_but_not_hinted_ones():
    seat = Seat()
    seat.do("timed")
    seat.solve()
    seat.do("redraw")
    seat.do("hint")
    seat.solve()
    seat.do("normal")
    assert [each.score for each in seat.requests if isinstance(each, Record)] == [1]


STEPS = {
    "merge": lambda seat: seat.merge(0, "+", 1),
    "solve": Seat.solve,
    "daily": lambda seat: seat.do("daily", day="2027-01-01"),
    "level": lambda seat: seat.do("level", level="easy"),
    "wait": lambda seat: seat.send(Woke("deadline"), 120_000),
}


def played(steps):
    seat = Seat()
    for step in steps.split():
        STEPS[step](seat) if step in STEPS else seat.do(step)
    return seat


@pytest.mark.parametrize(
    ("steps", "is_kept"),
    [
        ("timed solve normal", True),
        ("timed solve redraw timed", True),
        ("timed merge normal", True),
        ("daily redraw", True),
        ("daily timed", True),
        ("merge daily", True),
        ("merge level", True),
        ("merge timed", True),
        ("merge redraw", False),
        ("level", False),
        ("solve timed", False),
        ("timed normal", False),
        ("timed solve redraw merge redraw", False),
        ("timed solve wait normal", False),
        ("daily merge daily", False),
        ("daily solve redraw", False),
        ("daily solve daily redraw", False),
    ],
)
def test_only_what_would_be_missed_is_set_aside(steps, is_kept):
    assert (SetAside() in played(steps).requests) is is_kept


def test_no_two_hands_of_a_long_game_count_as_one():
    seat, ids = Seat(), set()
    for _ in range(60):
        seat.solve()
        ids |= {each.id for each in seat.requests if isinstance(each, Outcome)}
        seat.do("redraw")
    assert len(ids) == 60
