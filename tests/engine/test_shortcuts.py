"""The engine's shortcuts change no list, verdict, state or event."""

import math
import random

import pytest
from msgspec.structs import replace

import referee
from referee import shipped
from referee.bots.simple import choose
from referee.engine.judging.judge import judge
from referee.engine.listing.move_lists import legal_moves
from referee.engine.model.scope import Effort, Scope
from referee.engine.notation import read_move
from tests.tables import CATALOGUE, listed, names, playable_counts, position, quick_first

EVERY_VARIANT = [*CATALOGUE.names(), *shipped.variants_in("house"), *shipped.variants_in("tournament")]


def without_hints(variant):
    def ungated(steps):
        return tuple(replace(step, gates=()) for step in steps)

    unhinted = {"ceiling": None, "bars": None, "is_switched_off": False}
    return replace(
        variant,
        stages={name: replace(s, plain={}, direct={}, order=ungated(s.order)) for name, s in variant.stages.items()},
        out_of_turn=ungated(variant.out_of_turn),
        rules={key: tuple(replace(r, **unhinted) for r in rules) for key, rules in variant.rules.items()},
        cards=replace(variant.cards, inputs=None),
        plain_moves={},
    )


@pytest.mark.parametrize("name", quick_first(EVERY_VARIANT))
def test_the_same_game_with_and_without(name):
    variant, chance = CATALOGUE.load(name), random.Random(name)
    players, general = names(next(playable_counts(variant))), without_hints(variant)
    game, twin = (referee.Game(each, players, seed=2) for each in (variant, general))
    while not game.over and game.sequence < (10 if variant.family == "rearrangement" else 40):
        player, state = game.to_act[0], game._state
        found = game.moves(player)
        in_general = legal_moves(general, state, players.index(player))
        assert found.moves == in_general.moves
        assert in_general.cut or not found.cut  # A step that is barred outright leaves nothing to cut.
        tried = [*found.moves[:3], *chance.sample(list(variant.plain_moves.values()), min(4, len(variant.plain_moves)))]
        for move, seat in ((move, seat) for move in tried for seat in (0, 1)):
            assert judge(variant, state, seat, move, live=True) == judge(general, state, seat, move, live=True)
        move = choose(variant.pack, game.view(player), found.moves, chance)
        assert game.play(player, move) == twin.play(player, move)
        assert game._state == twin._state


@pytest.mark.parametrize("name", EVERY_VARIANT)
def test_a_move_that_is_looked_up_is_the_one_that_would_be_read(name):
    variant = CATALOGUE.load(name)
    general = without_hints(variant)
    assert {text: read_move(general, text) for text in variant.plain_moves} == variant.plain_moves


def test_the_hints_are_there_to_be_tested():
    gin = CATALOGUE.load("gin")
    assert list(gin.stages["play"].plain) == ["discard"]
    assert list(gin.stages["draw"].direct) == ["draw stock", "draw discard"]
    assert all(plain.watch for stage in gin.stages.values() for plain in stage.direct.values())
    assert [rule.name for rule in gin.rules["knock"] if rule.ceiling] == ["knock-limit"]
    assert [rule.name for rule in gin.rules["discard"] if rule.bars] == ["no-throwing-back"]


@pytest.mark.parametrize(
    ("lines", "is_fixed"),
    [
        ("values:\n  A: 15 if gin_bonus > 20, otherwise 1", True),
        ("values:\n  A: deal_number", False),
        ("values:\n  A: knock_limit\noptions:\n  knock_limit: value(upcard)", False),
        ("define:\n  a: b + 1\n  b: count(stock)\nvalues:\n  A: a", False),
        ("wilds: deals_won", False),
        ("melds:\n  change set:\n    where: times(discard) is 0", False),
        ("melds:\n  change run: (table_size) or more cards in sequence of the same suit", False),
    ],
)
def test_what_the_cards_mean_is_shared_only_if_nothing_in_the_game_bears_on_it(lines, is_fixed):
    assert CATALOGUE.load_text(f"extends: gin\n{lines}").cards.is_fixed is is_fixed


