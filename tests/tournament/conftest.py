from tests.authoring.conftest import referee

__all__ = ["referee"]
