"""Sliced jobs take turns on the event loop, and can be dropped between slices."""

import asyncio

import pytest

from decktop.core.jobs import Cancelled, Lane, complete
from decktop.runtime.inline_jobs import InlineJobs

HINTS, SEARCHES = Lane("hints"), Lane("searches")


def slices(log, name, count):
    try:
        for _ in range(count):
            log.append(name)
            yield
        return name
    finally:
        log.append(f"{name} ended")


def test_a_short_job_does_not_wait_for_a_long_one_in_another_lane():
    async def run():
        search = asyncio.create_task(jobs.run(SEARCHES, slices, log, "search", 10**9))
        queued = asyncio.create_task(jobs.run(SEARCHES, slices, log, "queued", 1))
        assert await jobs.run(HINTS, slices, log, "hint", 3) == "hint"
        assert ("search" in log, "queued" in log) == (True, False)
        search.cancel()
        assert await queued == "queued"
        assert log[-3:] == ["search ended", "queued", "queued ended"]
        assert await jobs.run(HINTS, max, 1, 2) == 2

    jobs, log = InlineJobs(), []
    asyncio.run(run())


def test_completing_stops_at_the_slice_after_a_cancellation():
    log = []
    with pytest.raises(Cancelled):
        complete(slices(log, "search", 9), lambda: len(log) == 2)
    assert log == ["search", "search", "search ended"]
    assert (complete(slices([], "whole", 2)), complete(7)) == ("whole", 7)
