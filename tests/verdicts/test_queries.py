"""What a director types gets the right answer, or a doubt said aloud."""

import json
import shlex

import pytest

import referee
from referee.cli.main import main
from referee.engine.judging import judge
from referee.engine.model.queries import QUERIES
from tests.tables import CATALOGUE, play, position

KNOCKER, DEFENDER = "3c 4c 5c 9d 9h 9s Jh Qh Kh 4d", "2c Ac 6s 7s 8s Td Tc 5h 2d Ks"
KNOCK = f"'A: {KNOCKER}' 'B: {DEFENDER}' --finisher A"
GIN = f"'A: 3c 4c 5c 9d 9h 9s Th Jh Qh Kh' 'B: {DEFENDER}' --finisher A"
RAGS = "2h 5h 9h Kh 3c 6c Tc 4d 8d Qd 2s 7s Js"
DECLARED = "2h 3h 4h 5c 6c 7d 9s 9d 9h Js Qs Ks As"
OKEY = "'A: 1r 2r 3r 4b 5b 6b 7k 8k 9k 9o 10o 11o 12o 13o' B:14 --finisher A --indicator 1k"
ONE_CANASTA = "canasta 'discard 8c' --hand 8c --drawn stock --melds 'Kc Kc Kd Kd Kh Kh Ks'"
AS_THEY_LIE = "--melds 'A: 2c 3c 4c 5c / 9d 9h 9s / Jh Qh Kh' --melds 'B: 6s 7s 8s' --laid-off 'B: 2c on 1'"
CONCEALED = "--melds 'A: Kc Kc Kd Kd Kh Kh Ks | 9c 9d 9h 9s' --melds 'B: 8c 8d 8h'"
LOW_TONK = "'B: Ah 2h 4d 5c 6c'"
RACK = "rummikub-tournament A: 'B: 10r 11r 12r' --unopened B"
OPENING = "--hand '7h 7d 7c 3s 4s 5s 6s 2c' --drawn stock"


def verdict_on(capsys, line):
    status = main([*shlex.split(line), "--json"])
    verdict = json.loads(capsys.readouterr().out)
    assert status == (not verdict["legal"])
    return verdict


def outcome(verdict):
    """The rule that refuses the move, or else each player's points."""
    deal = verdict["deals"][-1]
    return (
        verdict["refusal"]["rule"] if verdict["refusal"] else list((deal["points"] or deal["points_so_far"]).values())
    )


