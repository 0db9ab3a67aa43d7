"""Makes commits fail. Run as a module, this is the `referee` command with one commit in ten failing."""

import random
import sys
import threading

from referee.cli.main import main
from referee.hosting.store.database import Database
from referee.hosting.store.store import Store
from tests.service.client import PATIENCE


def _count_entries(connection):
    return connection.execute("SELECT count(*) FROM entries").fetchall()[0][0]


def at_next_entry(server, interfere):
    """Calls `interfere(commit)` in place of the next commit that adds to a game's log. Heartbeats go through."""
    database, before = server.database, server.sql("SELECT count(*) FROM entries")[0][0]

    def commit(connection):
        if _count_entries(connection) == before:
            return Database.commit(database, connection)
        del database.commit
        return interfere(lambda: database.commit(connection))

    database.commit = commit


def fail_next_entry(server, *, takes_effect):
    def interfere(commit):
        if takes_effect:
            commit()
        raise server.database.errors[0]("disk I/O error")

    at_next_entry(server, interfere)


def hold_next_entry(server):
    """Gives an event that is set when the commit is about to happen, and one that lets it."""
    reached, released = threading.Event(), threading.Event()

    def interfere(commit):
        reached.set()
        released.wait(PATIENCE)
        commit()

    at_next_entry(server, interfere)
    return reached, released


def _fail_at_random():
    chance, commit, listen = random.Random(), Database.commit, Store.listen

    def unreliable(database, connection):
        roll = chance.random()
        if roll > 0.05:
            commit(database, connection)
        if roll < 0.1:
            raise database.errors[0]("disk I/O error")

    def once_started(store, hint):
        Database.commit = unreliable
        listen(store, hint)

    Store.listen = once_started


if __name__ == "__main__":
    _fail_at_random()
    sys.exit(main())
