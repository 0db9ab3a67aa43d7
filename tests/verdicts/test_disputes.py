import json

import pytest

import referee
from referee.cli.main import main
from referee.verdicts import typed_positions
from tests.tables import CATALOGUE, position, refusal


def dispute_record(variant, hand, move, table="", opened=False, **seen):
    melds = typed_positions.with_other_melds({}, typed_positions.dispute_seats(variant, 0, None)[1], table)
    typed = typed_positions.TypedPosition(
        hands={"Player": hand}, melds=melds, opened=["Player"] if opened else [], **seen
    )
    return typed_positions.dispute_record(variant, typed, move)


ALTERNATIVES = [
    (
        "gin",
        "2c 3c 4c 5c 7d 7h 7s Js Qs Ks 9d",
        "knock 7d",
        {"drawn": "stock"},
        "knock 9d | 2c 3c 4c 5c | 7d 7h 7s | Js Qs Ks",
    ),
    ("gin", "2c 3c 9c Kd Ks", "knock Kd", {"drawn": "stock"}, False),
    (
        "kalookie",
        "Kc Kd Kh 5s 6s 7s 2d",
        "draw discard; meld Kc Kd Kh",
        {"discard": "8s"},
        "draw discard; meld 5s 6s 7s 8s | Kc Kd Kh",
    ),
    ("kalookie", "Tc Jc Qc 3d 3h 3s 9s", "meld Tc Jc Qc | 3d 3h 3s", {"drawn": "stock"}, False),
    (
        "contract-rummy",
        "5c 5c 5d 5h Jc Jd Js 2c",
        "meld 5c 5c 5d 5h | Jc Jd Js",
        {"drawn": "stock"},
        "meld 5c 5c 5d | Jc Jd Js",
    ),
    ("rummikub", "6r 6k 1o", "rearrange 4b 5b | 7b 8b | 6b 6r 6k", {"table": "4b 5b 6b 7b 8b", "opened": True}, False),
    (
        "rummikub",
        "4r 4k 1o",
        "rearrange 5b 6b 7b | 4b 4r 4k",
        {"table": "4b 5b 6b 7b 8b", "opened": True},
        "rearrange 1 into 4k 4b 4r | 5b 6b 7b 8b",
    ),
]


@pytest.mark.parametrize(("name", "hand", "move", "seen", "legal_one"), ALTERNATIVES)
def test_whether_a_legal_one_existed(name, hand, move, seen, legal_one):
    variant = CATALOGUE.load(name)
    verdict = referee.adjudicate(dispute_record(variant, hand, move, **seen))
    found = verdict.to_json()["alternative"]
    assert (verdict.legal, found["exists"], found["move"]) == (False, bool(legal_one), legal_one or None)
    if legal_one:
        assert referee.adjudicate(dispute_record(variant, hand, legal_one, **seen)).legal


def test_a_search_that_cannot_tell_says_so():
    record = dispute_record(
        CATALOGUE.load("vatikan"), "Kc Kh 2c", "rearrange 7d 8d 9d | Kc Kh JK", table="JK 7d 8d 9d", opened=True
    )
    assert referee.adjudicate(record).alternative.exists is None


def test_the_choice_of_remedy_is_in_the_verdict(capsys):
    flags = ["--hand", "3h 4h 5h Qh 2d Kd", "--drawn", "stock", "--json"]
    assert main(["dispute", "gin-tournament", "knock Kd", *flags, "--opponent", "5c"]) == 0
    choice = json.loads(capsys.readouterr().out)["choice"]
    assert (choice["rule"], choice["chooser"], list(choice["remedies"])) == (
        "knock-limit",
        "Opponent",
        ["play-on-exposed", "accept-the-knock"],
    )
    assert main(["dispute", "gin-tournament", "knock Kd", *flags]) == 2
    assert (
        "counts 12; you need 10 or less to knock. To find the remedy, name the cards of Opponent."
        in capsys.readouterr().err
    )


def test_a_live_game_refuses_what_a_record_remedies():
    game = position("gin-tournament", hands={"A": "3h 4h 5h Qh 2d Kd", "B": "5c"}, turn="A", drawn="stock")
    assert refusal(game, "A knock Kd").rule == "knock-limit"


