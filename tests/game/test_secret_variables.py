"""What a trigger has seen stays a secret for as long as a variable holds it."""

import pytest

from referee import Game, VariantError
from referee.engine.model.events import Penalised
from tests.tables import CATALOGUE

HAND = "3h 4h 5h 9c 9d 9s 7d Kd"
SECRETS = [
    {"hands": {"A": HAND, "B": "6h Qs Js"}, "discard": "8c", "stock": "Ah 2d ..."},
    {"hands": {"A": HAND, "B": "2c Td 8s"}, "discard": "8c", "stock": "Kc 2d ..."},
]
PEEK = "if Qs in hand of next then set tipped to yes"
BARRED = "  barred: {when: draw discard, require: not tipped, else: Not now.}\n"


def text(kind="yes or no", effect=PEEK, when="meld", demand="not tipped", more=""):
    return (
        f"extends: rummy\nvariables:\n  tipped: {kind}\n  copy: yes or no\n"
        f"triggers:\n  peek:\n    when: {when}\n    do: {effect}\n"
        f"rules:\n  wary:\n    when: discard\n    require: card is not 7d or {demand}\n    else: Not now.\n{more}"
    )


def after_a_draw(rules):
    variant = CATALOGUE.load_text(rules)
    return [Game(variant, ["A", "B"], seed=1, deals=[{**each, "turn": "A", "drawn": "stock"}]) for each in SECRETS]


def after_a_meld(rules):
    games = after_a_draw(rules)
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
        text(effect="reveal hand, then set tipped to Qs in hand of next"),
        text(effect="if Qs in hand of next then reveal wilds(hand), then set tipped to yes"),
        text(more="facts:\n  both: tipped and opened and count(hand) is 0"),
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
        text(effect="if Kd in hand then reveal Kd, then set tipped to yes"),
        text(effect="\n      - set tipped to top(stock) is not Q\n      - reveal top(stock)"),
        text("card", "set tipped to top(stock), then reveal tipped", demand="tipped is Q"),
        text("card per player", "set tipped to top(stock), then reveal top(stock) to player", demand="tipped is Q"),
        text("card", "set tipped to top(stock)", demand="rank(tipped) is 5", more="facts:\n  cut: rank(tipped)"),
        text(effect="set tipped to 2d in stock", more="facts:\n  tipped: tipped"),
    ],
)
def test_a_rule_may_read_what_the_player_knows(rules):
    assert [game.check("A", "discard 7d").refusal.rule for game in after_a_meld(rules)] == ["wary", "wary"]


def test_an_opening_is_blamed_for_reading_one_and_no_view_shows_it():
    games = after_a_draw(text(when="start of turn", demand="yes", more="opening:\n  worth: 30 if tipped, otherwise 10"))
    assert games[0].view("A") == games[1].view("A")
    for game in games:
        with pytest.raises(VariantError, match="The opening depends on a card that the player cannot see"):
            game.check("A", "meld 3h 4h 5h")


def after_a_discard(lines, hand):
    """A has discarded in a game in which the others may buy."""
    variant = CATALOGUE.load_text(f"extends: contract-rummy\n{lines}")
    hands = {"A": "3h 4h 7d", "B": hand, "C": "9c 9d Kd"}
    game = Game(variant, ["A", "B", "C"], seed=1, deals=[{"hands": hands, "turn": "A", "drawn": "stock"}])
    assert game.play("A", "discard 7d").accepted
    return game


def test_who_is_asked_to_claim_tells_nothing_of_the_next_hand():
    lines = (
        "variables:\n  queen: yes or no, reset each turn\n"
        "triggers:\n  note: {when: start of turn, if: Qs in hand, do: set queen to yes}\n"
        "rules:\n  wary: {when: buy, require: not queen, else: Not now.}"
    )
    first, second = (after_a_discard(lines, hand) for hand in ("Qs 2c 5d", "Qh 2c 5d"))
    assert (first.view("C"), first.moves("C")) == (second.view("C"), second.moves("C"))
    for game in (first, second):
        with pytest.raises(VariantError, match='The rule "wary" depends on a card that the player cannot see'):
            game.play("C", "buy")


