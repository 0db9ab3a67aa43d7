"""Seeded house variants that load, whose triggers read hidden cards and whose rules read what those leave behind."""

import random

import yaml

PARENTS = ("rummy", "rummy-500", "gin", "kalookie", "contract-rummy", "canasta", "rummikub")
_WHEN = ("draw", "draw stock", "start of turn", "end of move", "end of turn", "card enters hand", "opening")
_SECRETS = (
    "hand of next",
    "hand of previous",
    "stock",
    "top(stock)",
    "hand",
    "drawn",
    "drawn of on_turn",
    "cellar",
)
_TESTS = (
    "remainder(value({}), 2) is 0",
    "any(rank(each_card) is not nothing and rank(each_card) > 6 for each each_card in {})",
    "any(fits(each_card, table) for each each_card in {})",
    "remainder(deadwood(first({})), 3) is 0",
)
_EFFECTS = (
    "set tipped to not tipped",
    "add 1 to tally",
    "set marked to first({})",
    "score value(first({}))",
    "move 1 card from stock to market",
    "move 1 card from stock to cellar",
    "move a random card from hand of next to market",
    "reveal first({}) to player",
    "end the turn",
    "reverse play",
    "end the deal as blocked",
)
_RULES_WHEN = ("end of move", "after draw", "end of turn", "going out")
_DEMANDS = (
    "not tipped",
    "remainder(tally, 2) is 0",
    "marked is nothing or remainder(value(marked), 2) is 0",
    "remainder(points, 2) is 0",
    "remainder(value(market), 2) is 0",
    "remainder(value(hand), 3) is not 0",
)


def generated(seed):
    """The text of a variant."""
    chance = random.Random(seed)

    def one(choices):
        return chance.choice(choices).format(chance.choice(_SECRETS))

    triggers = {
        f"trigger-{number}": {"when": one(_WHEN), "if": one(_TESTS), "do": one(_EFFECTS)}
        for number in range(chance.randint(1, 4))
    }
    rules = {
        f"rule-{number}": {"when": one(_RULES_WHEN), "require": one(_DEMANDS), "else": "Not with {count(market)}."}
        | ({"penalty": "score -1"} if chance.random() < 0.5 else {})
        for number in range(chance.randint(1, 3))
    }
    resets = [chance.choice(("move", "move", "turn", "deal")) for _ in range(3)]
    document = {
        "extends": chance.choice(PARENTS),
        "zones": {"market": "one for the table, face up", "cellar": "one for the table, face down"},
        "variables": {
            "tipped": f"yes or no{chance.choice(('', ' per player'))}, reset each {resets[0]}",
            "tally": f"number, reset each {resets[1]}",
            "marked": f"card, reset each {resets[2]}",
        },
        "triggers": triggers,
        "rules": rules,
    }
    return yaml.safe_dump(document, sort_keys=False)
