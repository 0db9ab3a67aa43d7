"""Makes the moves of a busy server wait for each other, so that they are judged in a row and share a commit.

gRPC hands over one call at a time, and its work in between drives the referee's code out of the processor's caches.
"""

import asyncio
import time
from collections.abc import Callable

FEWEST, MOST = 8, 32
"""Moves in a gathering. A smaller one loses more by waiting than it gains."""
WINDOW_SECONDS = 0.05
_SECONDS_FOR_EACH = 0.0004


class Gatherer:
    """It waits for half of the games that have just moved, so that the other half keep the server busy meanwhile."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._moved: set[str] = set()
        self._window_ends = 0.0
        self._wanted = 0
        self._waiting: list[asyncio.Future[None]] = []
        self._timer: asyncio.TimerHandle | None = None

    def note_move(self, game_id: str) -> None:
        self._turn_the_window(self._now())
        self._moved.add(game_id)

    async def wait(self) -> float:
        """Gives the seconds waited, which on a quiet server are none. Moves go on in the order in which they came."""
        start = self._now()
        self._turn_the_window(start)
        if self._wanted < FEWEST and not self._waiting:
            return 0
        loop = asyncio.get_running_loop()
        self._waiting.append(released := loop.create_future())
        if len(self._waiting) >= self._wanted:
            self._release()
            await asyncio.sleep(0)  # Or the last to come would go first.
        elif not self._timer:
            self._timer = loop.call_later(self._wanted * _SECONDS_FOR_EACH, self._release)
        await released
        return self._now() - start

    def _turn_the_window(self, now: float) -> None:
        if now >= self._window_ends:
            is_recent = now < self._window_ends + WINDOW_SECONDS
            self._wanted = min(len(self._moved) // 2, MOST) if is_recent else 0
            self._moved, self._window_ends = set(), now + WINDOW_SECONDS

    def _release(self) -> None:
        if self._timer:
            self._timer.cancel()
        waiting, self._waiting, self._timer = self._waiting, [], None
        for released in waiting:
            if not released.cancelled():
                released.set_result(None)
