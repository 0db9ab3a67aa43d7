"""`referee games`. It reads the store, and may do so while a server is running."""

import argparse
import asyncio
import json
import os
import sys
from contextlib import closing
from datetime import UTC, datetime
from typing import Any

from referee.cli.problems import printable
from referee.errors import quoted
from referee.hosting.errors import NotFoundError
from referee.hosting.games.entries import Opened, read_entry
from referee.hosting.games.hosted_game import Phase
from referee.hosting.games.loading import first_hosted_game, read_log, replayed
from referee.hosting.store.locations import DEFAULT_STORE, open_database
from referee.hosting.store.rows import GameListing
from referee.hosting.store.store import Store
from referee.records.writing import as_yaml


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("ids", nargs="*", metavar="ID", help="print the records of these games, in place of the list")
    parser.add_argument(
        "--store",
        metavar="PATH_OR_URL",
        default=os.environ.get("REFEREE_STORE") or DEFAULT_STORE,
        help=f"a SQLite file, or postgresql://... (default: $REFEREE_STORE, or {DEFAULT_STORE})",
    )
    parser.add_argument("--phase", choices=[phase.value for phase in Phase], help="list only these games")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each game")


def run(arguments: argparse.Namespace) -> int:
    with closing(Store(open_database(arguments.store, serving=False), serving=False)) as store:
        if not arguments.ids:
            _print_list([_row(game) for game in asyncio.run(store.games(arguments.phase))], arguments.json)
        for game_id in arguments.ids:
            record = asyncio.run(_record(store, game_id))
            sys.stdout.write(json.dumps(record) + "\n" if arguments.json else "---\n" + as_yaml(record))
    return 0


async def _record(store: Store, game_id: str) -> dict[str, Any]:
    entries = await store.entries(game_id, 0) if game_id.isascii() else []
    if not entries:
        raise NotFoundError(f"There is no game {quoted(game_id)}.")
    first, *rest = read_log(entries)
    hosted = replayed(first_hosted_game(await store.rules_of(game_id), first), rest)
    return {"id": game_id, **hosted.started_game().record()}


def _row(game: GameListing) -> dict[str, Any]:
    opened = read_entry(game.first_entry).entry
    return {
        "id": game.id,
        "created": datetime.fromtimestamp(game.created, UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "variant": game.variant,
        "phase": game.phase,
        "sequence": game.sequence,
        "players": opened.players if isinstance(opened, Opened) else [],
    }


def _print_list(rows: list[dict[str, Any]], as_json: bool) -> None:
    width = max((len(row["variant"]) for row in rows), default=0)
    for row in rows:
        standing = f"{row['variant']:{width}}  {row['phase']:7}  {row['sequence']:5} moves"
        line = f"{row['id']}  {row['created']}  {standing}  {', '.join(row['players'])}"
        print(json.dumps(row) if as_json else printable(line))
    if not rows and not as_json:
        print("There are no games.")
