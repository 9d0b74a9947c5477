"""The second worker's Python, on a stand-in for the browser's WebAssembly."""

import json
import pickle
from functools import partial
from types import SimpleNamespace

import pytest
import wasmtime

from decktop import patience
from decktop.core.jobs import complete
from decktop.hosts.browser.job_queue import JobQueue
from decktop.patience import advice
from decktop.patience.playtest.trials import has_goal, try_deal
from decktop.patience.table.attempt import Attempt
from decktop.wasm.program import use_machine
from tests.patience.designs import depot, design, step

KLONDIKE, SPIDER = (
    patience.catalogue()[name].read_text("utf-8") for name in ("klondike", "spider-two-suits")
)


def array(content):
    """As Python sees one of JavaScript's."""
    return SimpleNamespace(to_bytes=lambda: bytes(content))


class Engine:
    """Does what `engine.js` does, and fills the memory with rubbish for each new instance."""

    def __init__(self):
        self.store, self.memory, self.instances = wasmtime.Store(), None, 0

    def compile(self, binary):
        return wasmtime.Module(self.store.engine, binary)

    def instantiate(self, module, pages):
        size = wasmtime.MemoryType(wasmtime.Limits(pages, pages))
        self.memory = self.memory or wasmtime.Memory(self.store, size)
        self.write(0, bytearray(b"\xa5") * (pages << 16))
        self.exports = wasmtime.Instance(self.store, module, [self.memory]).exports(self.store)
        self.instances += 1
        return True

    def call(self, name, *arguments):
        return self.exports[name](self.store, *arguments)

    def read(self, address, size):
        return array(self.memory.read(self.store, address, address + size))

    def write(self, address, content):
        if content:
            self.memory.write(self.store, content, address)


class Worker:
    def __init__(self):
        self.engine, self.answers = Engine(), {}
        self.queue = JobQueue(self.engine, self.answers.__setitem__)

    def add(self, id, niceness, job):
        self.queue.add(id, niceness, array(pickle.dumps(job)))

    def finish(self):
        """Gives each job's id, result and error, in the order in which they ended."""
        while self.queue.take_turn():
            pass
        return [(id, *pickle.loads(outcome)) for id, outcome in self.answers.items()]


@pytest.fixture(autouse=True)
def _wasmtime_afterwards():
    yield
    use_machine(None)


@pytest.mark.parametrize("is_dropped", [False, True])
def test_a_hint_takes_the_memory_of_a_long_search_which_begins_again(is_dropped):
    search = partial(try_deal, SPIDER, 1, 400_000)
    # Plans are kept by design, so each hint has a text of its own, and must search.
    texts = KLONDIKE, KLONDIKE + " " * (1 + is_dropped)
    usual, hint = (partial(advice.hint, advice.packed(Attempt.deal(text, 2))) for text in texts)
    expected = [(2, complete(usual()), None), (1, complete(search()), None)]
    worker = Worker()
    worker.add(1, 19, search)
    while not worker.engine.instances:
        worker.queue.take_turn()
    worker.add(2, 5, hint)
    while not worker.answers:
        worker.queue.take_turn()
    if is_dropped:
        worker.queue.drop(1)
    assert worker.finish() == expected[: 2 - is_dropped]
    # The trial needs one instance for the solver again, and one for each of its players.
    assert worker.engine.instances == (2 if is_dropped else 5)


def test_a_hint_that_has_to_explore_needs_only_one_memory():
    stuck = design(
        depot("a", repeat=2, acceptRule="any"),
        depot("stock", "Stock", offTable=True, acceptRule="none"),
        dealRules=[step("place", to="a-1", rank="Two")],
        winCondition={"kind": "allCardsIn", "depots": "stock"},
    )
    worker = Worker()
    worker.add(1, 5, partial(advice.hint, advice.packed(Attempt.deal(json.dumps(stuck), 1))))
    assert worker.finish() == [(1, {"move": None, "isStuck": True, "reason": None}, None)]
    assert worker.engine.instances > 1


def test_a_jobs_error_is_its_answer_and_the_next_job_runs():
    worker = Worker()
    worker.add(1, 0, partial(has_goal, "{"))
    worker.add(2, 0, partial(memoryview, b"does not pickle"))
    worker.add(3, 0, partial(has_goal, KLONDIKE))
    errors = [type(error) for _, _, error in worker.finish()]
    assert errors == [patience.DesignError, RuntimeError, type(None)]
