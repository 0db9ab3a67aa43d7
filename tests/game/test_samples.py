"""What a release stored opens with the same hands, totals and hashes."""

import json
import lzma
from functools import cache

import pytest
import yaml

import referee as api
from referee.game import review, storing
from referee.game.verifying import verify
from referee.records.reading import FIRST_FORMAT, FORMAT
from referee.v1.game_service_pb2 import CreateGameResponse
from tests.game.make_sample import FAMILIES, SAMPLES, told
from tests.hosting.test_store import sql
from tests.service.client import RemoteGame, until
from tests.tables import CATALOGUE, record_of

FORMATS = range(FIRST_FORMAT, FORMAT + 1)


@cache
def sample(form):
    with lzma.open(SAMPLES / f"format-{form}.json.xz", "rt", encoding="utf-8") as file:
        return json.load(file)


def restore(store, form):
    rows = [(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", row) for name, row in sample(form)["rows"]]
    sql(store, *sample(form)["schema"], "BEGIN", *rows, "COMMIT")


def games_in(server, form):
    for kept in sample(form)["games"].values():
        game = RemoteGame(server.client, CreateGameResponse(game_id=kept["id"]))
        game.tokens = kept["tokens"]
        yield game, kept


def test_the_samples_cover_every_family():
    assert len({CATALOGUE.load(name).family for name in FAMILIES}) == 5


@pytest.mark.parametrize("form", FORMATS)
def test_a_store_is_served_as_it_was_told_with_no_finished_deal_judged_again(serve, store, form, monkeypatch):
    restore(store, form)
    server = serve(store)
    until(lambda: not server.sql("SELECT game FROM unrecorded"))
    reviewed = []
    monkeypatch.setattr(api.Game, "redo", None)
    monkeypatch.setattr(storing, "review", lambda *given: reviewed.append(given[1].state) or review.review(*given))
    server.restart()
    for game, kept in games_in(server, form):
        reviewed.clear()
        assert told(game) == kept["told"]
        assert {len(state.match.results) for state in reviewed} <= {len(kept["told"]["points"])}
        if kept["told"]["over"]:
            assert not reviewed
            assert yaml.safe_load(game.record()) == kept["record"]
            loaded = server.host.sessions.by_id[game.id].hosted.game.copy()
            assert loaded.play("A", "call director").accepted
            assert loaded.final_hash == kept["record"]["hash"]
        else:
            who = game.view().to_act[0]
            assert game.call("SubmitMove", who, move=game.moves(who)[0]).accepted
            assert api.adjudicate(game.record()).legal


def test_a_game_that_has_yet_to_be_upgraded_is_served_too(serve, store, monkeypatch):
    async def never(store, executors):
        pass

    monkeypatch.setattr("referee.hosting.games.host.record_old_results", never)
    restore(store, FIRST_FORMAT)
    server, after = serve(store), {}
    for game, kept in games_in(server, FIRST_FORMAT):
        assert told(game) == kept["told"]
        for who in game.view().to_act[:1]:
            assert game.call("SubmitMove", who, move=game.moves(who)[0]).accepted
        after[game.id] = told(game)
    monkeypatch.undo()
    server.restart()
    until(lambda: not server.sql("SELECT game FROM unrecorded"))
    server.restart()
    assert {game.id: told(game) for game, _ in games_in(server, FIRST_FORMAT)} == after


def test_an_old_store_is_exported_without_being_changed(store, referee):
    restore(store, FIRST_FORMAT)
    kept = sample(FIRST_FORMAT)["games"]["gin"]
    status, out = referee("games", "--store", store, "--json", kept["id"])
    assert (status, json.loads(out)) == (0, {"id": kept["id"], **kept["record"]})
    assert sql(store, "SELECT version FROM referee_schema") == [(2,)]


@pytest.mark.parametrize("form", FORMATS)
def test_a_record_gives_what_was_told(form):
    for name, kept in sample(form)["games"].items():
        verdict, was = api.adjudicate(kept["record"]), kept["told"]
        view = verdict.position
        assert verdict.legal, name
        assert (view.totals, [result.points for result in view.results]) == (was["totals"], was["points"]), name
        assert (list(view.winners), [meld.notation for meld in view.table]) == (was["winners"], was["table"]), name
        if name in FAMILIES:
            found = verify(record_of(kept["record"]), shown_hash=was["hash"])
            assert (found.is_altered, found.problems) == (False, ()), name
