"""A refusal names its rule, the cards at fault and the line that it comes from."""

import re
from pathlib import Path

import pytest

import referee
from referee.engine.judging.enforcing import REFUSALS
from referee.hosting.games.decisions import STALE
from tests.tables import CATALOGUE, play, position, refusal

OPEN = {"hands": {"A": "9h Th JK 5c 5c 5d Qs Ks 2s 7h", "B": "3d"}, "turn": "A", "drawn": "stock"}
TABLE = {**OPEN, "table": {"A": "4h 5h 6h", "B": "8c 8d JK"}}
TILES = {"hands": {"A": "9r 10r JK 7k 1o", "B": "3b"}, "turn": "A"}

REFUSED = [
    (
        "kalookie",
        OPEN,
        "A meld 9h Th JK",
        "opening",
        "9h Th JK",
        "9h Th JK is worth 29; you need 40 to open.",
        "worth:",
    ),
    ("kalookie", OPEN, "B draw stock", "not-your-turn", "", "It is A's turn.", "not-your-turn:"),
    ("kalookie", OPEN, "A buy", "no-such-step", "", 'There is no "buy" in this game.', "play:"),
    (
        "kalookie",
        OPEN,
        "A draw stock",
        "not-now",
        "",
        'You may not "draw stock" now; you may meld, layoff, discard or swap.',
        "play:",
    ),
    ("kalookie", OPEN, "A discard 3d", "card-not-held", "3d", "You do not hold 3d.", "card-not-held:"),
    ("kalookie", OPEN, "A discard 9h Th", "step-form", "9h Th", 'In this game "discard" takes 1 card.', "discard:"),
    (
        "kalookie",
        OPEN,
        "A meld 5c 5c 5d",
        "not-a-meld",
        "5c 5c 5d",
        "5c 5c 5d is not a meld: a set may not repeat a suit.",
        "set:",
    ),
    (
        "kalookie",
        OPEN,
        "A meld 9h Th 5c",
        "not-a-meld",
        "9h Th 5c",
        "9h Th 5c is not a meld: a set is all of one rank, and a run is all of one suit.",
        "set:",
    ),
    (
        "kalookie",
        OPEN,
        "A meld Qs Ks JK=A 2s",
        "not-a-meld",
        "Qs Ks JK 2s",
        "Qs Ks JK 2s is not a meld: in a run the ace is only high.",
        "run:",
    ),
    (
        "kalookie",
        OPEN,
        "A meld Th 9h JK",
        "ambiguous",
        "9h Th JK",
        '9h Th JK can be read in more than one way: "meld JK=8h 9h Th" or "meld 9h Th JK=Jh". Say which you mean.',
        "ambiguous:",
    ),
    (
        "kalookie",
        TABLE,
        "A layoff 9h on 1",
        "does-not-fit",
        "9h",
        "9h does not fit 4h 5h 6h: the cards of a run must follow in unbroken order.",
        "run:",
    ),
    ("kalookie", TABLE, "A layoff 2s", "fits-nowhere", "2s", "2s fits no meld that you may play on.", "fits-nowhere:"),
    ("kalookie", TABLE, "A layoff 7h on 3", "no-such-meld", "", "There is no meld 3 on the table.", "no-such-meld:"),
    (
        "kalookie",
        TABLE,
        "A swap 7h on 2",
        "no-wild-freed",
        "7h",
        "7h does not free a wild card from 8c 8d JK=8.",
        "no-wild-freed:",
    ),
    (
        "rummikub",
        TILES,
        "A meld JK 9r 10r",
        "opening",
        "JK 9r 10r",
        "JK, 9 red, 10 red is worth 27; you need 30 to open.",
        "worth:",
    ),
    (
        "rummikub",
        {**TILES, "table": "4k 5k 6k", "opened": ["A"]},
        "A rearrange 5k 6k 7k",
        "cards-left-out",
        "4k",
        "Every card lifted from the table must go back, and 4 black did not.",
        "cards-left-out:",
    ),
    (
        "rummikub",
        {**TILES, "stock": ""},
        "A draw stock",
        "too-few-cards",
        "",
        "The stock has no cards, so you cannot take a card.",
        "too-few-cards:",
    ),
    (
        "conquian",
        {"hands": {"A": "7h 2c", "B": "3d"}, "table": {"B": "4h 5h 6h"}, "discard": "3h", "turn": "A"},
        "A layoff 3h on 1",
        "not-your-meld",
        "4h 5h 6h",
        "You may not play on meld 1, 4h 5h 6h.",
        "layoff:",
    ),
    (
        "rummy",
        {"hands": {"A": "4c 4d 4h 9s", "B": "3d"}, "turn": "A", "drawn": "9s"},
        "A meld 4c 4d 4h",
        "stranded",
        "9s",
        "You would hold 9s with no way to end your turn.",
        "stranded:",
    ),
    (
        "gin",
        {"hands": {"A": "4c 4d 4h 9s 2c Kd", "B": "3d"}, "turn": "A", "drawn": "stock"},
        "A knock Kd",
        "knock-limit",
        "2c 9s",
        "Your deadwood, 2c 9s, counts 11; you need 10 or less to knock.",
        "knock-limit:",
    ),
]


