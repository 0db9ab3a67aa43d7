from tests.service.conftest import cluster, serve, store  # noqa: F401
