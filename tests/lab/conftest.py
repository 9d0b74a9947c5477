from concurrent.futures import ThreadPoolExecutor

import pytest


@pytest.fixture
def threaded(monkeypatch):
    """Has a study work in a thread, which saves starting Python. Gives a list of the pools made."""
    pools = []

    def pool(_):
        pools.append(ThreadPoolExecutor(1))
        return pools[-1]

    monkeypatch.setattr("decktop.lab.work.runner.local_pool", pool)
    return pools
