import random
from collections import Counter
from contextlib import suppress
from itertools import combinations

import pytest

from referee.tournament.errors import TournamentError
from referee.tournament.log import read_log, write_log
from referee.tournament.orders import Enter, Forfeit, Pair, Report, Unpair, Withdraw
from referee.tournament.pairing.next_round import is_over
from referee.tournament.pairing.sizes import table_sizes
from referee.tournament.standings import standings
from tests.tournament.desk import Desk


def by_number(name):
    """P0 beats everyone, P1 everyone else, and so on."""
    return 1000 - int(name[1:])


@pytest.mark.parametrize(
    ("entrants", "allowed", "sizes"),
    [
        (5, (2, 3, 4), [3, 2]),
        (5, (3, 4), [4]),
        (6, (2, 3, 4), [3, 3]),
        (7, (2, 3, 4), [4, 3]),
        (9, (2, 3, 4), [3, 3, 3]),
        (13, (2, 3, 4), [4, 3, 3, 3]),
        (11, (4,), [4, 4]),
    ],
)
def test_tables_are_as_even_as_the_game_allows(entrants, allowed, sizes):
    assert table_sizes(entrants, 4, allowed) == sizes


@pytest.mark.parametrize(("entrants", "rounds"), [(7, 4), (8, 4), (13, 6), (32, 8), (101, 7)])
def test_a_swiss_repeats_no_meeting_and_no_bye(entrants, rounds):
    desk = Desk(entrants, f"swiss rounds={rounds} table=2", seed=entrants).play_out()
    byes = [name for round_ in desk.now.rounds for name in round_.byes]
    assert len(desk.now.rounds) == rounds
    assert set(desk.meetings().values()) == {1}
    assert len(byes) == len(set(byes)) == rounds * (entrants % 2)


def test_a_swiss_pairs_like_with_like():
    desk = Desk(32, "swiss rounds=5 table=2").play_out()
    assert Counter(desk.figures("wins").values()) == {5: 1, 4: 5, 3: 10, 2: 10, 1: 5, 0: 1}


def test_the_bye_goes_to_the_lowest_who_has_had_no_free_win():
    desk = Desk("ABCDE", "swiss rounds=3 table=2")
    desk.seat("AB", "CD", byes="E")
    desk.score(A=50, B=20)
    desk.score(C=50, D=10)
    assert desk.send(Pair()).byes == ("D",)


def test_a_swiss_that_outlasts_the_opponents_spreads_the_repeats():
    assert set(Desk(4, "swiss rounds=6 table=2").play_out().meetings().values()) == {2}


@pytest.mark.parametrize(("entrants", "table", "rounds"), [(13, 4, 3), (24, 4, 4), (15, 3, 4), (60, 6, 3), (40, 5, 3)])
def test_larger_tables_avoid_repeats(entrants, table, rounds):
    assert set(Desk(entrants, f"swiss rounds={rounds} table={table}").play_out().meetings().values()) == {1}


def test_larger_tables_seat_the_leaders_together():
    desk = Desk(40, "swiss rounds=2 table=4")
    desk.play_round()
    leaders = desk.order()[:8]
    assert [sorted(seats) for seats in desk.send(Pair()).tables[:2]] == [sorted(leaders[:4]), sorted(leaders[4:])]


def test_short_tables_are_shared_out():
    desk = Desk(25, "swiss rounds=4 table=4").play_out()
    short = Counter(name for each in desk.now.rounds for t in each.tables if len(t.seats) == 3 for name in t.seats)
    assert {short[name] for name in desk.now.entrants} == {1, 2}


def test_one_too_many_for_the_tables_has_a_bye_in_turn():
    desk = Desk(5, "swiss rounds=5 table=4", variant="contract-rummy").play_out()
    assert sorted(name for round_ in desk.now.rounds for name in round_.byes) == sorted(desk.now.entrants)


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_seats_rotate_between_rounds_and_between_games(size):
    rounds = Desk(size, f"swiss rounds={size} table={size}").play_out().now.rounds
    assert len({round_.tables[0].seats[0] for round_ in rounds}) == size
    table = Desk(size, f"swiss rounds=1 table={size} games={size}").play_round().tables[0]
    assert [table.order(game + 1)[0] for game in range(size)] == list(table.seats)


@pytest.mark.parametrize(
    ("entrants", "table", "rounds"), [(2, 2, 1), (5, 2, 5), (6, 2, 5), (11, 2, 11), (9, 3, 4), (16, 4, 5), (25, 5, 6)]
)
def test_in_a_round_robin_everyone_meets_once(entrants, table, rounds):
    desk = Desk(entrants, f"round-robin table={table}").play_out()
    assert len(desk.now.rounds) == rounds
    assert desk.meetings() == Counter(combinations(sorted(desk.now.entrants), 2))


