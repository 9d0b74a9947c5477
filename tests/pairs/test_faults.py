"""Faults seeded in the core. The prover must catch each, or its proofs would mean nothing."""

from typing import NamedTuple

import pytest

from decktop.pairs.claims import lint, proof, search
from decktop.pairs.claims.catalogue import CLAIMS, INTERFACE
from decktop.pairs.claims.source import CORE

pytestmark = pytest.mark.slow

SOURCE = CORE.read_text(encoding="utf-8")
IS_UNEQUAL = "pair_of(board, card) != pair_of(board, board.first)"


class Fault(NamedTuple):
    claim: int
    part: str
    right: str
    wrong: str

    def seeded(self):
        assert SOURCE.count(self.right) == 1
        return SOURCE.replace(self.right, self.wrong)


FAULTS = {
    "a card matches itself": Fault(2, "Flip", "    if card == board.first:", "    if False:"),
    "card 63 matches anything": Fault(2, "Flip", IS_UNEQUAL, f"{IS_UNEQUAL} and card != 63"),
    "New Game ends the load": Fault(
        3, "NewGame", "_deal(model, board.pack), ()", "_end_load(_deal(model, board.pack))"
    ),
    "a refused address ends the load": Fault(
        4, "Open", "model._replace(error=event.refusal), ()", "_end_load(model)"
    ),
    "Cancel does nothing": Fault(5, "CancelLoad", "return _end_load(model)", "return model, ()"),
    "the menu lists nothing": Fault(
        8, "OpenMenu", "return _list_folder(model)", "return model, ()"
    ),
    "New Game keeps the board": Fault(9, "NewGame", "_deal(model, board.pack), ()", "model, ()"),
    "200 faces are too many": Fault(10, "OpenBundled", "count <= MAX_FACES", "count < MAX_FACES"),
    "the wrong manifest is read": Fault(
        11, "Open", "m.ReadManifest(id, event.source)", "m.ReadManifest(id, model.error)"
    ),
    "the folder is not shown": Fault(12, "OpenFolder", "m.RevealFolder(id)", "m.ListFolder(id)"),
    "a swap copies": Fault(20, "NewGame", ", j, order[i])", ", j, order[j])"),
    "nothing is shuffled": Fault(
        20,
        "NewGame",
        "fold(_swapped, iota(count), Shuffle(iota(count), seed, first_roll)).order",
        "iota(count)",
    ),
    "a swap ignores its roll": Fault(
        20, "NewGame", "roll(shuffle.seed, shuffle.first_roll + i, i + 1)", "i"
    ),
    "the first deal ignores the seed": Fault(20, "init", "(pack, seed, 1)", "(pack, 0, 1)"),
    "each deal has the same order": Fault(
        20, "NewGame", "deal * _ROLLS_A_DEAL + MAX_FACES", "MAX_FACES"
    ),
    "a card is missing": Fault(
        20, "init", "2 * pack.manifest.pairs,", "2 * pack.manifest.pairs - 1,"
    ),
    "more pairs than faces": Fault(
        20, "ManifestRead", "manifest.pairs <= count <=", "2 <= count <="
    ),
    "pairs share a face": Fault(
        20,
        "partners",
        "board.faces[pair_of(board, card)]",
        "board.faces[pair_of(board, card) // 2]",
    ),
    "a third card shows": Fault(21, "three_cards", "card == board.second", "card >= board.second"),
    "a mismatch outlasts the next click": Fault(
        21,
        "Flip",
        "board = board._replace(first=NONE, second=NONE)",
        "board = board._replace(first=NONE)",
    ),
    "the first match wins": Fault(22, "Flip", "if board.left:", "if False:"),
    "a clock set back loses the win": Fault(
        22, "Flip", "max(now - board.started_at, 0)", "now - board.started_at"
    ),
    "the last card cannot be turned": Fault(
        23, "progress", "card < size(board.order)", "card < size(board.order) - 1"
    ),
    "moves stop at 100": Fault(24, "Flip", "board.moves + 1", "min(board.moves + 1, 100)"),
    "the timer takes back a lone card": Fault(24, "TimerRang", " and board.second != NONE:", ":"),
    "the timer takes back matches": Fault(
        25,
        "TimerRang",
        "board=board._replace(first=NONE, second=NONE)",
        "board=board._replace(first=NONE, second=NONE, left=span(0, board.pack.manifest.pairs))",
    ),
    "a slower win is kept": Fault(26, "Flip", "min(old.ms, entry.ms)", "entry.ms"),
    "the file replaces the records": Fault(
        26, "ScoresRead", "entries, model.scores.best)", "entries, nothing)"
    ),
    "an unread file is overwritten": Fault(26, "Flip", "if not model.scores.is_read:", "if False:"),
    "ids are used again": Fault(27, "OpenBundled", "Ledger(id + count,", "Ledger(id + 1,"),
    "a load is dropped in silence": Fault(
        27, "CancelLoad", "(m.CallOff(ids),) if ids else ()", "()"
    ),
    "a late failure is shown": Fault(
        28, "Failed", "if answer.id not in model.ledger.awaited:", "if answer.id < 0:"
    ),
    "the first picture deals": Fault(29, "ImageReady", "if load.waiting:", "if False:"),
    "face 129 is never waited for": Fault(
        29, "ManifestRead", "id, span(id, id + count))", "id, drop(span(id, id + count), id + 128))"
    ),
    "a failure deals again": Fault(
        29,
        "Failed",
        "_end_load(model._replace(error=_reason(answer)))",
        "_end_load(_deal(model, model.board.pack)._replace(error=_reason(answer)))",
    ),
    "partners do not match": Fault(30, "first_move", IS_UNEQUAL, "card != board.first"),
    "the delay is ignored": Fault(31, "first_move", "now + model.delay", "now + 1000"),
    "a stale timer turns cards back": Fault(31, "TimerRang", " and event.flips == board.flips", ""),
    "nothing wins": Fault(32, "perfect_game", "if board.left:", "if True:"),
}


