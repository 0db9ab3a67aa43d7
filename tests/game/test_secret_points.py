"""Points that were scored on hidden cards cannot be read off a fact, a sheet, a refusal or a dry run."""

import pytest

from referee import Game, VariantError
from tests.tables import CATALOGUE

FINE = "rules:\n  dear: {when: discard, require: card is not 7d, else: That costs., penalty: EFFECT}\n"
CHARGE = "rules:\ntriggers:\n  dear: {when: discard, if: card is 7d, do: EFFECT}\n"
EFFECTS = ["score 0 - value(hand)", "pay value(hand) to next", "for next, score value(hand of previous)"]
ON_SHOW = "facts:\n  charged: points\nsheets:\n  running: points\n"


def after(discard, scoring, effect, rule="", more=""):
    """Two games in which A, whose hands are of different worth, has discarded."""
    lines = scoring.replace("EFFECT", f'"{effect}"').replace("rules:\n", f"rules:\n  {rule}\n")
    variant = CATALOGUE.load_text(f"extends: rummy\n{lines}{more}")
    deals = [{"hands": {"A": f"7d 7c {hand}", "B": "3h 4h 5h 9c 9s"}} for hand in ("Kc Qd 3s", "As Ad Ac")]
    games = [Game(variant, ["A", "B"], seed=1, deals=[{**deal, "turn": "A", "drawn": "stock"}]) for deal in deals]
    assert all(game.play("A", f"discard {discard}").accepted for game in games)
    return games


@pytest.mark.parametrize("scoring", [FINE, CHARGE])
@pytest.mark.parametrize("effect", EFFECTS)
def test_no_view_but_its_holders_shows_what_a_hand_has_cost(scoring, effect):
    first, second = after("7d", scoring, effect, more=ON_SHOW)
    assert (first.view("B"), first.view()) == (second.view("B"), second.view())


def test_a_player_knows_what_their_own_hand_has_cost_and_all_do_until_a_penalty_rests_on_it():
    fined, _ = after("7d", FINE, "score 0 - value(hand)", more=ON_SHOW)
    assert [fined.view(each).sheets["running"] for each in "AB"] == [{"A": -30, "B": 0}, {"A": None, "B": 0}]
    spared, _ = after("7c", FINE, "score 0 - value(hand)", more=ON_SHOW)
    assert spared.view("B").sheets["running"] == {"A": 0, "B": 0}


@pytest.mark.parametrize("scoring", [FINE, CHARGE])
def test_a_rule_is_blamed_for_reading_what_another_players_hand_has_paid(scoring):
    rule = "rich: {when: draw discard, require: points < 20, else: Not so.}"
    for game in after("7d", scoring, "pay value(hand) to next", rule):
        with pytest.raises(VariantError, match='The rule "rich" depends on a card that the player cannot see'):
            game.check("B", "draw discard")


@pytest.mark.parametrize("scoring", [FINE + "triggers:\n", CHARGE])
def test_a_dry_run_does_not_tell_what_a_trigger_makes_of_them(scoring):
    trigger = "  pity: {when: meld, if: points of previous < -20, do: end the turn}\n"
    games = after("7d", scoring, "score 0 - value(hand)", more=trigger)
    first, second = (game.check("B", "draw discard; meld 3h 4h 5h; discard 9c") for game in games)
    assert first == second
    assert all(game.play("B", "draw discard; meld 3h 4h 5h").accepted for game in games)
    assert [game.to_act for game in games] == [("A",), ("B",)]