TYPED = [
    (f"score gin {KNOCK}", [33, 0], ""),
    (f"score gin {GIN}", [65, 0], ""),
    (f"score gin {GIN.replace('Kh', 'Kh 9c')}", [71, 0], ""),
    (f"score gin A: 'B: {DEFENDER}'", [65, 0], ""),
    (f"score gin {KNOCK.replace('er A', 'er B')}", "knock-limit", ""),
    (f"score gin 'A: 4d Jh Qh Kh' 'B: {DEFENDER}' --finisher A --melds 'A: 3c 4c 5c | 9d 9h 9s'", "knock-limit", ""),
    (f"score gin 'A: 4d' 'B: {DEFENDER}' --finisher A --melds 'A: 3c 4c 5c | 9d 9h 9s | Jh Qh Kh'", [33, 0], ""),
    (f"score gin {KNOCK} --shown 'B: 6s 7s 8s'", [36, 0], ""),
    (f"score gin {KNOCK.replace('4d', '4d Kd')}", [33, 0], "assumed-discard"),
    (f"score gin {KNOCK.replace('4d', '4d Kd')} --thrown 4d", [27, 0], ""),
    (f"score gin {KNOCK.replace(' 4d', '')}", [65, 0], "hand-size"),
    (f"score gin {KNOCK.replace(' Ks', '')}", [23, 0], "hand-size"),
    (f"score gin 'A: {KNOCKER}' 'B: {DEFENDER}'", [0, 0], "assumed-blocked"),
    (f"score gin 'A: {KNOCKER}' 'B: {DEFENDER}' --ending blocked", [0, 0], "no-such-ending"),
    (f"score gin {KNOCK} --total A:60", [33, 0], ""),
    (f"score gin {KNOCK} --total A:80", [33, 0], "assumed-history"),
    (f"score gin {KNOCK} --total A:80 --set 'A: deals_won=2'", [33, 0], "assumed-history"),
    (f"score gin {KNOCK} --total A:80 --set 'A: deals_won=2' --set 'B: deals_won=1'", [33, 0], ""),
    (f"score gin {KNOCK} --thrown Ks", [33, 0], "thrown-elsewhere"),
    (f"score gin A:4d 'B: Ac Td Tc 5h 2d Ks' --finisher A {AS_THEY_LIE}", [34, 0], ""),
    ("score romme A: 'B: JK Ah Qd 4s' --unopened A", [0, 90], ""),
    ("score romme 'A: 2c 3c 4c 5d 5h 5s 9h Th Jh Qh Kc Kd Ks 7d' 'B: JK Ah Qd 4s' --finisher A", [0, 90], ""),
    ("score kalookie-51 A: 'B: Ks Ad 7c JK' --unopened A", [0, 78], ""),
    (f"score canasta A: 'B: Ac Qs' 'C: Qc 4d' 'D: 4s 4h' {CONCEALED} --unopened A", [795, -10, 795, -10], ""),
    ("score rummy A: 'B: 7h' 'C: Kd' --finisher B", [0, 10, 0], "also-empty"),
    ("score tonk 'A: 2c' 'B: Ah 2h 4d' 'C: As' --finisher A", [2, -1, -1], "assumed-ending"),
    (f"score tonk 'A: Kc Qd Jh Ts 9c' {LOW_TONK} --finisher A --turns 0", [-2, 2], "deal-was-over"),
    (f"score tonk 'A: Kc Qd Jh Ts 8c' {LOW_TONK} --finisher A --ending dealt", [0, 0], "not-so-ended"),
    ("score conquian A: 'B: Kh Kd' --melds 'A: As 2s 3s 4s | 5d 5h 5c | Jc Qc Kc'", [1, -1], "not-so-ended"),
    ("score conquian A: 'B: Kh Kd' --deal 3", [1, -1], "assumed-no-totals"),
    ("score contract-rummy A: 'B: Ah' 'C: 4h' --deal 8 --total A:5", [0, 15, 4], "no-such-deal"),
    ("score rummikub-tournament A: 'B: 1r 2b' --melds 'A: 10r 11r 12r'", [100, -100], "assumed-unopened"),
    ("score rummikub-tournament A: 'B: 1r 2b 3k 4o 5r 6b 7k 8o 9r 10b 11k 12o 13r 1b'", [92, -92], "assumed-opened"),
    ("score three-thirteen 'A: 9h 9c 3d' 'B: 3c Kd 8s' --finisher A", [0, 21], ""),
    ("dispute rummikub 'layoff 9b on 1' --hand '9b 1k 3r' --table '4-8 blue'", "open-first", "assumed-unopened"),
    (f"dispute gin 'draw discard' --hand '{KNOCKER}'", "too-few-cards", "assumed-no-discards"),
    ("dispute rummy 'discard 4c' --hand '4c 5c' --drawn stock --total 'Player 3: 0' --players 3", [0, 0, 0], ""),
    (f"score gin {KNOCK} --total B:120 --set deals_won=1", [33, 0], "match-was-over"),
    (f"score oklahoma-gin {KNOCK}", [33, 0], "finish-needs-upcard"),
    (f"score oklahoma-gin {GIN}", [65, 0], ""),
    (f"score oklahoma-gin {KNOCK} --upcard 3d", "knock-limit", ""),
    (f"score patient-gin {KNOCK}", [33, 0], "finish-needs-turns"),
    (f"score patient-gin {KNOCK} --turns 2", "three-turns-first", ""),
    (f"score indian-points 'A: {RAGS}' B:13 --finisher A --indicator 7c", [80, 0], ""),
    (f"score indian-points 'A: {RAGS}' B:13 C:13 --finisher A --indicator 7c", [80, 0, 0], ""),
    (f"score indian-points 'A: {DECLARED}' 'B: {RAGS}' C: --left C:20 --finisher A --indicator 7c", [0, 79, 20], ""),
    (f"score indian-points 'A: {DECLARED}' 'B: {RAGS}' --finisher A --indicator 7c --turns 0", [0, 39], ""),
    (f"score indian-points 'A: {RAGS}' B: --left B:40 --indicator 7c", [0, 40], ""),
    (f"score okey {OKEY}", [0, -2], "assumed-plain-discard"),
    (f"score okey {OKEY} --thrown 2k", [0, -4], ""),
    (f"score {RACK}", [100, -100], "assumed-variable"),
    (f"score {RACK} --set 'B: could_open=yes'", [200, -200], ""),
    (f"score {RACK.replace('10r', '1k')}", [100, -100], ""),
    ("score rummy 'A: 3h 4h 5h 9c' 'B: Kd' --finisher A", [10, 0], ""),
    ("score rummy 'A: 3h 4h 9c' 'B: Kd' --finisher A", [10, 0], "not-gone-out"),
    ("score rummy A: 'B: 2c 3c 4d 5d 6h 7h 8s 9s Tc Jc Qd'", [74, 0], "hand-size"),
    ("score romme 'A: Th Jh Qh Kh 2c' 'B: 5d' --finisher A", [0, 5], ""),
    ("score romme 'A: Th Jh Qh Kh 2c' 'B: 5d' --finisher A --unopened A", [0, 10], ""),
    ("score tonk 'A: 3h 4h 9c' 'B: Kd' --finisher A", [-2, 2], ""),
    ("score tonk 'A: 3h' 'B: Kd' --ending dropped", [2, -2], "assumed-finisher"),
    ("score carousel 'A: 9c' 'B: Kd' --finisher A", "knock-limit", ""),
    ("score rummy-500 A: 'B: Kd'", [0, -10], "melds-not-given"),
    ("score rummy-500 A: 'B: Kd' --melds 'A: 3h 4h 5h 6h' --laid-off 'B: 6h on 1'", [12, -4], ""),
    ("score canasta A: 'B: 4c' --melds 'A: Kc Kc Kd Kd Kh Kh Ks'", [670, -5], "could-not-go-out"),
    ("score kalookie A: 'B: 4c' 'C: 5c' --total B:151", [0, 4, 5], "player-was-out"),
    ("score three-thirteen 'A: 2c 3c 4c' 'B: 4d 9h Ks' --finisher A --deal 1", [0, 23], ""),
    ("score vatikan A: --players 3 --option score_cards=yes", [2, 0, 0], "assumed-hand"),
    (f"dispute gin 'discard Kd; knock' --hand '{KNOCKER} Kd' --drawn stock --opponent '{DEFENDER}'", [33, 0], ""),
    (f"dispute gin 'knock Kd' --hand '{KNOCKER} Kd'", "not-now", "assumed-no-draw"),
    (f"dispute gin 'discard 4d' --hand '{KNOCKER}'", "not-now", ""),
    ("dispute gin 'discard Kd' --hand Kd --drawn Kd", "no-throwing-back", ""),
    (f"dispute gin pass --hand '{KNOCKER}'", "not-now", "assumed-turns"),
    (f"dispute gin pass --hand '{KNOCKER}' --turns 0", [0, 0], ""),
    (f"dispute gin 'draw stock' --hand '{KNOCKER}' --stock 'Kd ...' --turns 0", "not-now", ""),
    (f"dispute gin 'draw stock' --hand '{KNOCKER}' --stock 'Kd ...' --turns 0 --stage both-passed", [0, 0], ""),
    (f"dispute gin 'draw discard' --hand '{KNOCKER}' --stock 2 --discard Kd", [0, 0], "deal-was-over"),
    (f"dispute gin-tournament 'discard 4d' --hand '{KNOCKER} Kd' --stock 2 --drawn Kd", "fiftieth-card", ""),
    (f"dispute gin 'discard 4d' --hand '{KNOCKER} Kd' --stock 2 --drawn stock", [0, 0], ""),
    ("dispute gin 'discard 4d' --hand 4d --drawn stock --melds '3c 4c 5c'", [0, 0], "melds-too-early"),
    (f"dispute patient-gin 'knock Kd' --hand '{KNOCKER} Kd' --drawn stock", "three-turns-first", "assumed-more-turns"),
    (
        f"dispute oklahoma-gin 'knock Kd' --hand '{KNOCKER} Kd' --drawn stock --discard 2s",
        "knock-limit",
        "assumed-upcard",
    ),
    (f"dispute {ONE_CANASTA} --opponent '9c 9d'", "canasta-to-go-out", ""),
    (f"dispute {ONE_CANASTA}", [None] * 4, "assumed-players"),
    (f"dispute {ONE_CANASTA} --players 4", [None] * 4, ""),
    ("dispute canasta 'discard 8c' --hand '8c 3d' --drawn stock", [0] * 4, "cannot-be-held"),
    ("dispute canasta 'discard 8c' --hand '8c 9d' --drawn stock --aside 3c", [0] * 4, "only-red-threes-aside"),
    (
        "dispute canasta 'discard 8c' --hand '8c 9d' --drawn stock --melds 'Kc Kd Kh | Kc Kd Ks'",
        [0] * 4,
        "one-meld-a-rank",
    ),
    ("dispute canasta 'meld Ac Ad Ah' --hand 'Ac Ad Ah 5c 6c' --drawn stock", [0] * 4, "assumed-total"),
    ("dispute canasta pass --hand '8c 9d'", "no-idle-turn", "assumed-stock"),
    ("dispute rummy 'discard 8c' --hand '8c 9d' --drawn stock --opponent ''", [0, 0], "deal-was-over"),
    ("dispute indian-points drop --hand 13 --indicator 7c", [40, 0], "assumed-turns"),
    ("dispute indian-points drop --hand 13 --indicator 7c --turns 0 --players 4", [20, 0, 0, 0], ""),
    ("dispute okey show --hand '13o 1b' --indicator 13o", "show-at-the-start", "assumed-turns"),
    ("dispute okey show --hand '13o 1b' --indicator 13o --turns 0", [0, -1], ""),
    (f"dispute contract-rummy 'meld 7h 7d 7c | 3s 4s 5s 6s' {OPENING}", "opening", "assumed-deal"),
    (f"dispute contract-rummy 'meld 7h 7d 7c | 3s 4s 5s 6s' {OPENING} --deal 2", [0, 0, 0], ""),
    ("dispute shanghai buy --hand '7h 7d' --discard 7c", [0, 0, 0], "assumed-variable"),
    (
        "dispute call-the-discard 'call 5s' --hand '5s 6d' --discard 9h --table '9c 9d 9s' --stock '2c 3c ...'",
        [0] * 3,
        "",
    ),
]


