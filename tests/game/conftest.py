from tests.service.conftest import cluster, referee, serve, shared_server, store  # noqa: F401
