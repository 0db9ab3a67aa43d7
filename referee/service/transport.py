"""Puts the servicers' methods on a gRPC server."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from typing import Any, NoReturn

import grpc
from google.protobuf.message import DecodeError, Message
from google.protobuf.message_factory import GetMessageClass
from google.rpc.status_pb2 import Status

from referee.hosting.errors import RequestError
from referee.service.calls import REASON, CallError, Calls, Method, OpenCall, bearer
from referee.service.gathering import Gatherer
from referee.service.request_limits import MOST_ITEMS, check_lengths
from referee.service.statuses import SlowReaderError

GrpcContext = grpc.aio.ServicerContext[bytes, bytes]


class Transport(grpc.GenericRpcHandler):
    def __init__(self, calls: Calls, gatherer: Gatherer) -> None:
        self._calls, self._gatherer = calls, gatherer
        self._handlers = {method.path: self._handler(method) for method in calls.methods}

    def service(self, handler_call_details: grpc.HandlerCallDetails) -> "grpc.RpcMethodHandler[Any, Any] | None":
        return self._handlers.get(handler_call_details.method)

    def _handler(self, method: Method) -> "grpc.RpcMethodHandler[bytes, bytes]":
        about, answer = method.about, method.answer
        request_type = GetMessageClass(about.input_type)

        async def call(data: bytes, context: GrpcContext, waited: float = 0) -> bytes:
            try:
                with OpenCall(self._calls, method, _token(context), context.peer, waited) as token:
                    response: Message = await answer(_parse(request_type, data), token)
            except CallError as error:
                await _abort(context, error)
            return response.SerializeToString()

        async def gathered_call(data: bytes, context: GrpcContext) -> bytes:
            response = await call(data, context, await self._gatherer.wait())
            await asyncio.sleep(0)  # So that the answers of one commit are made in a row too, before any is sent.
            return response

        async def stream(given: Any, context: GrpcContext) -> None:
            try:
                with OpenCall(self._calls, method, _token(context), context.peer) as token:
                    is_two_way = about.client_streaming
                    asked = self._paced(request_type, given, token) if is_two_way else _parse(request_type, given)
                    await self._pour(answer(asked, token), context)
            except CallError as error:
                await _abort(context, error)

        if about.client_streaming:
            return grpc.stream_stream_rpc_method_handler(stream)
        if about.server_streaming:
            return grpc.unary_stream_rpc_method_handler(stream)
        return grpc.unary_unary_rpc_method_handler(gathered_call if about.name == "SubmitMove" else call)

    async def _pour(self, responses: AsyncGenerator[Message], context: GrpcContext) -> None:
        try:
            async with aclosing(responses):
                await context.send_initial_metadata(())  # Or a quiet stream would look like no answer.
                async for response in responses:
                    await self._write(context, response)
                    del response  # Or each quiet stream would keep its last one.
        except Exception as error:
            # Writing to a client that has gone raises an error too, at times before the call is marked as cancelled.
            if context.cancelled() or isinstance(error, grpc.aio.InternalError):
                raise asyncio.CancelledError from None
            raise

    async def _paced(self, kind: type[Message], stream: AsyncIterator[bytes], token: str) -> AsyncIterator[Message]:
        """A stream that sends too fast is slowed down, where a call would be refused."""
        async for data in stream:
            while delay := self._calls.throttle.delay(token):
                await asyncio.sleep(delay)
            await self._gatherer.wait()
            yield _parse(kind, data)

    async def _write(self, context: GrpcContext, response: Message) -> None:
        try:
            async with asyncio.timeout(self._calls.limits.slow_reader_seconds):
                await context.write(response.SerializeToString())
        except TimeoutError:
            raise SlowReaderError(
                "The stream was not being read. Resume it after the last event that you have."
            ) from None


def _token(context: GrpcContext) -> str:
    for key, value in context.invocation_metadata() or ():
        if key == "authorization":
            return bearer(str(value))
    return ""


async def _abort(context: GrpcContext, error: CallError) -> NoReturn:
    code, reason, message = error.status
    standard = Status(code=code.value[0], message=message)
    standard.details.add().Pack(error.status.info)
    await context.abort(code, message, ((REASON, reason), ("grpc-status-details-bin", standard.SerializeToString())))


def _parse(kind: type[Message], data: bytes) -> Message:
    try:
        request = kind.FromString(data)
    except DecodeError:
        raise RequestError(f"The request is not a valid {kind.DESCRIPTOR.name}.") from None
    if len(data) > MOST_ITEMS:  # Each item takes a byte at least.
        check_lengths(request)
    return request
