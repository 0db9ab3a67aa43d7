"""Opens the database that a path or URL names."""

import re
from pathlib import Path

from referee.hosting.errors import StoreError
from referee.hosting.store.database import Database
from referee.hosting.store.sqlite import Sqlite

DEFAULT_STORE = "referee.db"


def open_database(location: str, *, serving: bool) -> Database:
    if location.startswith(("postgresql://", "postgres://")):
        try:
            from referee.hosting.store.postgres import Postgres
        except ImportError:
            raise StoreError('PostgreSQL needs the "postgres" extra: pip install ".[postgres]"') from None
        return Postgres(location)
    if location in ("", ":memory:") or re.match(r"[\w+]{2,}://", location):
        raise StoreError("A store is the path of a SQLite file, or a URL that starts with postgresql://.")
    return Sqlite(Path(location), serving=serving)
