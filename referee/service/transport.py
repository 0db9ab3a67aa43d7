"""Puts a servicer on a gRPC server, with what every call shares: its token, limits, status, log line and metrics.

A servicer knows none of this. It has a method for each of its service's, which takes a request and a token.
"""

import asyncio
import logging
import re
import time
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from typing import Any

import grpc
from google.protobuf.descriptor import MethodDescriptor, ServiceDescriptor
from google.protobuf.message import DecodeError, Message
from google.protobuf.message_factory import GetMessageClass

from referee.errors import RefereeError
from referee.hosting.errors import RequestError
from referee.hosting.limits import Limits, Throttle
from referee.service.metrics import Metrics
from referee.service.statuses import BUG, SlowReaderError, status_of

REASON = "referee-reason"

Context = grpc.aio.ServicerContext[bytes, bytes]

_log = logging.getLogger(__name__)


class Transport:
    def __init__(self, limits: Limits, metrics: Metrics) -> None:
        self._limits, self._metrics = limits, metrics
        self._throttle = Throttle(limits.calls_per_second)

    def handlers(self, service: ServiceDescriptor, servicer: object) -> grpc.GenericRpcHandler:
        handlers = {method.name: self._handler(method, servicer) for method in service.methods}
        return grpc.method_handlers_generic_handler(service.full_name, handlers)

    def _handler(self, method: MethodDescriptor, servicer: object) -> "grpc.RpcMethodHandler[bytes, bytes]":
        answer = getattr(servicer, re.sub(r"\B(?=[A-Z])", "_", method.name).lower())
        request_type = GetMessageClass(method.input_type)

        async def call(data: bytes, context: Context) -> bytes:
            async with self._call(method, context) as token:
                response: Message = await answer(_parse(request_type, data), token)
            return response.SerializeToString()

        async def stream(given: Any, context: Context) -> None:
            async with self._call(method, context) as token:
                asked = (
                    self._paced(request_type, given, token) if method.client_streaming else _parse(request_type, given)
                )
                async with aclosing(answer(asked, token)) as responses:
                    async for response in responses:
                        await self._write(context, response)

        if method.client_streaming:
            return grpc.stream_stream_rpc_method_handler(stream)
        if method.server_streaming:
            return grpc.unary_stream_rpc_method_handler(stream)
        return grpc.unary_unary_rpc_method_handler(call)

    @asynccontextmanager
    async def _call(self, method: MethodDescriptor, context: Context) -> AsyncIterator[str]:
        start, token, code, status = time.monotonic(), _token(context), grpc.StatusCode.CANCELLED, None
        is_at_a_table = method.client_streaming or "game_id" in method.input_type.fields_by_name
        try:
            self._throttle.admit(token if token and is_at_a_table else context.peer().rpartition(":")[0])
            yield token
            code = grpc.StatusCode.OK
        except RefereeError as error:
            status = status_of(error)
        except Exception:
            # Writing to a client that has gone raises an error too.
            if not context.cancelled():
                _log.exception("call failed", extra={"method": method.name})
                status = BUG
        finally:
            self._report(method, status.code if status else code, status.reason if status else "", start)
        if status:
            await context.abort(status.code, status.message, ((REASON, status.reason),))
        if code is not grpc.StatusCode.OK:
            raise asyncio.CancelledError

    def _report(self, method: MethodDescriptor, code: grpc.StatusCode, reason: str, start: float) -> None:
        seconds = time.monotonic() - start
        self._metrics.calls.labels(method.name, code.name).inc()
        if not method.server_streaming:
            self._metrics.seconds.labels(method.name).observe(seconds)
        fields = {"method": method.name, "code": code.name, "reason": reason, "seconds": round(seconds, 4)}
        _log.log(logging.INFO if reason else logging.DEBUG, "call", extra=fields)

    async def _paced(self, kind: type[Message], stream: AsyncIterator[bytes], token: str) -> AsyncIterator[Message]:
        """A stream that sends too fast is slowed down, where a call would be refused."""
        async for data in stream:
            while delay := self._throttle.delay(token):
                await asyncio.sleep(delay)
            yield _parse(kind, data)

    async def _write(self, context: Context, response: Message) -> None:
        try:
            async with asyncio.timeout(self._limits.slow_reader_seconds):
                await context.write(response.SerializeToString())
        except TimeoutError:
            raise SlowReaderError(
                "The stream was not being read. Resume it after the last event that you have."
            ) from None


def _token(context: Context) -> str:
    for key, value in context.invocation_metadata() or ():
        if key == "authorization":
            scheme, _, token = str(value).strip().partition(" ")
            return token.strip() if scheme.lower() == "bearer" and token.isascii() else ""
    return ""


def _parse(kind: type[Message], data: bytes) -> Message:
    try:
        return kind.FromString(data)
    except DecodeError:
        raise RequestError(f"The request is not a valid {kind.DESCRIPTOR.name}.") from None
