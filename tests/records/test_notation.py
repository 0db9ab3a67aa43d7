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
    ("ten-phases", "discard skip at Ann on the left", "discard SK at Ann on the left"),
]


@pytest.mark.parametrize(("name", "typed", "standard"), SPELLINGS)
def test_a_move_as_typed_reads_as_the_standard_one(name, typed, standard):
    variant = CATALOGUE.load(name)
    assert str(read_move(variant, typed)) == standard
    assert read_move(variant, standard) == read_move(variant, typed)


def test_a_typed_move_is_judged_and_given_back_resolved():
    game = position("kalookie", hands={"A": "Qh Kh JK 3c 3d 3s 5c", "B": 13}, turn="A", drawn="stock")
    melds = (Group(tuple(map(Named, cards.split()))) for cards in ("Qh Kh JK", "3c 3d 3s"))
    assert str(game.play("A", Move((Step("meld", melds=tuple(melds)),))).move) == "meld Qh Kh JK=Ah | 3c 3d 3s"


def test_a_typed_move_with_a_bad_card_is_unreadable():
    with pytest.raises(referee.NotationError):
        position("gin").play("A", Move((Step("discard", (Named("seven"),)),)))
