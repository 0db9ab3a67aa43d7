"""Plays the bot against random play in two-player matches: python benchmarks/bots.py [MATCHES [VARIANT...]]

A variant may be followed by options, as in tonk,deals=25. With none, every variant that two can play is taken.
"""

import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import referee
from referee.bots.simple import choose


def outcome(choice: str, seed: int) -> str:
    """The bot starts every other match."""
    name, *options = choice.split(",")
    variant, chance = referee.load_variant(name, dict(option.split("=") for option in options)), random.Random(seed)
    game = referee.Game(variant, ["bot", "dice"] if seed % 2 else ["dice", "bot"], seed=f"benchmark {seed}")
    while not game.over:
        player = game.to_act[0]
        moves = game.moves(player).moves
        game.play(
            player, choose(variant.pack, game.view(player), moves, chance) if player == "bot" else chance.choice(moves)
        )
    return {("bot",): "won", ("dice",): "lost"}.get(game.view().winners, "drawn")


if __name__ == "__main__":
    catalogue, matches = referee.Catalogue(), int(sys.argv[1]) if len(sys.argv) > 1 else 50
    with ProcessPoolExecutor() as pool:
        for each in sys.argv[2:] or [name for name in catalogue.names() if 2 in catalogue.load(name).player_counts]:
            tally = Counter(pool.map(partial(outcome, each), range(matches)))
            print(f"{each}: won {tally['won']}, drawn {tally['drawn']}, lost {tally['lost']}", flush=True)
