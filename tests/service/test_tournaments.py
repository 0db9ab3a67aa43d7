"""Served tournaments, and the games at their tables."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.service.client import codes, failure
from tests.service.events import RemoteEvent
from tests.service.servers import dump

SWISS = {"kind": "swiss", "rounds": 2}


def test_a_refereed_result_reaches_the_standings_across_a_restart(serve, store):
    server = serve(store)
    event = RemoteEvent(server.client, "AB", {"kind": "knockout", "games": 2})
    [(first, second)] = event.pair()
    game = event.game_of(first)
    assert not game.view(first).started
    game = event.game_of(first, second)
    game.rule("result", winners=[second], totals={first: 30, second: 104})
    server.restart()
    assert (event.figures("wins"), event.figures("points")) == ({first: 0, second: 1}, {first: 30, second: 104})
    again = event.game_of(first, second)
    assert [player.name for player in again.view(first).players] == [second, first]
    again.play(f"{first} resign")
    assert event.figures("wins") == {first: 0, second: 2}
    assert list(event.get().round.tables[0].games[1].forfeited) == [first]
    assert event.get().over
    assert event.call("TakeSeat", first).over


def test_a_later_ruling_changes_the_result_unless_the_director_has_corrected_it(client):
    event = RemoteEvent(client, "AB", SWISS)
    event.pair()
    game = event.game_of("A", "B")
    game.rule("result", winners=["A"], totals={"A": 100})
    event.pair()
    game.rule("score", player="B", amount=7)
    assert event.figures("points") == {"A": 100, "B": 7}
    event.change(result={"points": {"A": 1, "B": 2}, "round": 1, "correction": True})
    game.rule("score", player="B", amount=7)
    assert event.figures("points") == {"A": 1, "B": 2}


def test_a_game_starts_without_a_player_who_forfeits_and_goes_on_after_one_who_withdraws(client):
    event = RemoteEvent(client, "ABCD", SWISS, variant="rummikub")
    event.pair()
    game = event.game_of("A", "B", "C")
    event.change(forfeit={"entrant": "D"})
    event.change(withdraw="C")
    view = game.view("A")
    assert {player.name for player in view.players if player.in_match} == {"A", "B"}
    assert [(each.kind, each.player) for each in view.rulings] == [("forfeit", "D"), ("forfeit", "C")]
    assert not event.call("TakeSeat", "D").game_id
    game.rule("result", winners=["B"], totals={"A": -9, "B": 9})
    assert event.figures("points") == {"A": -9, "B": 9, "C": -9, "D": -9}


def test_a_result_by_hand_ends_the_game_that_a_player_is_waiting_in(client):
    event = RemoteEvent(client, "AB", SWISS)
    event.pair()
    game = event.game_of("A")
    assert "taken their seats" in failure(event.change, unpair=True)[2]
    event.change(result={"points": {"A": 5, "B": 100}})
    assert list(game.view("A").winners) == ["B"]
    assert event.figures("points") == {"A": 5, "B": 100}


def test_partners_each_have_a_token_and_share_the_result(client):
    event = RemoteEvent(client, ["A & B", "C & D"], SWISS, variant="canasta", format_={"pairs": True})
    event.pair()
    game = event.game_of(*"ABCD")
    sides = {player.name: player.side for player in game.view("A").players}
    assert sides["A"] == sides["B"] != sides["C"] == sides["D"]
    game.rule("result", winners=["D"], totals={"A": 900, "D": 5000})
    assert event.figures("points") == {"A & B": 900, "C & D": 5000}


@pytest.mark.parametrize("same_deals", [True, False])
def test_the_same_deals_stay_secret_until_the_round_ends(client, same_deals):
    event = RemoteEvent(client, "ABCD", SWISS, format_={"same_deals": same_deals})
    (a, b), (c, d) = event.pair()
    one, other = event.game_of(a, b), event.game_of(c, d)
    hand = codes(one.view(a).hand)
    assert (hand == codes(other.view(c).hand)) == same_deals
    one.rule("result", winners=[a], totals={a: 77})
    for who in ("public", c):
        shown = event.get(who).round.tables[0].games[0]
        assert bool(shown.points) == bool(shown.spectator_token) == bool(event.figures("wins", who)[a]) != same_deals
    assert bool(one.view(a).shuffle.seed) != same_deals
    assert event.figures("points", "director")[a] == 77
    if same_deals:
        assert failure(one.call, "GetRecord", a)[0] == "PERMISSION_DENIED"
    other.play(f"{c} resign")
    assert one.view(a).shuffle.seed in one.call("GetRecord", a).record
    assert len(one.view(a).shuffle.seed) == 64
    shown = event.get().round.tables[0].games[0]
    assert client.call("GetView", shown.spectator_token, game_id=shown.game_id).view.over
    first, second = event.pair()[0]
    assert codes(event.game_of(first, second).view(first).hand) != hand


def test_each_call_takes_only_the_tokens_that_it_should(client):
    event, other = RemoteEvent(client, "AB", SWISS), RemoteEvent(client, "AB", SWISS)
    event.pair()
    game = event.game_of("A", "B")
    event.tokens |= {"seat": game.tokens["A"], "another's": other.tokens["director"], "a namesake's": other.tokens["A"]}
    for method, fields, role, wrong_role in (
        ("ChangeTournament", {"adjust": {"entrant": "A", "points": 1}}, "director", "A"),
        ("GetTournament", {"with_log": True}, "director", "A"),
        ("TakeSeat", {}, "A", "director"),
    ):
        assert event.call(method, role, **fields)
        assert failure(event.call, method, wrong_role, **fields)[0] == "PERMISSION_DENIED"
        for who in ("public", "seat", "another's", "a namesake's"):
            assert failure(event.call, method, who, **fields)[0] == "UNAUTHENTICATED"
        for missing in ("", "0" * 32, "'; --\0"):
            assert failure(client.call, method, event.tokens[role], tournament_id=missing, **fields)[0] == "NOT_FOUND"
    assert failure(client.call, "GetView", event.tokens["A"], game_id=game.id)[0] == "UNAUTHENTICATED"


def test_a_lost_token_is_replaced_and_none_is_stored(serve):
    server = serve()
    event = RemoteEvent(server.client, "AB", SWISS)
    event.pair()
    before, event.tokens["lost"] = event.game_of("A", "B"), event.tokens["A"]
    assert event.game_of("A").tokens["A"] == before.tokens["A"]
    event.change(replace_token="a")
    assert failure(event.call, "TakeSeat", "lost")[0] == "UNAUTHENTICATED"
    after = event.game_of("A")
    assert (after.view("A").viewer, failure(before.view, "A")[0]) == ("A", "UNAUTHENTICATED")
    told, tokens = str(event.get("director", with_log=True)), [*event.tokens.values(), after.tokens["A"]]
    assert not [token for token in tokens if token and token.split("_", 1)[1] in dump(server.store) + told]


def test_a_repeated_request_gets_its_first_answer(serve, store):
    server = serve(store)
    order = {"variant": "gin", "format": {"stages": [{**SWISS, "games": 2}]}, "request_id": "once"}
    created = server.client.call("CreateTournament", **order)
    event = RemoteEvent(server.client, "A", {**SWISS, "games": 2})
    orders = [
        {"enter": {"csv": "Name\nZoë".encode("utf-16")}},
        {"pair": True},
        {"result": {"points": {"A": 1, "Zoë": 0}}},
    ]
    answers = [event.change(request_id=str(number), **each) for number, each in enumerate(orders)]
    server.restart()
    assert server.client.call("CreateTournament", **order) == created
    assert [event.change(request_id=str(number), **each) for number, each in enumerate(orders)] == answers
    assert event.figures("wins") == {"A": 1, "Zoë": 0}
    assert failure(event.change, request_id="0", withdraw="A")[1] == "request-id-reused"


def test_bad_orders_are_refused_with_their_cause(client):
    assert "1 to 8 stages" in failure(client.call, "CreateTournament", variant="gin")[2]
    event = RemoteEvent(client, "AB", SWISS, variant="rummikub")
    assert failure(event.change)[2] == "The request holds no order."
    assert failure(event.change, enter={"csv": b"Name\nCy\nCy"})[2].startswith("csv:3:1: ")
    event.pair()
    assert failure(event.get, round=2)[2] == "There is no round 2; the latest is 1."
    assert failure(event.change, result={"points": {"A": 5, "B": -4}})[:2] == ("FAILED_PRECONDITION", "queried")
    assert event.change(result={"racks": {"A": "", "B": "JK"}}).summary.endswith("Won by A.")


def test_the_limit_on_tournaments(serve):
    client = serve(tournaments=1).client
    RemoteEvent(client, "AB", SWISS)
    assert failure(RemoteEvent, client, "AB", SWISS)[1] == "over-limit"


def test_a_damaged_game_does_not_stop_the_tournament(serve):
    server = serve()
    event = RemoteEvent(server.client, "AB", SWISS)
    event.pair()
    event.game_of("A", "B").play("A resign")
    server.sql("UPDATE entries SET body = '{}' WHERE number = 3")
    server.restart()
    event.change(result={"points": {"A": 0, "B": 100}})
    assert event.get().round.finished


@pytest.mark.postgres
def test_two_servers_share_a_tournament(serve, cluster):
    url = cluster.new_database()
    clients = [serve(url).client, serve(url).client]
    event = RemoteEvent(clients[0], [f"P{number}" for number in range(16)], SWISS)
    tables = event.pair()

    def sit(job):
        seat, player = job
        taken = clients[seat].call("TakeSeat", event.tokens[player], tournament_id=event.id)
        return taken.game_id, taken.token

    with ThreadPoolExecutor(8) as threads:
        seats = list(threads.map(sit, [job for table in tables for job in enumerate(table)]))
        for game_id, token in seats[::2]:
            assert clients[1].call("SubmitMove", token, game_id=game_id, notation="resign").accepted
        asked = {"tournament_id": event.id, "with_log": True}
        logs = set(
            threads.map(lambda each: each.call("GetTournament", event.tokens["director"], **asked).log, clients * 4)
        )
    assert [log.count('"scored"') for log in logs] == [8]
    assert event.figures("wins") == {name: seat for table in tables for seat, name in enumerate(table)}
