"""No reduction changes a verdict."""

from collections import Counter

import pytest

from decktop.patience.solver import reductions
from decktop.patience.solver.compiled import Compiled, Search
from decktop.patience.solver.kernel.codes import LOST, WON
from decktop.patience.solver.traits import traits_of
from tests.patience.designs import play
from tests.patience.solver.generated import GENERATED, loaded, near_classic, wild

EFFORT = 60_000


def applying(found):
    applies = {
        "symmetry": len(set(found.classes)) < len(found.classes),
        "sinks": found.sinks,
        "talon": found.talon,
        "safe cards": found.building.sends_safely,
        "whole runs": found.building.run_keepers,
    }
    return {name for name in reductions.ALL if applies[name]}


def verdicts(games, wanted):
    """Each game's, or None where the search was too long; and the reductions that applied."""
    searches, found = {}, []
    for game in games:
        board = game._turn.board
        if (traits := traits_of(board)) not in searches:
            searches[traits] = Search(Compiled(board.rules, traits, wanted), 2**26)
        search = searches[traits]
        search.begin(board)
        outcome = search.carry_on(EFFORT)
        if outcome == WON:
            assert play(game, " ".join(search.line())).status == "won"
        found.append(WON if search.has_won else outcome if outcome in (WON, LOST) else None)
    return found, search.compiled


@pytest.mark.parametrize("part", range(4))
def test_reduced_and_unreduced_searches_agree(part):
    compared = Counter()
    for seed, design in loaded(near_classic, range(part, GENERATED, 4)):
        games = [design.deal(deal) for deal in range(12)]
        plain, _ = verdicts(games, ())
        together, compiled = verdicts(games, reductions.ALL)
        in_force = sorted(applying(compiled.reductions))
        alone = in_force[seed // 4 % len(in_force) :][:1] if len(in_force) > 1 else []
        for found in [together, *(verdicts(games, {name})[0] for name in alone)]:
            for deal, pair in enumerate(zip(plain, found, strict=True)):
                assert None in pair or pair[0] == pair[1], f"design {seed}, deal {deal}, {in_force}"
                compared.update((name, pair[0]) for name in in_force if None not in pair)
        compared["twins"] += compiled.traits.has_twins
    assert compared["twins"]
    assert {("symmetry", WON), ("symmetry", LOST)} <= compared.keys()


def test_every_reduction_comes_up_among_those_designs():
    applied = Counter()
    for _, design in loaded(near_classic, range(60)):
        board = design.deal(0)._turn.board
        applied.update(applying(reductions.Reductions(board.rules, traits_of(board))))
    assert all(applied[name] >= 3 for name in reductions.ALL), applied


def can_win(game, most=300):
    """By the engine alone; None if there are too many positions."""
    waiting, seen = [game], set()
    while waiting and len(seen) < most:
        game = waiting.pop()
        if game.status == "won":
            return True
        if (key := repr(game.position())) not in seen:
            seen.add(key)
            waiting += map(game.play, game.legal_moves())
    return None if waiting else False


@pytest.mark.parametrize("part", range(2))
def test_verdicts_on_designs_from_the_whole_vocabulary_are_the_engines(part):
    compared = 0
    for seed, design in loaded(wild, range(part, GENERATED, 2)):
        games = [design.deal(deal) for deal in range(2)]
        for game, verdict in zip(games, verdicts(games, reductions.ALL)[0], strict=True):
            if verdict == LOST:
                assert can_win(game) is not True, f"design {seed}"
            compared += verdict is not None
    assert compared > GENERATED // 4
