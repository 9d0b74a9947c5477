import pickle
import random
from itertools import product

import pytest

from decktop import hitotsu
from decktop.hitotsu import HITOTSU_CLASSIC, HITOTSU_PARTY, play_hitotsu, start_hitotsu
from decktop.hitotsu.expert import expert_jump, expert_move
from decktop.hitotsu.legal import jumper

RULES = {
    "stacking": ("off", "same", "any"),
    "jumpIn": (False, True),
    "sevenZero": (False, True),
    "drawToMatch": (False, True),
    "wildFour": ("challenge", "strict"),
    "deal": (7, 5),
}
TAKE, CHALLENGE, DRAW = {"take": True}, {"challenge": True}, {"draw": True}


def choice(game, seat):
    return expert_move(game) if seat == game.to_play else expert_jump(game, seat)


def disguised(game, seat, chance):
    """With another seed, and the cards that the seat cannot see dealt afresh, then and now."""

    def redealt(hands, cards):
        chance.shuffle(cards)
        return tuple(
            hand if each == seat else tuple(hitotsu.sort_hitotsu(cards.pop() for _ in hand))
            for each, hand in enumerate(hands)
        )

    hidden = [card for card in hitotsu.HITOTSU_DECK if card not in game.hands[seat] + game.discard]
    hands = redealt(game.hands, hidden)
    notes = [
        (*note[:-1], note[-1] and redealt(note[-1], list(hitotsu.HITOTSU_DECK)))
        for note in game.moves.notes()
    ]
    return game._replace(
        seed=game.seed + 1,
        hands=hands,
        stock=tuple(hidden),
        moves=type(game.moves)(game.moves, notes),
        challenge=game.challenge and {**game.challenge, "bluffed": not game.challenge["bluffed"]},
    )


@pytest.mark.slow
def test_under_every_rule_it_plays_legally_and_the_hidden_cards_change_nothing():
    chance, kinds = random.Random(1), set()
    for seed, values in enumerate(product(*RULES.values())):
        options = dict(zip(RULES, values, strict=True))
        game = start_hitotsu(1, [""] * (2 + seed % 7), seed, options)
        while game.to_play is not None and len(game.moves) < 30:
            found = jumper(game)
            for seat in [found[0], game.to_play] if found else [game.to_play]:
                move = choice(game, seat)
                assert choice(disguised(game, seat, chance), seat) == move
                if move:
                    break
            assert move in hitotsu.moves_for(game, seat)
            game = play_hitotsu(game, move)
            assert "caught" not in [news["kind"] for news in game.news]
            kinds |= move.keys()
    assert kinds >= {"play", "jump", "swap", "colour", "call", "draw", "take"}


@pytest.mark.slow
def test_it_beats_classic():
    wins = 0
    for seed, seat in product(range(1, 21), range(2)):
        game = start_hitotsu(500, ["A", "B"], seed)
        while game.to_play is not None:
            player = expert_move if game.to_play == seat else hitotsu.hitotsu_computer
            game = play_hitotsu(game, player(game))
        wins += hitotsu.hitotsu_winners(game) == [seat]
    assert wins >= 27  # an equal would get this one time in fifty


@pytest.mark.parametrize(("seats", "options"), [(2, HITOTSU_CLASSIC), (3, HITOTSU_PARTY)])
def test_experts_finish_a_game_and_choose_alike_in_a_copy_of_it(seats, options):
    game = start_hitotsu(200, [""] * seats, 3, options)
    while game.to_play is not None:
        assert len(game.moves) < 2000
        move = expert_move(game)
        if len(game.moves) % 10 == 0:
            assert expert_move(pickle.loads(pickle.dumps(game))) == move
            assert expert_move(hitotsu.decode_hitotsu(hitotsu.encode_hitotsu(game))) == move
        game = play_hitotsu(game, move)
    assert expert_move(game) is None
    assert [expert_jump(game, seat) for seat in range(-1, 9)] == [None] * 10


def position(mine, theirs, *moves, top="R50", to_play=0, stock="", options=HITOTSU_CLASSIC):
    hands = tuple(tuple(hitotsu.sort_hitotsu(hand.split())) for hand in (mine, theirs))
    placed = {top, *hands[0], *hands[1], *stock.split()}
    rest = [card for card in hitotsu.HITOTSU_DECK if card not in placed]
    game = start_hitotsu(500, ["A", "B"], 1, options)._replace(
        hands=hands, discard=(top,), colour=top[0], stock=(*stock.split(), *rest), to_play=to_play
    )
    for move in moves:
        game = play_hitotsu(game, move)
    return game


def test_it_finds_the_run_that_empties_its_hand():
    game = position("RS0 RR0 GS0 G30", "B10 B20 Y90")
    while not game.results:
        assert game.to_play == 0
        game = play_hitotsu(game, expert_move(game))
    assert game.results[0]["winners"] == (0,)


@pytest.mark.parametrize("lacked", "GB")
def test_it_turns_to_the_colour_that_the_other_could_not_follow(lacked):
    moves = DRAW, {"play": "R50"}, {"play": "R80"}
    game = position("R50 G80 B80 Y10", "R80 Y20", *moves, top=f"{lacked}50", to_play=1, stock="Y30")
    assert expert_move(game) == {"play": f"{lacked}80"}


def test_it_challenges_only_a_player_who_has_been_seen_to_bluff():
    def after(between):
        four, again = ({"play": card, "colour": "G"} for card in ("WF0", "WF1"))
        theirs = "WF0 WF1 R10 G10 G20 G30 B10 B20 Y10 Y20"
        moves = four, TAKE, {"play": "G10"}, {"play": "G90"}, {"play": "G20"}, {"play": "B21"}
        return position("G90 B21 R11 B11 Y11 Y90", theirs, *moves, *between, again, to_play=1)

    first = position("G90 B90", "WF0 R10 G10", {"play": "WF0", "colour": "G"}, to_play=1)
    assert expert_move(first) == TAKE
    opening = {"play": "B10"}, {"play": "B11"}
    assert expert_move(after([*opening, {"play": "Y10"}, {"play": "Y11"}])) == TAKE
    assert expert_move(after([*opening, {"play": "R10"}, {"play": "Y11"}])) == CHALLENGE


def test_it_challenges_a_four_from_a_hand_that_it_gave_away():
    moves = {"play": "R70", "swap": 1}, {"play": "WF0", "colour": "G"}
    for kept, answer in ("R10", CHALLENGE), ("Y10", TAKE):
        game = position(f"R70 WF0 G10 {kept}", "B10 B20", *moves, options=HITOTSU_PARTY)
        assert expert_move(game) == answer
