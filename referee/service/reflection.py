"""Offers the API's descriptors to tools such as grpcurl."""

from typing import Any, cast

import grpc
from google.protobuf import descriptor_pool
from grpc_reflection.v1alpha import reflection, reflection_pb2


class _PoolWithMethods:
    """The protocol lets a client ask for a method by name, which protobuf's own pool does not take for a symbol."""

    def __getattr__(self, name: str) -> Any:
        return getattr(descriptor_pool.Default(), name)

    def FindFileContainingSymbol(self, name: str) -> Any:  # noqa: N802 - protobuf's name
        pool = descriptor_pool.Default()
        try:
            return pool.FindFileContainingSymbol(name)
        except KeyError:
            return pool.FindMethodByName(name).containing_service.file


def offer_reflection(server: grpc.aio.Server, services: list[str]) -> None:
    """The library has only v1alpha, whose messages are the same on the wire as those of v1."""
    names, pool = [*services, reflection.SERVICE_NAME], cast("descriptor_pool.DescriptorPool", _PoolWithMethods())
    reflection.enable_server_reflection(names, server, pool)
    handler = grpc.stream_stream_rpc_method_handler(
        reflection.aio.ReflectionServicer(names, pool).ServerReflectionInfo,
        reflection_pb2.ServerReflectionRequest.FromString,
        reflection_pb2.ServerReflectionResponse.SerializeToString,
    )
    service = grpc.method_handlers_generic_handler(
        "grpc.reflection.v1.ServerReflection", {"ServerReflectionInfo": handler}
    )
    server.add_generic_rpc_handlers([service])
