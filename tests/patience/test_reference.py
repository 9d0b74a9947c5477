"""The sample designs, and games of them recorded by a separate implementation of the format."""

import json

import pytest

from decktop import patience
from tests.reference import SHARED, needs_reference, sample_designs

pytestmark = needs_reference

DEAL_DESIGNS = sorted(SHARED.glob("patience/deals/*.cardz"))


def lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.fixture(scope="module")
def traces():
    return lines(SHARED / "patience/traces.jsonl")


def test_every_trace_has_its_design(traces):
    assert {trace["design"] for trace in traces} == {path.name for path in sample_designs()}


@pytest.mark.slow
@pytest.mark.parametrize("path", sample_designs(), ids=lambda path: path.stem)
def test_a_sample_loads_cleanly_and_replays(path, traces):
    design = patience.load(path)
    assert design.warnings == ()
    for trace in (trace for trace in traces if trace["design"] == path.name):
        game = design.deal(trace["seed"])
        assert game.position() == trace["start"]
        counts = []
        for move in trace["moves"]:
            counts.append(len(game.legal_moves()))
            game = game.play(move)
        assert [*counts, len(game.legal_moves())] == trace["legal_counts"]
        for end in (game, design.start(trace["end"], trace["seed"])):
            assert end.position() == trace["end"]
            assert end.legal_moves() == trace["legal_at_end"]
            assert (end.status, end.score) == (trace["status"], trace["score"])


@pytest.mark.parametrize("path", DEAL_DESIGNS, ids=lambda path: path.stem)
def test_a_solver_design_loads_cleanly_and_its_deals_start(path):
    design = patience.load(path)
    assert design.warnings == ()
    for deal in lines(path.with_suffix(".jsonl")):
        game = design.start({"piles": deal["piles"]})
        assert deal["piles"].items() <= game.position()["piles"].items()
        assert game.legal_moves() or deal["verdict"] != "won"
