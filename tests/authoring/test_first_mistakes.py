"""What a rules keeper or a director is told after the mistakes that come first."""

from pathlib import Path

import pytest

from referee import Catalogue
from referee.authoring.checking import check_text


def problem_of(text):
    (problem,) = check_text(Catalogue(), text, "mine", deals=0).problems
    return problem.message


def rule(when, require, parent="rummy"):
    return f"extends: {parent}\nrules:\n  mine:\n    when: {when}\n    require: {require}\n    else: Not that.\n"


@pytest.mark.parametrize("when", ["meld", "layoff", "swap", "rearrange", "after meld", "discard, layoff"])
def test_card_is_withheld_where_several_may_be_played(when):
    assert problem_of(rule(when, "card is not JK", "rummikub")).startswith('There may be several here, so use "cards"')


def test_so_is_the_new_meld_of_a_step_that_lays_several():
    assert '"all(... for each meld in new_melds)"' in problem_of(rule("meld", "new_meld is run"))
    assert "for each meld in new_melds" in problem_of(rule("meld", "meld is run"))
    assert check_text(Catalogue(), rule("layoff", "new_meld is run"), "mine", deals=0).sound


@pytest.mark.parametrize(("amount", "is_sound"), [("1 card", True), ("2 cards", False), ("some cards", False)])
def test_a_step_gives_card_only_if_it_takes_one(amount, is_sound):
    step = f"steps:\n  bank: put {amount} on discard\nturn:\n  change play:\n    bank: end the turn\n"
    assert check_text(Catalogue(), rule("bank", "card is not Qs") + step, "mine", deals=0).sound is is_sound


@pytest.mark.parametrize("cards", ["3s 3c", "3c 3s"])
def test_the_order_of_a_swap_does_not_change_its_verdict(referee, cards):
    options = ("--option", "jokers=2", "--option", "decks=2", "--option", "hand_size=7")
    table = ("--table", "3c 3d JK", "--hand", "3s 3c 9h", "--drawn", "stock")
    assert referee("dispute", "rummy", f"swap {cards} on 1", *table, *options).status == 1


@pytest.mark.parametrize(
    ("require", "advice"),
    [
        ("turns is less than 2", 'Write "<".'),
        ("turns more than 2", 'Write ">".'),
        ("turns is at most 2", 'Write "<=".'),
        ("turns is at least 2", 'Write ">=".'),
        ("card is not in taken", 'Write "not in".'),
        ("card is in taken", 'Write "in".'),
        ("the count of hand > 1", "as in count(hand)."),
        ("the player has not opened", 'Write "opened" or "not opened".'),
        ("card is not a joker", 'Leave out "a" and "the".'),
        ("count(cards) =< 4", 'Write "<=" or ">=".'),
        ("kings not in cards", 'Write "K" for that rank.'),
    ],
)
def test_plain_english_in_a_rule_gets_the_languages_words(require, advice):
    assert problem_of(rule("discard", require)).endswith(advice)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("add 20", '"add 10 to total".'),
        ("subtract 10 points", '"add 10 to total".'),
        ("score 20 if not opened", '"if opened then score 10".'),
        ("score 20 points", 'Leave out "points".'),
    ],
)
def test_so_does_plain_english_in_a_scoring_line(line, advice):
    assert problem_of(f"extends: rummy\nscoring:\n  mine: {line}\n").endswith(advice)


def test_an_option_with_a_space_for_its_underscore():
    assert problem_of("extends: contract-rummy\noptions:\n  buy limit: 2\n").endswith('Did you mean "buy_limit"?')


def test_a_rule_on_a_step_that_the_game_lacks_is_warned_of():
    report = check_text(Catalogue(), rule("discard", "card is not JK", "rummikub"), "mine", deals=0)
    assert report.sound
    assert [str(note) for note in report.notes] == [
        'mine.yaml:3:3: The rule "mine" never applies, as no turn of this game has a "discard".'
    ]
    assert not check_text(Catalogue(), rule("discard, meld", "turns < 99", "rummikub"), "mine", deals=0).notes


def test_a_record_given_as_a_variant():
    assert problem_of("variant: gin\nhands: {A: 3h}\nturn: A\n").startswith("This is a record")


def test_a_file_named_without_its_ending(referee):
    Path("tuesday.yaml").write_text("extends: gin\n")
    assert 'For the file, add ".yaml".' in referee("explain", "tuesday").output


def test_moves_without_their_dashes(referee):
    moves = "moves:\n  Ann draw stock\n  Ann discard 3h\n"
    Path("r.yaml").write_text(f"variant: gin\nhands: {{Ann: 3h, Bob: 10}}\nstock: Kd ...\nturn: Ann\n{moves}")
    assert 'Start each on a line with "- ".' in referee("adjudicate", "r.yaml").output


def test_a_served_tournament_without_its_server(referee):
    assert "add --server" in referee("event", "standings", "0123456789abcdef" * 2).output
