"""Effects may look at hidden cards, and yet no dry run, refusal or list may tell a player of them."""

import random

import pytest

from referee import Game, VariantError
from tests.tables import CATALOGUE

HAND = "3h 4h 5h 9c 9d 9s 7d Kd"
SECRETS = [
    {"hands": {"A": HAND, "B": "6h Qs Js"}, "stock": "Ah ..."},
    {"hands": {"A": HAND, "B": "2c Td 8s"}, "stock": "Kc ..."},
]
CONDITIONS = [
    "any(fits(card, table) for each card in hand of next)",
    "top(stock) is A",
    "value(hand of next) > 22",
    "count(melds) > 0 and Q in hand of opponent",
]
EFFECTS = [
    "end the turn",
    "go to draw",
    "set tipped to yes",
    "score 5",
    "move 7d from hand to stock",
    "end the deal as out",
]
MOVES = [
    "meld 3h 4h 5h",
    "meld 3h 4h 5h; discard 7d",
    "meld 3h 4h 5h; meld 9c 9d 9s",
    "discard 7d",
    "meld 3h 4h 5h; draw stock",
]
RULES = [
    "",
    "r: {when: end of move, require: not tipped and points is 0, else: Not so.}",
    "r: {when: end of move, require: stage is play, else: Not so., penalty: score -1}",
    "r: {when: discard, require: not tipped, else: Not so.}",
]
SNATCH = "if rank(top(discard)) in hand then move 1 card from discard to hand"


def variant(when, condition, effect, rule=""):
    return CATALOGUE.load_text(
        f"extends: rummy\nvariables:\n  tipped: yes or no\ntriggers:\n  peek:\n    when: {when}\n"
        f"    if: {condition}\n    do: {effect}\n" + (f"rules:\n  {rule}" if rule else "")
    )


def games(rules):
    return [Game(rules, ["A", "B"], seed=1, deals=[{**each, "turn": "A", "drawn": "stock"}]) for each in SECRETS]


@pytest.mark.parametrize("seed", range(30))
def test_no_answer_depends_on_a_card_that_a_trigger_looks_at(seed):
    chance = random.Random(seed)
    first, second = games(variant(*map(chance.choice, (["meld", "meld", "end of move"], CONDITIONS, EFFECTS, RULES))))
    assert answers(first) == answers(second)


def answers(game):
    checked = [outcome(lambda move=move: game.check("A", move)) for move in MOVES]
    played = [outcome(lambda move=move: game.copy().play("A", move).refusal) for move in MOVES]
    found = [outcome(lambda: game.moves("A")), *checked, *played]
    # The only fault that these variants may be blamed for is a rule that reads what a trigger has seen.
    keeps_a_secret = game.variant.secrecy_of_points or game.variant.secret_variables
    assert all(keeps_a_secret and "cannot see" in each for each in found if isinstance(each, str))
    return found


def test_the_trigger_still_does_its_work_once_the_move_is_made():
    played = games(variant("meld", CONDITIONS[0], "end the turn"))
    for game in played:
        assert game.check("A", MOVES[1]).refusal.rule == "move-ends-here"
        assert game.play("A", MOVES[0]).accepted
    assert [game.to_act for game in played] == [("B",), ("A",)]


def test_a_trigger_that_only_keeps_a_note_neither_ends_the_move_nor_lets_a_rule_off():
    rule = "r: {when: end of move, require: Kd in hand, else: Keep the king.}"
    for game in games(variant("meld", CONDITIONS[0], "set tipped to yes, then score 5", rule)):
        assert game.play("A", "meld 3h 4h 5h; discard Kd").refusal.rule == "r"
        assert game.play("A", "meld 3h 4h 5h; discard 7d").accepted


def test_a_penalty_that_rests_on_a_hidden_card_is_told_alike_even_if_it_comes_to_nothing():
    rule = "r: {when: discard, require: no, else: Not so., penalty: if Qs in hand of next then score -5}"
    first, second = played = games(variant("meld", "no", "stay", rule))
    told = [game.play("A", "discard 7d").irregularities for game in played]
    assert told[0] == told[1]
    assert first.view("A").points_so_far == second.view("A").points_so_far == {"A": None, "B": 0}


def test_a_penalty_does_not_tell_what_it_gives_another_player_for_their_hand():
    rule = "r:\n    when: discard\n    require: no\n    else: Not so.\n    penalty: for next, score value(hand)"
    first, second = (game.play("A", "discard 7d") for game in games(variant("meld", "no", "stay", rule)))
    assert first.irregularities == second.irregularities


