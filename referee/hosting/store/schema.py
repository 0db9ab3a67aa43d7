"""The store's tables. A released migration is never edited: add another, and a sample store to the tests."""

from collections.abc import Sequence

from referee.hosting.errors import StoreError
from referee.hosting.store.database import Connection, Database

MIGRATIONS: Sequence[Sequence[str]] = (
    (
        "CREATE TABLE rules (digest TEXT PRIMARY KEY, body TEXT NOT NULL)",
        # All but the id and the digest follow from the log, and are here for finding games without replaying them.
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            digest TEXT NOT NULL REFERENCES rules,
            variant TEXT NOT NULL,
            created DOUBLE PRECISION NOT NULL,
            changed DOUBLE PRECISION NOT NULL,
            length INTEGER NOT NULL,
            phase TEXT NOT NULL,
            sequence INTEGER NOT NULL,
            due DOUBLE PRECISION
        )""",
        "CREATE INDEX games_due ON games (due) WHERE due IS NOT NULL",
        "CREATE INDEX games_unfinished ON games (changed) WHERE phase <> 'over'",
        """CREATE TABLE entries (
            game TEXT NOT NULL REFERENCES games,
            number INTEGER NOT NULL,
            body TEXT NOT NULL,
            PRIMARY KEY (game, number)
        )""",
        "CREATE TABLE receipts (request TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, answer TEXT NOT NULL)",
        """CREATE TABLE registered (
            name TEXT NOT NULL,
            version INTEGER NOT NULL,
            summary TEXT NOT NULL,
            digest TEXT NOT NULL REFERENCES rules,
            PRIMARY KEY (name, version)
        )""",
        "CREATE TABLE service_time (reading DOUBLE PRECISION NOT NULL, beat DOUBLE PRECISION NOT NULL)",
        "INSERT INTO service_time VALUES (0, 0)",
    ),
    (
        "CREATE TABLE tournaments (id TEXT PRIMARY KEY, created DOUBLE PRECISION NOT NULL)",
        """CREATE TABLE pages (
            tournament TEXT NOT NULL REFERENCES tournaments,
            number INTEGER NOT NULL,
            body TEXT NOT NULL,
            PRIMARY KEY (tournament, number)
        )""",
        # `collected` is the game's sequence when the tournament last took its result.
        """CREATE TABLE fixtures (
            game TEXT PRIMARY KEY REFERENCES games,
            tournament TEXT NOT NULL REFERENCES tournaments,
            collected INTEGER NOT NULL
        )""",
        "CREATE INDEX fixtures_of ON fixtures (tournament)",
    ),
    (
        # From here on an entry holds what came of it. The games before are upgraded as the server runs.
        "CREATE TABLE unrecorded (game TEXT PRIMARY KEY REFERENCES games)",
        "INSERT INTO unrecorded SELECT id FROM games",
    ),
    (
        # An entry's receipt. These have no index, whose random keys would cost every move a page of its own.
        "ALTER TABLE entries ADD COLUMN request TEXT",
        "ALTER TABLE entries ADD COLUMN fingerprint TEXT",
        "ALTER TABLE entries ADD COLUMN answer TEXT",
    ),
)
OLDEST_READABLE = 2
"""The oldest version whose games can be listed and exported as it stands."""


def migrate(database: Database, connection: Connection) -> None:
    """Brings the store up to date in one transaction, so that it is never left between versions."""
    database.begin(connection)
    database.lock_schema(connection)
    version = _version(database, connection)
    if not version:
        connection.execute("CREATE TABLE referee_schema (version INTEGER NOT NULL)")
        connection.execute("INSERT INTO referee_schema VALUES (0)")
    for migration in MIGRATIONS[version:]:
        for statement in migration:
            connection.execute(statement)
    database.adapt_schema(connection)
    connection.execute("UPDATE referee_schema SET version = ?", [len(MIGRATIONS)])
    database.commit(connection)


def check(database: Database, connection: Connection) -> None:
    """For a reader, which must not change the store under a running server."""
    version = _version(database, connection)
    if not version:
        raise StoreError("No referee has served this store.")
    if version < OLDEST_READABLE:
        raise StoreError(f'The store has schema version {version}. Run "referee serve" on it once to upgrade it.')


def _version(database: Database, connection: Connection) -> int:
    if "referee_schema" not in database.table_names(connection):
        return 0
    version: int = connection.execute("SELECT version FROM referee_schema").fetchall()[0][0]
    if version > len(MIGRATIONS):
        raise StoreError(f"The store has schema version {version}, and this referee knows up to {len(MIGRATIONS)}.")
    return version
