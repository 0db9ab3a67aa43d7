"""Times listing the moves and playing one: python benchmarks/moves.py [CHECKOUT]

CHECKOUT is another copy of the project, such as a release, to be timed in turn with this one.
"""

import math
import multiprocessing
import random
import statistics
import sys
import time
from collections.abc import Callable
from multiprocessing.pool import Pool
from pathlib import Path

ROUNDS = 7
MOVES = {
    "gin": 3_000,
    "rummy-500": 400,
    "canasta": 300,
    "contract-rummy": 400,
    "indian-points": 200,
    "rummikub": 150,
    "vatikan": 100,
}
_KNOCK_LIMIT = "rules:\n  change knock-limit:\n    require: "
RESPELT = {
    "the limit the other way round": _KNOCK_LIMIT + "knock_limit >= value(leftover)",
    "the limit as a difference": _KNOCK_LIMIT + "not value(leftover) - knock_limit > 0",
    "the limit through a name": "define:\n  dead(cards): sum(value(card) for each card in cards)\n"
    + f"{_KNOCK_LIMIT}dead(leftover) < knock_limit + 1",
    "one more rule": "rules:\n  keep: {when: 'discard, knock', require: card is not Qs or turns > 3, else: No.}",
    "a rule on the end of the turn": "rules:\n  r: {when: end of turn, require: count(hand) < 12, else: No.}",
    "a rule after the discard": "rules:\n  r: {when: after discard, require: count(hand) < 12, else: No.}",
    "one more trigger": "variables:\n  n: number\ntriggers:\n  t: {when: discard, if: card is K, do: add 1 to n}",
}
WILD_HANDS = 30

Work = Callable[[int], float]
"""From a seed to seconds of processor time."""


def random_play(text: str, moves: int, seed: int) -> float:
    import referee

    variant, chance = referee.Catalogue().load_text(text), random.Random(seed)
    players = list("ABCD"[: variant.player_counts[0]])
    game, start = referee.Game(variant, players, seed=seed), time.process_time()
    for number in range(moves):
        game = referee.Game(variant, players, seed=f"{seed} {number}") if game.over else game
        player = game.to_act[0]
        game.play(player, chance.choice(game.moves(player).moves))
    return (time.process_time() - start) / moves


def slowest_declaration(seed: int) -> float:
    import referee

    chance, variant, seconds = random.Random(seed), referee.load_variant("indian-points"), []
    for _ in range(WILD_HANDS):
        wilds = chance.sample(["JK", "JK", "7c", "7c", "7h", "7h", "7s", "7s", "7d"], chance.randint(3, 7))
        hand = wilds + chance.sample([rank + suit for rank in "A2345689TJQK" for suit in "cdhs"] * 2, 14 - len(wilds))
        deal = {"hands": {"A": " ".join(hand)}, "indicator": "7d", "turn": "A", "drawn": "stock"}
        game, start = referee.Game(variant, ["A", "B"], deals=[deal]), time.process_time()
        game.play("A", f"declare {hand[-1]}")
        seconds.append(time.process_time() - start)
    return max(seconds)


def start_worker(checkout: Path) -> Pool:
    return multiprocessing.get_context("spawn").Pool(1, put_on_the_path, [str(checkout)])


def put_on_the_path(folder: str) -> None:
    sys.path.insert(0, folder)


def compare(title: str, ours: Work, theirs: Work | None, against: str) -> None:
    """Each round times the two within moments of each other, as a shared machine's speed drifts."""
    rounds = [(ours(seed), theirs(seed) if theirs else math.nan) for seed in range(ROUNDS)]
    ratio = statistics.median(other / own for own, other in rounds)
    comparison = f"; {against} takes {ratio:.2f} times as long" if theirs else ""
    print(f"{title}: {statistics.median(own for own, _ in rounds) * 1e6:,.0f} µs{comparison}")


def main(others: list[str]) -> None:
    here, there = start_worker(Path(__file__).parent.parent), start_worker(Path(others[0])) if others else None

    def playing(worker: Pool, text: str, moves: int) -> Work:
        return lambda seed: worker.apply(random_play, (text, moves, seed))

    def declaring(worker: Pool) -> Work:
        return lambda seed: worker.apply(slowest_declaration, (seed,))

    for name, moves in MOVES.items():
        text = f"extends: {name}"
        compare(name, playing(here, text, moves), there and playing(there, text, moves), "the other checkout")
    plain = playing(here, "extends: gin", MOVES["gin"])
    for name, lines in RESPELT.items():
        compare("gin", plain, playing(here, f"extends: gin\n{lines}", MOVES["gin"]), f"gin with {name}")
    title = f"The slowest of {WILD_HANDS} Indian declarations with 3 to 7 wilds"
    compare(title, declaring(here), there and declaring(there), "the other checkout")


if __name__ == "__main__":
    main(sys.argv[1:])