def test_points_for_a_card_that_is_shown_are_no_secret():
    assert not variant("draw stock", "card is A", "reveal card, then score 5").secrecy_of_points
    assert variant("draw stock", "card is A", "score 5").secrecy_of_points


def outcome(ask):
    try:
        return ask()
    except VariantError as error:
        return error.message


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        ("steps: {change layoff: {on: each meld in table where Qs in hand of next}}", "meld 3h 4h 5h; layoff 7d on 1"),
        (
            'steps: {peek: "take (1 if Qs in hand of next, otherwise 2) cards from discard"}\n'
            "turn: {change play: {peek: stay}}",
            "peek",
        ),
        (
            "turn: {change play: {draw stock: stay}}\n"
            "triggers: {big: {when: draw, if: Ah in hand, do: score 1000000 * 1000000}}",
            "draw stock",
        ),
    ],
)
def test_neither_a_step_nor_a_breakdown_gives_a_hidden_card_away(lines, move):
    first, second = (
        (outcome(lambda game=game: game.check("A", move)), outcome(lambda game=game: game.moves("A")))
        for game in games(CATALOGUE.load_text(f"extends: rummy\n{lines}"))
    )
    assert first == second


def test_a_zone_may_not_show_by_a_hidden_card():
    with pytest.raises(VariantError, match="would give it away"):
        CATALOGUE.load_text(
            "extends: rummy\nzones:\n  change discard: one for the table, face up if Qs in hand of next"
        )


@pytest.mark.parametrize(
    ("penalty", "told"), [("score -1", "scores -1"), ("set points to 100", "depend on hidden cards")]
)
def test_a_penalty_does_not_tell_whether_a_trigger_has_scored(penalty, told):
    rule = f"r: {{when: discard, require: no, else: Not so., penalty: {penalty}}}"
    for game in games(variant("meld", CONDITIONS[0], "score 5", rule)):
        assert game.play("A", "meld 3h 4h 5h").accepted
        assert all(told in ask("A", "discard 7d").irregularities[0].remedy for ask in (game.check, game.play))


@pytest.mark.parametrize(
    ("then", "trigger"),
    [(SNATCH, ""), ("stay", f"  take: {{when: snatch, do: {SNATCH}}}")],
    ids=["its own effect", "a trigger"],
)
def test_a_move_that_awards_a_claim_is_judged_without_the_claimants_hand(then, trigger):
    rules = CATALOGUE.load_text(
        "extends: rummy\nclaims:\n  snatch:\n    does: nothing\n"
        "    who: player is not on_turn and player is not discarder\n"
        f"    holds: draw stock, draw discard\n    goes to: the next in turn\n    then: {then}\n"
        f"triggers:\n  offer: {{when: discard, do: open snatch}}\n{trigger}"
    )
    told, drawn = [], []
    for hand in ("Qc 2d 5s", "3c 2d 5s"):
        deal = {
            "hands": {"A": "Qh 3h 4h", "B": "Qs Qd Kc 9d", "C": hand},
            "discard": "8c",
            "turn": "A",
            "drawn": "stock",
        }
        game = Game(rules, list("ABC"), seed=1, deals=[deal])
        assert all(game.play(*move).accepted for move in [("A", "discard Qh"), ("C", "snatch")])
        told.append((game.moves("B"), game.check("B", "draw discard; meld Qh Qs Qd")))
        assert told[-1][1].refusal.rule == "move-ends-here"
        assert game.play("B", "draw discard").accepted
        drawn.append(set(game.view("B").hand) & {"Qh", "8c"})
    assert (told[0], drawn) == (told[1], [{"8c"}, {"Qh"}])


def test_a_step_out_of_turn_is_judged_without_the_hand_of_the_player_on_turn():
    rules = CATALOGUE.load_text(
        "extends: rummy\nsteps:\n  call:\n    does: nothing\n    out of turn: yes\n"
        "    then: if Qs in hand of on_turn then move 1 card from discard to hand\n"
        "rules:\n  r: {when: end of move, require: discard is not empty, else: Not so.}"
    )
    deals = ({**each, "discard": "8c", "turn": "B", "drawn": "stock"} for each in SECRETS)
    first, second = (Game(rules, ["A", "B"], seed=1, deals=[deal]).check("A", "call") for deal in deals)
    assert first == second
