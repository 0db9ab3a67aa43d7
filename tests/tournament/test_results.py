import json
import random

import pytest
from msgspec.structs import replace

import referee
from referee.bots.simple import choose
from referee.tournament.errors import QueryError, TournamentError
from referee.tournament.orders import Enter, Report
from referee.tournament.score_traits import is_zero_sum, lowest_wins
from referee.verdicts.typed_positions import Setting, TypedPosition
from tests.tournament.desk import Desk


def table_of_three(variant="rummikub", **chosen):
    desk = Desk("ABCDE", "swiss rounds=1 games=2", variant=variant, **chosen)
    desk.seat("ABC", "DE")
    return desk


@pytest.mark.parametrize(
    ("name", "lowest", "zero_sum"),
    [("gin", False, False), ("rummikub", False, True), ("canasta", False, False), ("chinchon", True, False)],
)
def test_the_variant_says_how_its_points_run(name, lowest, zero_sum):
    variant = referee.load_variant(name)
    assert (lowest_wins(variant), is_zero_sum(variant)) == (lowest, zero_sum)


def by_racks(racks, **more):
    return Report(deal=TypedPosition(hands=racks, **more))


def test_racks_are_scored_by_the_variant_with_its_options():
    entry = table_of_three(options={"joker_value": 50}).send(by_racks({"b": "", "A": "JK 3 red", "C": "13k"}))
    assert (entry.points, entry.winners) == ({"A": -53, "B": 66, "C": -13}, ("B",))


def test_with_no_empty_rack_the_deal_was_blocked():
    entry = table_of_three().send(by_racks({"A": "2r", "B": "7b", "C": "5k 5o"}))
    assert (entry.points, entry.winners) == ({"A": 13, "B": -5, "C": -8}, ("A",))


def test_a_block_is_queried_where_a_knock_would_look_the_same():
    desk, racks = table_of_three("knock-rummy"), {"A": "7d", "B": "2c 5d Kh", "C": "Qs"}
    with pytest.raises(QueryError, match='Did it end by "knock"'):
        desk.send(by_racks(racks))
    assert desk.send(replace(by_racks(racks), is_confirmed=True)).racks == racks


def test_a_player_who_never_opened_pays_for_it():
    desk = table_of_three(options={"unopened_penalty": 100})
    assert desk.send(by_racks({"A": "", "B": "7b", "C": "5k"}, unopened=["C"])).points["C"] == -100


def test_racks_take_all_that_a_score_does():
    racks = {"A": "3c 4c 5c 9d 9h 9s Jh Qh Kh 4d", "B": "2c Ac 6s 7s 8s Td Tc 5h 2d Ks"}
    desk = Desk("AB", "swiss rounds=1 games=3", variant="gin")
    desk.seat("AB")
    entry = desk.send(by_racks(racks, finisher="a"))
    assert (entry.points, entry.winners) == ({"A": 33, "B": 0}, ("A",))
    assert desk.send(by_racks(racks, finisher="A", shown={"b": "6s 7s 8s"})).points == {"A": 36, "B": 0}
    with pytest.raises(TournamentError, match=r"does not end the deal\. Your deadwood"):
        desk.send(by_racks(racks, finisher="B"))


def test_a_rack_that_could_have_opened_is_queried_until_that_is_said():
    desk, racks = table_of_three("rummikub-tournament"), {"A": "", "B": "7b", "C": "10r 11r 12r"}
    with pytest.raises(QueryError, match="could_open for C"):
        desk.send(by_racks(racks, unopened=["C"]))
    said = [Setting("c", "could_open", "yes")]
    assert desk.send(by_racks(racks, unopened=["C"], settings=said)).points["C"] == -200
    assert desk.send(by_racks({**racks, "C": "1r 11r 12r"}, unopened=["C"])).points["C"] == -100


