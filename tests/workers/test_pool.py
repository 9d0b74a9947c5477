import multiprocessing
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import wait

import pytest

from decktop import workers
from tests.waiting import wait_until

ORPHANER = """
import os, time
from decktop.workers import Pool
if __name__ == "__main__":
    pool = Pool(1)
    print(pool.submit(os.getpid).result(), flush=True)
    pool.submit(time.sleep, 600).result()
"""


@pytest.fixture(scope="module")
def pool():
    with workers.Pool(1) as pool:
        yield pool


def wait_to_be_cancelled(flag):
    flag.touch()
    while not workers.is_cancelled():
        time.sleep(0.001)


def hold(flag):
    flag.touch()
    wait_until(lambda: not flag.exists())
    return workers.is_cancelled()


def test_results_and_errors_come_back_from_another_process(pool):
    assert pool.submit(os.getpid).result() != os.getpid()
    with pytest.raises(ValueError, match="seven"):
        pool.submit(int, "seven").result()


def test_a_job_under_way_is_cancelled_and_its_worker_goes_on(pool, tmp_path):
    worker = pool.submit(os.getpid).result()
    future = pool.submit(wait_to_be_cancelled, tmp_path / "begun")
    wait_until((tmp_path / "begun").exists)
    assert future.cancel()
    assert wait([future], timeout=30).done == {future}
    assert pool.submit(os.getpid).result() == worker
    assert not pool.submit(workers.is_cancelled).result()


def test_cancelling_a_job_just_as_it_ends_spares_the_next(pool, tmp_path):
    first, second, third = flags = [tmp_path / name for name in "abc"]
    _, cancelled, following = [pool.submit(hold, flag) for flag in flags]
    # Added while the job is queued, this runs before the pool hears of the cancellation.
    cancelled.add_done_callback(lambda _: (second.unlink(), wait_until(third.exists)))
    wait_until(first.exists)
    first.unlink()
    wait_until(second.exists)
    assert cancelled.cancel()
    third.unlink()
    assert following.result() is False


def test_a_worker_that_dies_costs_one_job(pool):
    with pytest.raises(workers.WorkerLost):
        pool.submit(os._exit, 1).result()
    assert pool.submit(abs, -3).result() == 3


def test_a_batch_keeps_its_order_and_reads_only_a_little_ahead(pool):
    numbers = iter(range(0, -1000, -1))
    results = workers.in_order(pool, abs, numbers, ahead=5)
    assert [next(results) for _ in range(4)] == [0, 1, 2, 3]
    results.close()
    assert next(numbers) >= -10


def test_workers_end_with_a_parent_that_is_killed():
    with subprocess.Popen([sys.executable, "-c", ORPHANER], stdout=subprocess.PIPE) as parent:
        assert int(parent.stdout.readline()) != parent.pid
        parent.kill()
        assert parent.communicate(timeout=30)[0] == b""  # the worker held this pipe open too


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signal")
def test_a_worker_that_is_still_starting_ignores_ctrl_c():
    others = set(multiprocessing.active_children())
    with workers.Pool(1) as pool:
        future = pool.submit(os.getpid)
        while not (started := set(multiprocessing.active_children()) - others):
            time.sleep(0.001)
        os.kill(pid := started.pop().pid, signal.SIGINT)
        assert future.result() == pid