def test_a_rule_that_bars_cards_is_kept_in_the_list():
    text = "extends: gin\nrules:\n  change no-throwing-back:\n    require: card not in hand with the highest rank(card)"
    game = position(text, hands={"A": "2c 3c Kd 9h", "B": 10}, turn="A", drawn="stock")
    assert listed(game, "A")[:3] == ["discard 2c", "discard 3c", "discard 9h"]


LIMITS = [
    ("knock_limit >= value(leftover)", 10),
    ("value(leftover) < 11", 10),
    ("not value(leftover) - knock_limit > 0", 10),
    ("2 * value(leftover) + 3 <= 30", 13),
    ("-value(leftover) > -8", 7),
    ("value(leftover) is 4", 4),
    ("dead(leftover) <= 9", 9),
    ("inherited and turns < 99", 10),
    ("value(leftover) <= 5 or value(leftover) <= 20", 20),
    ("value(leftover) <= 5 if turns > 99, otherwise value(leftover) <= 30", 30),
    ("count(leftover) < 3", 20),
    ("leftover is empty or turns > 99", 0),
    ("value(leftover) >= 5", math.inf),
    ("value(leftover) * value(leftover) <= 100", None),
    ("value(leftover) <= value(card)", None),
]
BARS = [
    "card is not (Q, spades)",
    "card not in taken and card is not K",
    "card is not hearts or count(stock) < 25",
    "not (card in drawn)",
    "rank(card) > 3 or card not in taken",
]


def is_listed_as_without_hints(text):
    variant = CATALOGUE.load_text(text)
    for seed in range(2):
        game, chance = referee.Game(variant, ["A", "B"], seed=seed), random.Random(seed)
        while not game.over and game.sequence < 24:
            player = game.to_act[0]
            found = game.moves(player)
            if found != legal_moves(without_hints(variant), game._state, game.players.index(player)):
                return False
            game.play(player, choose(variant.pack, game.view(player), found.moves, chance))
    return True


@pytest.mark.parametrize(("require", "most"), LIMITS)
def test_a_knock_limit_is_seen_however_it_is_spelt(require, most):
    define = "define:\n  dead(cards): sum(value(card) for each card in cards)"
    text = f"extends: gin\n{define}\nrules:\n  change knock-limit:\n    require: {require}"
    variant = CATALOGUE.load_text(text)
    (ceiling,) = (rule.ceiling for rule in variant.rules["knock"] if rule.name == "knock-limit")
    scope = Scope(variant, referee.Game(variant, ["A", "B"], seed=1)._state, 0, Effort())
    assert (ceiling and ceiling(scope)) == most
    assert is_listed_as_without_hints(text)


@pytest.mark.parametrize("require", BARS)
def test_barred_cards_are_seen_however_they_are_spelt(require):
    text = f"extends: gin\nrules:\n  mine:\n    when: discard\n    require: {require}\n    else: Not that."
    assert CATALOGUE.load_text(text).rules["discard"][-1].bars
    assert is_listed_as_without_hints(text)


@pytest.mark.long
@pytest.mark.parametrize("name", CATALOGUE.names())
def test_whole_deals_are_the_same_with_and_without(name):
    variant = CATALOGUE.load(name, {"deal_limit": 1, "turn_limit": 40})
    players = names(next(playable_counts(variant)))
    for seed in range(2):
        game, twin = (referee.Game(each, players, seed=seed) for each in (variant, without_hints(variant)))
        chance = random.Random(seed)
        while not game.over:
            player = game.to_act[0]
            move = choose(variant.pack, game.view(player), game.moves(player).moves, chance)
            assert game.play(player, move) == twin.play(player, move)
        assert (game.events(), game.view()) == (twin.events(), twin.view())


