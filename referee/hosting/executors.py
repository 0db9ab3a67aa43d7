"""Runs the engine so that a costly game holds up neither the event loop nor the other games."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from referee.budget import WATCH

T = TypeVar("T")

QUICK_SECONDS = 0.002
COSTLY_SECONDS = 0.4
_STALLED_SECONDS = 0.01
"""Too long to be put down to a wait for the interpreter."""
_THREADED_SECONDS = 5
_BENCHED_SECONDS = 60


class _TooSlowError(Exception):
    """Calls off work that was begun on the event loop."""


class Executors:
    def __init__(self) -> None:
        self.ordinary = ThreadPoolExecutor(8, "referee-table")
        self.costly = ThreadPoolExecutor(1, "referee-costly")
        self.bots = ThreadPoolExecutor(2, "referee-bots")
        self.upkeep = ThreadPoolExecutor(1, "referee-upkeep")
        self._setting_up = ThreadPoolExecutor(2, "referee-setup")
        self._uploads = ThreadPoolExecutor(1, "referee-uploads")

    async def set_up(self, work: Callable[[], T], is_upload: bool = False) -> T:
        """For compiling rules and dealing new games, which no game in play waits for."""
        return await asyncio.wrap_future((self._uploads if is_upload else self._setting_up).submit(work))

    def close(self) -> None:
        for lane in (self.ordinary, self.costly, self.bots, self.upkeep, self._setting_up, self._uploads):
            lane.shutdown(wait=False, cancel_futures=True)


class GameScheduler:
    """One game's share of the executors. After a costly piece of work it keeps to the costly lane for a while."""

    def __init__(self, executors: Executors) -> None:
        self._executors = executors
        self._threaded_until = self._benched_until = 0.0
        self._busy: dict[Hashable, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def run_briefly(self, asker: Hashable, work: Callable[[], T]) -> T:
        """Passing work to a thread costs more than most moves do, so it is tried here first.

        The work must change nothing, and spend steps as it goes: if it takes long it is begun again in a thread.
        """
        start = time.monotonic()

        def watch() -> None:
            if time.monotonic() - start > QUICK_SECONDS:
                raise _TooSlowError

        if start >= max(self._threaded_until, self._benched_until):
            before = WATCH.set(watch)
            try:
                return work()
            except _TooSlowError:
                pass
            finally:
                WATCH.reset(before)
                if time.monotonic() - start > _STALLED_SECONDS:
                    self._threaded_until = time.monotonic() + _THREADED_SECONDS
        return await self.run(asker, work)

    async def run(self, asker: Hashable, work: Callable[[], T], is_for_a_bot: bool = False) -> T:
        """Each asker has one piece of work in a lane at a time, so a flood of calls delays only its sender."""
        busy = self._busy[asker]
        await busy.acquire()
        usual = self._executors.bots if is_for_a_bot else self._executors.ordinary
        lane = self._executors.costly if time.monotonic() < self._benched_until else usual
        future = asyncio.wrap_future(lane.submit(self._timed, work))

        def finished(_: object) -> None:
            busy.release()
            if not future.cancelled():
                future.exception()

        # A thread cannot be stopped, so a caller who hangs up is still busy until it is done.
        future.add_done_callback(finished)
        return await asyncio.shield(future)

    def _timed(self, work: Callable[[], T]) -> T:
        start = time.thread_time()
        try:
            return work()
        finally:
            spent = time.thread_time() - start
            if spent > QUICK_SECONDS:
                self._threaded_until = time.monotonic() + _THREADED_SECONDS
            if spent > COSTLY_SECONDS:
                self._benched_until = time.monotonic() + _BENCHED_SECONDS
