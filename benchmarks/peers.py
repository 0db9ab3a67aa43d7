"""Times the referee against hand-written engines, interleaved: python benchmarks/peers.py [POSITIONS.jsonl]

Each line of POSITIONS has a "table" (a list of melds) and a "rack". Without it, positions are made up.
"""

import json
import random
import statistics
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import pyspiel
import rlcard
import rummikub_solver
from rlcard.games.gin_rummy.game import GinRummyGame
from rlcard.games.gin_rummy.utils import melding, utils

import referee

ROUNDS = 7
MOVES = 2_000
HANDS = 500
GIN = referee.load_variant("gin")

Work = Callable[[int], object]


def interleaved(works: dict[str, Work], units: int) -> dict[str, float]:
    """Microseconds of processor time for a unit: the median of the rounds, each with a new seed."""
    times: dict[str, list[float]] = {name: [] for name in works}
    for seed in range(ROUNDS):
        for name, work in works.items():
            start = time.process_time()
            work(seed)
            times[name].append((time.process_time() - start) / units * 1e6)
    return {name: statistics.median(each) for name, each in times.items()}


def report(title: str, times: dict[str, float], unit: str = "µs") -> None:
    ours = times.pop("referee")
    peers = ", ".join(f"{name} {theirs:.1f} {unit} ({theirs / ours:.2f}x)" for name, theirs in times.items())
    print(f"{title}: referee {ours:.1f} {unit}; {peers}")


def our_gin(seed: int) -> None:
    chance, game = random.Random(seed), referee.Game(GIN, ["A", "B"], seed=seed)
    for _ in range(MOVES):
        game = referee.Game(GIN, ["A", "B"]) if game.over else game
        player = game.to_act[0]
        game.play(player, chance.choice(game.moves(player).moves))


def rlcard_environment(seed: int) -> None:
    chance, environment = random.Random(seed), rlcard.make("gin-rummy", {"seed": seed})
    state, _ = environment.reset()
    for _ in range(MOVES):
        state = environment.reset()[0] if environment.is_over() else state
        state, _ = environment.step(chance.choice(list(state["legal_actions"])))


def rlcard_core(seed: int) -> None:
    chance, game = random.Random(seed), GinRummyGame()
    game.init_game()
    for _ in range(MOVES):
        if game.is_over():
            game.init_game()
        game.step(chance.choice(game.judge.get_legal_actions()))


def open_spiel_gin(seed: int) -> None:
    chance, game = random.Random(seed), pyspiel.load_game("gin_rummy")
    state, moves = game.new_initial_state(), 0
    while moves < MOVES:
        state = game.new_initial_state() if state.is_terminal() else state
        moves += not state.is_chance_node()
        state.apply_action(chance.choice(state.legal_actions()))


def deadwood(title: str, spread: int) -> None:
    chance, ranks, spiel = random.Random(spread), "A23456789TJQK", pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)

    def hand() -> list[str]:
        first = chance.randrange(14 - spread)
        return chance.sample([rank + suit for rank in ranks[first : first + spread] for suit in "cdhs"], 10)

    def rlcard_count(cards: list[Any]) -> int:
        clusters = melding.get_best_meld_clusters(cards)
        return int(utils.get_deadwood_count(cards, clusters[0] if clusters else []))

    ours = [[hand() for _ in range(HANDS)] for _ in range(ROUNDS)]
    theirs = [[[utils.card_from_text(card.upper()) for card in cards] for cards in hands] for hands in ours]
    numbers = [[spiel.card_strings_to_card_ints(cards) for cards in hands] for hands in ours]
    works: dict[str, Work] = {
        "referee": lambda seed: [referee.deadwood(GIN, cards) for cards in ours[seed]],
        "RLCard": lambda seed: [rlcard_count(cards) for cards in theirs[seed]],
        "OpenSpiel": lambda seed: [spiel.min_deadwood(cards) for cards in numbers[seed]],
    }
    if not works["referee"](0) == works["RLCard"](0) == works["OpenSpiel"](0):
        sys.exit("The three disagree on a count.")
    report(title, interleaved(works, HANDS))


def made_up_positions() -> list[dict[str, Any]]:
    positions, variant = [], referee.load_variant("rummikub")
    for seed in range(6):
        chance, game = random.Random(seed), referee.Game(variant, list("ABCD"), seed=seed)
        while game.view().deal_number == 1:
            player = game.to_act[0]
            positions.append(
                {"table": [meld.notation for meld in game.view().table], "rack": " ".join(game.view(player).hand)}
            )
            game.play(player, chance.choice(game.moves(player).moves))
    return positions[::2]


def most_tiles(positions: Sequence[dict[str, Any]]) -> None:
    """By the clock, since the peer leaves a thread spinning whose processor time would be charged to the referee."""
    rules = rummikub_solver.RuleSet()
    names = [f"{number}{colour}" for colour in "kbor" for number in range(1, 14)]
    tiles = dict(zip([*names, "JK"], rules.tiles, strict=True))
    times: dict[str, list[float]] = {"referee": [], "rummikub-solver": []}
    for position in [positions[0], *positions]:
        melds = [
            f"run {meld}" if meld.count("JK ") + meld.endswith("JK") == 2 == meld.count(" ") else meld
            for meld in position["table"]
        ]
        record = {"variant": "rummikub", "hands": {"A": position["rack"]}, "table": melds, "opened": ["A"], "turn": "A"}
        state = rules.new_game()
        state.initial = False
        state.add_rack(*(tiles[name] for name in position["rack"].split()))
        state.add_table(
            *(tiles[name] for meld in melds for word in meld.split() if (name := word.split("=")[0]) in tiles)
        )
        start = time.perf_counter()
        referee.solve(record)
        middle = time.perf_counter()
        rules.solve(state, rummikub_solver.SolverMode.TILE_COUNT)
        times["referee"].append((middle - start) * 1e3)
        times["rummikub-solver"].append((time.perf_counter() - middle) * 1e3)
    for title, pick in (("median", statistics.median), ("worst", max)):
        report(f"Most tiles, {title} of {len(positions)}", {name: pick(each[1:]) for name, each in times.items()}, "ms")


if __name__ == "__main__":
    print("In brackets: the peer's time over ours, so more than 1 means that the referee is faster.")
    gins = {"referee": our_gin, "RLCard": rlcard_environment, "RLCard's core": rlcard_core, "OpenSpiel": open_spiel_gin}
    report("Gin, list and apply a move", interleaved(dict(gins), MOVES))
    deadwood("Least deadwood, random hands", spread=13)
    deadwood("Least deadwood, dense hands", spread=5)
    lines = Path(sys.argv[1]).read_text().splitlines() if len(sys.argv) > 1 else []
    most_tiles([json.loads(line) for line in lines] or made_up_positions())
