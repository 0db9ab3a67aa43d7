from tests.service.conftest import cluster, spawn, store  # noqa: F401
