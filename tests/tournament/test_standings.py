from fractions import Fraction

import pytest

from referee.tournament.orders import Adjust, Enter, Forfeit, Pair, Report, Withdraw
from tests.tournament.desk import Desk


def three_rounds(ranked_by):
    """A and B have two wins, and C and D one. A beat B, and D beat C."""
    desk = Desk("ABCD", "round-robin table=2", ranked_by=ranked_by)
    for first, second in [
        ({"A": 30, "B": 20}, {"C": 10, "D": 15}),
        ({"A": 5, "C": 90}, {"B": 60, "D": 0}),
        ({"A": 25, "D": 20}, {"B": 70, "C": 10}),
    ]:
        desk.seat(first, second)
        desk.score(**first)
        desk.score(**second)
    return desk


@pytest.mark.parametrize(
    ("tie_break", "figures", "order"),
    [
        ("points", [60, 150, 110, 35], "BACD"),
        ("spread", [-70, 110, 20, -60], "BACD"),
        ("head-to-head", [1, -1, -1, 1], "ABDC"),
        ("sonneborn-berger", [3, 2, 2, 1], "ABCD"),
        ("best-game", [30, 70, 90, 20], "BACD"),
    ],
)
def test_each_tie_break(tie_break, figures, order):
    desk = three_rounds(f"wins {tie_break}")
    assert desk.figures(tie_break) == dict(zip("ABCD", figures, strict=True))
    assert desk.order() == list(order)


def test_those_whom_nothing_separates_share_a_rank():
    desk = three_rounds("wins buchholz")
    assert desk.figures("buchholz") == {"A": 4, "B": 4, "C": 5, "D": 5}
    assert desk.ranks() == {"A": 1, "B": 1, "C": 3, "D": 3}


def test_the_order_of_the_tie_breaks_decides():
    assert three_rounds("points wins").order() == list("BCAD")


def test_head_to_head_needs_everyone_level_to_have_met():
    desk = Desk("ABCD", "swiss rounds=2 table=2", ranked_by="head-to-head")
    desk.seat("AB", "CD")
    desk.score(A=1, B=0)
    desk.score(C=1, D=0)
    assert set(desk.figures("head-to-head").values()) == {None}


def test_best_game_goes_on_to_the_next_best():
    desk = Desk("AB", "swiss rounds=1 table=2 games=2", ranked_by="best-game")
    desk.seat("AB")
    desk.score(A=50, B=20)
    desk.score(A=10, B=50)
    assert desk.ranks() == {"B": 1, "A": 2}


def test_a_shared_win_is_divided_and_spread_is_against_the_mean():
    desk = Desk("ABC", "swiss rounds=1")
    desk.seat("ABC")
    desk.score(A=10, B=10, C=3)
    assert desk.figures("wins") == {"A": 0.5, "B": 0.5, "C": 0}
    assert desk.figures("spread") == {"A": 3.5, "B": 3.5, "C": -7}


def test_where_the_lowest_wins_a_forfeit_takes_the_worst_score_of_the_round():
    desk = Desk("ABCDEF", "swiss rounds=1 table=3", variant="kalookie")
    desk.seat("ABC", "DEF")
    desk.send(Forfeit("C"))
    desk.score(A=0, B=30)
    desk.score(D=80, E=5, F=40)
    assert desk.figures("points") == {"A": 0, "B": 30, "C": 80, "D": 80, "E": 5, "F": 40}
    assert desk.order()[:4] == list("AEBF")
    assert desk.figures("spread")["A"] == 30


def test_a_bye_and_a_walkover_win_every_game_against_an_opponent_like_oneself():
    desk = Desk("ABC", "swiss rounds=2 table=2 games=2", ranked_by="wins points buchholz", bye_points=25)
    desk.seat("AB", byes="C")
    desk.send(Forfeit("B"))
    assert desk.now.round().is_finished
    assert desk.figures("wins") == desk.figures("buchholz") == {"A": 2, "B": 0, "C": 2}
    assert desk.figures("points") == {"A": 50, "B": 0, "C": 50}


def test_a_withdrawal_keeps_the_games_played_and_a_late_entrant_starts_from_nothing():
    desk = Desk("AB", "swiss rounds=2 table=2 games=3")
    desk.seat("AB")
    desk.score(A=0, B=40)
    desk.send(Withdraw("B"))
    desk.send(Enter(("C",)))
    assert sorted(desk.send(Pair()).tables[0]) == ["A", "C"]
    assert desk.figures("wins") == {"A": 2, "B": 1, "C": 0}


def test_a_played_game_can_be_forfeited_and_given_back():
    desk = Desk("ABC", "swiss rounds=1")
    desk.seat("ABC")
    desk.score(A=30, B=20, C=10)
    desk.send(Forfeit("A", game=1))
    assert desk.figures("wins") == {"A": 0, "B": 1, "C": 0}
    desk.send(Report({"A": 30, "B": 20, "C": 10}, is_correction=True))
    assert desk.figures("wins") == {"A": 1, "B": 0, "C": 0}


def test_the_standings_follow_a_correction_and_an_adjustment():
    desk = three_rounds("wins points")
    desk.send(Report({"A": 20, "B": 30}, round=1, is_correction=True))
    desk.send(Adjust("C", -100))
    assert desk.figures("wins") == {"A": 1, "B": 3, "C": 1, "D": 1}
    assert desk.order() == list("BADC")


@pytest.mark.parametrize(("carry", "points"), [("none", (7, 10)), ("half", (Fraction(115, 2), 20)), ("all", (108, 30))])
def test_carry_over(carry, points):
    desk = Desk("ABC", "swiss rounds=1", f"knockout cut=2 carry={carry}", ranked_by="points")
    desk.seat("ABC")
    desk.score(A=101, B=20, C=15)
    desk.send(Pair())
    desk.score(A=7, B=10)
    assert desk.figures("points") == {"A": points[0], "B": points[1], "C": 15}
    assert desk.order() == list("BAC" if carry == "none" else "ABC")


def test_in_a_knockout_the_higher_seed_takes_a_tie_unless_they_forfeit():
    desk = Desk("AB", "swiss rounds=1", "knockout", ranked_by="points")
    desk.seat("AB")
    desk.score(A=1, B=2)
    desk.send(Pair())
    desk.score(A=5, B=5)
    assert desk.ranks() == {"B": 1, "A": 2}
    desk.send(Forfeit("B", game=1))
    assert desk.ranks() == {"A": 1, "B": 2}


def test_duplicate_measures_each_seat_against_its_mean():
    desk = Desk("ABCDEF", "swiss rounds=1 table=2", ranked_by="duplicate", same_deals=True)
    desk.seat("AB", "CD", "EF")
    desk.score(A=30, B=0)
    desk.score(C=-10, D=0)
    desk.score(E=10, F=3)
    assert desk.figures("duplicate") == {"A": 20, "C": -20, "E": 0, "B": -1, "D": -1, "F": 2}
