"""No reduction changes a verdict."""

from collections import Counter

import pytest

from decktop.core.jobs import complete
from decktop.patience.engine.sight import Sight
from decktop.patience.solver import reductions
from decktop.patience.solver.compiled import Compiled, Purpose, Search
from decktop.patience.solver.dead_ends import DeadEnds
from decktop.patience.solver.dominance import Dominance
from decktop.patience.solver.kernel import polishing, portfolio
from decktop.patience.solver.kernel.codes import LOST, WON
from decktop.patience.solver.solving import replayed
from decktop.patience.solver.traits import traits_of
from tests.patience.designs import load
from tests.patience.solver.classics import builder, near_classic_or_builder
from tests.patience.solver.following import aimless
from tests.patience.solver.generated import GENERATED, loaded, wild
from tests.patience.solver.probe import DECIDING, decide

pytestmark = pytest.mark.slow

EFFORT = 50_000
WITHOUT_LEARNING = portfolio.begin, portfolio.carry_on, polishing.spell_out
NEEDS = {"loose runs": {"whole runs"}}


def applying(found):
    applies = {
        "symmetry": len(set(found.classes)) < len(found.classes),
        "sinks": found.sinks,
        "talon": found.talon,
        "safe cards": Dominance(found).sends_safely,
        "whole runs": Dominance(found).run_keepers,
        "loose runs": Dominance(found).has_loose_runs,
        "late placing": Dominance(found).places_late,
        "dead ends": DeadEnds(found).can_be_found,
    }
    return {name for name in reductions.ALL if applies[name]}


def searches_for(games, purpose):
    """Gives each game with a search that suits it."""
    made = {}
    for game in games:
        board = game._turn.board
        if (traits := traits_of(board)) not in made:
            made[traits] = Search(Compiled(board.rules, traits, purpose), 2**26)
        yield game, made[traits]


def unreduced_verdicts(games):
    found = []
    for game, search in searches_for(games, DECIDING):
        search.load(game._turn.board)
        outcome = search.sandbox.call(decide, search.board_address, search.sandbox.end, 2 * EFFORT)
        found.append(outcome if outcome in (WON, LOST) else None)
    return found


def verdicts(games, wanted):
    """Each game's, or None where the search was too long; and the reductions that applied."""
    found = []
    for game, search in searches_for(games, Purpose(frozenset(wanted), WITHOUT_LEARNING)):
        search.begin(game._turn.board)
        outcome = complete(search.carry_on(EFFORT))
        if outcome == WON:
            assert complete(replayed(game._turn, search.line())).status == "won"
        found.append(
            WON if search.progress.has_won else outcome if outcome in (WON, LOST) else None
        )
    return found, search.compiled


@pytest.mark.parametrize(("part", "name"), list(enumerate(sorted(reductions.ALL))))
def test_a_reduction_alone_and_with_the_others_keeps_wins_and_losses(part, name):
    compared, designs = Counter(), 0
    alone = {name, *NEEDS.get(name, ())}
    seeds = range(part, 50 * GENERATED, len(reductions.ALL))
    for seed, design in loaded(near_classic_or_builder, seeds):
        board = design.deal(0)._turn.board
        if name not in applying(reductions.Reductions(board.rules, traits_of(board), alone)):
            continue
        games = [design.deal(deal) for deal in range(24)]
        games += [aimless(game, 6, seed=1) for game in games[:8]]
        plain, wins, losses = unreduced_verdicts(games), set(), set()
        for way, wanted in {"alone": alone, "together": reductions.ALL}.items():
            found, compiled = verdicts(games, wanted)
            wins |= {n for n, each in enumerate(found) if WON in (each, plain[n])}
            losses |= {n for n, each in enumerate(found) if LOST in (each, plain[n])}
            assert not wins & losses, f"design {seed}, {way}"
            if name in applying(compiled.reductions):
                pairs = zip(plain, found, strict=True)
                compared.update((way, one) for one, other in pairs if one == other)
        compared["twins"] += compiled.traits.has_twins
        designs += 1
        if designs >= GENERATED // 12 and compared["together", LOST] >= 10:
            break
    for way in ("alone", "together"):
        assert min(compared[way, WON], compared[way, LOST]) >= 5, compared
    assert compared["twins"] or name != "symmetry"


@pytest.mark.parametrize(
    ("seed", "deal"),
    [(300005, 74), (300008, 55)],
    ids=["a safe card carries off one that is dealt on it", "a run goes home out of order"],
)
def test_a_win_by_an_odd_move_is_kept(seed, deal):
    games = [load(builder(seed)).deal(deal)]
    assert verdicts(games, reductions.ALL)[0] == [WON]


def can_win(game, most=300):
    """By the engine alone; None if there are too many positions."""
    waiting, seen = [game], set()
    while waiting and len(seen) < most:
        game = waiting.pop()
        if game.status == "won":
            return True
        key = Sight(game._turn.board).whole, repr(game.position()["piles"])
        if key not in seen:
            seen.add(key)
            waiting += map(game.play, game.legal_moves())
    return None if waiting else False


@pytest.mark.parametrize("part", [0, pytest.param(1, marks=pytest.mark.thorough)])
def test_verdicts_on_designs_from_the_whole_vocabulary_are_the_engines(part):
    losses = 0
    for seed, design in loaded(wild, range(part, GENERATED, 2)):
        # Play wears a game down, to where the engine can search it too.
        games = [design.deal(0), aimless(design.deal(1), 40, seed=1)]
        for game, verdict in zip(games, verdicts(games, reductions.ALL)[0], strict=True):
            if verdict == LOST:
                by_engine = can_win(game)
                assert by_engine is not True, f"design {seed}"
                losses += by_engine is False
    assert losses >= GENERATED // 20
