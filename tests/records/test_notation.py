import re

import pytest

import referee
from referee import Group, Move, Named, Step
from referee.engine.notation import read_move
from tests.tables import CATALOGUE, position

SPELLINGS = [
    ("gin", "DISCARD 10♦", "discard Td"),
    ("gin", "discard 7 of hearts", "discard 7h"),
    ("gin", "knock kd|3h,4h, 5h |set 9c 9d 9♠️", "knock Kd | 3h 4h 5h | set 9c 9d 9s"),
    ("gin", "knock 3h 4h 5h | 9c 9d 9s", "knock | 3h 4h 5h | 9c 9d 9s"),
    ("rummy", "meld 5h joker = 6H 7h;; layoff jk=10 on meld 2;", "meld 5h JK=6h 7h; layoff JK=T on 2"),
    ("rummy", "meld 3-6h", "meld 3h 4h 5h 6h"),
    ("rummy-500", "draw  discard 4", "draw discard 4"),
    ("rummikub", "meld 4-6 red | 7 black, 7 blue, 7y", "meld 4r 5r 6r | 7k 7b 7o"),
    ("rummikub", "meld 9 10 jk=11 yellow", "meld 9o 10o JK=11o"),
    ("rummikub", "rearrange 1, 3 into 1k 2k 3k", "rearrange 1 3 into 1k 2k 3k"),
    ("gin", "discard queen of spades", "discard Qs"),
    ("gin", "discard Ten of Hearts", "discard Th"),
    ("gin", "discard ♠2", "discard 2s"),
    ("gin", "discard spades 10", "discard Ts"),
    ("rummy", "meld 2♠3♠4♠", "meld 2s 3s 4s"),
    ("rummy", "meld ♠9♠10♠J | ♥AKQ", "meld 9s Ts Js | Ah Kh Qh"),
    ("rummy", "meld [2S, 3S, '4S'] | (5h, 5d, 🃏)", "meld 2s 3s 4s | 5h 5d JK"),
    ("rummy", "meld 🂡🂢🂣", "meld As 2s 3s"),
    ("rummy", "meld 3♥-5♥", "meld 3h 4h 5h"),
    ("rummikub", "meld red 1 blue 1, black1 | red 4 5 6 | red 7-9", "meld 1r 1b 1k | 4r 5r 6r | 7r 8r 9r"),
    ("ten-phases", "meld 5 green 6g", "meld 5k 6k"),
    ("okey", "discard 5 green", "discard 5b"),
    ("chinchon", "knock 1 oros | 12e, rey de copas, 12 bastos | 5o 6o 7o", "knock Ad | Ks Kh Kc | 5d 6d 7d"),
    ("chinchon", "discard 5c", "discard 5c"),
    ("ten-phases", "discard skip at Ann on the left", "discard SK at Ann on the left"),
]


@pytest.mark.parametrize(("name", "typed", "standard"), SPELLINGS)
def test_a_move_as_typed_reads_as_the_standard_one(name, typed, standard):
    variant = CATALOGUE.load(name)
    assert str(read_move(variant, typed)) == standard
    assert read_move(variant, standard) == read_move(variant, typed)


@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [
        ("rummikub", "meld 5 green", '"green" is not a colour of this pack, which has black, blue, red and orange.'),
        ("rummikub", "meld green 5", '"green" is not a colour'),
        ("rummikub", "meld red 1 2 blue", '"blue" is a suit with no rank of its own'),
        ("chinchon", "discard 10c", '"10c" is ambiguous: it could be "10 copas" or "10 bastos".'),
        ("chinchon", "knock | 5o 5e 5c", '"5c" is ambiguous'),
        ("gin", "discard 1 oros", '"oros" is not a suit'),
    ],
)
def test_a_card_in_doubt_is_not_guessed(name, typed, cause):
    with pytest.raises(referee.NotationError, match=re.escape(cause)):
        read_move(CATALOGUE.load(name), typed)


def test_a_pack_with_its_own_ranks_does_not_inherit_their_other_names():
    variant = CATALOGUE.load_text("extends: chinchon\npack: {ranks: A 2 3 4 5 6 7 8 9 T J Q K}")
    assert str(read_move(variant, "discard 10 oros")) == "discard Td"
    with pytest.raises(referee.VariantError, match="should be a name and one of the suits"):
        CATALOGUE.load_text("extends: gin\npack: {suit names: green=purple}")


def test_a_typed_move_is_judged_and_given_back_resolved():
    game = position("kalookie", hands={"A": "Qh Kh JK 3c 3d 3s 5c", "B": 13}, turn="A", drawn="stock")
    melds = (Group(tuple(map(Named, cards.split()))) for cards in ("Qh Kh JK", "3c 3d 3s"))
    assert str(game.play("A", Move((Step("meld", melds=tuple(melds)),))).move) == "meld Qh Kh JK=Ah | 3c 3d 3s"


def test_a_typed_move_with_a_bad_card_is_unreadable():
    with pytest.raises(referee.NotationError):
        position("gin").play("A", Move((Step("discard", (Named("seven"),)),)))
