"""Tries every short run of events on small packs. z3 only gives up on a false claim; this says why.

It runs the core on real values with the real helpers, against the same specification.
"""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count, product
from typing import Any

from decktop.pairs import messages as m
from decktop.pairs.claims import invariants
from decktop.pairs.claims.changes import Change, of_change
from decktop.pairs.claims.logic import Fact
from decktop.pairs.claims.moves import of_move
from decktop.pairs.claims.scenarios import OPENING_PAIRS, SCENARIOS, perfect_game
from decktop.pairs.claims.source import compiled
from decktop.pairs.model import Entry, Face, Installed, Manifest, Model, Pack

SEED = 7
_Events = Callable[[Model], Iterator[m.Event]]
_Trace = tuple[m.Event, ...]


@dataclass
class Findings:
    counterexamples: dict[int, str] = field(default_factory=dict)
    """An example for each broken claim. Under 0 is one that makes the core raise."""

    def check(self, facts: Iterator[Fact], pack: Pack, trace: _Trace) -> bool:
        broken = []
        try:
            for fact in facts:
                if not fact.holds:
                    broken.append(fact)
        except Exception as error:
            broken.append(Fact((0,), f"nothing raises {error!r}", False))
        for claims, text, _ in broken:
            events = ", ".join(("init", *map(repr, trace)))
            example = f'{pack.manifest.pairs} pairs, seed {SEED}: "{text}" is false after {events}'
            for claim in claims:
                self.counterexamples.setdefault(claim, example)
        return not broken


def small_pack(pairs: int, faces: int) -> Pack:
    listed = tuple(Face(f"f{n}", f"{n}.png") for n in range(faces))
    manifest = Manifest("Small", pairs, listed, score_key="small")
    return Pack("small", manifest, {n: f"picture {n}" for n in range(faces)})


_OTHER = small_pack(2, 2).manifest


def search(source: str) -> Findings:
    core, found, pack = compiled(source), Findings(), small_pack(2, 3)
    _explore(core, found, small_pack(OPENING_PAIRS, 12), (), _at_the_board, 0)
    _explore(core, found, pack, (), _at_the_board, 7)
    if not found.counterexamples:
        _explore(core, found, small_pack(3, 3), (), _at_the_board, 5)
    if not found.counterexamples:
        order = core.init(SEED, pack)[0].board.order
        nearly_won = tuple(m.Flip(order.index(item), 0) for item in range(3))
        _explore(core, found, pack, nearly_won, _around_the_board, 4)
    return found


def _explore(
    core: Any, found: Findings, pack: Pack, opening: _Trace, events: _Events, depth: int
) -> None:
    """Tries runs of events breadth first, so that a counterexample is a shortest one."""
    seen: set[str] = set()
    boards: set[str] = set()
    queue: deque[tuple[Model, _Trace]] = deque()

    def arrive(model: Model, trace: _Trace) -> Iterator[Fact]:
        if (key := repr(model)) in seen:
            return
        seen.add(key)
        yield from (facts := invariants.of_model(model))
        if all(fact.holds for fact in facts):
            queue.append((model, trace))
        if (key := repr(model.board)) not in boards:
            boards.add(key)
            yield from _scenario_facts(core, model)

    def start() -> Iterator[Fact]:
        model = core.init(SEED, pack)[0]
        yield invariants.of_the_first_deal(model, SEED)
        for event in opening:
            model = core.update(model, event)[0]
        yield from arrive(model, opening)

    def follow(model: Model, trace: _Trace) -> Iterator[Fact]:
        change = Change(model, trace[-1], *core.update(model, trace[-1]))
        yield from of_change(change)
        yield from of_move(change)
        yield from arrive(change.after, trace)

    found.check(start(), pack, opening)
    while queue:
        model, trace = queue.popleft()
        if len(trace) < len(opening) + depth:
            for event in events(model):
                found.check(follow(model, (*trace, event)), pack, (*trace, event))


def _scenario_facts(core: Any, model: Model) -> Iterator[Fact]:
    cards = range(min(len(model.board.order), 4))
    for scenario in SCENARIOS:
        if scenario.facts is perfect_game or len(model.board.order) == len(cards):
            for numbers in product(cards, repeat=scenario.numbers):
                for fact in scenario.facts(core, count(100).__next__, model, *numbers):
                    yield fact._replace(text=f"{fact.text} {list(numbers)}")


def _at_the_board(model: Model) -> Iterator[m.Event]:
    board = model.board
    yield from (m.Flip(card, board.flips) for card in range(-1, len(board.order) + 1))
    yield m.TimerRang(board.deal, board.flips)
    yield m.TimerRang(board.deal, board.flips - 2)
    yield m.TimerRang(board.deal - 1, board.flips)
    if board.deal == 1:
        yield m.NewGame()


def _around_the_board(model: Model) -> Iterator[m.Event]:
    yield m.Flip(model.board.order.index(3), 50)
    yield from (m.Open("/other", ""), m.Open("other", "refused"), m.OpenBundled("bundled", _OTHER))
    yield from (m.CancelLoad(), m.OpenMenu(), m.OpenFolder(), m.Reopened())
    for id in range(model.ledger.next_id):
        yield m.Failed(id, "failed")
        if id == model.scores.read_id:
            yield m.ScoresRead(id, (Entry("small", 1, 90), Entry("small", 5, 70)))
        elif id == model.list_id:
            yield m.Listed(id, (Installed("Other", "/other"),))
        elif id in model.ledger.awaited - model.load.waiting:
            yield m.Done(id)
        else:
            yield from (m.ManifestRead(id, _OTHER), m.ImageReady(id, f"reply {id}"))
