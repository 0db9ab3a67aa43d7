"""Two whole events through the real server. Their standings are worked out again here, from what the players saw."""

import random
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest

from tests.service.events import RemoteEvent

pytestmark = pytest.mark.long

RANKS = "A23456789TJQK"


def appeal(move, hand):
    """Knock, or else lay cards, draw from the stock, or throw away the highest card that fits least."""
    verb, *words = move.notation.split()
    if verb == "discard":
        rank, suit = RANKS.index(words[0][0]), words[0][1]
        gaps = [(abs(RANKS.index(card.rank) - rank), card.suit == suit) for card in hand]
        return 1, 4 * -sum(2 * (gap == 0) + is_suited * max(3 - gap, 0) for gap, is_suited in gaps) + rank / 2
    return {"knock": 4, "meld": 3, "layoff": 3, "rearrange": 3}.get(verb, 2 * (words == ["stock"])), len(words)


def play(event, players, most_moves=None):
    """Gives the totals and winners of the table's game, as its last view has them."""
    game = event.game_of(*players)
    view, made = game.view(players[0]), 0
    while not view.over and made != most_moves:
        if view.viewer in view.to_act:
            move = max(game.moves(view.viewer), key=lambda each: appeal(each, view.hand))
            assert game.call("SubmitMove", view.viewer, move=move).accepted
            made += 1
        view = game.view(view.viewer if view.viewer in view.to_act else view.to_act[0])
    return {score.player: score.points for score in view.sheets[0].scores}, list(view.winners)


def crash(server):
    server.kill()
    server.start()
    server.client.reconnect()


def shown(event):
    return {
        row.entrant: (row.rank, *(round(each.figure, 6) for each in row.tie_breaks)) for row in event.get().standings
    }


def ranked(figures, ahead=0):
    """An entrant's rank is one more than the number who did better."""
    return {
        name: (ahead + 1 + sum(other > own for other in figures.values()), *(round(float(each), 6) for each in own))
        for name, own in figures.items()
    }


def test_thirteen_play_rummikub(spawn, store):
    server, chance = spawn(store=store), random.Random(5)
    names = [f"Player {number}" for number in range(1, 14)]
    stages = {"kind": "swiss", "rounds": 3, "games": 2}, {"kind": "knockout", "cut": 4, "carry": "half"}
    event = RemoteEvent(server.client, names, *stages, variant="rummikub", options={"deals": "1"}, seed="13")
    games, forfeits = {}, []

    def by_racks(players):
        tiles = {name: chance.sample(range(1, 14), 3) for name in players[1:]}
        racks = {
            name: " ".join(f"{tile}{suit}" for tile in rack)
            for (name, rack), suit in zip(tiles.items(), "rbk", strict=False)
        }
        event.change(result={"racks": {players[0]: "", **racks}})
        losses = {name: -sum(rack) for name, rack in tiles.items()}
        return {players[0]: -sum(losses.values()), **losses}, [players[0]]

    def sheet():
        sums = {name: [Fraction(0)] * 3 for name in names}
        for points, winners in games.values():
            for name, score in points.items():
                others = [each for other, each in points.items() if other != name]
                gained = (Fraction(name in winners, len(winners)), score, score - Fraction(sum(others), len(others)))
                sums[name] = [sum(pair) for pair in zip(sums[name], gained, strict=True)]
        for number, name in forfeits:
            sums[name][1] += min(min(points.values()) for key, (points, _) in games.items() if key[0] == number)
        return {name: tuple(figures) for name, figures in sums.items()}

    for number, sizes in enumerate([[4, 3, 3, 3], [4, 3, 3, 3], [4, 4, 4]], 1):
        tables = event.pair()
        assert [len(table) for table in tables] == sizes
        if number == 2:
            play(event, tables[0], most_moves=10)
            crash(server)
            absent = tables[1].pop()
            event.change(forfeit={"entrant": absent})
            forfeits += [(number, absent)] * 2
        for index, players in enumerate(tables):
            points, winners = play(event, players)
            games[number, index, 1] = {name: points[name] for name in players}, winners
            games[number, index, 2] = by_racks(chance.sample(players, len(players)))
        if number == 2:
            event.change(withdraw=(gone := event.get().standings[0].entrant))
            first, second, third = games[1, 3, 1][0]
            games[1, 3, 1] = {first: -40, second: 52, third: -12}, [second]
            event.change(result={"points": games[1, 3, 1][0], "round": 1, "game": 1, "correction": True})
        assert shown(event) == ranked(sheet())

    before = sheet()
    (finalists,) = event.pair()
    assert set(finalists) == set(sorted(set(names) - {gone}, key=before.get)[-4:])
    games, forfeits = {"final": play(event, finalists)}, []
    final = {
        name: tuple(old / 2 + new for old, new in zip(before[name], sheet()[name], strict=True)) for name in finalists
    }
    assert event.get().over
    assert shown(event) == ranked(final) | ranked({name: before[name] for name in names if name not in final}, ahead=4)


