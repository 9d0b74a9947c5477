"""The rules of these families that are easiest to get wrong."""

from decktop import patience
from tests.patience.designs import reason, start_named


def piles(game, group):
    return game.position()["piles"][group]


def tops(game, group):
    return [pile[-1] if pile else "--" for pile in piles(game, group)]


def gaps(game):
    return [n for n, card in enumerate(tops(game, "cell")) if card == "--"]


def test_montana_deals_as_gaps_does_but_its_redeal_scatters_the_gaps():
    games = [patience.load(name).deal(1) for name in ("gaps", "montana")]
    assert games[0].position() == games[1].position()
    tidy, scattered = (game.play("stock") for game in games)
    assert gaps(tidy) != gaps(scattered)
    assert len(gaps(scattered)) == 4
    assert sorted(piles(scattered, "aces")[0]) == ["ac", "ad", "ah", "as"]
    assert reason(scattered.play("stock"), "stock") == "No redeals are left."


def test_the_moons_keep_an_ace_at_the_head_of_each_row():
    blue, red = (patience.load(name).deal(1) for name in ("blue-moon", "red-moon"))
    assert gaps(blue) != gaps(red) == [1, 15, 29, 43]
    for game in (blue, red):
        aces = tops(game, "cell")[::14]
        assert sorted(aces) == ["AC", "AD", "AH", "AS"]
        assert tops(game.play("stock"), "cell")[::14] == aces
        assert len(gaps(game.play("stock"))) == 4


def test_a_maze_runs_round_its_end_and_a_queen_leads_to_any_ace_but_not_back():
    game = start_named("maze", cell="|5H|4H|QS||9D|AC|2S|QD" + "|" * 45 + "7C")
    moves = set(game.legal_moves())
    assert {"cell-3>cell-1", "cell-7>cell-5"} <= moves
    assert "cell-2>cell-1" not in moves
    assert "cell-2>cell-1" in start_named("maze", cell="|8C|2D" + "|" * 51 + "7C").legal_moves()
    assert "cell-4>cell-2" not in start_named("maze", cell="3D||AC|QC|2C").legal_moves()
    assert start_named("maze", cell="||QC|5H||6H" + "|" * 48 + "JC").score == 2


def test_aces_are_high_in_aces_up_and_only_last_cards_count():
    game = start_named("aces-up", column="AS|KS|KH 2C|5H")
    assert game.legal_moves() == ["column-2>discard"]
    assert reason(game, "column-1>discard") == "Aces are high, and stay to the end."


def test_monte_carlo_pairs_touch_and_close_up_with_or_without_a_stock():
    game = start_named("monte-carlo", cell="2C|9D|4C|5C|7C|7D|2D", stock="9h")
    assert game.legal_moves() == ["cell-1>cell-7", "cell-7>cell-1", "stock"]
    game = game.play("cell-1>cell-7").play("stock")
    assert tops(game, "cell")[:7] == ["9D", "4C", "5C", "7C", "7D", "9H", "--"]
    assert game.play("cell-1>cell-6").play("stock").play("cell-3>cell-4").score == 6
    assert start_named("monte-carlo", cell="2C|3C|2D|3D").status == "lost"


def test_no_column_of_nestor_repeats_a_rank():
    for deal in range(1, 6):
        game = patience.load("nestor").deal(deal)
        assert [len({card[0] for card in pile}) for pile in piles(game, "column")] == [6] * 8


def test_a_pair_within_one_column_stays_there():
    game = start_named("fourteen-out", upper="7C 7D KS|AH|7H").play("upper-2>upper-1")
    assert piles(game, "upper")[0] == ["7C", "7D"]


def test_baroness_lays_out_its_last_two_cards_as_spares():
    game = start_named("baroness", column="2C 6D|KS", stock="7h 3s").play("stock")
    assert tops(game, "spare") == ["3S", "7H"]
    assert "covering another" in reason(game, "column-2>column-3")
    assert game.play("column-1>column-3").play("spare-2>column-3").score == 2


def test_the_pairs_of_gay_gordons():
    game = start_named("gay-gordons", column="KS|QS|QH|JC|JD|AC|TC")
    pairs = {tuple(sorted(move.replace("column-", "").split(">"))) for move in game.legal_moves()}
    assert pairs == {("1", "3"), ("4", "5"), ("6", "7")}


def test_the_fourth_king_stops_the_clock_unless_it_comes_last():
    kings = "KC KD KH"
    assert start_named("clock", hour_13=kings, hour_1="KS", hour_2="2c").status == "lost"
    assert start_named("clock", hour_13=kings, hour_1="KS").legal_moves() == ["hour-1>hour-13"]


def test_a_pile_of_the_clock_face_wraps_and_stops_at_its_hour():
    game = start_named("grandfathers-clock", hour_1="KH", column="2H AH|3C").play("column-1>hour-1")
    assert reason(game, "column-1>hour-1") == "That pile already shows its hour."


def test_big_ben_fills_its_short_columns_before_it_turns_a_card():
    game = start_named("big-ben", column="9C 5H|" + "|".join(["2S 2S 4H"] * 11), stock="2d 3d")
    assert "Only the stock fills" in reason(game, "column-2>column-1")
    game = game.play("stock")
    assert (piles(game, "column")[0], piles(game, "waste")) == (["9C", "5H", "3D"], [[]])
    assert piles(game.play("stock"), "waste") == [["2D"]]


def test_an_accordion_pile_moves_whole_by_its_top_card():
    game = start_named("accordion", place="2H|9H|4C|4S 7H|KD")
    assert game.legal_moves() == ["place-2>place-1", "place-4:2>place-1"]
    after = piles(game.play("place-4:2>place-1"), "place")
    assert after[:5] == [["2H", "4S", "7H"], ["9H"], ["4C"], ["KD"], []]


def test_a_royal_marriage_discards_only_the_cards_between():
    game = start_named("royal-marriage", place="QH|2C|QS|5H|KH")
    assert tops(game.play("place-3>place-1"), "place")[:5] == ["QH", "QS", "5H", "KH", "--"]
    assert tops(game.play("place-4>place-1"), "place")[:4] == ["QH", "5H", "KH", "--"]
