"""The store's promises, on both databases."""

import asyncio
import json
from contextlib import closing

import pytest

from referee.hosting.errors import StoreError
from referee.hosting.store import schema
from referee.hosting.store.database import ConflictError
from referee.hosting.store.locations import open_database
from referee.hosting.store.rows import GameRow, LogEnd, Receipt, Rules
from referee.hosting.store.store import Store
from referee.v1.game_service_pb2 import CreateGameResponse
from tests.hosting.make_sample import SAMPLES
from tests.service.client import RemoteGame, codes, kinds
from tests.service.servers import on_loop


def opened(location, serving=True):
    return closing(Store(open_database(location, serving=serving), serving=serving))


def sql(location, *statements):
    database = open_database(location, serving=True)
    with closing(database), closing(database.connect()) as connection:
        for statement in statements:
            cursor = connection.execute(*([statement] if isinstance(statement, str) else statement))
        return cursor.fetchall() if str(statement).startswith(("SELECT", "PRAGMA")) else None


def line(game, number):
    return GameRow(game, number, f"entry {number}", "playing", number, 0, None)


def test_a_write_that_conflicts_is_undone_whole_and_spares_those_committed_with_it(store):
    async def scenario(kept):
        for game in "abc":
            await kept.create(line(game, 0), "v", Rules("digest", "{}"), Receipt(game, "", ""))
        outcomes = await asyncio.gather(
            kept.append(line("a", 1), Receipt("new", "", "")),
            kept.append(line("b", 1), Receipt("a", "", "")),
            kept.append(line("c", 2), Receipt("lost", "", "")),
            kept.append(line("a", 1), None),
            return_exceptions=True,
        )
        assert [type(each) for each in outcomes] == [type(None), ConflictError, ConflictError, ConflictError]
        assert await kept.lengths(list("abc")) == {"a": 2, "b": 1, "c": 1}
        assert [len(await kept.entries(game, 0)) for game in "abc"] == [2, 1, 1]
        assert [await kept.requests(game, 0) for game in "abc"] == [[("new", 1)], [], []]

    with opened(store) as kept:
        on_loop(scenario(kept))


def test_one_conflict_keeps_every_change_of_a_write_out(store):
    async def scenario(kept):
        for game in "abc":
            await kept.create(line(game, 0), "v", Rules("digest", "{}"), Receipt(game, "", ""))

        def write(connection):
            changes = [
                (line("a", 1), None),
                (LogEnd("b", 1), Receipt("new", "", "")),
                (LogEnd("c", 1), Receipt("c", "", "")),
            ]
            with pytest.raises(ConflictError):
                kept._database.append(connection, changes)

        await kept._writer.run("", write)
        assert await kept.lengths(["a"]) == {"a": 1}
        assert (await kept.entries("a", 1), await kept.receipt("new")) == ([], None)

    with opened(store) as kept:
        on_loop(scenario(kept))


def test_a_request_cannot_be_answered_both_with_an_entry_and_without(store):
    """As two servers might, which each get a copy of it."""
    logged, unlogged = Receipt("logged", "print", "yes"), Receipt("unlogged", "print", "no")

    async def scenario(kept):
        await kept.create(line("a", 0), "v", Rules("digest", "{}"), None)
        await kept.append(line("a", 1), logged)
        await kept.append(LogEnd("a", 2), unlogged)
        for late in [(LogEnd("a", 1), logged), (line("a", 2), unlogged), (LogEnd("a", 2), unlogged)]:
            with pytest.raises(ConflictError):
                await kept.append(*late)
        assert await kept.lengths(["a"]) == {"a": 2}
        assert [await kept.receipt_of_entry("a", 1, each) for each in ("logged", "unlogged")] == [logged, None]
        assert [await kept.receipt(each) for each in ("logged", "unlogged")] == [None, unlogged]

    with opened(store) as kept:
        on_loop(scenario(kept))


