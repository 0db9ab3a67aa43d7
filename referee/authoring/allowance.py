"""The processor time that a check may take. No verdict rests on it: it only says how much is tried."""

import time
from collections.abc import Callable


class Allowance:
    """`skipped` is what was left undone for want of time, and `announce` is told of each stage as it starts."""

    def __init__(self, seconds: float, announce: Callable[[str], object] = lambda stage: None) -> None:
        self._ends, self.announce = time.thread_time() + seconds, announce
        self.skipped: dict[str, None] = {}

    def is_spent(self, work: str) -> bool:
        """`work` is what will be skipped if it is."""
        if time.thread_time() < self._ends:
            return False
        self.skipped[work] = None
        return True
