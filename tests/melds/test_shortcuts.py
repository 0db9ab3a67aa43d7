"""The quick ways agree with the general search, which is itself tested against brute force."""

import random

import pytest

import referee
from referee.budget import Budget
from referee.cards.pack import without
from referee.melds.goals import Goal
from referee.melds.solvers.rebuilding import finder
from referee.melds.solvers.rough_deadwood import RoughDeadwood
from referee.melds.solvers.search import Search
from referee.melds.solvers.sweep import plain_kinds
from tests.melds.test_search import assert_sound, book_of, dense_hand, readings
from tests.tables import CATALOGUE, names

HIGH_ACE = "rummikub\nmelds: {change run: 'inherited, ace high'}"
SIX_SUITS = """rummikub
pack: {suits: 'black=k, blue, red, orange, green, yellow'}
melds: {change set: '3 to 6 cards of the same rank, all suits different'}"""


@pytest.mark.parametrize(("name", "options"), [("gin", {}), ("conquian", {}), ("rummy", {"largest_set": 3})])
def test_deadwood_by_masks(name, options):
    meanings, chance = book_of(name, options), random.Random(name)
    masks = meanings.masks
    for _ in range(300):
        first, spread = chance.randrange(7), chance.choice([3, 4, 5, 13])
        near = [card for card, face in meanings.faces.items() if 0 <= face.rank - first < spread]
        hand = chance.sample(near, 11)
        assert masks.least_deadwood(hand) == meanings.value(Search(meanings, hand, Budget(10**6)).best().leftover), hand


def test_masks_leave_twins_wilds_and_other_melds_to_the_search():
    masks = book_of("rummy", {"jokers": 2}).masks
    assert [masks.least_deadwood(hand) for hand in (["2c", "2c"], ["2c", "JK"], ["2c", "?"])] == [None] * 3
    assert [book_of(name).masks for name in ("kalookie", "canasta", "chinchon")] == [None] * 3


@pytest.mark.parametrize("rules", ["rummikub", "vatikan", "carousel", "kalookie", HIGH_ACE, SIX_SUITS])
@pytest.mark.parametrize("rounds", [60, pytest.param(1_500, marks=pytest.mark.long)])
def test_rebuilding_by_sweep(rules, rounds):
    variant = CATALOGUE.load_text(f"extends: {rules}")
    meanings = referee.Game(variant, names(variant.player_counts[0]), seed=3)._state.deal.meanings
    chance, outcomes = random.Random(rules), set()
    for _ in range(rounds):
        cards = close_cards(meanings, chance)
        table = Search(meanings, chance.sample(cards, len(cards) // 2), Budget(10**7)).best().melds
        lying = [card for meld in table for card in meld.cards]
        hand = without(cards, lying)
        required = chance.sample(hand, chance.randrange(len(hand) // 2 + 1))
        assert plain_kinds(meanings, cards)
        find = finder(meanings, table, hand, required, Budget(10**7))
        search = Search(meanings, cards, Budget(10**7), required=[*lying, *required])
        for room in chance.sample(range(7), 7):
            found = find(room, room % 2)
            assert (found is None) == (next(search.every(room), None) is None), (table, hand, required, room)
            outcomes.add(found is None)
            if found:
                assert_sound(meanings, cards, found)
                assert len(found.leftover) <= room
                assert not without([*lying, *required], [card for meld in found.melds for card in meld.cards])
    assert outcomes == {True, False}


def close_cards(meanings, chance):
    """A few ranks of every suit, or many of one or two."""
    ranks = len(meanings.pack.ranks)
    spread, suits = chance.choice([(2, 6), (4, 4), (6, 4), (8, 2), (ranks, 1)])
    first, suits = chance.randrange(ranks), list(meanings.pack.suit_names)[:suits]
    near = [
        card for card, face in meanings.faces.items() if (face.rank - first) % ranks < spread and face.suit in suits
    ]
    near = [card for card in near if card not in meanings.wilds]
    return chance.sample(near * 2, chance.randint(4, 15)) + ["JK"] * chance.randrange(3)


@pytest.mark.parametrize(
    ("cards", "melds"),
    [
        ("Ah Ah 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh", 2),
        ("Ah 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh JK JK", 2),
        ("7c 7d 7h 7s JK JK", 2),
        ("7c 7d 7h 7s 8c 8d 8h 8s 9c 9d 9h 9s JK", 4),
    ],
)
def test_a_sweep_cuts_up_melds_that_are_full(cards, melds):
    meanings = book_of("vatikan")
    found = finder(meanings, (), cards.split(), (), Budget(10**6))(0, False)
    assert_sound(meanings, cards.split(), found)
    assert (len(found.melds), found.leftover) == (melds, ())


@pytest.mark.parametrize("name", ["indian-points", "three-thirteen", "okey", "chinchon", "kalookie", "canasta"])
def test_a_rough_count_never_rules_out_what_the_search_finds(name):
    meanings, chance, answers = book_of(name), random.Random(name), set()
    for _ in range(80):
        hand = dense_hand(meanings, chance, 9) if chance.random() < 0.7 else chance.sample(meanings.pack.cards, 9)
        assert RoughDeadwood.applies_to(meanings, hand)
        rough, discard = RoughDeadwood(meanings, hand, Budget(10**6)), chance.choice(hand)
        least = meanings.value(Search(meanings, without(hand, [discard]), Budget(10**6)).best().leftover)
        assert rough.may_come_down_to(least, discard), (hand, discard)
        assert rough.may_come_down_to(least, None), hand
        answers.add(rough.may_come_down_to(0, None))
    assert answers == {True, False}


def test_a_reading_is_not_remembered_from_a_game_with_another_condition():
    def is_a_meld(barred):
        variant = CATALOGUE.load_text(f"extends: rummy\nmelds:\n  change set:\n    where: rank(meld) is not {barred}")
        meanings = referee.Game(variant, ["A", "B"], seed=1)._state.deal.meanings
        return bool(readings(meanings, ["7c", "7d", "7h"]))

    assert [is_a_meld(barred) for barred in (7, 8, 7)] == [False, True, False]


@pytest.mark.parametrize("name", ["canasta", "samba", "contract-rummy", "rummy-500", "kalookie", "twist-tiles"])
def test_counting_strays_never_rules_out_what_the_search_finds(name):
    meanings, chance, answers = book_of(name), random.Random(name), set()
    for _ in range(60):
        onto = Search(meanings, dense_hand(meanings, chance, 6), Budget(10**6)).best().melds
        hand, room = dense_hand(meanings, chance, 5), chance.randrange(3)
        # With no limit in its goal, a search does not count strays.
        found = list(Search(meanings, hand, Budget(10**6), onto=onto).every(room))
        assert list(Search(meanings, hand, Budget(10**6), Goal(leftover=room), onto=onto).every()) == found, hand
        answers.add(bool(found))
    assert answers == {True, False}
