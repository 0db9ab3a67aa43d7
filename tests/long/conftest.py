from tests.service.conftest import cluster, spawn  # noqa: F401
