"""Writes the sample store of the present schema version: python -m tests.hosting.make_sample"""

import json
import tempfile
from contextlib import closing
from pathlib import Path

from referee.hosting.store.schema import MIGRATIONS
from tests.service.client import codes, until
from tests.service.events import RemoteEvent
from tests.service.servers import Server

SAMPLES = Path(__file__).parent / "samples"


def sample_of(server):
    server.client.call("RegisterVariant", name="friday", text="extends: gin\noptions: {knock_limit: 7}")
    game = server.client.create("friday", invite=True, clocks={"turn": {"seconds": 3600}})
    game.join("A", seed="mine")
    game.join("B")
    game.tokens["B"] = game.call("ReplaceToken", "director", seat=2).token
    game.play("A pass", request_id="first")
    game.submit("B knock")
    server.pass_time(3600)
    until(lambda: game.view().sequence > 1)
    game.play("A draw stock")
    game.rule("warn", player="B")
    view = game.view("A")
    event = RemoteEvent(server.client, "AB", {"kind": "swiss", "rounds": 2})
    event.change(pair=True)
    event.game_of("A", "B").play("A resign")
    event.get()
    tables = [name for (name,) in server.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return {
        "game": game.id,
        "tokens": game.tokens,
        "tournament": {"id": event.id, "tokens": event.tokens},
        "sequence": view.sequence,
        "hand": codes(view.hand),
        "schema": [text for (text,) in server.sql("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL")],
        "rows": [(table, row) for table in tables for row in server.sql(f"SELECT * FROM {table}")],
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, closing(Server(Path(folder) / "referee.db")) as running:
        text = json.dumps(sample_of(running), indent=1) + "\n"
    with (SAMPLES / f"version-{len(MIGRATIONS)}.json").open("x", encoding="utf-8") as file:
        file.write(text)
