"""Writes the frozen matches of the present record format: python -m tests.game.make_sample

A sample is never made again. It stands for what users have stored, and holds what they were told about it.
"""

import hashlib
import json
import lzma
import tempfile
from contextlib import closing
from pathlib import Path

import yaml

from referee.records.reading import FORMAT
from tests.service.client import codes, kinds, until
from tests.service.servers import Server

SAMPLES = Path(__file__).parent / "samples"

# One match of each family, played out by bots.
FAMILIES = {
    "indian-pool-101": ("ABC", {}),
    "gin": ("AB", {}),
    "kalookie": ("ABC", {"limit": "60", "rejoins": "1"}),
    "contract-rummy": ("ABC", {"deals": "2"}),
    "rummikub": ("AB", {"deals": "2"}),
}

# Moves that the first edition accepted or scored wrongly. Later editions refuse some of them.
FAULTS = {
    "one joker pays for two": (
        "kalookie",
        {"limit": "1", "rejoins": "0"},
        "{hands: {A: Tc Jc 4d, B: 5s 6s}, table: {A: 9c JK=Tc JK=Jc | 3s 3h 3d}, turn: A, drawn: stock}",
        "A swap Tc on 1; swap Jc on 1; layoff JK on 2; discard 4d",
    ),
    "an ace changes ends": (
        "rummy-500",
        {"target": "1"},
        "{hands: {A: 2d, B: 2c}, table: {B: 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad}, turn: A, drawn: stock}",
        "A layoff 2d on 1",
    ),
    "an ace changes ends in mid-deal": (
        "rummy-500",
        {},
        "{hands: {A: 2d 5s 9s, B: 2c}, table: {B: 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad}, turn: A, drawn: stock}",
        "A layoff 2d on 1",
    ),
    "lay-offs make a chinchon": (
        "chinchon",
        {},
        "{hands: {A: 2h 3h 4h Kc Kd Ks As 7c, B: 5h 6h 7h Jh 2c 3d Qs}, turn: A, drawn: stock}",
        "A knock 7c | 2h 3h 4h | Kc Kd Ks",
    ),
    "one tile frees two jokers": (
        "rummikub",
        {"joker_profile": "classic", "deals": "1"},
        "{hands: {A: 7b 1k 9r 10r, B: 5r}, table: 5b 6b JK=7b | JK=7b 8b 9b | 2k 3k 4k, opened: [A], turn: A}",
        "A rearrange 1 2 3 into 5b 6b 7b 8b 9b | 2k 3k 4k JK=5k | 9r 10r JK=11r",
    ),
}


def told(game):
    """What must never change, whatever becomes of the engine."""
    view = game.view("director")
    events = game.events("director")
    return {
        "sequence": view.sequence,
        "over": view.over,
        "winners": list(view.winners),
        "totals": {score.player: score.points for score in view.sheets[0].scores},
        "points": [{score.player: score.points for score in result.points} for result in view.results],
        "layouts": [[meld.notation for meld in result.table] for result in view.results],
        "table": [meld.notation for meld in view.table],
        "hands": {name: codes(game.view(name).hand) for name, token in game.tokens.items() if len(name) == 1 and token},
        "events": hashlib.sha256(" ".join(kinds(events)).encode()).hexdigest(),
        "hash": view.final_hash,
    }


def played(client):
    for variant, (players, options) in FAMILIES.items():
        game = client.create(variant, players, bots=list(players), options=options, seed=variant)
        until(lambda game=game: game.view().over)
        yield variant, game
    for name, (variant, options, deal, move) in FAULTS.items():
        for ending in ("in play", "finished"):
            game = client.create(variant, options=options, deals=[deal], seed=name)
            if not game.submit(move).accepted or (ending == "finished" and game.view().over):
                break
            if ending == "finished":
                game.play("B resign")
            yield f"{name}, {'finished' if game.view().over else ending}", game


def sample_of(server):
    games = {
        name: {"id": game.id, "tokens": game.tokens, "told": told(game), "record": yaml.safe_load(game.record())}
        for name, game in played(server.client)
    }
    tables = [name for (name,) in server.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return {
        "games": games,
        "schema": [text for (text,) in server.sql("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL")],
        "rows": [(table, row) for table in tables for row in server.sql(f"SELECT * FROM {table}")],
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, closing(Server(Path(folder) / "referee.db")) as running:
        text = json.dumps(sample_of(running))
    with lzma.open(SAMPLES / f"format-{FORMAT}.json.xz", "xt", encoding="utf-8") as file:
        file.write(text)
