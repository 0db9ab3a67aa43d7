"""What every call shares, whichever way it came: its limits, status, log line and metrics.

A servicer knows none of this. It has a method for each of its service's, which takes a request and a token.
"""

import logging
import re
import time
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from google.protobuf.descriptor import MethodDescriptor, ServiceDescriptor
from grpc import StatusCode
from msgspec import Struct

from referee.errors import RefereeError
from referee.hosting.limits import Limits, Throttle
from referee.service.metrics import Metrics
from referee.service.statuses import BUG, OVERLOADED, Status, is_short_of_resources, status_of
from referee.service.workers import CALLER

REASON = "referee-reason"
MOST_MESSAGE_BYTES = 4 * 1024 * 1024
MOST_CALLS_AT_ONCE = 2_000

_HUNG_UP = Status(StatusCode.CANCELLED, "")
_ANSWERED = Status(StatusCode.OK, "")
_log = logging.getLogger(__name__)


class Method(Struct, frozen=True):
    about: MethodDescriptor
    answer: Callable[[Any, str], Any]
    is_at_a_table: bool
    """Whether its callers are told apart by their tokens, and not their addresses."""
    report: Callable[[Status, float], None]

    @property
    def path(self) -> str:
        return f"/{self.about.containing_service.full_name}/{self.about.name}"


class CallError(Exception):
    """How a call ended, for a transport to tell its client."""

    def __init__(self, status: Status) -> None:
        self.status = status


class Calls:
    def __init__(self, servicers: Mapping[ServiceDescriptor, object], limits: Limits, metrics: Metrics) -> None:
        self.limits, self.throttle = limits, Throttle(limits.calls_per_second)
        self.methods = [
            Method(
                about,
                answer=getattr(servicer, re.sub(r"\B(?=[A-Z])", "_", about.name).lower()),
                is_at_a_table=about.client_streaming or "game_id" in about.input_type.fields_by_name,
                report=_reporter(about, metrics),
            )
            for service, servicer in servicers.items()
            for about in service.methods
        ]


class OpenCall(Struct):
    """A context that turns whatever goes wrong inside it into a CallError."""

    calls: Calls
    method: Method
    token: str
    peer: Callable[[], str]
    waited: float = 0
    """Seconds from its arrival until it was opened."""
    start: float = 0

    def __enter__(self) -> str:
        self.start = time.monotonic() - self.waited
        caller = self.token if self.token and self.method.is_at_a_table else self.peer().rpartition(":")[0]
        CALLER.set(caller)
        try:
            self.calls.throttle.admit(caller)
        except RefereeError as error:
            self.__exit__(None, error, None)
        return self.token

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        status = _ANSWERED if error is None else self._status(error)
        self.method.report(status, time.monotonic() - self.start)
        if isinstance(error, Exception):
            raise CallError(status) from None

    def _status(self, error: BaseException) -> Status:
        if is_short_of_resources(error):
            _log.error("short of files or memory", extra={"method": self.method.about.name})
            return OVERLOADED
        if isinstance(error, RefereeError):
            return status_of(error)
        if not isinstance(error, Exception):
            return _HUNG_UP
        _log.error("call failed", exc_info=error, extra={"method": self.method.about.name})
        return BUG


def _reporter(about: MethodDescriptor, metrics: Metrics) -> Callable[[Status, float], None]:
    name, is_timed = about.name, not about.server_streaming
    counter = cache(lambda code: metrics.calls.labels(name, code))
    histogram = cache(lambda: metrics.seconds.labels(name))

    def report(status: Status, seconds: float) -> None:
        code, level = status.code.name, logging.INFO if status.reason else logging.DEBUG
        if status.code is StatusCode.DATA_LOSS:
            level = logging.ERROR
        counter(code).inc()
        if is_timed:
            histogram().observe(seconds)
        if _log.isEnabledFor(level):
            fields = {"method": name, "code": code, "reason": status.reason, "seconds": round(seconds, 4)}
            _log.log(level, "call", extra=fields)

    return report


def bearer(authorization: str) -> str:
    scheme, _, token = authorization.strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" and token.isascii() else ""
