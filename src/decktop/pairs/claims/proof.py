"""Induction on the core's own code: `init` sets the invariants up, and every event keeps them."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, get_args

from decktop.pairs import messages as m
from decktop.pairs.claims import invariants, paths, twins
from decktop.pairs.claims.logic import Fact, span
from decktop.pairs.claims.moves import of_move
from decktop.pairs.claims.paths import Explorer, Goal
from decktop.pairs.claims.source import compiled
from decktop.pairs.claims.steps import Change, accounts_for, of_change
from decktop.pairs.claims.stories import STORIES, Story
from decktop.pairs.claims.symbols import term, unknown
from decktop.pairs.model import Ledger, Model, Pack


def goals(source: str, only: str | None = None, about: int | None = None) -> Iterator[Goal]:
    """All of them, or those of one part ("init", an event or a story) or about one claim."""
    core = compiled(source)
    vars(core).update(twins.HELPERS)
    model = unknown(Model, "before")
    given = [term(fact.holds) for fact in invariants.of_model(model)]
    runs: dict[str, Callable[[], None]] = {"init": partial(_start, core)}
    runs |= {kind.__name__: partial(_step, core, model, kind) for kind in get_args(m.Event)}
    runs |= {story.tell.__name__: partial(_tell, core, model, story) for story in STORIES}
    for part in [only] if only else runs:
        yield from Explorer(() if part == "init" else given, about).explore(runs[part])


def _show(facts: Iterable[Fact], is_shared: bool = False) -> None:
    for claims, text, holds in facts:
        paths.current().prove(claims, text, term(holds), is_shared)


def _start(core: Any) -> None:
    pack = unknown(Pack, "pack")
    paths.current().assume(term(invariants.can_be_dealt(pack.manifest)))
    paths.current().assume(term(invariants.has_every_picture(pack)))
    seed = unknown(int, "seed")
    model, requests = core.init(seed, pack)
    _show([invariants.of_the_first_deal(model, seed)])
    _show(invariants.of_model(model), is_shared=True)
    _show(accounts_for(Ledger(0, span(0, 0)), requests, model.ledger))
    _show([Fact((30, 31, 32), "the game opens on a fresh deal", invariants.is_fresh(model.board))])


def _step(core: Any, model: Model, kind: Any) -> None:
    event = unknown(kind, "event")
    change = Change(model, event, *core.update(model, event))
    after = change.after
    # A part that is the same object as before has the invariants that were assumed of it.
    if after.board is not model.board:
        _show(invariants.of_board(after.board), is_shared=True)
    if after.load is not model.load or after.ledger is not model.ledger:
        _show(invariants.of_load(after.load, after.ledger), is_shared=True)
    _show(invariants.of_files(after), is_shared=True)
    _show(of_change(change))
    _show(of_move(change))


def _tell(core: Any, model: Model, story: Story) -> None:
    numbers = [unknown(int, f"number{index}") for index in range(story.numbers)]
    for fact in story.tell(core, lambda: unknown(int), model, *numbers):
        _show([fact])
        if story.is_chain:
            paths.current().assume(term(fact.holds))
