"""Searches run in slices, which a host may interleave or drop, on the machine that it supplies."""

import json
import subprocess
import sys
import time
from collections import Counter

import pytest

from decktop import patience
from decktop.core.jobs import complete
from decktop.patience import advice
from decktop.patience.playtest.trials import try_deal
from decktop.patience.solver import compiled, hints, plans, searches, solving
from decktop.patience.table.attempt import Attempt
from decktop.wasm.program import current_machine, use_machine
from tests.patience.designs import start
from tests.patience.solver.test_solving import COUNTING


def openings(name):
    """Three deals of a design, which is loaded and so compiled afresh."""
    design = patience.load(name)
    return [design.deal(seed)._turn for seed in (1, 2, 3)]


def interleaved(*works):
    """Gives each a slice in turn, and returns their results."""
    results = {}
    while len(results) < len(works):
        for work in works:
            try:
                if work not in results:
                    next(work)
            except StopIteration as end:
                results[work] = end.value
    return [results[work] for work in works]


class Delegate:
    """A second machine, which notes the calls that it passes on to the first."""

    def __init__(self, machine):
        self.machine, self.most_memory, self.calls = machine, machine.most_memory, Counter()

    def compile(self, binary):
        return {"inner": self.machine.compile(binary)}

    def instantiate(self, module, pages):
        self.calls["instantiate"] += 1
        return DelegateInstance(self.machine.instantiate(module["inner"], pages), self.calls)


class DelegateInstance:
    def __init__(self, instance, calls):
        self.read, self.write = instance.read, instance.write
        self._call, self._calls = instance.call, calls

    def call(self, name, *arguments):
        self._calls[name] += 1
        return self._call(name, *arguments)


@pytest.fixture
def machine():
    use_machine(supplied := Delegate(current_machine()))
    yield supplied
    use_machine(None)


@pytest.fixture
def small_slices(monkeypatch):
    """Makes every slice the least that there can be."""
    monkeypatch.setattr(compiled, "_SLICE_SECONDS", 0)
    monkeypatch.setattr(compiled, "_FIRST_SLICE", 1)


def test_the_solver_uses_the_machine_that_it_is_given(machine):
    game = patience.load("klondike").deal(2)
    on_it = patience.solve(game, 60)[:4], patience.hint(game)
    assert {"carry_on", "choose"} <= machine.calls.keys()
    use_machine(None)
    machine.calls.clear()
    assert (patience.solve(game, 60)[:4], patience.hint(game)) == on_it
    assert not machine.calls


@pytest.mark.slow
def test_the_solver_needs_neither_wasmtime_nor_a_clock_for_threads_until_it_runs():
    program = (
        "import sys, time; del time.thread_time\n"
        "from decktop import patience\n"
        "from decktop.patience.solver import hints\n"
        "assert 'wasmtime' not in sys.modules\n"
        "assert patience.solve(patience.load('freecell').deal(1), 60).cpu_s > 0"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b"")


def test_interleaved_searches_of_one_design_find_what_each_does_alone(machine):
    turns = openings("freecell")
    alone = [complete(solving.solve(turn, effort=200_000))[:4] for turn in turns]
    assert machine.calls["instantiate"] == 1
    together = interleaved(*(solving.solve(turn, effort=200_000) for turn in turns))
    assert [result[:4] for result in together] == alone
    assert machine.calls["instantiate"] == 3


def test_a_budget_of_time_counts_only_the_searchs_own_slices(monkeypatch):
    turn, skipped = patience.load("freecell").deal(1)._turn, [0]
    monotonic, cpu_time = time.monotonic, solving._cpu_time
    monkeypatch.setattr(time, "monotonic", lambda: monotonic() + skipped[0])
    monkeypatch.setattr(solving, "_cpu_time", lambda: cpu_time() + skipped[0])

    def slow_neighbour():
        for _ in range(20):
            skipped[0] += 1000
            yield

    result, _ = interleaved(solving.solve(turn, seconds=600), slow_neighbour())
    assert (result.verdict, result.cpu_s < 600) == ("won", True)


def test_the_librarys_budget_is_by_the_clock_however_slow_its_callback(monkeypatch):
    monotonic, asked = time.monotonic, []
    monkeypatch.setattr(time, "monotonic", lambda: monotonic() + 1000 * len(asked))
    result = patience.solve(start(COUNTING), 2500, memory=8, cancelled=lambda: asked.append(1))
    assert (result.verdict, len(asked)) == ("unknown", 3)


def test_the_replay_of_a_win_can_be_cancelled():
    solver = solving.Solver(patience.load("freecell").deal(1)._turn, 60, 64)
    verdicts = [solver.result.verdict for _ in solver.slices() if solver.result.states]
    assert (set(verdicts), solver.result.verdict) == ({"unknown"}, "won")
    assert len(verdicts) > len(solver.result.moves) // 64


@pytest.mark.slow
@pytest.mark.parametrize("name", ["klondike", "freecell"])
def test_hints_are_the_same_however_they_are_sliced_or_dropped(name, request, monkeypatch):
    monkeypatch.setattr(plans, "_EFFORT", 6000)
    whole = [complete(hints.hint(turn, ())) for turn in openings(name)]
    request.getfixturevalue("small_slices")
    turns = openings(name)
    dropped = hints.hint(turns[0], ())
    for _ in range(20):
        next(dropped)
    dropped.close()
    assert interleaved(*(hints.hint(turn, ()) for turn in turns)) == whole


@pytest.mark.usefixtures("small_slices")
def test_exploring_pauses_and_goes_on():
    board = patience.load("yukon").deal(1)._turn.board
    every_card = {card.id for pile in board.piles for card in pile}
    with searches.searching(searches.compiled_for(board, compiled.EXPLORING), 16) as search:
        assert len(list(search.explore(board, every_card, 2000))) > 50


@pytest.mark.usefixtures("small_slices")
def test_every_long_job_can_be_dropped_midway():
    endless = json.dumps(COUNTING)
    attempt = Attempt.deal(endless, 1)
    saved = advice.packed(attempt.moved_to(attempt.turn.after(attempt.turn.moves["a"]), True, 0))
    for work in (
        advice.outlook(saved),
        advice.retreat(saved),
        advice.winnable_deal(endless, "any"),
        try_deal(endless, 1, 10**6),
    ):
        for _ in range(100):
            next(work)
        work.close()
