"""What each form of expression comes to, read through a variant's facts."""

import re

import pytest

import referee
from referee.errors import VariantError
from referee.language.check.expressions import FORMS
from tests.tables import position

DEAL = {
    "hands": {"A": "As 2s 3s 9h 9c JK", "B": "Kd 4c", "C": "5d"},
    "table": {"A": "Qh Kh Ah", "B": "7c 7d JK"},
    "discard": "8d 4h",
    "discarded_by": "C",
    "turn": "A",
}

VALUES = {
    "1 + 2 * 3 - -4": "11",
    "-7 / 2": "-4",
    "remainder(7, 3)": "1",
    "1 if no, otherwise 2 if yes, otherwise 3": "2",
    "no or yes and not no": "yes",
    "value(hand)": "49",
    "value(melds)": "31",
    "value(table)": "52",
    "count(hand) of next": "2",
    "deadwood(hand)": "0",
    "hand - (9h, JK) + top(discard)": "As 2s 3s 9c 4h",
    "each card in hand where card is spades": "As 2s 3s",
    "each card in hand where card in (A, 9, wild)": "As 9h 9c JK",
    "each card in hand where rank(card) is rank(9d)": "9h 9c",
    "each card in hand where rank(JK) is rank(card)": "JK",
    "each meld in table where suit(meld) is suit(top(discard))": "Qh Kh Ah",
    "card is wild or card is A for each card in last(table)": "no, no and yes",
    "rank(card) for each card in hand where card is not 9": "A, 2 and 3",
    "sum(count(hand) for each player in opponents)": "3",
    "players with the lowest count(hand)": "C",
    "hand with the highest value(card)": "JK",
    "hand with the 2 highest value(card)": "JK As",
    "hand with the (1 + 1) lowest value(card)": "2s 3s",
    "players with the 9 lowest count(hand)": "C, B and A",
    "first(hand, 2)": "As 2s",
    "top(discard, 3)": "8d 4h",
    "count(top(discard, 0)) + count(first(hand, -1))": "0",
    "table with the lowest value(meld)": "7c 7d JK",
    "suit(top(discard))": "hearts",
    "A in hand and 9 in hand and clubs in hand and K in table": "yes",
    "K in hand or diamonds in hand or 2 in first(table) or rank(JK) in hand": "no",
    "9 in (rank(card) for each card in hand)": "yes",
    "following(Kd)": "Ad",
    "high_end(first(table))": "14",
    "first(table) is run and first(table) is pure and last(table) is not pure": "yes",
    "kind(last(table))": "set",
    "owner(last(table))": "B",
    "fits(Jh, table) and not fits(Th, table)": "yes",
    "copies(9h, hand)": "1",
    "count(distinct(rank(card) for each card in hand))": "4",
    "round_from(discarder)": "C, A and B",
    "can(draw stock) and not can(discard)": "yes",
    "opened of previous": "no",
    "finisher is nobody and stage is draw": "yes",
    "SUM(Value(Card) For Each CARD In Hand)": "49",
    "twice(deal_number + 2)": "6",
    "top(discard) is small": "yes",
    "each player in players where player is last_seat": "C",
}

DEFINED = "define:\n  twice(n): 2 * n\n  small(card): rank(card) < 5\n  last_seat(player): next is starter\n"


def fact(expression, extra=DEFINED):
    text = f"extends: rummy\n{extra}facts:\n  answer: >\n    {expression}\n"
    game = position(text, "ABC", {"jokers": 2, "ace": "high-or-low"}, **DEAL)
    return game.view("A").players[0].facts.get("answer")


@pytest.mark.parametrize("expression", VALUES)
def test_value(expression):
    assert fact(expression) == VALUES[expression]


def test_a_fact_that_the_viewer_cannot_know_is_left_out():
    assert fact("value(hand of next)") is None
    assert fact("value(hand of next) > 0 or yes") == "yes"


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("1 / (deal_number - 1)", "8:10: This was 0 in play"),
        ("hand of finisher", '8:13: "finisher" was nobody in play'),
        ("rank(JK) + 1", '8:5: "rank\\(JK\\)" was nothing in play'),
        ("1000000 * 1000000", "passed the limit of 1,000,000,000"),
    ],
)
def test_a_fault_in_play_has_its_place(expression, cause):
    with pytest.raises(referee.VariantError, match=cause):
        fact(expression)


def test_a_costly_rule_runs_out_of_budget():
    doubling = "".join(f"  n{i + 1}: max(n{i} for each card in hand)\n" for i in range(9))
    with pytest.raises(referee.VariantError, match="more than the limit of 600,000 steps"):
        fact("n9", f"define:\n  n0: count(hand) + 1\n{doubling}")


def test_what_follows_in_is_compiled_once_however_deeply_it_is_nested(monkeypatch):
    """Twice would double the work with each level, in a file that anyone may upload."""
    among, compiled, phrase = FORMS["among"], [], "1"
    monkeypatch.setitem(FORMS, "among", lambda tree, *rest: compiled.append(tree) or among(tree, *rest))
    for _ in range(6):
        phrase = f"(1 if 77 in ({phrase} for each card in hand), otherwise 2)"
    referee.Catalogue().load_text(f"extends: gin\nfacts:\n  nested: {phrase}\n")
    assert sum(tree.children[0].children == ["77"] for tree in compiled) == 6


@pytest.mark.parametrize("key", ["queen of spades", "Queen of Spades, 2", "Qs"])
def test_a_card_may_be_spelt_out_among_the_values(key):
    assert fact("value(Qs) + value(Qh)", f"values:\n  {key}: 40\n") == "50"


@pytest.mark.parametrize(
    ("slip", "advice"),
    [
        ("top(discard) is not Q or K", '"card in (Q, K)"'),
        ("top(discard) is neither Q nor K", '"card not in (Q, K)"'),
        ("(A, K) in hand", '"A in hand or K in hand"'),
        ("hand with the two highest value(card)", "in figures"),
        ("highest total", '"players with the highest total"'),
        ("total of players", '"first(players)"'),
    ],
)
def test_a_slip_is_told_what_to_write(slip, advice):
    with pytest.raises(VariantError, match=re.escape(advice)):
        fact(slip)


@pytest.mark.parametrize(
    ("line", "worth"),
    [
        ("A in a run: 25", "45 21"),
        ("A in a set: 25", "31 21"),
        ("seven in set: 1", "31 3"),
        ("JK in a set: 50", "31 64"),
    ],
)
def test_a_card_may_have_a_value_in_one_kind_of_meld(line, worth):
    lines = f"meld values:\n  {line}\n"
    assert f"{fact('value(first(table))', lines)} {fact('value(last(table))', lines)}" == worth


def test_what_is_remembered_of_a_card_is_forgotten_when_the_wilds_change():
    text = "extends: indian-points\nfacts: {held: each card in hand where card is wild}"
    hands = {"A": "2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac", "B": 13}
    games = [position(text, hands=hands, indicator=cut, turn="A") for cut in ("5d", "9d", "5h")]
    assert len({id(game.variant) for game in games}) == 1
    assert [game.view("A").players[0].facts["held"] for game in games] == ["5c", "9c", "5c"]
