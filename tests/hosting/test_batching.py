"""How writes are gathered, and what becomes of a crowd of them that is committed in one statement."""

import asyncio
import sqlite3

import pytest

from referee.hosting.errors import ClosingError, OutcomeUnknownError
from referee.hosting.store.batching import CROWD, ENOUGH, MOST_AT_ONCE, Batcher
from referee.hosting.store.database import ConflictError
from referee.hosting.store.rows import Receipt, Rules
from tests.hosting.test_store import line, opened
from tests.service.servers import on_loop

CHANGE = (None, None)
GAMES = [f"game {number}" for number in range(10)]


class Gathering:
    """A batcher whose batches the test settles itself."""

    def __init__(self):
        self.batches, self.tasks = [], []
        self.batcher = Batcher(self.batches.append)

    async def submit(self, count, write=CHANGE):
        self.tasks += (asyncio.create_task(self.batcher.submit("", write)) for _ in range(count))
        await asyncio.sleep(0)

    def settle(self):
        self.batcher.settle(self.batches[-1], [None] * len(self.batches[-1]))

    @property
    def sizes(self):
        return [len(batch) for batch in self.batches]


async def after_a_crowd():
    gathering = Gathering()
    await gathering.submit(1 + ENOUGH)
    gathering.settle()
    gathering.settle()
    assert gathering.sizes == [1, ENOUGH]
    return gathering


@pytest.fixture
def endless_pause(monkeypatch):
    monkeypatch.setattr("referee.hosting.store.batching._SECONDS_FOR_EACH", 60)
    monkeypatch.setattr("referee.hosting.store.batching._LONGEST_PAUSE", 60)


@pytest.mark.usefixtures("endless_pause")
def test_a_quiet_server_never_waits_for_company():
    async def scenario():
        gathering = Gathering()
        await gathering.submit(CROWD)
        gathering.settle()
        gathering.settle()
        await gathering.submit(1)
        assert gathering.sizes == [1, CROWD - 1, 1]

    on_loop(scenario())


@pytest.mark.usefixtures("endless_pause")
def test_after_a_crowd_changes_wait_until_there_are_enough():
    async def scenario():
        gathering = await after_a_crowd()
        await gathering.submit(ENOUGH - 1)
        assert gathering.sizes[2:] == []
        await gathering.submit(1 + 2 * MOST_AT_ONCE)
        gathering.settle()
        assert gathering.sizes[2:] == [ENOUGH, MOST_AT_ONCE]

    on_loop(scenario())


def test_a_change_that_gets_no_company_goes_when_the_pause_ends():
    async def scenario():
        gathering = await after_a_crowd()
        await gathering.submit(1)
        async with asyncio.timeout(10):
            while len(gathering.batches) < 3:
                await asyncio.sleep(0.005)
        gathering.settle()
        assert await gathering.tasks[-1] is None

    on_loop(scenario())


@pytest.mark.usefixtures("endless_pause")
def test_a_write_such_as_the_heartbeat_does_not_wait_for_the_pause():
    async def scenario():
        gathering = await after_a_crowd()
        await gathering.submit(2)
        await gathering.submit(1, write=print)
        assert [job.write for job in gathering.batches[-1]] == [print]

    on_loop(scenario())


@pytest.mark.usefixtures("endless_pause")
def test_closing_hands_over_what_is_waiting_and_takes_no_more():
    async def scenario():
        gathering = await after_a_crowd()
        await gathering.submit(3)
        gathering.batcher.close()
        assert sum(gathering.sizes[2:]) == 3
        with pytest.raises(ClosingError):
            await gathering.batcher.submit("", CHANGE)

    on_loop(scenario())


async def a_crowd_of_moves(kept, numbers):
    """The first is written alone, and the others gather meanwhile."""
    appends = (kept.append(line(game, number), None) for game, number in zip(GAMES, numbers, strict=True))
    return await asyncio.gather(*appends, return_exceptions=True)


async def created(kept):
    for game in GAMES:
        await kept.create(line(game, 0), "v", Rules("digest", "{}"), Receipt(game, "", ""))


def test_a_conflict_in_a_crowd_fails_alone(tmp_path):
    async def scenario(kept):
        await created(kept)
        outcomes = await a_crowd_of_moves(kept, [1] * 5 + [7] + [1] * 4)
        assert [type(each) for each in outcomes] == [type(None)] * 5 + [ConflictError] + [type(None)] * 4
        assert await kept.lengths(GAMES) == {game: 1 if game == GAMES[5] else 2 for game in GAMES}

    with opened(str(tmp_path / "store.db")) as kept:
        on_loop(scenario(kept))


def test_a_crowd_whose_statement_fails_is_told_that_the_outcome_is_unknown(tmp_path, monkeypatch):
    async def scenario(kept):
        await created(kept)
        append = kept._database.append

        def failing_after_the_commit(connection, changes):
            append(connection, changes)
            if len(changes) > 1:
                raise sqlite3.OperationalError("disk I/O error")

        monkeypatch.setattr(kept._database, "append", failing_after_the_commit)
        outcomes = await a_crowd_of_moves(kept, [1] * 10)
        assert [type(each) for each in outcomes] == [type(None)] + [OutcomeUnknownError] * 9
        assert await kept.lengths(GAMES) == dict.fromkeys(GAMES, 2)
        await kept.append(line(GAMES[1], 2), None)
        assert await kept.lengths(GAMES[1:2]) == {GAMES[1]: 3}

    with opened(str(tmp_path / "store.db")) as kept:
        on_loop(scenario(kept))
