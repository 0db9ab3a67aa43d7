"""`referee simulate`."""

import argparse
import json
import os
from collections.abc import Mapping
from contextlib import closing
from typing import Any

from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from referee.authoring.simulation import PlayedMatch, matches
from referee.authoring.summaries import summary
from referee.cli.problems import printable
from referee.cli.shared import add_folders, add_options, catalogue_of, options_of
from referee.engine.deals.seating import fewest_players
from referee.engine.model.variant import Variant
from referee.errors import SetupError
from referee.game.live import Game
from referee.records.reading import seed_bytes

MOST_DEALS = 1_000_000

Summary = Mapping[str, Any]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("variant", metavar="VARIANT", help="a name, or a file")
    parser.add_argument("--against", metavar="OTHER", help="another variant to compare it with, from the same seed")
    parser.add_argument("--deals", type=int, default=500, metavar="N", help="the least to play (default: 500)")
    parser.add_argument("--players", type=int, metavar="N", help="default: the fewest allowed")
    parser.add_argument("--seed", default="", help="any text; the same seed gives the same report")
    parser.add_argument(
        "--jobs", type=int, default=os.cpu_count() or 1, metavar="N", help="processes (default: all cores)"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each variant")
    add_options(parser)
    add_folders(parser)


def run(arguments: argparse.Namespace) -> int:
    if not 1 <= arguments.deals <= MOST_DEALS or not 1 <= arguments.jobs <= 256:
        raise SetupError(f"--deals is from 1 to {MOST_DEALS:,}, and --jobs from 1 to 256.")
    catalogue = catalogue_of(arguments)
    variants = [catalogue.load_file(arguments.variant, options_of(arguments))]
    variants += [catalogue.load_file(arguments.against)] if arguments.against else []
    players = max(map(fewest_players, variants)) if arguments.players is None else arguments.players
    for variant in variants:
        Game(variant, [str(seat) for seat in range(min(players, 100))])
    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
        summaries = [_simulate(variant, players, arguments, progress) for variant in variants]
    if arguments.json:
        for variant, found in zip(variants, summaries, strict=True):
            print(json.dumps({"variant": variant.name, "players": players, **found}))
    else:
        _print(variants, players, summaries)
    return 0


def _simulate(variant: Variant, players: int, arguments: argparse.Namespace, progress: Progress) -> Summary:
    task, deals = progress.add_task("Playing", total=arguments.deals), 0
    played: list[PlayedMatch] = []
    with closing(matches(variant, players, seed_bytes(arguments.seed), arguments.jobs)) as supply:
        while deals < arguments.deals:
            played.append(next(supply))
            deals += len(played[-1].deals)
            progress.update(task, completed=deals)
    return summary(played)


def _print(variants: list[Variant], players: int, summaries: list[Summary]) -> None:
    table, console = Table(box=None), Console(highlight=False)
    for heading in (f"{players} bots", *(variant.title for variant in variants)):
        table.add_column(Text(printable(heading)))
    endings = dict.fromkeys(ending for found in summaries for ending in found["endings"])
    rows = {
        "Deals": [f"{found['deals']:,}" for found in summaries],
        "Matches": [f"{found['matches']:,}" for found in summaries],
        "Turns in a deal": [_spread(found["turns"]) for found in summaries],
        **{f"Ended {ending}": [f"{found['endings'].get(ending, 0):.1%}" for found in summaries] for ending in endings},
        "First player's edge": [_edge(found["first_player_edge"]) for found in summaries],
        "Winner's points": [_spread(found["winner_points"]) for found in summaries],
        "Others' points": [_spread(found["other_points"]) for found in summaries],
    }
    for label, cells in rows.items():
        table.add_row(*map(Text, (label, *cells)))
    console.print(table)
    print("\nFigures are the mean, then the least and the most. The edge is the share of deals that the first")
    print("player won beyond a fair share, with its 95% margin of error.")
    for variant, found in zip(variants, summaries, strict=True):
        print(printable(f"\nNever fired in {variant.title}:{'' if found['never_fired'] else ' nothing'}"))
        print(printable("".join(f"  {name}\n" for name in found["never_fired"])), end="")


def _spread(figures: Summary | None) -> str:
    return f"{figures['mean']:.1f} ({figures['least']} to {figures['most']})" if figures else "none"


def _edge(figures: Summary | None) -> str:
    return f"{figures['edge']:+.1%} ± {figures['margin']:.1%}" if figures else "too few deals were won"
