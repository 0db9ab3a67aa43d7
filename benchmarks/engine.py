"""Times the slowest verdict, the command's start, and growth with size: python benchmarks/engine.py"""

import compileall
import json
import multiprocessing
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import referee
from referee.bots.simple import choose

POSITION = {
    "variant": "gin",
    "hands": {"A": "3h 4h 5h 9c 9d 9s Jc Qc Kc 7d", "B": "2s 3s 4s Qd Qh Qs 6h Tc 5d 2c"},
    "stock": "Kd ...",
    "turn": "A",
    "moves": ["A draw stock", "A knock Kd"],
}
DEALS = 4


def verdicts(name: str) -> list[float]:
    """Bots, with one move in five at random, at the variant's largest table."""
    variant, chance, seconds = referee.load_variant(name), random.Random(name), []
    for seed in range(DEALS):
        game = referee.Game(variant, [str(seat) for seat in range(variant.player_counts[-1])], seed=seed)
        while not (view := game.view(game.to_act[0] if game.to_act else None)).results:
            player = game.to_act[0]
            listed = game.moves(player).moves
            move = chance.choice(listed) if chance.random() < 0.2 else choose(variant.pack, view, listed, chance)
            start = time.process_time()
            game.play(player, move)
            seconds.append(time.process_time() - start)
    return seconds


def slowest_verdicts() -> None:
    """Each variant has a process to itself, with the garbage collector left as it is."""
    names = referee.Catalogue().names()
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        timed = sorted(
            (each, name) for name, all_ in zip(names, pool.map(verdicts, names, 1), strict=True) for each in all_
        )
    worst = ", ".join(f"{seconds * 1e3:.1f} ms in {name}" for seconds, name in timed[:-4:-1])
    print(
        f"Slowest of {len(timed):,} verdicts: {worst}; 99th percentile {timed[len(timed) * 99 // 100][0] * 1e3:.1f} ms"
    )


def adjudicate(records: int, runs: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        file, seconds = Path(folder, "records.jsonl"), []
        file.write_text((json.dumps(POSITION) + "\n") * records)
        for _ in range(runs):
            start = time.perf_counter()
            subprocess.run(
                [sys.executable, "-m", "referee", "adjudicate", "--json", file], stdout=subprocess.DEVNULL, check=True
            )
            seconds.append(time.perf_counter() - start)
    return statistics.median(seconds)


def growth_of_a_game() -> None:
    """One deal, in which two players pass the same cards about."""
    game = referee.Game(referee.load_variant("flat-out", {"turn_limit": 10_000}), ["A", "B"], seed=1)
    costs = []
    for _ in range(10):
        start = time.process_time()
        for _ in range(500):
            player = game.to_act[0]
            game.play(player, "draw discard")
            game.play(player, game.moves(player).moves[0])
        costs.append((time.process_time() - start) * 1e3)
    print(f"A move, in the first 500 turns of a deal and in the tenth 500: {costs[0]:.0f} µs and {costs[-1]:.0f} µs")


if __name__ == "__main__":
    compileall.compile_dir(Path(referee.__file__).parent, quiet=1)  # As pip does when it installs.
    one = adjudicate(1, runs=9)
    print(f"referee adjudicate on one position, whole process: {one:.2f} s")
    for size in (500, 5_000):
        print(f"A record, in a file of {size:,}: {(adjudicate(size, runs=1) - one) / size * 1e3:.1f} ms")
    growth_of_a_game()
    slowest_verdicts()
