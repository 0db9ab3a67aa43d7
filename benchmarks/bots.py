"""Plays the bot against random play in two-player matches: python benchmarks/bots.py [MATCHES [VARIANT...]]"""

import random
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import referee
from referee.bots.simple import choose

ONE_OF_EACH_FAMILY = ["flat-out", "gin", "rummy", "ten-phases", "rummikub"]


def bot_wins(name: str, seed: int) -> bool:
    """The bot starts every other match. A shared first place is no win."""
    variant, chance = referee.load_variant(name), random.Random(seed)
    game = referee.Game(variant, ["bot", "dice"] if seed % 2 else ["dice", "bot"], seed=f"benchmark {seed}")
    while not game.over:
        player = game.to_act[0]
        moves = game.moves(player).moves
        game.play(
            player, choose(variant.pack, game.view(player), moves, chance) if player == "bot" else chance.choice(moves)
        )
    return game.view().winners == ("bot",)


if __name__ == "__main__":
    matches = int(sys.argv[1]) if len(sys.argv) > 1 else 50
    with ProcessPoolExecutor() as pool:
        for variant_name in sys.argv[2:] or ONE_OF_EACH_FAMILY:
            print(
                f"{variant_name}: {sum(pool.map(partial(bot_wins, variant_name), range(matches)))} of {matches}",
                flush=True,
            )
