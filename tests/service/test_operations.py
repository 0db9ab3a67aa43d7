"""The commands, as an operator runs them."""

import asyncio
import json
import signal
import socket
import stat
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace

import grpc
import pytest
import yaml
from google.protobuf.descriptor_pool import DescriptorPool
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

import referee
from referee.cli.main import main
from referee.service.gathering import Gatherer
from referee.service.logs import JsonLines
from referee.service.settings import ANY_LOOPBACK_PORT, Address, Settings, SettingsError, Tls
from referee.service.transport import Transport
from tests.service.client import PATIENCE, SERVICES, failure

KEY = "an-operator-key-for-tests"


def test_the_demo_plays_every_family_and_exits(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "referee", "demo"], capture_output=True, text=True, cwd=tmp_path, timeout=300
    )
    assert (done.returncode, done.stderr) == (0, "")
    for family in ("flat-out", "knock-out", "drift-out", "contract", "rearrangement"):
        assert f"{family} family" in done.stdout
    assert [done.stdout.count(word) for word in ("Points: ", "Refused: ", "Accepted.")] == [5, 2, 1]
    assert not list(tmp_path.iterdir())


def test_a_server_set_up_by_environment_logs_no_secret_and_stops_gracefully(spawn):
    server = spawn(environment={"REFEREE_OPERATOR_KEY": KEY, "REFEREE_LOG_LEVEL": "debug"})
    assert failure(server.client.gin)[0] == "UNAUTHENTICATED"
    game = server.client.gin(key=KEY)
    game.play("A draw stock")
    game.submit("A discard Qs"), failure(game.submit, "A discard Kd Zz")
    assert server.client.call("Adjudicate", records=game.record()).verdicts[0].legal
    stream = game.watch()
    next(stream)
    server.process.send_signal(signal.SIGTERM)
    assert failure(lambda: stream)[1] == "shutting-down"
    assert server.process.wait(PATIENCE) == 0
    log = server.log.read_text()
    lines = [json.loads(line) for line in log.splitlines()]
    assert (lines[0]["event"], lines[-1]["event"]) == ("serving", "stopped")
    assert [line["code"] for line in lines if line.get("method") == "SubmitMove"] == ["OK", "OK", "INVALID_ARGUMENT"]
    assert not [secret for secret in (KEY, *game.tokens.values(), "Kd", "Qs") if secret in log]
    assert stat.S_IMODE(Path(server.store).stat().st_mode) == 0o600


def test_a_bug_is_logged_with_its_place_and_none_of_its_data(client, monkeypatch, caplog):
    game, hidden = client.gin(), "Qs"
    monkeypatch.setattr(referee.Game, "moves", lambda *_: {}[hidden])
    code, _, message = failure(game.moves, "A")
    logged = JsonLines().format(next(record for record in caplog.records if record.msg == "call failed"))
    assert (code, json.loads(logged)["trace"][0]) == ("INTERNAL", "KeyError")
    assert hidden not in message + logged


def test_a_client_that_hangs_up_as_its_stream_opens_is_no_fault_of_the_servers():
    async def send_initial_metadata(metadata):
        raise grpc.aio.InternalError

    async def responses():
        yield

    gone = SimpleNamespace(send_initial_metadata=send_initial_metadata, cancelled=lambda: False)
    transport = Transport(SimpleNamespace(methods=[]), Gatherer())
    with pytest.raises(asyncio.CancelledError):
        asyncio.run(transport._pour(responses(), gone))


def test_reflection_describes_every_service(client):
    database = ProtoReflectionDescriptorDatabase(client.channel)
    assert {"grpc.health.v1.Health", *(service.full_name for service in SERVICES)} < set(database.get_services())
    method = DescriptorPool(database).FindServiceByName("referee.v1.GameService").methods_by_name["SubmitMove"]
    assert "notation" in method.input_type.fields_by_name


def test_metrics(serve):
    server = serve(settings={"metrics": ANY_LOOPBACK_PORT})
    server.client.gin().play("A draw stock")
    failure(server.client.call, "GetView")
    connection = HTTPConnection(*server.running.metrics)
    connection.request("GET", "/metrics")
    assert {
        'referee_calls_total{code="OK",method="SubmitMove"} 1.0',
        'referee_calls_total{code="UNAUTHENTICATED",method="GetView"} 1.0',
        'referee_call_seconds_count{method="SubmitMove"} 1.0',
        "referee_games_in_memory 1.0",
        "referee_store_up 1.0",
    } < set(connection.getresponse().read().decode().splitlines())
    connection.close()


def test_games_are_listed_and_exported_while_the_server_runs(serve, store, capsys):
    client = serve(store).client
    playing, over = client.create(players=["A", "Zoë"]), client.gin()
    over.play("A resign")
    assert main(["games", "--store", store, "--json"]) == 0
    listed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(game["id"], game["phase"], game["players"]) for game in listed] == [
        (playing.id, "playing", ["A", "Zoë"]),
        (over.id, "over", ["A", "B"]),
    ]
    assert main(["games", "--store", store, "--phase", "over"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == [over.id]
    assert main(["games", "--store", store, playing.id, over.id]) == 0
    records = list(yaml.safe_load_all(capsys.readouterr().out))
    assert records == [{"id": game.id, **yaml.safe_load(game.record())} for game in (playing, over)]
    assert ["seed" in record for record in records] == [False, True]
    assert main(["games", "--store", store, "nothing"]) == 2


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "referee.example"])
def test_listening_beyond_loopback_takes_tls_and_a_key_or_a_flag(host):
    listen, tls = Address(host, 1), Tls(b"", b"")
    for partly in ({}, {"tls": tls}, {"operator_key": KEY}):
        with pytest.raises(SettingsError, match="--allow-insecure"):
            Settings(listen, **partly)
    assert Settings(listen, tls, KEY).listen == Settings(listen, allow_insecure=True).listen


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--listen 50051", "HOST:PORT"),
        ("--listen 127.0.0.1:70000", "HOST:PORT"),
        ("--operator-key short", "16 or more"),
        ("--tls-cert notes.txt", "both --tls-cert and --tls-key"),
        ("--tls-cert notes.txt --tls-key notes.txt", "not a PEM certificate"),
        ("--tls-cert notes.txt --tls-key missing", "missing cannot be read"),
        ("--store notes.txt", "not a database"),
        ("--store missing/referee.db", "No such file"),
        ("--store mysql://127.0.0.1/referee", "postgresql://"),
        ("--variants missing", "no such folder"),
    ],
)
def test_bad_settings_are_named(tmp_path, monkeypatch, capsys, flags, words):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("referee.cli.serve.log_to_stderr", lambda level: None)
    (tmp_path / "notes.txt").write_text("These are not the files that you want. " * 10)
    assert main(["serve", "--listen", "127.0.0.1:0", *flags.split()]) == 2
    assert words in capsys.readouterr().err


def test_a_port_in_use_is_not_shared(serve, tmp_path):
    with pytest.raises(SettingsError, match="Cannot listen"):
        serve(tmp_path / "second.db", settings={"listen": serve().running.address})
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(SettingsError, match="Cannot serve metrics"):
        serve(tmp_path / "second.db", settings={"metrics": Address(*taken.getsockname())})