def test_every_claim_of_the_core_has_a_fault():
    numbers = {claim.number for claim in CLAIMS} - set(INTERFACE)
    assert {fault.claim for fault in FAULTS.values()} == numbers


@pytest.mark.parametrize("name", FAULTS)
def test_the_prover_catches(name):
    fault = FAULTS[name]
    assert lint.problems(fault.seeded()) == []
    goals = proof.goals(fault.seeded(), fault.part, about=fault.claim)
    assert any(fault.claim in goal.claims and not goal.is_proved for goal in goals)


@pytest.mark.parametrize(
    "name",
    [
        "a swap copies",
        "nothing is shuffled",
        "a third card shows",
        "the first match wins",
        "the last card cannot be turned",
        "the timer takes back a lone card",
        "the timer takes back matches",
        pytest.param("a slower win is kept", marks=pytest.mark.thorough),
        pytest.param("a load is dropped in silence", marks=pytest.mark.thorough),
        pytest.param("a late failure is shown", marks=pytest.mark.thorough),
        pytest.param("the first picture deals", marks=pytest.mark.thorough),
    ],
)
def test_the_search_gives_a_counterexample(name):
    fault = FAULTS[name]
    assert "is false after init" in search.search(fault.seeded()).counterexamples[fault.claim]


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("claim", "part"),
    sorted(
        {fault[:2] for fault in FAULTS.values() if fault.part not in ("progress", "perfect_game")}
    ),
)
def test_without_the_fault_the_same_goals_are_proved(claim, part):
    """`decktop prove`, which every check runs, proves them together. Here each claim's go alone."""
    assert {goal.is_proved for goal in proof.goals(SOURCE, part, about=claim)} == {True}


def test_a_counterexample_is_a_shortest_run():
    example = search.search(FAULTS["a card matches itself"].seeded()).counterexamples[2]
    assert example.endswith("is false after init, Flip(card=0, now=0), Flip(card=0, now=1)")
