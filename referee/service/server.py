"""Assembles the server, and takes it down in order."""

import asyncio
import errno
import logging
import socket
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, contextmanager, suppress
from typing import NamedTuple

import grpc
from google.protobuf.descriptor import ServiceDescriptor
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from prometheus_client import start_http_server

from referee.hosting.games.host import Host
from referee.hosting.limits import Limits
from referee.hosting.service_time import BEAT_SECONDS
from referee.hosting.store.database import Database
from referee.hosting.store.store import Store
from referee.language.catalogue import Catalogue
from referee.service.analysis import Analysis
from referee.service.calls import MOST_CALLS_AT_ONCE, MOST_MESSAGE_BYTES, Calls
from referee.service.director import Director
from referee.service.games import Games
from referee.service.gathering import Gatherer
from referee.service.metrics import Metrics
from referee.service.records import Records
from referee.service.reflection import offer_reflection
from referee.service.settings import Address, Settings, SettingsError, Tls
from referee.service.tournaments import Tournaments
from referee.service.transport import Transport
from referee.service.variants import Variants
from referee.service.workers import Workers
from referee.v1 import (
    analysis_service_pb2,
    director_service_pb2,
    game_service_pb2,
    record_service_pb2,
    tournament_service_pb2,
    variant_service_pb2,
)

GRACE_SECONDS = 5

Web = Callable[[Calls, Address, Tls | None], AbstractAsyncContextManager[Address]]
"""Serves the same calls to browsers."""

_log = logging.getLogger(__name__)


class Running(NamedTuple):
    """The addresses have the ports that were really bound."""

    address: Address
    metrics: Address | None
    host: Host
    web: Address | None


@asynccontextmanager
async def serving(
    database: Database, catalogue: Catalogue, settings: Settings, web: Web | None = None
) -> AsyncIterator[Running]:
    async with AsyncExitStack() as stack:
        store = Store(database)
        stack.callback(store.close)
        host = Host(store, catalogue, settings.limits, settings.operator_key)
        await stack.enter_async_context(host.running())
        workers = Workers(settings.limits.job_seconds)
        stack.push_async_callback(workers.close)
        metrics = Metrics(host)
        metrics_address = stack.enter_context(_exporting(metrics, settings.metrics)) if settings.metrics else None
        gatherer = Gatherer()
        servicers = _servicers(host, workers, gatherer)
        calls, names = Calls(servicers, settings.limits, metrics), [service.full_name for service in servicers]
        web_address = None
        if web and settings.web:
            web_address = await stack.enter_async_context(web(calls, settings.web, settings.tls))

        most_at_once = settings.limits.streams + MOST_CALLS_AT_ONCE
        server = grpc.aio.server(options=_options(settings.limits), maximum_concurrent_rpcs=most_at_once)
        server.add_generic_rpc_handlers([Transport(calls, gatherer)])
        checker = health.aio.HealthServicer()
        health_pb2_grpc.add_HealthServicer_to_server(checker, server)
        offer_reflection(server, [*names, health.SERVICE_NAME])
        address = _bind(server, settings)
        reporter = asyncio.create_task(_report_health(checker, host, ["", *names]))
        await server.start()
        _log.info("serving", extra={"address": str(address), "metrics": metrics_address and str(metrics_address)})
        try:
            yield Running(address, metrics_address, host, web_address)
        finally:
            _log.info("stopping")
            reporter.cancel()
            await checker.enter_graceful_shutdown()
            host.sessions.dismiss()
            await server.stop(GRACE_SECONDS)


def _servicers(host: Host, workers: Workers, gatherer: Gatherer) -> dict[ServiceDescriptor, object]:
    return {
        game_service_pb2.DESCRIPTOR.services_by_name["GameService"]: Games(host, workers, gatherer),
        director_service_pb2.DESCRIPTOR.services_by_name["DirectorService"]: Director(host),
        variant_service_pb2.DESCRIPTOR.services_by_name["VariantService"]: Variants(host, workers),
        record_service_pb2.DESCRIPTOR.services_by_name["RecordService"]: Records(host, workers),
        analysis_service_pb2.DESCRIPTOR.services_by_name["AnalysisService"]: Analysis(host, workers),
        tournament_service_pb2.DESCRIPTOR.services_by_name["TournamentService"]: Tournaments(host, workers),
    }


def _options(limits: Limits) -> list[tuple[str, int]]:
    keepalive = round(limits.keepalive_seconds * 1000)
    return [
        # By default a second server could take the same port, and get half of the calls.
        ("grpc.so_reuseport", 0),
        ("grpc.max_receive_message_length", MOST_MESSAGE_BYTES),
        ("grpc.keepalive_time_ms", keepalive),
        ("grpc.keepalive_timeout_ms", keepalive),
        ("grpc.http2.ping_timeout_ms", keepalive),
        ("grpc.keepalive_permit_without_calls", 1),
        ("grpc.http2.max_pings_without_data", 0),
        ("grpc.http2.min_ping_interval_without_data_ms", 5_000),
    ]


def _is_taken(address: Address) -> bool:
    """gRPC is content if it can listen on any one of a name's addresses, while another server answers on the rest."""
    with suppress(socket.gaierror):
        for family, *_, where in socket.getaddrinfo(*address, type=socket.SOCK_STREAM):
            try:
                socket.create_server(where, family=family).close()
            except OSError as error:
                if error.errno == errno.EADDRINUSE:
                    return True
    return False


def _bind(server: grpc.aio.Server, settings: Settings) -> Address:
    if settings.listen.port and _is_taken(settings.listen):
        raise SettingsError(f"Cannot listen on {settings.listen}: it is in use.")
    try:
        if settings.tls:
            credentials = grpc.ssl_server_credentials([(settings.tls.key, settings.tls.certificate)])
            port = server.add_secure_port(str(settings.listen), credentials)
        else:
            port = server.add_insecure_port(str(settings.listen))
    except RuntimeError:
        raise SettingsError(f"Cannot listen on {settings.listen}: it is in use, or is not this machine's.") from None
    return settings.listen._replace(port=port)


@contextmanager
def _exporting(metrics: Metrics, address: Address) -> Iterator[Address]:
    try:
        server, _ = start_http_server(address.port, address.host, metrics.registry)
    except OSError as error:
        raise SettingsError(f"Cannot serve metrics on {address}: {error.strerror}.") from None
    with server:
        try:
            yield address._replace(port=server.server_port)
        finally:
            server.shutdown()


async def _report_health(checker: "health.aio.HealthServicer", host: Host, names: list[str]) -> None:
    statuses, reported = health_pb2.HealthCheckResponse, None
    while True:
        if (trouble := host.trouble()) != reported:
            reported = trouble
            if trouble:
                _log.error("not serving", extra={"cause": trouble})
            for name in names:
                await checker.set(name, statuses.NOT_SERVING if trouble else statuses.SERVING)
        await asyncio.sleep(BEAT_SECONDS)
