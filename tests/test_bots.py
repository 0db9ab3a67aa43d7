import random

import pytest

import referee
from referee.bots.simple import choose
from tests.tables import CATALOGUE, position

CHOICES = [
    ("gin", {"hands": {"A": "3h 4h 5h 9c 9d Kc 2s", "B": 10}, "discard": "9s"}, "draw discard"),
    ("gin", {"hands": {"A": "3h 4h 5h 9c 9d Kc 2s", "B": 10}, "discard": "Qd"}, "draw stock"),
    ("gin", {"hands": {"A": "3h 4h 5h 9c 9d Kc Js Qs", "B": 10}, "drawn": "stock"}, "discard Kc"),
    ("gin", {"hands": {"A": "3h 4h 5h 2c 9d", "B": 10}, "drawn": "stock"}, "knock 9d | 3h 4h 5h"),
    ("rummy", {"hands": {"A": "Kc 2s", "B": 10}, "table": {"B": "4h 5h 6h"}, "discard": "7h"}, "draw discard"),
    ("rummikub", {"hands": {"A": "7b 1k", "B": 1}, "table": "4b 5b 6b", "opened": ["A"]}, "7b"),
    ("rummikub", {"hands": {"A": "7b 1k", "B": 6}, "table": "4b 5b 6b", "opened": ["A"]}, "draw stock"),
]


@pytest.mark.parametrize(("name", "deal", "wanted"), CHOICES)
def test_a_plain_choice(name, deal, wanted):
    game = position(name, turn="A", **deal)
    for seed in range(5):
        assert wanted in str(choose(game.variant.pack, game.view("A"), game.moves("A").moves, random.Random(seed)))


def test_it_plays_for_its_own_contract():
    deal = {"hands": {"A": "3r 4b 5k 6o 7r 12k 12b", "B": 10}, "variables": {"phase": {"A": 4}}, "drawn": "stock"}
    game = position("ten-phases", turn="A", **deal)
    assert "discard 12" in str(choose(game.variant.pack, game.view("A"), game.moves("A").moves, random.Random(0)))


@pytest.mark.parametrize("name", ["flat-out", "gin", "rummy"])
def test_it_beats_random_play(name):
    variant, wins = CATALOGUE.load(name), 0
    for seed in range(10):
        game, chance = referee.Game(variant, ["bot", "dice"][:: seed % 2 or -1], seed=seed), random.Random(seed)
        while not game.over:
            player = game.to_act[0]
            moves = game.moves(player).moves
            game.play(
                player,
                choose(variant.pack, game.view(player), moves, chance) if player == "bot" else chance.choice(moves),
            )
        wins += game.view().winners == ("bot",)
    assert wins >= 9
