import itertools
import math
import operator
import signal
from concurrent.futures import Executor, Future
from functools import partial

import pytest

from decktop.lab.work import runner as runners
from decktop.lab.work.runner import Runner, open_runner
from decktop.workers import WorkerLost
from tests.lab import jobs
from tests.waiting import wait_until


class Simulated(Executor):
    """Does each batch at once, on a clock that the jobs move."""

    def __init__(self, monkeypatch):
        self.now, self.sizes, self.seconds = 0, [], []
        monkeypatch.setattr(runners, "time", self)

    def monotonic(self):
        return self.now

    def spend(self, seconds):
        self.now += seconds

    def submit(self, fn, *arguments):
        future = Future()
        future.set_result(fn(*arguments))
        results, seconds = future.result()
        self.sizes.append(len(results))
        self.seconds.append(seconds)
        return future


def test_quick_items_share_a_batch_and_slow_ones_do_not(monkeypatch):
    executor = Simulated(monkeypatch)
    items = [0.001] * 5000 + [3] * 40
    done = [item for item, _ in Runner(executor, lambda: 2).run(executor.spend, items)]
    assert sorted(done) == items
    assert len(executor.sizes) < 150
    assert max(executor.seconds) < 4


def test_an_interrupt_as_a_job_is_handed_out_still_cancels_it(monkeypatch):
    future = Future()

    class Interrupted(Executor):
        def submit(self, *_):
            signal.raise_signal(signal.SIGINT)
            return future

    monkeypatch.setattr(runners, "local_pool", lambda _: Interrupted())
    with pytest.raises(KeyboardInterrupt), open_runner(1) as runner:
        next(runner.run(abs, [1]))
    assert future.cancelled()


def test_items_are_read_only_a_little_ahead():
    items = itertools.count()
    with open_runner(2) as runner:
        results = dict(itertools.islice(runner.run(operator.neg, items), 50_000))
    assert len(results) == 50_000
    assert all(result == -item for item, result in results.items())
    assert next(items) < 80_000


@pytest.mark.slow
def test_a_dead_workers_items_are_done_again_but_not_for_ever(tmp_path):
    with open_runner(2) as runner:
        results = runner.run(partial(jobs.die_once_on_seven, tmp_path / "died"), range(500))
        assert sorted(results) == [(n, -n) for n in range(500)]
        assert (tmp_path / "died").exists()
        with pytest.raises(WorkerLost, match='3 workers died on "7"'):
            list(runner.run(jobs.die_on_seven, range(10)))
        with pytest.raises(ValueError, match=r"domain|nonnegative"):
            list(runner.run(math.sqrt, [1, -1]))


def test_leaving_cancels_the_job_under_way(tmp_path):
    with open_runner(2) as runner:
        assert next(runner.run(partial(jobs.linger, tmp_path), [0, 1])) == (0, None)
    wait_until((tmp_path / "cancelled").exists)