@pytest.mark.parametrize(("card", "is_accepted"), [("Kd", True), ("Ks", False)])
def test_all_are_asked_where_a_hand_decides_who_may_claim_and_it_still_decides(card, is_accepted):
    game = after_a_discard(f"claims:\n  change buy:\n    who: player is not on_turn and {card} in hand", "Qs 2c 5d")
    assert "C" in game.to_act
    assert game.play("C", "buy").accepted is is_accepted


@pytest.mark.parametrize("hand", ["Qs 2c 5d", "Qh 2c 5d"])
@pytest.mark.parametrize("condition", ["queen", "Qs in hand of previous"])
def test_a_claim_is_not_awarded_on_a_guess_where_anothers_hand_decides_who_may(hand, condition):
    lines = (
        "variables:\n  queen: yes or no, reset each turn\n"
        "triggers:\n  note: {when: start of turn, if: Qs in hand, do: set queen to yes}\n"
        f"claims:\n  change buy:\n    who: player is not on_turn and {condition}"
    )
    game = after_a_discard(lines, hand)
    for ask in (game.check, game.play):
        with pytest.raises(VariantError, match='Who may claim "buy" depends on a card that the player cannot see'):
            ask("C", "buy")
    game.copy().redo("C", "buy")
    assert game.play("C", "pass").accepted


@pytest.mark.parametrize(
    ("blank", "own"),
    [("last(drawn)", "Ah"), ("fresh", "Ah"), ("first(naturals(hand)) is nothing", "no"), ("under", "?")],
)
def test_only_the_player_is_told_what_a_penalty_says_of_their_cards(blank, own):
    variant = CATALOGUE.load_text(
        "extends: rummy\nvariables:\n  fresh: card, reset each turn\n  under: card\n"
        "triggers:\n  note:\n    when: draw stock\n    do: set fresh to card, then set under to top(stock)\n"
        f"rules:\n  fine:\n    when: discard\n    require: no\n    else: For {{card}} and {{{blank}}}.\n"
        "    blame: drawn\n    penalty: score -5"
    )
    game = Game(variant, ["A", "B"], seed=1, deals=[{**SECRETS[0], "turn": "A"}])
    assert all(game.play("A", move).accepted for move in ("draw stock", "discard 7d"))
    told = {
        viewer: [
            (e.irregularity.breach.message, e.irregularity.breach.cards)
            for _, e in game.events(viewer)
            if isinstance(e, Penalised)
        ]
        for viewer in ("A", "B", None)
    }
    assert told == {"A": [(f"For 7d and {own}.", ("Ah",))], "B": [("For 7d and ?.", ())], None: [("For 7d and ?.", ())]}


@pytest.mark.parametrize(
    ("kind", "effect"),
    [("", "set tipped to can(meld)"), (" per player", "for players, set tipped to Kd in hand of on_turn")],
)
def test_what_the_player_on_turn_holds_is_not_for_the_next_to_read(kind, effect):
    for game in after_a_meld(text(f"yes or no{kind}", effect, demand="yes", more=BARRED)):
        assert game.play("A", "discard Kd").accepted
        with pytest.raises(VariantError, match='The rule "barred" depends on a card that the player cannot see'):
            game.check("B", "draw discard")


def test_a_step_out_of_turn_cannot_keep_a_note_of_the_hand_on_turn_for_its_player():
    step = "steps:\n  call: {does: nothing, out of turn: yes, then: set tipped to Kd in hand of on_turn}"
    for game in after_a_draw(text("yes or no per player", "stay", demand="yes", more=BARRED + step)):
        assert all(game.play(*move).accepted for move in [("B", "call"), ("A", "discard 7d")])
        with pytest.raises(VariantError, match='The rule "barred" depends on a card that the player cannot see'):
            game.check("B", "draw discard")
