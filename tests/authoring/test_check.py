import json
from pathlib import Path
from textwrap import dedent

from referee import Catalogue
from referee.authoring.checking import check_text
from tests.authoring.conftest import Referee

LATE_DEAD_END = """\
extends: rummy
rules:
  curfew:
    when: draw stock, draw discard
    require: turns < 2 or table_size < 4
    else: It is too late.
"""


def test_the_record_of_a_dead_end_leads_to_it(referee: Referee) -> None:
    Path("late.yaml").write_text(LATE_DEAD_END)
    status, output = referee("check", "late.yaml")
    assert status == 2
    assert output.startswith("late.yaml:3:3: A has no legal move in deal 1 with 4 players")
    record = dedent(output.partition("This record gets there:\n")[2].rpartition("late.yaml has")[0])
    Path("record.yaml").write_text(record + "- A draw stock\n")
    verdict = json.loads(referee("adjudicate", "--json", "record.yaml").output)
    assert (verdict["refusal"]["rule"], verdict["refusal"]["move"]) == ("curfew", record.count("\n- ") + 1)
    assert f"holding {verdict['position']['hands']['A']}." in output


def test_a_breakdown_in_dealing_the_next_deal_is_found_with_its_record(referee: Referee) -> None:
    Path("mine.yaml").write_text("extends: rummy\noptions: {deals: 2}\ndeal: {cards: '7 if total is 0, otherwise 0'}\n")
    message, _, record = referee("check", "mine.yaml").output.partition("This record gets there:\n")
    assert "must be dealt at least one card" in message
    Path("record.yaml").write_text(dedent(record.rpartition("mine.yaml has")[0]))
    assert "must be dealt at least one card" in referee("adjudicate", "record.yaml").output


def test_no_deals_means_no_random_play() -> None:
    assert check_text(Catalogue(), LATE_DEAD_END, "late", deals=0).sound


def test_buys_count_towards_a_contract() -> None:
    def is_sound(buys: int) -> bool:
        return check_text(Catalogue(), f"extends: shanghai\noptions: {{buy_limit: {buys}}}", "mine", deals=0).sound

    assert [is_sound(buys) for buys in range(4)] == [False, False, True, True]


def test_a_hand_that_grows_by_drawing_can_reach_a_large_opening() -> None:
    assert check_text(Catalogue(), "extends: rummikub\nopening: {worth: 250}", "mine", deals=0).sound


def test_a_player_count_that_is_forbidden_needs_no_cards() -> None:
    large = "extends: rummy\noptions: {hand_size: 15}\n"
    small_tables = "rules: {small: {when: setup, require: table_size < 4, else: Too many.}}"
    assert not check_text(Catalogue(), large, "mine", deals=0).sound
    assert check_text(Catalogue(), large + small_tables, "mine", deals=2).sound


def test_a_warning_leaves_a_file_sound(referee: Referee) -> None:
    Path("mine.yaml").write_text("extends: gin\nscoring:\n  undercut: score 0\n")
    status, output = referee("check", "mine.yaml", "--deals", "0")
    assert status == 0
    assert output.startswith('mine.yaml:3:3: warning: Your "undercut" replaces the one at gin.yaml:')


def test_a_bad_target_does_not_keep_the_rest_from_being_checked(referee: Referee) -> None:
    Path("club/old").mkdir(parents=True)
    Path("empty").mkdir()
    Path("club/old/ours.yml").write_text("extends: gin\n")
    status, output = referee("check", "gone.yaml", "empty", "canesta", "club", "tonk", "--deals", "0")
    lines = output.splitlines()
    assert status == 2
    assert lines[0].startswith("gone.yaml:1:1: The file cannot be read")
    assert lines[2] == "empty:1:1: This folder has no variant files, whose names end in .yaml."
    assert lines[3] == 'canesta:1:1: There is no variant "canesta". Did you mean "canasta"?'
    assert [Path(line.partition(" is sound")[0]).name for line in lines[4:]] == ["ours.yml", "tonk.yaml"]
