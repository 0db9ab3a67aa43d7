import json
import re
from itertools import repeat
from pathlib import Path

import pytest

from tests.authoring.conftest import Referee


def verdict(referee: Referee) -> dict:
    return json.loads(referee("adjudicate", "--json", "game.yaml").output)


@pytest.mark.parametrize("variant", ["rummy", "indian-points", "vatikan", "conquian", "contract-rummy"])
def test_a_match_is_played_to_its_end_by_numbers_and_its_record_agrees(variant: str, referee: Referee) -> None:
    short = ["--option", "deal_limit=1", "--option", "turn_limit=24"]
    status, output = referee("play", variant, *short, "--seed", "1", "--save", "game.yaml", typed=repeat("1"))
    judged = verdict(referee)
    assert (status, judged["legal"], judged["over"]) == (0, True, True)
    totals = ", ".join(f"{player} {total}" for player, total in judged["totals"].items())
    assert f"The match is over: {totals}." in output


def test_slips_are_explained_and_cost_nothing(referee: Referee) -> None:
    typed = ["99", "discard 1x", "end", "", "hint", "draw stock"]
    output = referee("play", "rummy", "--seed", "1", "--save", "game.yaml", typed=typed).output
    assert "The moves are numbered 1 to 2." in output
    assert '"1x" is not a card.' in output
    assert re.search(r'Refused: There is no "end" in this game.\n  Rule: no-such-step \(\w+.yaml:\d+\)', output)
    assert re.search(r"A bot would play (1: draw stock|2: draw discard)", output)
    assert len(verdict(referee)["position"]["hands"]["Player"].split()) == 11


def test_the_same_seed_gives_the_same_game(referee: Referee) -> None:
    first, again, other = (referee("play", "gin", "--seed", seed, typed=["1"] * 6).output for seed in "aab")
    assert first == again
    assert first.partition("\n")[2] != other.partition("\n")[2]


def test_a_bots_cards_are_not_shown(referee: Referee) -> None:
    output = referee("play", "rummy", "--seed", "2", "--save", "game.yaml", typed=["draw stock", "1"]).output
    hands = verdict(referee)["position"]["hands"]
    shown = set(re.findall(r"\w+", output))
    taken = re.findall(r"Player: discard (\w+)\nBot 1: draw discard", output)
    assert set(hands["Player"].split()) <= shown
    assert set(hands["Bot 1"].split()) & shown <= set(taken)


def test_cards_are_coloured_and_an_authors_words_are_not(referee: Referee, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    Path("mine.yaml").write_text('extends: rummy\nname: "[/red] :smile: \\e[2J"\n')
    output = referee("play", "mine.yaml", "--seed", "1").output
    assert re.search(r"\x1b\[1;31m\wh\x1b\[0m", output)
    assert "[/red] :smile: \ufffd[2J" in output


def test_a_record_is_never_saved_over_a_file(referee: Referee) -> None:
    Path("game.yaml").write_text("precious")
    status, output = referee("play", "gin", "--save", "game.yaml")
    assert (status, output) == (2, "game.yaml:1:1: The record cannot be saved here: File exists.\n")
    assert Path("game.yaml").read_text() == "precious"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["gin", "--players", "3"], "Gin rummy is for 2 players, not 3."),
        (["contract-rummy", "--deal", "9"], "There is no contract 9"),
        (["gin", "--option", "targt=5"], 'Did you mean "target"?'),
    ],
)
def test_a_game_that_cannot_start_says_why(arguments: list[str], message: str, referee: Referee) -> None:
    status, output = referee("play", *arguments)
    assert status == 2
    assert message in output
