"""`referee event --server` and `referee rule`."""

import re
import shlex

import pytest

from tests.service.events import RemoteEvent

PLAN = "rummikub --title Cup --seed 1 --stage 'swiss rounds=2 table=3' --stage 'knockout cut=2 carry=half'"
EVENING = [
    "enter Ann Bob Cy",
    "pair",
    "pair --undo",
    "pair",
    "result ann=5 bob=-1 cy=-1",
    "result --racks ann= bob=JK cy=2r --unopened cy",
    "correct ann=5 bob=-1 cy=-1 --confirm --winner bob",
    "adjust cy -7 --why Late",
    "pair",
    "forfeit ann",
    "withdraw cy",
    "pairings --round 1 --format csv",
    "pair",
    "pairings --format slips",
    "standings",
]


@pytest.fixture
def remote(referee, shared_server):
    return lambda line: referee(*shlex.split(line), "--server", shared_server.address)


def test_a_served_tournament_gives_the_same_output_as_a_file(referee, remote, monkeypatch):
    referee("event", "new", "cup.jsonl", *shlex.split(PLAN))
    tournament, token = re.findall(r": (\S+)\n", remote(f"event new Cup {PLAN}").output)
    assert "$REFEREE_TOKEN, which is not set" in remote(f"event standings {tournament}").output
    monkeypatch.setenv("REFEREE_TOKEN", token)
    statuses = []
    for action, _, rest in (line.partition(" ") for line in EVENING):
        local, served = (
            referee("event", action, "cup.jsonl", *shlex.split(rest)),
            remote(f"event {action} {tournament} {rest}"),
        )
        shown, tokens = re.subn(r"entrant_\S+  \w+\n", "", served.output)
        assert ((served.status, shown), tokens) == (local, 3 * (action == "enter"))
        statuses.append(served.status)
    assert statuses == [0, 0, 0, 0, 2, *[0] * 10]


def test_a_director_finds_a_tables_game_and_rules_in_it(client, remote, monkeypatch):
    event = RemoteEvent(client, ["Ann Lee", "Bob"], {"kind": "knockout"}, variant="rummy")
    [(first, second)] = event.pair()
    game = event.game_of(first, second)
    game.call("SubmitMove", first, notation="draw stock")
    game.call("SubmitMove", second, notation="call director")
    monkeypatch.setenv("REFEREE_TOKEN", event.tokens["director"])
    assert f"{game.id}   {second}\n" in remote(f"event pairings {event.id}").output
    assert remote(f"rule {game.id}").output.splitlines() == [
        f"   1  {first} draw stock",
        f"   2  {second} call director",
        f"{second} is calling the director.",
        f"Waiting for {first}.",
    ]
    undone = remote(f"rule {game.id} undo --amount 0 --reshuffle --by Dee --why 'Too soon'").output
    assert re.fullmatch(
        rf"Ruling 1: Dee undoes play and reshuffles the stock: Too soon\n{first} has seen \w\w\.\n", undone
    )
    assert remote(f"rule {game.id} result --winner ann --total ann=100 --why Time").status == 0
    assert game.view("Bob").final_hash in remote(f"rule {game.id}").output
    assert event.figures("points") == {"Ann Lee": 100, "Bob": 0}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("void", 'needs "why"'),
        ("undo --why x", "needs --amount"),
        ("warn --player Z --why x", 'Nobody called "Z"'),
        ("score --player A --amount 99999999999999999999 --why x", "at most"),
        ("result --winner A --total A=many --why x", "whole number"),
        ("withdraw --supersedes -1 --why x", "no ruling -1"),
        ("void --why \udcff", "not text"),
        ("pause --why x", "no clocks"),
    ],
)
def test_a_bad_ruling_is_explained(client, remote, monkeypatch, line, cause):
    game = client.gin()
    monkeypatch.setenv("REFEREE_TOKEN", game.tokens["director"])
    run = remote(f"rule {game.id} {line}")
    assert (run.status, cause in run.output) == (2, True), run.output


def test_a_server_that_has_stopped_is_named(referee, serve):
    server = serve()
    server.stop()
    assert f"No referee at {server.address}" in referee("rule", "0" * 32, "--server", server.address).output
