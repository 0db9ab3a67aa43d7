"""Work is counted in steps, not seconds, so that a verdict is the same on every machine."""

from collections.abc import Callable
from contextvars import ContextVar

WATCH: ContextVar[Callable[[], None] | None] = ContextVar("watch", default=None)
"""Called as steps are spent. By raising an error of its own it can call off work, but it cannot change a result."""


class OutOfBudget(Exception):  # noqa: N818 - it is an outcome, as StopIteration is
    """The work allowed was used up before there was an answer."""


class Budget:
    __slots__ = ("left",)

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int = 1) -> None:
        self.left -= steps
        if self.left < 0:
            raise OutOfBudget
        if watch := WATCH.get():
            watch()
