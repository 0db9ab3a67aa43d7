"""Times listing the moves and playing one: python benchmarks/moves.py [CHECKOUT]

CHECKOUT is another copy of the project, such as a release, to be timed in turn with this one.
"""

import json
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

ROUNDS = 5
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
    "one more trigger": "variables:\n  n: number\ntriggers:\n  t: {when: discard, if: card is K, do: add 1 to n}",
}
WILD_HANDS = 30


def measure(seed: int) -> dict[str, float]:
    """Microseconds of processor time for each work, by whichever copy of the referee is first on the path."""
    import referee

    def random_play(variant: referee.Variant, moves: int) -> float:
        players, chance = list("ABCD"[: max(variant.player_counts[0], 2)]), random.Random(seed)
        game, start = referee.Game(variant, players, seed=seed), time.process_time()
        for number in range(moves):
            game = referee.Game(variant, players, seed=f"{seed} {number}") if game.over else game
            player = game.to_act[0]
            game.play(player, chance.choice(game.moves(player).moves))
        return (time.process_time() - start) / moves * 1e6

    def wrong_declaration(chance: random.Random) -> float:
        pack = [rank + suit for rank in "A2345689TJQK" for suit in "cdhs"] * 2
        wilds = chance.sample(["JK", "JK", "7c", "7c", "7h", "7h", "7s", "7s", "7d"], chance.randint(3, 7))
        hand = wilds + chance.sample(pack, 14 - len(wilds))
        deal = {"hands": {"A": " ".join(hand)}, "indicator": "7d", "turn": "A", "drawn": "stock"}
        game, start = referee.Game(referee.load_variant("indian-points"), ["A", "B"], deals=[deal]), time.process_time()
        game.play("A", f"declare {hand[-1]}")
        return (time.process_time() - start) * 1e6

    times = {name: random_play(referee.load_variant(name), moves) for name, moves in MOVES.items()}
    for name, lines in RESPELT.items():
        variant = referee.Catalogue().load_text(f"extends: gin\n{lines}")
        times[f"gin, {name}"] = random_play(variant, MOVES["gin"] // 3)
    chance = random.Random(seed)
    times["the slowest Indian declaration with 3 to 7 wilds"] = max(
        wrong_declaration(chance) for _ in range(WILD_HANDS)
    )
    return times


def in_a_process(checkout: Path, seed: int) -> dict[str, float]:
    done = subprocess.run([sys.executable, __file__, "--round", str(seed), checkout], capture_output=True, check=True)
    times: dict[str, float] = json.loads(done.stdout)
    return times


def main(others: list[str]) -> None:
    checkouts = [Path(__file__).parent.parent, *map(Path, others)]
    rounds = [[in_a_process(checkout, seed) for checkout in checkouts] for seed in range(ROUNDS)]
    for work in rounds[0][0]:
        pick = max if work.startswith("the slowest") else statistics.median
        ours, *theirs = (pick(each[index][work] for each in rounds) for index in range(len(checkouts)))
        gin = statistics.median(each[0][work] / each[0]["gin"] for each in rounds)
        against = "".join(f"; the other {each:,.0f} µs ({each / ours:.2f}x)" for each in theirs)
        print(f"{work}: {ours:,.0f} µs, {gin:.2f} times gin{against}")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--round"]:
        sys.path.insert(0, sys.argv[3])
        print(json.dumps(measure(int(sys.argv[2]))))
    else:
        main(sys.argv[1:])
