"""A design is learnt once, the same everywhere, and at no cost to a search's budget."""

import json

import pytest

from decktop import patience
from decktop.core.jobs import complete
from decktop.patience import advice
from decktop.patience.solver import learning, learnt
from decktop.patience.solver.styles import weights_of
from decktop.patience.table.attempt import Attempt
from tests.patience.designs import load

HARD = 300_000


def variant(name, /, **changes):
    return json.loads(patience.catalogue()[name].read_text("utf-8")) | changes


@pytest.fixture
def lessons(monkeypatch, tmp_path):
    """Lists the designs that are learnt. Each is learnt briefly, and kept in the test's folder."""
    learnt_here, learn = [], learning.learn

    def noting(rules):
        learnt_here.append(rules)
        return learn(rules)

    monkeypatch.setattr(learning, "learn", noting)
    monkeypatch.setattr(learning, "_STEPS", 1)
    monkeypatch.setattr(learning, "_PROOF_EFFORT", 1000)
    monkeypatch.setattr(learnt, "_folder", lambda: tmp_path / "cache")
    yield learnt_here
    learnt._known.cache_clear()


def own_design():
    return load(variant("forty-thieves", compoundMoves="Free", state={"unused": 0}))


def test_a_catalogue_design_comes_learnt_whatever_it_is_called():
    assert learnt.recalled(patience.load("golf")._rules)
    renamed = load(variant("golf", name="Mine", description="My own."))
    assert learnt.recalled(renamed._rules) == learnt.recalled(patience.load("golf")._rules)


@pytest.mark.slow
def test_the_catalogues_lessons_are_what_learning_gives_here():
    """If this fails, run `python -m tools.learn_catalogue --all`."""
    rules = patience.load("canfield")._rules
    assert complete(learning.learn(rules)) == learnt.recalled(rules)


@pytest.mark.slow
def test_a_result_is_the_same_before_and_after_its_design_is_learnt(lessons, tmp_path):
    game = own_design().deal(3)
    first = patience.solve(game, effort=HARD)
    assert first.tried > 20_000
    assert (patience.solve(game, effort=HARD)[:4], len(lessons)) == (first[:4], 1)

    learnt._known.cache_clear()  # as in a new process
    assert (patience.solve(game, effort=HARD)[:4], len(lessons)) == (first[:4], 1)

    (kept,) = (tmp_path / "cache").iterdir()
    kept.write_bytes(kept.read_bytes()[:40])
    learnt._known.cache_clear()
    assert (patience.solve(game, effort=HARD)[:4], len(lessons)) == (first[:4], 2)


@pytest.mark.slow
def test_an_easy_deal_waits_for_no_learning_and_learning_can_be_cancelled(lessons):
    assert patience.solve(load(variant("klondike", state={"unused": 0})).deal(2)).moves
    assert not lessons
    design = own_design()
    assert patience.solve(design.deal(3), 60, cancelled=lambda: bool(lessons)).verdict == "unknown"
    assert (len(lessons), learnt.recalled(design._rules)) == (1, None)


@pytest.mark.slow
@pytest.mark.usefixtures("lessons")
def test_a_table_has_its_design_learnt_ahead():
    saved = advice.packed(Attempt.deal(json.dumps(variant("golf", state={"unused": 0})), 1))
    assert complete(advice.prepare(saved)) == {"mustLearn": True}
    complete(advice.learn(saved))
    assert complete(advice.prepare(saved)) == {"mustLearn": False}


@pytest.mark.slow
def test_learning_wins_deals_that_poor_weights_do_not():
    design = patience.load("flower-garden")
    trainer = learning.Trainer(design._rules)
    weights = poor = weights_of({"progress": 400})
    for _ in range(5):
        found = complete(trainer.compare(learning.rounded(weights), 500_000))
        weights = learning.improved(weights, found, 0.4, poor)
    before, after = complete(trainer.race(poor, learning.rounded(weights)))
    assert after >= before + 5
