"""What a trigger has seen stays a secret for as long as a variable holds it."""

import pytest

from referee import Game, VariantError
from tests.tables import CATALOGUE

HAND = "3h 4h 5h 9c 9d 9s 7d Kd"
SECRETS = [
    {"hands": {"A": HAND, "B": "6h Qs Js"}, "stock": "Ah 2d ..."},
    {"hands": {"A": HAND, "B": "2c Td 8s"}, "stock": "Kc 2d ..."},
]
PEEK = "if Qs in hand of next then set tipped to yes"


def text(kind="yes or no", effect=PEEK, when="meld", demand="not tipped", more=""):
    return (
        f"extends: rummy\nvariables:\n  tipped: {kind}\n  copy: yes or no\n"
        f"triggers:\n  peek:\n    when: {when}\n    do: {effect}\n"
        f"rules:\n  wary:\n    when: discard\n    require: card is not 7d or {demand}\n    else: Not now.\n{more}"
    )


def after_a_meld(rules):
    variant = CATALOGUE.load_text(rules)
    games = [Game(variant, ["A", "B"], seed=1, deals=[{**each, "turn": "A", "drawn": "stock"}]) for each in SECRETS]
    assert all(game.play("A", "meld 3h 4h 5h").accepted for game in games)
    return games


@pytest.mark.parametrize(
    "rules",
    [
        text(),
        text(kind="yes or no, reset each turn"),
        text(kind="yes or no per player"),
        text(effect="set tipped to top(stock) is A"),
        text(effect="for each card in hand of next where card is Qs, set tipped to yes"),
        text(effect="set copy to Qs in hand of next, then set tipped to copy"),
        text(effect="for players, set tipped to Qs in hand"),
        text("yes or no per player", "for players, set tipped to Qs in hand", demand="not tipped of next"),
    ],
)
def test_a_rule_is_blamed_for_reading_what_an_earlier_move_saw(rules):
    for game in after_a_meld(rules):
        for ask in (game.check, game.play):
            with pytest.raises(VariantError, match='The rule "wary" depends on a card that the player cannot see'):
                ask("A", "discard 7d")


@pytest.mark.parametrize(
    "rules",
    [
        text("yes or no per player", "set tipped to Kd in hand"),
        text("yes or no, reset each turn", "set tipped to Kd in hand"),
        text(effect="set tipped to count(hand of next) is 3"),
        text(effect="set tipped to top(stock) is not Q, then move 1 card from stock to discard"),
        text(effect="reveal top(stock), then set tipped to top(stock) is not Q"),
        text(effect="set tipped to 2d in stock", more="facts:\n  tipped: tipped"),
    ],
)
def test_a_rule_may_read_what_the_player_knows(rules):
    assert [game.check("A", "discard 7d").refusal.rule for game in after_a_meld(rules)] == ["wary", "wary"]