@pytest.mark.parametrize(("line", "answer", "queried"), TYPED)
def test_a_typed_position(capsys, line, answer, queried):
    verdict = verdict_on(capsys, line)
    assert (outcome(verdict), " ".join(query["rule"] for query in verdict["queries"])) == (answer, queried)


def test_those_positions_draw_nearly_every_query():
    of_records = {"ruled-differently", "played-differently", "record-changed", "record-edited"}
    drawn = {rule for _, _, queried in TYPED for rule in queried.split()}
    assert QUERIES.keys() - drawn - of_records == {"impossible", "finish-unchecked", "too-much-assumed"}


def judged(text, **record):
    rules = [{"file": name, "text": source} for name, source in CATALOGUE.load_text(text).sources]
    return referee.adjudicate({"rules": rules, **record})


def test_a_finish_that_a_rule_cannot_be_checked_for_is_scored_and_queried():
    text = "extends: gin\nrules:\n  shy: {when: knock, require: top(discard) is not spades, else: Not now.}"
    verdict = judged(text, hands={"A": KNOCKER, "B": DEFENDER}, discard="2s ?", ended="out", finisher="A")
    assert (verdict.position.totals["A"], [query.rule for query in verdict.queries]) == (33, ["finish-unchecked"])


def test_the_readings_that_are_tried_are_bounded():
    names = [f"v{number}" for number in range(60)]
    variables = "".join(f"  {name}: number per player, reset each deal\n" for name in names)
    lines = "".join(f"  {name}: if {name} < 0 then add 1 to {name}\n" for name in names)
    verdict = judged(
        f"extends: rummy\nvariables:\n{variables}scoring:\n{lines}", hands={"A": "", "B": "5c"}, ended="out"
    )
    assert [query.rule for query in verdict.queries] == ["too-much-assumed"]


