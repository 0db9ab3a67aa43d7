"""Fixtures for every test that needs a server or a store."""

import os
from contextlib import ExitStack, closing

import pytest

from tests.authoring.conftest import referee  # noqa: F401
from tests.service import postgres
from tests.service.servers import Server, ServerProcess


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with closing(Server(tmp_path_factory.mktemp("store") / "referee.db", calls_per_second=10**6)) as server:
        yield server


@pytest.fixture
def client(shared_server):
    return shared_server.client


@pytest.fixture
def serve(tmp_path):
    with ExitStack() as stack:
        yield lambda store=tmp_path / "referee.db", **keywords: stack.enter_context(closing(Server(store, **keywords)))


@pytest.fixture
def spawn(tmp_path):
    with ExitStack() as stack:

        def start(*flags, store=tmp_path / "referee.db", **keywords):
            return stack.enter_context(closing(ServerProcess(store, tmp_path / "log", *flags, **keywords)))

        yield start


@pytest.fixture(scope="session")
def cluster():
    if not postgres.programs():
        give_up = pytest.fail if os.environ.get("REFEREE_TESTS_NEED_POSTGRES") else pytest.skip
        give_up('PostgreSQL, or the "postgres" extra, is not installed.')
    with closing(postgres.Cluster()) as running:
        yield running


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def store(request, tmp_path):
    """The location of an empty store of each kind."""
    is_file = request.param == "sqlite"
    return str(tmp_path / "referee.db") if is_file else request.getfixturevalue("cluster").new_database()
