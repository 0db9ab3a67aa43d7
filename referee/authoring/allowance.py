"""The processor time that a check may take. No verdict rests on it: it only says how much is tried."""

import time
from collections.abc import Callable


class Allowance:
    """`skipped` is what was left undone for want of time, and `announce` is told of each stage as it starts."""

    def __init__(self, seconds: float, announce: Callable[[str], object] = lambda stage: None) -> None:
        self._start, self._seconds, self.announce = time.thread_time(), seconds, announce
        self.skipped: dict[str, None] = {}

    def is_spent(self, work: str, share: float = 1) -> bool:
        """Whether that share of it has gone. If so, `work` is noted as skipped."""
        if time.thread_time() - self._start < share * self._seconds:
            return False
        self.skipped[work] = None
        return True