def test_a_query_comes_first_and_names_its_flag(capsys):
    main(shlex.split(f"score {RACK}"))
    assert capsys.readouterr().out.split("\n")[:3] == [
        "LEGAL under Tournament Rummikub, WITH A QUERY",
        "  QUERY: could_open for B was not given, and was taken to be no. If it is yes, the points are A 200, B -200.",
        '    To settle it, give --set "B: could_open=..."',
    ]


def test_a_missing_upcard_is_named_with_its_flag(capsys):
    assert main(shlex.split(f"dispute oklahoma-gin 'knock Kd' --hand '{KNOCKER} Kd' --drawn stock")) == 2
    assert 'first upcard, so it needs an "upcard". Give it with --upcard CARD.' in capsys.readouterr().err


def test_the_reason_comes_from_the_kind_of_meld_that_came_nearest(capsys):
    line = (
        "dispute canasta 'meld Ks Kh 2d JK' --hand 'Ks Kh 2d JK 5c' --drawn stock --option naturals_outnumber_wilds=yes"
    )
    assert verdict_on(capsys, line)["refusal"]["message"].endswith("it has threes or too many wild cards.")


@pytest.mark.parametrize(
    ("line", "winners"),
    [
        ("score rummy A: B:3", ["A"]),
        ("score rummikub A: B:3 C:2 --deal 3 --set 'A: deals_won=2'", ["A"]),
        (f"score indian-points 'A: {DECLARED}' B:13 C:13 --finisher A --indicator 7c", ["A"]),
        ("score gin A: B:10 --total A:90", ["A"]),
        (f"score gin 'A: {KNOCKER}' B:10 --finisher A --total A:90", []),
        ("score gin A: B:10", []),
        ("score romme A: B:3 --deal 2 --total A:20", []),
        ("score tonk 'A: 5c 6d' B:3 --finisher A", []),
    ],
)
def test_the_winner_is_named_where_an_unnamed_hand_could_not_matter(capsys, line, winners):
    assert verdict_on(capsys, line)["winners"] == winners


