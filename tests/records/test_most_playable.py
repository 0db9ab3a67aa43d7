"""The most playable, where rules tie the jokers down, against every table that the cards can make."""

import random
from itertools import product

import pytest

import referee
from referee.budget import Budget
from referee.cards.pack import without
from referee.engine.solver import solving
from referee.melds.solvers.ilp import fullest
from referee.melds.solvers.search import Search
from tests.melds.test_search import assert_sound, book_of, dense_hand, layouts
from tests.tables import position

CARDS = [
    "JK=5d 6d 7d 8d",
    "6c 6d JK=6h | 5h 6h 7h",
    "6d JK=7d 8d | 7c 7d 7h 7s",
    "5d 6d JK=7d | JK=6c 7c 8c",
    "JK=5d 6d JK=7d 8d | 5c 5d 5h",
    "4d 5d 6d JK=7d 8d 9d",
]
TILES = ["JK=5b 6b 7b 8b", "6k 6b JK | 5r 6r 7r", "6b JK=7b 8b | 7k 7b 7r 7o", "5b 6b JK=7b | JK=6k 7k 8k"]
GAMES = [
    ("vatikan", {}, CARDS),
    ("vatikan", {"jokers": 3}, CARDS),
    ("carousel", {}, CARDS),
    ("rummikub", {"joker_profile": "exact-tile"}, TILES),
    ("rummikub", {"joker_profile": "classic"}, TILES),
]


def most_by_brute_force(game, table, hand):
    book, most = game._state.deal.meanings, 0
    for melds, left in layouts(book, [*table, *hand]):
        if without(left, hand) or len(hand) - len(left) <= most:
            continue
        tables = (" | ".join(map(book.write, choice)) for choice in product(*melds))
        if any(game.check("A", f"rearrange {written}").accepted for written in tables):
            most = len(hand) - len(left)
    return most


def assert_exact(name, options, tables, rounds):
    """A move that plays as much as free jokers would allow needs no proof, so only the others count as rounds."""
    book, chance, hindered = book_of(name), random.Random(f"{name} {options}"), 0
    near = [card for card, face in book.faces.items() if 3 <= face.rank <= 8]
    while hindered < rounds:
        lying = chance.choice(tables)
        table = [word.split("=")[0] for word in lying.split() if word != "|"]
        jokers = ["JK"] * (options.get("jokers", 2) - table.count("JK")) * chance.randrange(2)
        hand = [*jokers[-1:], *chance.sample(without(near * 2, table), 12 - len(table) - len(jokers[-1:]))]
        hands = {"A": " ".join(hand), "B": 1, "C": 1}
        drawn = {"drawn": "stock"} if name == "carousel" else {}
        game = position(name, "ABC", options, hands=hands, table=lying, opened=["A"], turn="A", **drawn)
        found = solving.solve(game.variant, game._state)
        assert found.exact, (lying, hand)
        assert found.move is None or game.check("A", found.move).accepted
        free = Search(book, [*table, *hand], Budget(10**7), required=table)
        if found.most < len(hand) and next(free.every(len(hand) - found.most - 1), None):
            assert found.most == most_by_brute_force(game, table, hand), (lying, hand)
            hindered += 1


@pytest.mark.parametrize(("name", "options", "tables"), GAMES)
def test_against_brute_force(name, options, tables):
    assert_exact(name, options, tables, rounds=4)


@pytest.mark.long
@pytest.mark.parametrize(("name", "options", "tables"), GAMES)
def test_against_brute_force_at_length(name, options, tables):
    assert_exact(name, options, tables, rounds=60)


@pytest.mark.parametrize(
    ("name", "options"),
    [("vatikan", {"ace": "round-the-corner"}), ("carousel", {}), ("chinchon", {}), ("three-thirteen", {})],
)
def test_the_programme_against_the_search(name, options):
    book, chance = book_of(name, options), random.Random(name)
    for _ in range(10):
        cards = dense_hand(book, chance, 13)
        required = chance.sample(cards, chance.randrange(7))
        search = Search(book, cards, Budget(10**7), required=required)
        fewest = next((room for room in range(14) if next(search.every(room), None)), None)
        found = fullest(book, required, without(cards, required), (), Budget(10**7))
        assert (found and len(found.leftover)) == fewest, (cards, required)
        if found:
            assert_sound(book, cards, found)
            assert not without(required, [card for meld in found.melds for card in meld.cards])


def test_a_rule_that_looks_into_the_new_meld_never_yields_a_false_bound():
    rule = "  change joker-keeps-its-place:\n    require: inherited or count(new_meld) >= 8"
    hands = {"A": "2c 3c 4c 5c 7c 8c 9c Kd", "B": 1}
    game = position(f"extends: vatikan\nrules:\n{rule}", hands=hands, table="JK=6d 7d 8d 9d", opened=["A"], turn="A")
    assert game.check("A", "rearrange 7d 8d 9d | 2c 3c 4c 5c JK 7c 8c 9c").accepted
    found = solving.solve(game.variant, game._state)
    assert found.most == 7 or not found.exact


FEW_LIFTED = "extends: rummikub\nrules:\n  few: {when: rearrange, require: count(old_melds) < 3, else: Too many.}\n"


@pytest.mark.parametrize(
    ("rules", "hand", "table", "most"),
    [
        ("extends: play-or-draw", "7h 8h 9h Th Jh Qh Kh 2c", "4h 5h 6h", 6),
        (FEW_LIFTED, "7k 7b 7r", "4k 5k 6k | 4b 5b 6b | 4r 5r 6r", 3),
    ],
)
def test_where_a_rule_refuses_the_fullest_table_a_move_is_pieced_together(tmp_path, rules, hand, table, most):
    (tmp_path / "house.yaml").write_text(rules)
    record = {"variant": "house", "hands": {"A": hand, "B": 5}, "table": table, "opened": ["A"], "turn": "A"}
    catalogue = referee.Catalogue([tmp_path])
    solution = referee.solve(record, catalogue)
    assert solution.most == most
    assert referee.adjudicate({**record, "moves": [f"A {solution.move}"]}, catalogue).legal
