"""Disputes and scores from a real table."""

from tests.service.client import codes, failure

KNOCK = {"hand": "3h 4h 5h 9c 9d 9s Jc Qc Kc 7d Kd", "drawn": "stock", "move": "knock Kd"}
DEFENDER = "2s 3s 4s Qd Qh Qs 6h Tc 5d 2c"


def judge(client, variant="gin", **fields):
    return client.call("JudgeDispute", setting={"variant": variant}, **{**KNOCK, **fields}).verdict


def points(verdict):
    return {each.player: each.points for each in verdict.position.results[-1].points}


def test_a_knock_is_scored_line_by_line_once_the_other_hand_is_given(client):
    assert list(judge(client).needs) == ["Opponent"]
    verdict = judge(client, opponents=[DEFENDER])
    assert points(verdict) == {"Player": 0, "Opponent": 25}
    assert [codes(each.cards) for each in verdict.position.results[0].layoffs] == ["6h", "Tc"]
    assert points(judge(client, opponents=[DEFENDER], shown="2s 3s 4s | Qd Qh Qs")) == {"Player": 16, "Opponent": 0}


def test_a_refused_knock_comes_with_a_legal_one_if_there_is_any(client):
    verdict = judge(client, move="knock 3h")
    assert (verdict.refusal.rule, verdict.alternative.exists) == ("knock-limit", True)
    assert judge(client, move=verdict.alternative.move.notation).legal
    none = judge(client, hand="3h 4h 6s 9c 9d 8s Jc Qc Kh 7d Kd").alternative
    assert (none.HasField("exists"), none.exists) == (True, False)


def test_the_opponent_is_offered_the_variants_remedies(client):
    choice = judge(client, "gin-tournament", move="knock 3h", opponents=["2s 3s 4s Qd Qh Qs 6c 6d 6s 2c"]).choice
    assert (choice.player, choice.breach.rule, len(choice.remedies)) == ("Opponent", "knock-limit", 2)


def test_leftover_racks_are_scored(client):
    hands = [{"player": "Ann"}, {"player": "Bob", "cards": "JK 5r"}, {"player": "Cy", "cards": "2b", "unopened": True}]
    setting = {"variant": "rummikub", "options": {"unopened_penalty": "100"}}
    assert points(client.call("ScoreDeal", setting=setting, hands=hands).verdict) == {
        "Ann": 135,
        "Bob": -35,
        "Cy": -100,
    }


def test_what_cannot_be_judged_is_a_bad_request(client):
    code, _, message = failure(judge, client, hand="3z")
    assert (code, '"3z"' in message) == ("INVALID_ARGUMENT", True)
    for hands in ([], [{"player": "Ann"}, {"player": "Ann", "cards": "2b"}]):
        assert failure(client.call, "ScoreDeal", setting={"variant": "rummikub"}, hands=hands)[0] == "INVALID_ARGUMENT"
