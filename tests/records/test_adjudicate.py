import json
import random

import pytest
import yaml

import referee
from referee.cli.main import main
from referee.records.writing import as_yaml
from tests.tables import CATALOGUE, random_moves

KNOCK = """\
id: table-4
variant: gin
totals: {A: 60, B: 40}
hands:
  A: 3h 4h 5h 9c 9d 9s Jc Qc Kc 7d
  B: 2s 3s 4s Qd Qh Qs 6h Tc 5d 2c
discard: 8d 2d
stock: Kd ...
turn: A
moves:
  - A draw stock
  - A knock Kd | 3h 4h 5h | 9c 9d 9s | Jc Qc Kc
"""
REFUSED = KNOCK.replace("| Jc Qc Kc", "")


@pytest.fixture
def judge(tmp_path, capsys):
    def run(text, *flags):
        (tmp_path / "r.yaml").write_text(text, encoding="utf-8")
        status = main(["adjudicate", *flags, str(tmp_path / "r.yaml")])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()] if "--json" in flags else out + err

    return run


def test_the_json_verdict(judge):
    status, (verdict,) = judge(KNOCK, "--json")
    assert status == 0
    assert [verdict[key] for key in ("id", "legal", "refusal", "over", "winners")] == ["table-4", True, None, False, []]
    assert (verdict["deals"][0]["points"], verdict["totals"]) == ({"A": 0, "B": 25}, {"A": 60, "B": 65})
    assert [(line["name"], line["points"]) for line in verdict["deals"][0]["lines"]] == [("undercut", 25)]
    assert [verdict["position"][key] for key in ("turn", "discard", "stock")] == [None, "8d 2d", 29]


def test_the_readable_verdict(judge):
    status, out = judge(REFUSED)
    assert status == 1
    assert "table-4: REFUSED under Gin rummy\n  Deal 1, move 2: A knock Kd | 3h 4h 5h | 9c 9d 9s\n" in out
    assert (
        "Your deadwood, Jc Qc Kc 7d, counts 37; you need 10 or less to knock.\n    Rule: knock-limit (gin.yaml:" in out
    )


def test_a_bad_record_does_not_stop_the_next_and_the_worst_status_wins(judge):
    status, verdicts = judge(f"{REFUSED}---\nid: 7\nvariant: [\n---\nid: 8\nvariant: gim\n---\n{KNOCK}", "--json")
    assert status == 2
    assert [(verdict["id"], verdict.get("legal")) for verdict in verdicts] == [
        ("table-4", False),
        (None, None),
        (8, None),
        ("table-4", True),
    ]
    assert verdicts[2]["error"]["line"] == 18


def test_json_lines_and_json_with_tabs(judge):
    record = yaml.safe_load(KNOCK)
    assert [v.get("legal") for v in judge(f"{json.dumps(record)}\n{{oops\n\n{json.dumps(record)}\n", "--json")[1]] == [
        True,
        None,
        True,
    ]
    assert judge(json.dumps([record, record], indent="\t"), "--json")[0] == 0


BAD = [
    ("turn: A", "trun: A", '9:1: A record has no key "trun". Did you mean "turn"?'),
    ("turn: A", "turn: C", '9:7: "C" is not a player; they are A and B.'),
    ("variant: gin", "variant: gim", '2:10: There is no variant "gim".'),
    ("variant: gin", "variant: base", '"base" is only there to be extended'),
    (
        "variant: gin",
        "variant: gin\noptions: {knock_limt: 5}",
        '3:11: There is no option "knock_limt" to set. Did you mean "knock_limit"?',
    ),
    (
        "variant: gin",
        "variant: gin\noptions: {knock_limit: 500}",
        '3:24: The option "knock_limit" is from 0 to 100, not 500.',
    ),
    ("variant: gin", "variant: gin\nvariables: {buys: {A: 1}}", '3:13: This game has no variable "buys".'),
    ("Qd Qh", "Qd Qx", '6:18: "qx" is not a card.'),
    ("Tc 5d", "Tc 7d", "6:30: 7d is named twice, and the pack has only 1."),
    ("stock: Kd ...", "stock: ... Kd", '8:8: "..." may stand only at the end'),
    ("stock: Kd ...", "stock: ...", "11:5: The next card of the stock is not named."),
    ("A draw stock", "draw stock", '11:5: "draw stock" should start with a player: A or B.'),
    ("A: 60", "A: sixty", '3:13: A total should be a whole number, not "sixty".'),
    ("turn: A", "drawn: Kd", '9:8: "drawn" describes a position in mid-deal, which needs "turn".'),
    ("turn: A", "turn: A\ndrawn: 6s", "10:8: A has drawn 6s, so the hand must hold it."),
    ("turn: A", "ended: out", "9:8: Going out leaves one empty hand, not 0. Otherwise name the finisher."),
    ("turn: A\n", "", "7:10: The discard pile has 2 cards, and a fresh deal gives it 1."),
    ("turn: A", "turn: A\nindicator: 6s", "10:12: This game has no indicator."),
    ("  B: 2s", "  C: 1\n  B: 2s", "Gin rummy is for 2 players, not 3."),
]


