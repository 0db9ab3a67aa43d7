"""How callers and tables share the host."""

import asyncio
import os
import threading
import time

import pytest

from referee.budget import Budget
from referee.hosting import executors
from referee.hosting.errors import LimitError
from referee.hosting.limits import BURST_SECONDS, Throttle
from referee.service import workers
from tests.service.servers import on_loop


def test_a_throttle_allows_a_burst_and_then_its_rate():
    now = [0.0]
    throttle = Throttle(4, lambda: now[0])

    def allowed(caller):
        return sum(not throttle.delay(caller) for _ in range(100))

    assert (allowed("A"), throttle.delay("A")) == (4 * BURST_SECONDS, 0.25)
    now[0] += 2
    assert (allowed("A"), allowed("B")) == (8, 4 * BURST_SECONDS)


def test_a_costly_table_moves_to_its_own_lane(monkeypatch):
    def lane():
        return threading.current_thread().name.rpartition("_")[0]

    async def scenario(shared):
        costly, other = executors.GameScheduler(shared), executors.GameScheduler(shared)
        with monkeypatch.context() as patch:
            patch.setattr(executors, "COSTLY_SECONDS", -1)
            first = await costly.run("A", lane)
        return first, await costly.run("B", lane), await other.run("A", lane)

    shared = executors.Executors()
    assert on_loop(scenario(shared)) == ("referee-table", "referee-costly", "referee-table")
    shared.close()


def test_brief_work_is_done_on_the_loop_unless_it_takes_long(monkeypatch):
    def lane():
        Budget(1).spend()
        return threading.current_thread().name.startswith("referee-table")

    async def scenario(shared):
        slow, other = executors.GameScheduler(shared), executors.GameScheduler(shared)
        monkeypatch.setattr(executors, "QUICK_SECONDS", -1)
        called_off = await slow.run_briefly("A", lane)
        monkeypatch.setattr(executors, "QUICK_SECONDS", 3600)
        return called_off, await slow.run_briefly("A", lane), await other.run_briefly("A", lane)

    shared = executors.Executors()
    assert on_loop(scenario(shared)) == (True, True, False)
    shared.close()


def test_a_job_is_stopped_with_its_process_and_the_queue_is_bounded(monkeypatch):
    async def scenario():
        pool = workers.Workers(seconds=3600)
        first = await pool.run(os.getpid)
        assert await pool.run(os.getpid) == first
        endless = asyncio.create_task(pool.run(time.sleep, 3600))
        await asyncio.sleep(0)
        with pytest.raises(LimitError, match="waiting to be judged"):
            await pool.run(os.getpid)
        endless.cancel()
        await asyncio.wait([endless])
        with pytest.raises(ProcessLookupError):
            os.kill(first, 0)
        assert await pool.run(os.getpid) != first
        await pool.close()

    monkeypatch.setattr(workers, "MOST_JOBS", 1)
    on_loop(scenario())
