"""A gin bot that searches on a process pool: python examples/search_bot.py [DEALS] [SAMPLES].

For each likely move it plays the deal out in several samples of the hidden cards, and makes the move that scores best.
"""

import argparse
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial

import referee

CANDIDATES = 3


def by_deadwood(game: referee.Game, player: str) -> list[referee.Move]:
    """The legal moves, the most promising first."""
    view = game.view(player)
    top = [card for zone in view.zones if zone.name == "discard" for card in zone.cards[-1:]]

    def without(hand: list[str], card: str) -> int:
        return referee.deadwood(game.variant, [each for each in hand if each != card])

    def deadwood_after(move: referee.Move) -> float:
        step, hand = move.steps[0], list(view.hand)
        if step.name == "discard":
            return without(hand, step.cards[0].card)
        if step.name == "draw discard":
            # A card that joins no meld is seldom worth taking.
            return min(without(hand + top, card) for card in hand) + 7
        return -1 if step.name == "knock" else referee.deadwood(game.variant, hand)

    return sorted(game.moves(player).moves, key=deadwood_after)


def margins(player: str, moves: list[referee.Move], sample: referee.Game) -> list[int]:
    """How far ahead each move leaves the player at the end of this deal."""
    found, deals = [], len(sample.view().results)
    for move in moves:
        game = sample.copy()
        game.play(player, move)
        while len(results := game.view().results) == deals:
            game.play(game.to_act[0], by_deadwood(game, game.to_act[0])[0])
        points = results[deals].points
        found.append(2 * (points[player] or 0) - sum(filter(None, points.values())))
    return found


def search(pool: Executor, game: referee.Game, player: str, samples: int) -> referee.Move:
    moves = by_deadwood(game, player)[:CANDIDATES]
    if len(moves) == 1:
        return moves[0]
    worlds = (game.sample(player, f"{game.sequence} {number}") for number in range(samples))
    totals = [sum(column) for column in zip(*pool.map(partial(margins, player, moves), worlds), strict=True)]
    return moves[totals.index(max(totals))]


def main(deals: int, samples: int) -> None:
    gin, points = referee.load_variant("gin"), {"Search": 0, "Greedy": 0}
    with ProcessPoolExecutor() as pool:
        for number in range(deals):
            game = referee.Game(gin, sorted(points, reverse=number % 2 == 0), seed=number // 2)
            while not game.view().results:
                player = game.to_act[0]
                game.play(
                    player, search(pool, game, player, samples) if player == "Search" else by_deadwood(game, player)[0]
                )
            for player, scored in game.view().results[0].points.items():
                points[player] += scored or 0
    print(", ".join(f"{player} {scored}" for player, scored in points.items()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deals", type=int, nargs="?", default=2)
    parser.add_argument("samples", type=int, nargs="?", default=16)
    given = parser.parse_args()
    main(given.deals, max(given.samples, 1))
