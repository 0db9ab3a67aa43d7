"""The hints that spare the move list its trials change nothing in it."""

import random

import pytest
from msgspec.structs import replace

import referee
from referee.bots.simple import choose
from referee.engine.listing import legal_moves
from tests.tables import CATALOGUE, names, position


def without_hints(variant):
    return replace(
        variant,
        stages={name: replace(stage, plain=frozenset()) for name, stage in variant.stages.items()},
        rules={key: tuple(replace(rule, ceiling=None) for rule in rules) for key, rules in variant.rules.items()},
    )


@pytest.mark.parametrize("name", [name for name in CATALOGUE.names() if CATALOGUE.load(name).family != "rearrangement"])
def test_the_same_moves_with_and_without(name):
    variant, chance = CATALOGUE.load(name), random.Random(name)
    game, plain = referee.Game(variant, names(variant.player_counts[0]), seed=2), without_hints(variant)
    while not game.over and game.sequence < 40:
        player = game.to_act[0]
        found = game.moves(player)
        assert found == legal_moves(plain, game._state, game.players.index(player))
        game.play(player, choose(variant.pack, game.view(player), found.moves, chance))


def test_the_hints_are_there_to_be_tested():
    gin = CATALOGUE.load("gin")
    assert gin.stages["play"].plain == {"discard"}
    assert [rule.name for rule in gin.rules["knock"] if rule.ceiling] == ["knock-limit"]


def test_a_loosened_rule_loses_its_hint():
    text = "extends: gin\nrules:\n  change knock-limit:\n    require: inherited or count(leftover) < 3"
    game = position(text, hands={"A": "2c 3c 4c Kd Ks 9h", "B": 10}, turn="A", drawn="stock")
    assert "knock 9h | 2c 3c 4c" in map(str, game.moves("A").moves)
