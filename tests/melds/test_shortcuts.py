"""The quick ways agree with the general search, which is itself tested against brute force."""

import random

import pytest

from referee.budget import Budget
from referee.cards.pack import without
from referee.melds.solvers.search import Search
from referee.melds.solvers.sweep import Sweep, plain_kinds
from tests.melds.test_search import assert_sound, book_of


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


@pytest.mark.parametrize("name", ["rummikub", "vatikan", "carousel", "kalookie"])
def test_rebuilding_by_sweep(name):
    meanings, chance, outcomes = book_of(name), random.Random(name), set()
    for _ in range(60):
        ranks = len(meanings.pack.ranks)
        first, spread = chance.randrange(ranks), chance.choice([4, 6])
        near = [card for card, face in meanings.faces.items() if (face.rank - first) % ranks < spread]
        cards = chance.sample(near * 2, 15) + ["JK"] * chance.randrange(3)
        required = chance.sample(cards, chance.randrange(9))
        sweep = Sweep(meanings, plain_kinds(meanings, cards), cards, required, Budget(10**7))
        search = Search(meanings, cards, Budget(10**7), required=required)
        for room in range(7):
            found = sweep.find(room, sparing=room % 2)
            assert (found is None) == (next(search.every(room), None) is None), (cards, required, room)
            outcomes.add(found is None)
            if found:
                assert_sound(meanings, cards, found)
                assert len(found.leftover) <= room
                assert not without(required, [card for meld in found.melds for card in meld.cards])
    assert outcomes == {True, False}


def test_a_run_from_ace_to_ace_is_cut_in_two():
    meanings = book_of("vatikan")
    cards = ["Ah", *(rank + "h" for rank in meanings.pack.ranks)]
    found = Sweep(meanings, plain_kinds(meanings, cards), cards, cards, Budget(10**6)).find(0, sparing=False)
    assert_sound(meanings, cards, found)
