"""Fifty crashes under load, and no acknowledged move is lost or doubled."""

import sqlite3
from contextlib import closing

import pytest

from tests.service.load import kill_rounds

pytestmark = pytest.mark.long

ROUNDS = 50
COMMITS = pytest.mark.parametrize("module", ["referee", "tests.service.faults"], ids=["sound", "failing"])


def check(load, module):
    print(f"{load.moves} moves in {len(load.told)} games; retried after {dict(load.setbacks)}")
    assert load.setbacks["no answer"] >= ROUNDS
    assert (load.setbacks["outcome-unknown"] >= ROUNDS) == (module != "referee")


@COMMITS
def test_sqlite(spawn, module):
    server = spawn(module=module)
    load = kill_rounds([server], ROUNDS)
    check(load, module)
    with closing(sqlite3.connect(server.store)) as store:
        assert store.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert store.execute("SELECT count(*), sum(sequence) FROM games").fetchone() == (len(load.told), load.moves)


@pytest.mark.postgres
@COMMITS
def test_two_processes_on_postgres(cluster, spawn, module):
    url = cluster.new_database()
    check(kill_rounds([spawn(store=url, module=module) for _ in range(2)], ROUNDS), module)
