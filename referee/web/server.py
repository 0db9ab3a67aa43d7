"""Runs the site under uvicorn, in the event loop of the gRPC server."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import uvicorn

from referee.service.calls import MOST_CALLS_AT_ONCE, Calls
from referee.service.server import GRACE_SECONDS
from referee.service.settings import Address, SettingsError, Tls
from referee.web.site import Site


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """The command handles signals, and takes both servers down in order."""
        yield


@asynccontextmanager
async def serving_browsers(calls: Calls, address: Address, tls: Tls | None) -> AsyncIterator[Address]:
    """Gives the address with the port that was really bound."""
    certificate, key = tls.files if tls and tls.files else (None, None)
    config = uvicorn.Config(
        Site(calls),
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        # A client could otherwise name its own address, and so escape the rate limit.
        proxy_headers=False,
        limit_concurrency=calls.limits.streams + MOST_CALLS_AT_ONCE,
        timeout_graceful_shutdown=GRACE_SECONDS,
        ssl_certfile=certificate,
        ssl_keyfile=key,
    )
    with _listen(address) as listener:
        server = _Server(config)
        running = asyncio.create_task(server.serve([listener]))
        try:
            yield address._replace(port=listener.getsockname()[1])
        finally:
            server.should_exit = True
            await running


def _listen(address: Address) -> socket.socket:
    try:
        listener = socket.create_server(address, family=socket.AF_INET6 if ":" in address.host else socket.AF_INET)
    except OSError:
        raise SettingsError(f"Cannot listen on {address}: it is in use, or is not this machine's.") from None
    # Connections inherit these. Without the first, each answer waits for its header to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    return listener