@pytest.mark.parametrize(("old", "new", "message"), BAD)
def test_a_bad_record_gets_its_cause_and_place(judge, old, new, message):
    status, out = judge(KNOCK.replace(old, new, 1))
    assert status == 2
    assert message in out


def test_a_missing_or_empty_file(judge, capsys):
    assert main(["adjudicate", "no-such-file.yaml"]) == 2
    assert "no-such-file.yaml:1:1: The file cannot be read" in capsys.readouterr().err
    assert "holds no record" in judge("# nothing\n")[1]


def test_a_variant_by_path_from_the_records_folder_or_by_flag(judge, tmp_path):
    (tmp_path / "strict.yaml").write_text("extends: gin\noptions: {knock_limit: 5}\n")
    assert judge(KNOCK.replace("variant: gin", "variant: strict.yaml"))[0] == 1
    assert judge(KNOCK.replace("variant: gin", "variant: strict"), "--variants", str(tmp_path))[0] == 1
    assert judge(KNOCK, "--variant", str(tmp_path / "strict.yaml"))[0] == 1


def test_a_record_given_to_the_api_cannot_name_a_file(tmp_path):
    (tmp_path / "strict.yaml").write_text("extends: gin\n")
    with pytest.raises(referee.VariantError, match="There is no variant"):
        referee.adjudicate({**yaml.safe_load(KNOCK), "variant": str(tmp_path / "strict.yaml")})


def test_names_with_spaces_and_one_that_starts_another():
    record = (
        KNOCK.replace("A:", "Ann Lee:")
        .replace("B:", "Ann:")
        .replace(": A\n", ": ann lee\n")
        .replace("- A ", "- Ann Lee ")
    )
    assert referee.adjudicate(record).position.totals == {"Ann Lee": 60, "Ann": 65}


def test_an_exported_record_keeps_the_rules_that_it_was_played_under(judge, tmp_path):
    file = tmp_path / "club.yaml"
    file.write_text(
        "name: Zoë’s “club” game\nextends: tonk\nscoring:\n  double: multiply points by 2\n", encoding="utf-8"
    )
    game = referee.Game(referee.load_variant(file, {"hand_size": 7}), ["No", "Zoë"], seed=1)
    list(random_moves(game, 1))
    file.unlink()
    assert str(tmp_path) not in json.dumps(game.record())
    for text in (json.dumps(game.record()), as_yaml(game.record())):
        verdict = referee.adjudicate(text)
        assert (verdict.position.totals, verdict.variant.digest) == (game.view().totals, game.variant.digest)
    assert judge(as_yaml(game.record()), "--json", "--variant", "tonk")[1][0]["totals"] != game.view().totals


def test_a_held_move_is_in_the_record():
    game = referee.Game(CATALOGUE.load("contract-rummy"), list("ABC"), seed=1)
    game.play("A", "draw stock")
    assert referee.adjudicate(game.record()).position.to_act == ("B", "C")


def test_a_seed_deals_the_hands():
    verdict = referee.adjudicate({"variant": "gin", "players": ["A", "B"], "seed": "friday"})
    assert verdict.hands["A"] == referee.Game(CATALOGUE.load("gin"), ["A", "B"], seed="friday").view("A").hand


def test_no_mangled_record_gives_a_traceback():
    chance, errors = random.Random(0), 0
    words = [
        *KNOCK.split(" "),
        "{",
        "]",
        "?",
        "...",
        "-1",
        "\n",
        "drawn: Kd\n",
        "table: {A: 3c}\n",
        "9" * 30,
        "JK=",
        "|",
        "at",
        "on",
    ]
    for _ in range(600):
        parts = KNOCK.split(" ")
        parts[chance.randrange(len(parts))] = chance.choice(words)
        try:
            referee.adjudicate(" ".join(parts))
        except referee.RefereeError as error:
            errors += error.place is not None
    assert errors > 300
