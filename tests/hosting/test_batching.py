"""How writes are batched, and what becomes of a crowd of them that is committed in one statement."""

import asyncio
import sqlite3

import pytest

from referee.hosting.errors import ClosingError, OutcomeUnknownError
from referee.hosting.store.batching import MOST_AT_ONCE, Batcher
from referee.hosting.store.database import ConflictError
from referee.hosting.store.rows import Receipt, Rules
from tests.hosting.test_store import line, opened
from tests.service.servers import on_loop

GAMES = [f"game {number}" for number in range(10)]


class Batches:
    """A batcher whose batches the test settles itself."""

    def __init__(self):
        self.batches, self.tasks = [], []
        self.batcher = Batcher(self.batches.append)

    async def submit(self, *writes):
        self.tasks += (asyncio.create_task(self.batcher.submit("", write)) for write in writes)
        for _ in range(2):
            await asyncio.sleep(0)

    def settle(self):
        self.batcher.settle(self.batches[-1], [None] * len(self.batches[-1]))

    @property
    def writes(self):
        return [[job.write for job in batch] for batch in self.batches]


def test_writes_that_are_ready_together_share_a_batch_and_later_ones_wait_for_it():
    async def scenario():
        batches = Batches()
        await batches.submit(1, 2, 3)
        await batches.submit(4)
        await batches.submit(5)
        assert batches.writes == [[1, 2, 3]]
        batches.settle()
        batches.settle()
        await batches.submit(6)
        assert batches.writes == [[1, 2, 3], [4, 5], [6]]

    on_loop(scenario())


def test_changes_and_other_writes_take_turns_however_many_changes_wait():
    async def scenario():
        batches = Batches()
        await batches.submit(*range(MOST_AT_ONCE + 1), print, repr)
        batches.settle()
        batches.settle()
        assert batches.writes == [list(range(MOST_AT_ONCE)), [print, repr], [MOST_AT_ONCE]]

    on_loop(scenario())


def test_closing_hands_over_what_is_waiting_and_takes_no_more():
    async def scenario():
        batches = Batches()
        await batches.submit(1)
        await batches.submit(2, 3)
        batches.batcher.close()
        assert batches.writes == [[1], [2], [3]]
        with pytest.raises(ClosingError):
            await batches.batcher.submit("", 4)

    on_loop(scenario())


async def a_crowd_of_moves(kept, numbers):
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
        assert [type(each) for each in outcomes] == [OutcomeUnknownError] * 10
        assert await kept.lengths(GAMES) == dict.fromkeys(GAMES, 2)
        await kept.append(line(GAMES[1], 2), None)
        assert await kept.lengths(GAMES[1:2]) == {GAMES[1]: 3}

    with opened(str(tmp_path / "store.db")) as kept:
        on_loop(scenario(kept))
