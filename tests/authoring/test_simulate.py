import json

import pytest

from referee.authoring.simulation import PlayedDeal, PlayedMatch
from referee.authoring.summaries import summary
from referee.cli.main import main


def simulate(capsys, *arguments):
    assert main(["simulate", *arguments, "--json"]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_the_figures_of_known_deals():
    deals = [
        PlayedDeal(turns, "out", won, 0.5, (0,), (10,)) for turns, won in ((4, True), (6, True), (8, True), (10, False))
    ]
    void = PlayedDeal(22, "void", None, 0, (0, 0), ())
    found = summary([PlayedMatch(tuple(deals), frozenset("ab")), PlayedMatch((void,), frozenset("bc"))])
    assert found["turns"] == {"mean": 10, "median": 8, "least": 4, "most": 22}
    assert found["endings"] == {"out": 0.8, "void": 0.2}
    assert found["first_player_edge"] == {"edge": 0.25, "margin": pytest.approx(0.49)}
    assert found["never_fired"] == ["b"]


def test_a_rule_that_never_bars_a_move_is_named_and_one_that_does_is_not(capsys, tmp_path):
    (tmp_path / "club.yaml").write_text(
        "extends: gin\nrules:\n"
        "  idle: {when: discard, require: count(hand) > 0, else: No.}\n"
        "  busy: {when: discard, require: card is not 7, else: No.}\n"
        "scoring:\n  rare: if points > 1000 then score 1\n"
    )
    (found,) = simulate(capsys, str(tmp_path / "club.yaml"), "--deals", "5", "--jobs", "1")
    assert [name for name in found["never_fired"] if "club" in name] == [
        "rule idle (club.yaml:3)",
        "scoring line rare (club.yaml:6)",
    ]
    assert not any("knock-limit" in name for name in found["never_fired"])


def test_several_processes_give_the_same_report_as_one(capsys):
    reports = [simulate(capsys, "tonk", "--deals", "12", "--jobs", jobs) for jobs in "12"]
    assert reports[0] == reports[1]
    assert reports[0][0]["deals"] == 12


def test_a_comparison_shows_what_a_change_does(capsys):
    straight, plain = simulate(capsys, "straight-gin", "--against", "gin", "--deals", "12", "--jobs", "1")
    assert straight["turns"]["mean"] > plain["turns"]["mean"]
    assert straight["winner_points"]["most"] == 1


def test_a_fault_in_another_process_comes_back_with_its_place(capsys, tmp_path):
    (tmp_path / "bad.yaml").write_text("extends: tonk\nscoring:\n  oops: score 1 / 0\n")
    assert main(["simulate", str(tmp_path / "bad.yaml"), "--jobs", "2"]) == 2
    assert "bad.yaml:3:19: This was 0 in play" in capsys.readouterr().err