def test_many_games_move_on_in_one_write(store):
    async def scenario(kept):
        for game in "abc":
            await kept.create(line(game, 0), "v", Rules("digest", "{}"), None)
        lines = [GameRow(game, 1, game, "over", 7, 2.5, due) for game, due in (("a", None), ("b", 9.5), ("c", None))]
        changes = [(each, None) for each in lines]
        await kept._writer.run("", lambda connection: kept._database.append(connection, changes))
        assert [await kept.entries(game, 1) for game in "abc"] == [["a"], ["b"], ["c"]]
        assert {each[2:6] for each in await kept.games(None)} == {("over", 7, 0, 2.5)}
        assert (await kept.due(9), await kept.due(10)) == ([], ["b"])

    with opened(store) as kept:
        on_loop(scenario(kept))


def test_a_caller_who_is_cancelled_learns_how_its_write_ended_first(store):
    async def caller(kept, steps):
        await kept.create(line("a", 0), "v", Rules("digest", "{}"), None)
        steps.append("written")
        await asyncio.sleep(0)
        steps.append("went on")

    async def scenario(kept):
        task = asyncio.create_task(caller(kept, steps := []))
        await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task])
        assert (steps, task.cancelled(), await kept.lengths(["a"])) == (["written"], True, {"a": 1})

    with opened(store) as kept:
        on_loop(scenario(kept))


def test_service_time_counts_a_short_gap_and_not_a_long_one(store):
    with opened(store) as kept:
        assert on_loop(kept.beat(longest_gap=1000)) == 0
    for gap, reading in ((500, 500), (5000, 500), (-5000, 500)):
        sql(store, ("UPDATE service_time SET beat = beat - ?", [gap]))
        with opened(store) as kept:
            assert on_loop(kept.beat(longest_gap=1000)) == pytest.approx(reading, abs=100)


def test_sqlite_syncs_every_commit(tmp_path):
    full = 2
    assert sql(str(tmp_path / "referee.db"), "PRAGMA synchronous") == [(full,)]


def test_only_one_process_serves_a_sqlite_file(tmp_path):
    location = str(tmp_path / "referee.db")
    with opened(location), pytest.raises(StoreError, match="Another referee is serving"):
        opened(location)


def test_a_migration_is_applied_once_and_whole(store, monkeypatch):
    released = schema.MIGRATIONS
    opened(store).thing.close()
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, ["CREATE TABLE later (n INTEGER)", "not SQL"]])
    with pytest.raises(StoreError, match="cannot be opened"):
        opened(store)
    monkeypatch.setattr(schema, "OLDEST_READABLE", len(released) + 1)
    with pytest.raises(StoreError, match="to upgrade it"):
        opened(store, serving=False)
    monkeypatch.setattr(
        schema, "MIGRATIONS", [*released, ["CREATE TABLE later (n INTEGER)", "INSERT INTO later VALUES (1)"]]
    )
    for _ in range(2):
        opened(store).thing.close()
    assert sql(store, "SELECT n, version FROM later, referee_schema") == [(1, len(released) + 1)]
    monkeypatch.undo()
    with pytest.raises(StoreError, match=f"this referee knows up to {len(released)}"):
        opened(store)


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
def test_a_store_of_every_version_is_served(serve, store, version):
    """A sample is never regenerated: it stands for the stores that users have."""
    sample = json.loads((SAMPLES / f"version-{version}.json").read_text(encoding="utf-8"))
    rows = [(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", row) for name, row in sample["rows"]]
    sql(store, *sample["schema"], *rows)
    client = serve(store).client
    game = RemoteGame(client, CreateGameResponse(game_id=sample["game"]))
    game.tokens = sample["tokens"]
    view = game.view("A")
    assert (view.sequence, codes(view.hand), view.variant.name) == (sample["sequence"], sample["hand"], "friday")
    assert {"joined", "seat_token_replaced", "move_refused", "timed_out"} < set(kinds(game.events("director")))
    assert game.submit("A pass", request_id="first").sequence == 1
    assert game.call("SubmitMove", view.to_act[0], move=game.moves(view.to_act[0])[0]).accepted
    assert client.create("friday").view().variant.version == 1
    if event := sample.get("tournament"):
        client.call("ChangeTournament", event["tokens"]["director"], tournament_id=event["id"], pair=True)
        assert client.call("GetTournament", tournament_id=event["id"]).standings[0].entrant == "B"
        assert client.call("TakeSeat", event["tokens"]["A"], tournament_id=event["id"]).round == 2