def test_a_loosened_rule_loses_its_hint():
    text = "extends: gin\nrules:\n  change knock-limit:\n    require: inherited or count(leftover) < 3"
    game = position(text, hands={"A": "2c 3c 4c Kd Ks 9h", "B": 10}, turn="A", drawn="stock")
    assert "knock 9h | 2c 3c 4c" in map(str, game.moves("A").moves)


def test_an_amount_that_rests_on_hidden_cards_is_left_to_the_general_code():
    text = "extends: rummy\nsteps:\n  change draw stock: take (2 if value(stock) > 1, otherwise 1) cards from stock"
    assert is_listed_as_without_hints(text)


@pytest.mark.parametrize("is_on", [False, True])
def test_a_late_rule_that_an_option_switches_off_does_not_call_for_blind_judging(is_on):
    assert CATALOGUE.load("rummy-500", {"final_discard": is_on}).has_late_rules is is_on


COUNTER = "variables: {n: number}\n"
AROUND_A_MOVE = [
    *(
        f"{COUNTER}triggers: {{t: {{when: {when}, {condition}do: add 1 to n}}}}"
        for when in ("draw stock", "draw discard", "discard", "end of move", "end of turn", "start of turn")
        for condition in ("", "if: any(card is K for each card in hand), ", "if: first(stock) is hearts, ")
    ),
    *(
        f"rules: {{r: {{when: {when}, require: '{require}', else: No.{penalty}}}}}"
        for when in ("end of move", "end of turn")
        for require in ("turns < 2 or drawn is empty or taken is empty", "last(discard) is not hearts or turns < 1")
        for penalty in ("", ", penalty: score -1")
    ),
    *(
        f"variables: {{n: 'number, reset each {lifetime}'}}\ntriggers: {{t: {{when: draw discard, do: add 1 to n}}}}"
        for lifetime in ("move", "turn")
    ),
    "triggers: {t: {when: start of turn, if: turns is 1, do: expose the hand}}",
    "triggers: {t: {when: end of turn, if: turns is 2, do: reverse play}}",
    "zones: {change hand: 'one per player, face up'}",
    "zones: {change discard: 'one per player, face up'}",
    """variables: {hearts_held: number}
triggers: {t: {when: end of move, do: set hearts_held to count(each card in hand where card is hearts)}}
rules: {r: {when: end of turn, require: 'remainder(hearts_held, 2) is 0', else: No.}}""",
]


@pytest.mark.parametrize("lines", AROUND_A_MOVE)
def test_whatever_happens_around_a_draw_or_discard_happens_with_and_without(lines):
    variant, chance = CATALOGUE.load_text(f"extends: rummy\n{lines}"), random.Random(lines)
    game, twin = (referee.Game(each, names(3), seed=4) for each in (variant, without_hints(variant)))
    while game.sequence < 20 and (found := twin.moves(player := twin.to_act[0])).moves:
        assert game.moves(player).moves == found.moves
        if game.sequence == 4:
            assert game.time_out(player) == twin.time_out(player)
        else:
            move = chance.choice(found.moves)
            assert game.play(player, move) == twin.play(player, move)
        assert game._state == twin._state
    assert game.sequence > 4
    assert [game.events(each) for each in game.players] == [twin.events(each) for each in game.players]


@pytest.mark.parametrize(
    ("effect", "result"),
    [("move Qs from hand to aside", "aside is not empty"), ("lay out the hand", "melds is not empty")],
)
def test_an_effect_that_does_nothing_to_an_unnamed_hand_strands_nobody(effect, result):
    text = f"""extends: rummy
zones: {{aside: 'one per player, face up'}}
triggers: {{t: {{when: end of move, if: times(discard) > 0, do: {effect}}}}}
rules:
  r: {{when: end of turn, require: {result}, else: No.}}
  no-melding: {{when: meld, require: 'no', else: No.}}"""
    game = position(text, hands={"A": "Qs 2c 3c 4c 9d", "B": 3}, discard="7h", turn="A")
    assert game.play("A", "draw discard").accepted
    assert "discard 9d" in listed(game, "A")
