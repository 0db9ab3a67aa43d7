"""A condition is said to be impossible only if it is."""

import math
import random
from itertools import product

from msgspec.structs import replace

from referee.authoring.allowance import Allowance
from referee.authoring.warnings.own_file import OwnFile
from referee.language.analysis.truth import Premise
from referee.language.catalogue import rulebook
from referee.language.compiler import compile_variant
from tests.tables import CATALOGUE

ATOMS = [
    *(f"card is {each}" for each in ("Q", "Qs", "spades", "7", "JK", "wild")),
    *(
        f"{left} {sign} {right}"
        for left, right in (("turns", 2), ("turns", "reshuffles"))
        for sign in ("<", ">=", "is")
    ),
    "reshuffles > 3",
    "turns < 0",
]


def condition(chance, depth):
    if not depth:
        return chance.choice(ATOMS)
    form = chance.choice(["({} and {})", "({} and {})", "({} or {})", "(not {} and {})"])
    return form.format(condition(chance, depth - 1), condition(chance, depth - 1))


def test_it_agrees_with_trying_every_case():
    chance = random.Random(1)
    rules = "".join(
        f"  r{n}:\n    when: discard\n    require: {condition(chance, 2)}\n    else: No.\n" for n in range(80)
    )
    files = CATALOGUE.files_of_text(f"extends: rummy\nrules:\n{rules}", "mine")
    own = OwnFile(compile_variant(rulebook(files), files, {}), Allowance(math.inf))
    blank, impossible = own.world.scope, 0
    scopes = [
        replace(blank, state=replace(blank.state, turns=(turns, 0), reshuffles=reshuffles), names={"card": card})
        for card, turns, reshuffles in product(["Qs", "Qh", "7s", "7h", "2s", "2h", "JK"], range(7), range(7))
    ]
    for rule in own.variant.rules["discard"][-80:]:
        (tree,) = own.glossary.trees_of([own.book.find("rules", rule.name)], "require")
        is_possible = any(map(rule.require, scopes))
        assert own.can_hold(Premise(tree)) == is_possible, tree.span.words
        impossible += not is_possible
    assert impossible > 5