def test_sixty_four_bots_play_a_gin_swiss_and_a_knockout(spawn):
    server = spawn("--max-calls-per-second", "100000")
    names = [f"Bot {number}" for number in range(1, 65)]
    stages = {"kind": "swiss", "rounds": 6}, {"kind": "knockout", "cut": 8}
    chosen = {"tie_breaks": ["wins", "buchholz", "points"], "same_deals": True}
    event = RemoteEvent(server.client, names, *stages, format_=chosen, options={"target": "1"}, seed="64")
    results, free = {}, Counter()

    def play_all(tables):
        with ThreadPoolExecutor(8) as threads:
            return list(threads.map(lambda players: play(event, players), tables))

    def sheet():
        wins, points, met = Counter(free), Counter(), defaultdict(list)
        for totals, winners in results.values():
            points.update(totals)
            for name, other in (tuple(totals), tuple(totals)[::-1]):
                wins[name] += Fraction(name in winners, len(winners))
                met[name].append(other)
        return {n: (wins[n], sum(wins[o] for o in met[n]) + wins[n] * free[n], points[n]) for n in names}

    for number in range(1, 7):
        tables = event.pair()
        assert not {frozenset(table) for table in tables} & set(results)
        free.update(list(event.get().round.byes))
        if number == 2:
            absent, lucky = tables.pop()
            waiting = event.game_of(lucky)
            event.change(forfeit={"entrant": absent})
            assert list(waiting.view(lucky).winners) == [lucky]
            free[lucky] += 1
        if number == 3:
            play(event, tables[0], most_moves=3)
            ended = tables.pop()
            results[frozenset(ended)] = play(event, ended)
            crash(server)
        results |= dict(zip(map(frozenset, tables), play_all(tables), strict=True))
        if number == 4:
            event.change(withdraw=(gone := event.get().standings[0].entrant))
            (first, second), (_, winners) = tables[5], results[frozenset(tables[5])]
            winner, loser = (second, first) if first in winners else (first, second)
            results[frozenset(tables[5])] = {winner: 131, loser: 9}, [winner]
            event.change(result={"points": {winner: 131, loser: 9}, "correction": True})
        assert shown(event) == ranked(sheet())

    swiss = sheet()
    seeds = [row.entrant for row in event.get().standings if row.entrant != gone][:8]
    assert [swiss[name] for name in seeds] == sorted((swiss[name] for name in names if name != gone), reverse=True)[:8]
    expected = ranked({name: swiss[name] for name in names if name not in seeds}, ahead=8)
    order = seeds
    while len(seeds) > 1:
        tables = event.pair()
        assert [set(table) for table in tables] == [{seeds[n], seeds[-1 - n]} for n in range(len(seeds) // 2)]
        outcomes = play_all(tables)
        figures = {n: (int(n in won), int(n not in won), totals[n]) for totals, won in outcomes for n in totals}
        # The sort is stable, so whoever stood higher before takes a tie.
        order = sorted([name for name in order if name in seeds], key=figures.get, reverse=True)
        expected |= {name: (rank, *figures[name]) for rank, name in enumerate(order, 1)}
        seeds = [name for name in seeds if figures[name][0]]
    assert event.get().over
    assert shown(event) == expected