def test_points_that_depend_on_an_unnamed_hand_are_unknown_and_the_rest_is_known():
    table = {"A": "Kc Kc Kd Kd Kh Kh Ks | Qc Qc Qd Qd Qh Qh Qs"}
    verdict = referee.adjudicate({"variant": "canasta", "hands": {"A": "", "B": 11}, "table": table, "ended": "out"})
    assert verdict.position.results[0].points == {"A": 1240, "B": None}


def test_a_fault_of_the_referees_own_loses_no_other_record(capsys, tmp_path, monkeypatch):
    record = {"variant": "rummy", "hands": {"A": "2c 5d", "B": 3}, "turn": "A", "drawn": "stock"}
    (tmp_path / "two.json").write_text(json.dumps([{**record, "moves": ["A discard 2c"]}, record]))
    monkeypatch.setattr(judge, "made_quietly", None)
    assert main(["adjudicate", "--json", str(tmp_path / "two.json")]) == 2
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert ("has a bug" in first["error"]["message"], second["legal"]) == (True, True)


@pytest.mark.parametrize(
    ("trigger", "seen"),
    [
        ("{when: discard, if: card is K, do: score -5}", -5),
        ("{when: draw stock, do: score -5}", -5),
        ("{when: draw stock, if: card is K, do: score -5}", None),
        ("{when: card enters hand, if: card is K, do: score -5}", None),
        ("{when: discard, do: score -value(hand)}", None),
    ],
)
def test_points_so_far_are_in_a_view_unless_they_would_betray_a_card(trigger, seen):
    text = f"extends: rummy\ntriggers:\n  fee: {trigger}"
    game = position(text, hands={"A": "2c 5d", "B": "3h"}, stock="Kd ...", turn="A")
    play(game, "A draw stock", "A discard Kd")
    assert game.view("B").points_so_far == {"A": seen, "B": None if seen is None else 0}