@pytest.mark.parametrize(
    ("remedy", "words", "outcome"),
    [
        (
            "score -10",
            "The move does not stand and A scores -10.",
            lambda v: v.position.turn == "A" and v.hands["A"] == ("2c", "9d"),
        ),
        (
            "score -10, then let the move stand",
            "The move stands and A scores -10.",
            lambda v: v.position.turn == "B" and v.discard == ("9d",),
        ),
        (
            "move 2 cards from stock to hand",
            "The move does not stand and 2 cards go from the stock to A's hand.",
            lambda v: v.hands["A"] == ("2c", "9d", "?", "?"),
        ),
        (
            "redeal",
            "The move does not stand and the deal is void.",
            lambda v: v.position.results[0].ending == "void" and not v.position.over,
        ),
        (
            "forfeit the match",
            "The move does not stand, A forfeits the match and the deal is void.",
            lambda v: v.position.winners == ("B",),
        ),
    ],
)
def test_each_kind_of_remedy(remedy, words, outcome):
    variant = CATALOGUE.load_text(f"extends: rummy\nremedies:\n  fix:\n    for: no-throwing-back\n    do: {remedy}")
    rules = [{"file": name, "text": text} for name, text in variant.sources]
    verdict = referee.adjudicate(
        {"rules": rules, "hands": {"A": "2c 9d", "B": "5c"}, "turn": "A", "drawn": "9d", "moves": ["A discard 9d"]}
    )
    assert verdict.legal
    assert [(each.breach.rule, each.remedy) for _, each in verdict.irregularities] == [
        ("no-throwing-back", f"fix: {words}")
    ]
    assert outcome(verdict)


@pytest.mark.parametrize(
    ("arguments", "points"),
    [
        (["rummikub", "A: 4k", "B: 2b 7o", "C: JK 1r"], {"A": 32, "B": -5, "C": -27}),
        (["rummikub", "A=4k", "B=2b 7o", "C: JK 1r"], {"A": 32, "B": -5, "C": -27}),
        (["rummikub-tournament", "A:", "B: JK", "C: 1r", "--unopened", "C"], {"A": 150, "B": -50, "C": -100}),
        (["tonk", "A: Ac Ad 2c 2d 3c", "B: Ah 2h 4d", "--finisher", "A", "--ending", "dropped"], {"A": -2, "B": 2}),
        (["canasta", "A:", "B: 4c", "--melds", "A: Kc Kc Kd Kd Kh Kh Ks", "--aside", "B: 3h"], {"A": 670, "B": -105}),
        (["three-thirteen", "A:", "B: 4c 5c 7h Kd Ks 2h As", "--deal", "5"], {"A": 0, "B": 12}),
    ],
)
def test_score(capsys, arguments, points):
    assert main(["score", *arguments, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["deals"][0]["points"] == points


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["score", "rummikub", "Ann", "Bob: 5r"], '"Ann" should be like "Ann: 5r JK"'),
        (["score", "rummikub", "Ann:", "Bob: 5 green"], '"green" is not a colour'),
        (["score", "okey", "Ann:", "Bob: 5r"], 'needs an "indicator"'),
        (["dispute", "gin", "draw stock", "--hand", "2c"], "The next card of the stock is not named"),
    ],
)
def test_bad_input(capsys, arguments, cause):
    assert main(arguments) == 2
    assert cause in capsys.readouterr().err


def said(capsys, *arguments):
    main(arguments)
    return capsys.readouterr().out


def test_a_rearrangement_is_sought_with_the_cards_that_were_tried(capsys):
    table = ("--hand", "7k 1k", "--opened", "--table", "4k 5k 6k")
    output = said(capsys, "dispute", "rummikub", "rearrange 1 into 1k 4k 5k 6k", *table)
    assert 'No legal "rearrange" existed with 1 black from the hand.' in output


def test_no_rearrangement_is_ruled_out_by_a_rule_that_another_layout_might_meet():
    text = "extends: rummikub\nrules:\n  few: {when: rearrange, require: count(old_melds) < 2, else: Too many.}\n"
    variant, table = CATALOGUE.load_text(text), "4k 5k 6k | 7r 7b 7o | 1k 2k 3k"
    record = dispute_record(variant, "7k 1o", "rearrange 1 3 into 1k 2k 3k 4k 5k 6k 7k", table=table, opened=True)
    verdict = referee.adjudicate(record)
    assert verdict.refusal.rule == "few"
    assert verdict.alternative.exists is not False


def test_a_buy_is_judged_out_of_turn(capsys):
    buy = ("dispute", "contract-rummy", "buy", "--hand", "7h 7d 2c", "--discard", "7c", "--option", "buy_limit=2")
    assert said(capsys, *buy).startswith("LEGAL")
    assert said(capsys, *buy, "--set", "buys=2").startswith("REFUSED")


def test_a_refusal_is_read_out_with_the_deals_own_number(capsys):
    meld = ("meld 7h 7d 7c", "--hand", "7h 7d 7c 2c", "--drawn", "stock", "--deal", "3")
    assert "Deal 3, move 1:" in said(capsys, "dispute", "contract-rummy", *meld)


@pytest.mark.parametrize(
    ("flags", "points"), [((), -10), (("--set", "Ann: buys=1"), 0), (("--set", "Bob: buys=1"), -10)]
)
def test_a_score_can_be_given_its_variables(capsys, tmp_path, flags, points):
    file = tmp_path / "thrift.yaml"
    file.write_text("extends: contract-rummy\nscoring:\n  thrift: if won and buys is 0 then score -10\n")
    output = said(capsys, "score", str(file), "Ann:", "Bob: 5d", "Cy: 3s", "--json", *flags)
    assert json.loads(output)["deals"][0]["points"]["Ann"] == points
