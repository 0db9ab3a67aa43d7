"""`referee games`. It may be used while a server is running."""

import argparse
import asyncio
import json
import math
import os
import sys
import time
from contextlib import closing
from datetime import UTC, datetime
from typing import Any

from referee.cli.counting import number_from, plural
from referee.cli.problems import printable
from referee.errors import quoted
from referee.hosting.errors import NotFoundError, RequestError
from referee.hosting.games.entries import players_in
from referee.hosting.games.hosted_game import Phase
from referee.hosting.games.loading import first_hosted_game, read_log, replayed
from referee.hosting.limits import DAY
from referee.hosting.store.locations import DEFAULT_STORE, open_database
from referee.hosting.store.rows import GameListing
from referee.hosting.store.store import Store
from referee.records.writing import as_yaml


def add_store(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--store",
        metavar="PATH_OR_URL",
        default=os.environ.get("REFEREE_STORE") or DEFAULT_STORE,
        help=f"a SQLite file, or postgresql://... (default: $REFEREE_STORE, or {DEFAULT_STORE})",
    )


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("ids", nargs="*", metavar="ID", help="print the records of these games, in place of the list")
    add_store(parser)
    parser.add_argument("--phase", choices=[phase.value for phase in Phase], help="only these games")
    parser.add_argument(
        "--older-than", type=number_from(0, 10**6), metavar="DAYS", help="only games unchanged for so long"
    )
    parser.add_argument("--export", action="store_true", help="print their records, in place of the list")
    parser.add_argument("--delete", action="store_true", help="delete them, after any --export")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each game")


def run(arguments: argparse.Namespace) -> int:
    if arguments.delete and not arguments.ids and arguments.older_than is None:
        raise RequestError("Say which games to delete, by their ids or with --older-than.")
    with closing(Store(open_database(arguments.store, serving=False), serving=False)) as store:
        asyncio.run(_carry_out(store, arguments))
    return 0


async def _carry_out(store: Store, arguments: argparse.Namespace) -> None:
    if arguments.ids and not arguments.delete:
        for game_id in arguments.ids:
            _print_record(await _record(store, game_id), arguments.json)
        return
    before = math.inf if arguments.older_than is None else time.time() - arguments.older_than * DAY
    games = {game.id: game for game in await store.games(arguments.phase, changed_before=before)}
    if missing := [game_id for game_id in arguments.ids if game_id not in games]:
        among = " of that phase and age" if arguments.phase or arguments.older_than is not None else ""
        raise NotFoundError(f"There is no such game as {quoted(missing[0])}{among}. Nothing was deleted.")
    chosen = [games[game_id] for game_id in dict.fromkeys(arguments.ids or games)]
    for game in chosen if arguments.export else ():
        if game.phase != Phase.WAITING:
            _print_record(await _record(store, game.id), arguments.json)
    if arguments.delete:
        sys.stdout.flush()  # Nothing is deleted unless its record has been written.
        # A game that is named goes even if it is being played, unless that would lose moves from its export.
        is_forced = arguments.ids and not arguments.export
        kept = [game.id for game in chosen if not await store.delete(game.id, None if is_forced else game.sequence)]
        why = "that a tournament rests on" + ("" if is_forced else ", or that changed meanwhile")
        rest = f" Kept {len(kept)} {why}: {', '.join(kept)}." if kept else ""
        print(f"Deleted {plural(len(chosen) - len(kept), 'game')}.{rest}", file=sys.stderr)
    elif not arguments.export:
        _print_list([_row(game) for game in chosen], arguments.json)


def _print_record(record: dict[str, Any], as_json: bool) -> None:
    sys.stdout.write(json.dumps(record) + "\n" if as_json else "---\n" + as_yaml(record))


async def _record(store: Store, game_id: str) -> dict[str, Any]:
    entries = await store.entries(game_id, 0) if game_id.isascii() else []
    if not entries:
        raise NotFoundError(f"There is no game {quoted(game_id)}.")
    first, *rest = read_log(entries)
    hosted = replayed(first_hosted_game(await store.rules_of(game_id), first), rest)
    return {"id": game_id, **hosted.started_game().record()}


def _row(game: GameListing) -> dict[str, Any]:
    return {
        "id": game.id,
        "created": _moment(game.created),
        "changed": _moment(game.changed),
        "variant": game.variant,
        "phase": game.phase,
        "stalled": game.is_set_aside,
        "sequence": game.sequence,
        "players": players_in(game.first_entry),
    }


def _moment(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def _print_list(rows: list[dict[str, Any]], as_json: bool) -> None:
    width = max((len(row["variant"]) for row in rows), default=0)
    for row in rows:
        phase = "stalled" if row["stalled"] else row["phase"]
        standing = f"{row['variant']:{width}}  {phase:7}  {row['sequence']:5} moves"
        line = f"{row['id']}  {row['created']}  {standing}  {', '.join(row['players'])}"
        print(json.dumps(row) if as_json else printable(line))
    if not rows and not as_json:
        print("There are no games.")