def test_points_that_do_not_balance_are_queried():
    desk = table_of_three()
    with pytest.raises(QueryError, match=r"add up to \+1,"):
        desk.score(A=31, B=-10, C=-20)
    assert desk.send(Report({"A": 31, "B": -10, "C": -20}, is_confirmed=True)).game == 1


@pytest.mark.parametrize(
    ("report", "message"),
    [
        (Report(), "one of the three"),
        (Report({"A": 1, "B": -1}), "needs C too"),
        (Report({"A": 1, "D": -1}), "A is at table 1 and D at 2"),
        (Report({"D": 1, "d": -1}), "named twice"),
        (Report({"D": 1, "Z": -1}), 'Nobody called "Z"'),
        (Report({"D": 10**7, "E": -(10**7)}), "Points run from"),
        (Report({"D": 1, "E": -1}, game=3), "no game 3"),
        (Report({"D": 1, "E": -1}, round=2), "no round 2"),
        (Report({"D": 1, "E": -1}, winners=("A",)), "in this result"),
        (Report({"D": 1, "E": -1}, is_correction=True), "no such result"),
        (by_racks({"D": "", "E": ""}), "Only one player can go out"),
        (by_racks({"D": "", "E": "7r 7r 7r"}), "cannot be scored.*7"),
        (by_racks({"D": "", "E": "7z"}), "cannot be scored.*7z"),
        (by_racks({"D": "", "E": "12"}), "card that is not given"),
    ],
)
def test_a_result_that_cannot_stand_says_why(report, message):
    with pytest.raises(TournamentError, match=message):
        table_of_three().send(report)


def test_games_fill_in_order_and_change_only_by_correction():
    desk = table_of_three()
    assert [desk.score(D=5, E=-5).game, desk.score(D=-9, E=9).game] == [1, 2]
    with pytest.raises(TournamentError, match="make a correction"):
        desk.score(D=1, E=-1)
    with pytest.raises(TournamentError, match="which game"):
        desk.send(Report({"D": 1, "E": -1}, is_correction=True))


def played(variant, players):
    game, chance = referee.Game(variant, players, seed=3), random.Random(3)
    while not game.over:
        player = game.to_act[0]
        game.play(player, choose(variant.pack, game.view(player), game.moves(player).moves, chance))
    return game


def test_a_record_gives_the_result_only_if_it_is_of_a_whole_match():
    desk = Desk("AB", "swiss rounds=1", variant="gin", options={"target": 1})
    desk.seat("AB")
    with pytest.raises(TournamentError, match="before the end"):
        desk.send(Report(record=json.dumps(referee.Game(desk.variant, ["A", "B"]).record())))
    game = played(desk.variant, ["B", "A"])
    entry = desk.send(Report(record=json.dumps(game.record())))
    assert (entry.points, entry.winners) == (game.view().totals, game.view().winners)


def test_partners_sit_opposite_and_add_their_points():
    desk = Desk(["A&B", "C  &  D"], "swiss rounds=1 games=2", variant="rummikub", pairs=True)
    desk.seat(["A & B", "C & D"])
    assert [desk.now.round().tables[0].players(game, True) for game in (1, 2)] == [list("ACBD"), list("CADB")]
    entry = desk.send(by_racks({"A": "", "B": "9r", "C": "2r", "D": "3r"}))
    assert (entry.points, entry.winners) == ({"A & B": 5, "C & D": -5}, ("A & B",))
    with pytest.raises(TournamentError, match='"a" would be entered twice'):
        desk.send(Enter(("E & a",)))


def test_a_side_that_the_variant_scores_together_counts_once():
    desk = Desk(["A & B", "C & D"], "swiss rounds=1", variant="canasta", pairs=True)
    desk.seat(["A & B", "C & D"])
    racks = by_racks({"A": "4h", "B": "Kh", "C": "5h", "D": "5d"}, unopened=list("ABCD"))
    entry = desk.send(racks)
    assert entry.points == {"A & B": -15, "C & D": -10}
