"""Induction on the core's own code: `init` sets the invariants up, and every event keeps them."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, get_args

from decktop.pairs import messages as m
from decktop.pairs.claims import invariants, paths, symbolic_helpers
from decktop.pairs.claims.changes import Change, accounts_for, of_change
from decktop.pairs.claims.logic import Fact, span
from decktop.pairs.claims.moves import of_move
from decktop.pairs.claims.paths import Explorer, Goal
from decktop.pairs.claims.scenarios import SCENARIOS, Scenario
from decktop.pairs.claims.source import compiled
from decktop.pairs.claims.symbols import term, unknown
from decktop.pairs.model import Ledger, Model, Pack


def goals(source: str, only: str | None = None, about: int | None = None) -> Iterator[Goal]:
    """Tries every goal, or those of one part ("init", an event or a scenario) or one claim."""
    core = compiled(source)
    vars(core).update(symbolic_helpers.HELPERS)
    model = unknown(Model, "before")
    given = [term(fact.holds) for fact in invariants.of_model(model)]
    runs: dict[str, Callable[[], None]] = {"init": partial(_prove_init, core)}
    runs |= {kind.__name__: partial(_prove_event, core, model, kind) for kind in get_args(m.Event)}
    runs |= {
        scenario.facts.__name__: partial(_prove_scenario, core, model, scenario)
        for scenario in SCENARIOS
    }
    for part in [only] if only else runs:
        yield from Explorer(() if part == "init" else given, about).explore(runs[part])


def _prove(facts: Iterable[Fact], is_shared: bool = False) -> None:
    for claims, text, holds in facts:
        paths.current().prove(claims, text, term(holds), is_shared)


def _prove_init(core: Any) -> None:
    pack = unknown(Pack, "pack")
    paths.current().assume(term(invariants.can_be_dealt(pack.manifest)))
    paths.current().assume(term(invariants.has_every_picture(pack)))
    seed = unknown(int, "seed")
    model, requests = core.init(seed, pack)
    _prove([invariants.of_the_first_deal(model, seed)])
    _prove(invariants.of_model(model), is_shared=True)
    _prove(accounts_for(Ledger(0, span(0, 0)), requests, model.ledger))
    _prove([Fact((30, 31, 32), "the game opens on a fresh deal", invariants.is_fresh(model.board))])


def _prove_event(core: Any, model: Model, kind: Any) -> None:
    event = unknown(kind, "event")
    change = Change(model, event, *core.update(model, event))
    after = change.after
    # A part that is the same object as before has the invariants that were assumed of it.
    if after.board is not model.board:
        _prove(invariants.of_board(after.board), is_shared=True)
    if after.load is not model.load or after.ledger is not model.ledger:
        _prove(invariants.of_load(after.load, after.ledger), is_shared=True)
    _prove(invariants.of_files(after), is_shared=True)
    _prove(of_change(change))
    _prove(of_move(change))


def _prove_scenario(core: Any, model: Model, scenario: Scenario) -> None:
    numbers = [unknown(int, f"number{index}") for index in range(scenario.numbers)]
    for fact in scenario.facts(core, lambda: unknown(int), model, *numbers):
        _prove([fact])
        if scenario.is_chain:
            paths.current().assume(term(fact.holds))
