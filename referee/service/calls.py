"""What every call shares, whichever way it came: its limits, status, log line and metrics.

A servicer knows none of this. It has a method for each of its service's, which takes a request and a token.
"""

import logging
import re
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from google.protobuf.descriptor import MethodDescriptor, ServiceDescriptor
from grpc import StatusCode

from referee.errors import RefereeError
from referee.hosting.limits import Limits, Throttle
from referee.service.metrics import Metrics
from referee.service.statuses import BUG, Status, status_of

REASON = "referee-reason"
MOST_MESSAGE_BYTES = 4 * 1024 * 1024
MOST_CALLS_AT_ONCE = 2_000

_HUNG_UP = Status(StatusCode.CANCELLED, "")
_ANSWERED = Status(StatusCode.OK, "")
_log = logging.getLogger(__name__)


class Method(NamedTuple):
    about: MethodDescriptor
    answer: Callable[[Any, str], Any]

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
            Method(about, getattr(servicer, re.sub(r"\B(?=[A-Z])", "_", about.name).lower()))
            for service, servicer in servicers.items()
            for about in service.methods
        ]
        self._metrics = metrics

    @contextmanager
    def admitted(self, method: Method, token: str, peer: str) -> Iterator[None]:
        """Turns whatever goes wrong inside into a CallError."""
        about, start, status = method.about, time.monotonic(), _HUNG_UP
        is_at_a_table = about.client_streaming or "game_id" in about.input_type.fields_by_name
        try:
            self.throttle.admit(token if token and is_at_a_table else peer)
            yield
            status = _ANSWERED
        except RefereeError as error:
            status = status_of(error)
            raise CallError(status) from None
        except Exception:
            _log.exception("call failed", extra={"method": about.name})
            status = BUG
            raise CallError(status) from None
        finally:
            self._report(about, status, time.monotonic() - start)

    def _report(self, about: MethodDescriptor, status: Status, seconds: float) -> None:
        self._metrics.calls.labels(about.name, status.code.name).inc()
        if not about.server_streaming:
            self._metrics.seconds.labels(about.name).observe(seconds)
        fields = {"method": about.name, "code": status.code.name, "reason": status.reason, "seconds": round(seconds, 4)}
        _log.log(logging.INFO if status.reason else logging.DEBUG, "call", extra=fields)


def bearer(authorization: str) -> str:
    scheme, _, token = authorization.strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" and token.isascii() else ""
