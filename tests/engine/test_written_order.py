"""The order in which cards are written decides no verdict, and whatever is accepted can be replayed."""

from itertools import permutations

import pytest

import referee

DEAL = {"hands": {"A": "9c 9d 9h 5h 6h 7h 8h 2s 3d Kc"}, "stock": "Qs ..."}


def drawn(require, when="meld"):
    rules = f"extends: rummy\nrules:\n  mine:\n    when: {when}\n    require: {require}\n    else: Not that.\n"
    game = referee.Game(referee.Catalogue().load_text(rules), ["A", "B"], seed=1, deals=[DEAL])
    assert game.play("A", "draw stock").accepted
    return game


def verdicts(game, pattern, cards):
    return {game.check("A", pattern.format(" ".join(order))).accepted for order in permutations(cards.split())}


@pytest.mark.parametrize(("require", "is_legal"), [("first(cards) is 9c", True), ("first(cards) is 9d", False)])
def test_a_meld_in_any_order(require, is_legal):
    assert verdicts(drawn(require), "meld {}", "9c 9d 9h") == {is_legal}
    assert verdicts(drawn(require.replace("cards", "played"), "after meld"), "meld {}", "9c 9d 9h") == {is_legal}


def test_a_layoff_in_any_order():
    game = drawn("first(cards) is 8h", "layoff")
    assert game.play("A", "meld 5h 6h 7h").accepted
    assert verdicts(game, "layoff {} on 1", "8h 9h") == {True}


def test_the_form_that_is_logged_is_the_one_that_is_judged(monkeypatch):
    game = drawn("first(cards) is 7h")
    # Stands for any way in which a rule might tell two spellings of one move apart.
    monkeypatch.setattr(type(game.variant.pack), "sort", lambda pack, cards: tuple(cards))
    assert game.play("A", "meld 7h 6h 5h").refusal.rule == "mine"