@pytest.mark.parametrize(
    "triggers",
    [
        "t: {when: draw stock, if: As in hand of opponent, do: score 5}",
        "t: {when: draw stock, do: 'for opponent, score value(hand)'}",
        "t: {when: discard, if: held, do: score 5}\n  u: {when: draw stock, do: set held to As in hand of opponent}",
    ],
)
def test_neither_a_fact_nor_a_missing_figure_tells_what_a_trigger_saw(triggers):
    text = f"extends: rummy\nvariables: {{held: yes or no}}\nfacts: {{so_far: points}}\ntriggers:\n  {triggers}"
    games = [position(text, hands={"A": "2c 5d", "B": held}, stock="Kd ...", turn="A") for held in ("As", "3h")]
    for game in games:
        play(game, "A draw stock", "A discard Kd")
    assert games[0].view("A") == games[1].view("A")


@pytest.mark.parametrize(
    ("variant", "deal", "rule"),
    [
        ("panguingue", {"table": {"A": "2c 3c 4c | Kc Kc Kd | 6d 6d 6d 6d"}}, "eleven-to-go-out"),
        ("scala-40", {"turns": 0}, "closed-too-soon"),
        ("marriage", {"table": {"A": "2c 3c 4c | 2d 3d 4d | 2h 3h 4h"}}, "a-tiplu"),
        ("marriage", {"table": {"A": "2c 3c 4c | Kc Kd Kh"}, "zones": {"tiplu": "8d"}}, "seen-with-pure-melds"),
    ],
)
def test_a_rule_on_a_typed_position_knows_who_went_out(variant, deal, rule):
    verdict = referee.adjudicate({"variant": variant, "hands": {"A": "", "B": "7s"}, "ended": "out", **deal})
    assert rule in [query.rule for query in verdict.queries]


def test_the_card_thrown_in_going_out_counts():
    deal = {"hands": {"A": "", "B": "9r"}, "indicator": "3k", "ended": "out", "opened": "B", "thrown": "4k"}
    assert referee.adjudicate({"variant": "okey-101", **deal}).position.results[0].points == {"A": -202, "B": 18}


BOOKS = (
    "Kc Kc Kc Kd Kd Kd Kh | Qc Qc Qc Qd Qd Qd Qh | Jc Jc Jc Jd Jd Jd JK | Tc Tc Tc Td Td Td JK | 2c 2c 2c 2d 2d 2d 2h"
)


@pytest.mark.parametrize(("hand", "points"), [("", 3700), ("9c 9d 9h 5d", 3730)])
def test_a_finish_is_taken_to_have_had_the_partners_leave(hand, points):
    deal = {
        "hands": {"A": hand, "B": "4c", "C": "4d", "D": "4h"},
        "table": {"A": BOOKS},
        "ended": "out",
        "finisher": "A",
    }
    verdict = referee.adjudicate({"variant": "hand-and-foot", **deal})
    assert verdict.position.results[0].points["A"] == points - 5
    assert {"could-not-go-out", "not-gone-out"}.isdisjoint(query.rule for query in verdict.queries)


def test_a_first_turn_stays_one_when_more_players_are_tried(capsys, tmp_path):
    (file := tmp_path / "extra.yaml").write_text(
        "extends: romme\ndeal: {cards: '14 if player is starter, otherwise 13', upcards: 0}\n"
        "triggers:\n  no-first-draw: {when: start of deal, do: go to play}\n"
    )
    main(["dispute", str(file), "discard 5h", "--hand", "2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc 2d 5h", "--turns", "0"])
    assert capsys.readouterr().out.splitlines()[0] == "LEGAL under Extra"


def test_a_score_says_who_is_out_of_the_match(capsys):
    hands = ["A: " + DECLARED, "B: " + RAGS, "C: 3h 4h 5h 7c 8c 9c Tc Jd Jh Jc 2d 3d Kd"]
    main(["score", "indian-pool-101", *hands, "--finisher", "A", "--indicator", "7s", "--total", "B: 90"])
    assert "Out of the match: B." in capsys.readouterr().out