def test_a_round_robin_takes_a_late_entrant_and_a_withdrawal():
    desk = Desk(6, "round-robin table=2")
    first = desk.play_round(by_number)
    desk.send(Enter(("P6",)))
    desk.send(Withdraw("P0"))
    desk.play_out(by_number)
    loser = next(name for name in first.table_of["P0"].seats if name != "P0")
    assert desk.meetings() == Counter(combinations(sorted(desk.now.entrants), 2))
    assert desk.figures("wins") == {"P0": 1} | {f"P{n}": 7 - n - (f"P{n}" == loser) for n in range(1, 7)}


def test_a_knockout_keeps_the_top_seeds_apart_and_gives_them_the_byes():
    desk = Desk(8, "round-robin table=2", "knockout cut=6 table=2").play_out(by_number)
    assert [([sorted(t.seats) for t in each.tables], each.byes) for each in desk.now.rounds[7:]] == [
        ([["P2", "P5"], ["P3", "P4"]], ("P0", "P1")),
        ([["P0", "P3"], ["P1", "P2"]], ()),
        ([["P0", "P1"]], ()),
    ]
    assert desk.order() == [f"P{number}" for number in range(8)]


@pytest.mark.parametrize(("advance", "fields"), [(1, [16, 4]), (2, [16, 8, 4]), (3, [16, 12, 9, 6, 4])])
def test_the_best_of_each_table_advance(advance, fields):
    desk = Desk(16, f"knockout table=4 advance={advance}").play_out(by_number)
    assert [len(round_.entrants) for round_ in desk.now.rounds] == fields
    assert desk.order()[0] == "P0"


def test_a_final_too_small_to_play_is_made_up_from_the_runners_up():
    desk = Desk(8, "knockout table=4 advance=1", variant="contract-rummy").play_out()
    assert [len(round_.entrants) for round_ in desk.now.rounds] == [8, 3]


def test_one_who_withdraws_is_passed_over_at_the_cut_after_which_nobody_enters():
    desk = Desk(6, "round-robin table=2", "knockout cut=2 table=2")
    for _ in range(5):
        desk.play_round(by_number)
    desk.send(Withdraw("P1"))
    assert sorted(desk.send(Pair()).tables[0]) == ["P0", "P2"]
    with pytest.raises(TournamentError, match="too late"):
        desk.send(Enter(("Late",)))


def test_a_round_is_taken_back_only_while_it_has_no_score():
    desk = Desk(4, "swiss rounds=2 table=2")
    desk.send(Pair())
    desk.send(Unpair())
    desk.send(Enter(("P4", "P5")))
    first, second = desk.send(Pair()).tables[0]
    desk.send(Report({first: 1, second: 0}))
    with pytest.raises(TournamentError, match="has scores already"):
        desk.send(Unpair())
    with pytest.raises(TournamentError, match="Round 1 is waiting for tables 2 and 3"):
        desk.send(Pair())


@pytest.mark.parametrize("seed", range(60))
def test_any_comings_and_goings_leave_a_sound_tournament(seed):
    chance = random.Random(seed)
    first, last = (
        chance.choice(["swiss rounds=3", "round-robin"]),
        chance.choice(["knockout", "swiss rounds=2", "round-robin"]),
    )
    tables = [f"table={chance.randint(2, 6)} games={chance.randint(1, 2)}" for _ in range(2)]
    stages = f"{first} {tables[0]}", f"{last} {tables[1]} cut={chance.randint(2, 9)} carry=half"
    desk = Desk(chance.randint(6, 12), *stages, seed=seed, ranked_by="wins head-to-head buchholz best-game")
    while not is_over(desk.now, standings(desk.now)):
        paired = desk.send(Pair())
        seated = [*(name for seats in paired.tables for name in seats), *paired.byes]
        assert len(seated) == len(set(seated))
        assert all(desk.now.active(seats) for seats in paired.tables)
        assert paired.stage or set(desk.now.active(desk.now.entrants)) <= set(seated)
        name = chance.choice(desk.now.entrants)
        if len(desk.now.rounds) < 4 or paired.stage:
            with suppress(TournamentError):
                desk.send(chance.choice([Withdraw(name), Forfeit(name), Enter((f"Late {name}",)), Enter((name,))]))
        desk.finish_round()
    assert sorted(desk.order()) == sorted(desk.now.entrants)
    assert read_log(write_log(desk.now.log), "log") == desk.now