@pytest.mark.parametrize(("name", "deal", "move", "rule", "cards", "message", "line"), REFUSED)
def test_refusal(name, deal, move, rule, cards, message, line):
    game = position(name, **deal)
    refused = refusal(game, move)
    assert (refused.rule, " ".join(refused.cards), refused.message) == (rule, cards, message)
    file, number = refused.source.split(":")
    assert line in dict(game.variant.sources)[file].split("\n")[int(number) - 1]


def test_a_refusal_carries_its_values_as_data():
    assert refusal(position("kalookie", **OPEN), "A meld 9h Th JK").arguments == {
        "new_melds": "9h Th JK",
        "value(new_melds)": "29",
        "opening_minimum": "40",
    }


def test_a_variant_may_reword_the_referees_own_refusals():
    game = position('extends: kalookie\nrefusals:\n  not-your-turn: "{turn} ist am Zug."', **OPEN)
    assert refusal(game, "B draw stock").message == "A ist am Zug."


def test_a_players_name_is_not_read_as_a_template():
    game = position("gin", ["{turn}", "B"], hands={"{turn}": "2c", "B": "3c"}, turn="{turn}")
    assert refusal(game, "B draw stock").message == "It is {turn}'s turn."


def test_every_refusal_that_the_engine_raises_has_a_wording():
    source = "".join(file.read_text() for file in Path(referee.__file__).parent.glob("[eg]*/**/*.py"))
    raised = re.findall(r'(?:refuse|forbid)\(\s*play,\s*"([a-z-]+)"', source)
    assert {*raised, STALE} == set(REFUSALS) == set(CATALOGUE.load("gin").refusals)


def test_a_penalty_is_listed_and_the_move_stands():
    game = position(
        "indian-points", "ABC", hands={"A": "2c 5d 9h", "B": "3c", "C": "4c"}, indicator="Kd", turn="A", drawn="stock"
    )
    assert not any(move.steps[0].shows for move in game.moves("A").moves)
    (irregularity,) = play(game, "A declare 9h").irregularities
    assert (irregularity.breach.rule, irregularity.player) == ("wrong-declaration", "A")
    assert game.to_act == ("B",)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("", "The move is empty"),
        ("discard", "needs a card"),
        ("discard 7x", '"7x" is not a card'),
        ("discard ?", "must be named"),
        ("layoff 7h on", "the number of one meld"),
        ("layoff 7h on two", "not the number of a meld"),
        ("meld 5h JK=JK 7h", "cannot stand for JK"),
        ("7h", "does not start with a step"),
        ("pass;" * 101, "limit of 100 steps"),
        ("meld " + "7h " * 4000, "limit of 10,000 characters"),
    ],
)
def test_unreadable_is_an_error_and_not_a_refusal(move, cause):
    with pytest.raises(referee.NotationError, match=cause):
        position("kalookie", **OPEN).play("A", move)
