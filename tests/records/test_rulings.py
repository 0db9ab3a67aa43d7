import json
import random

import pytest
from msgspec.structs import replace

import referee
from referee.cli.main import main
from referee.game.verifying import verify
from referee.records.writing import as_yaml
from referee.verdicts.judging import judge_record
from tests.tables import CATALOGUE, CORE, is_conserved, names, play, position, record_of


def ruling(kind, **parts):
    return referee.Ruling(kind, by="Dee", at="2026-03-06T19:40Z", why="It’s the rule.", **parts)


def rummy(players="AB"):
    hands = dict(zip(players, ["4c 4d 4h 9s", "Kd Qs", "2h"], strict=False))
    return position("rummy", players, {"deals": 2}, hands=hands, discard="7h", stock="4s 8c 5d ...", turn="A")


def test_a_score_adjustment_is_reversed_by_the_ruling_that_supersedes_it():
    game = rummy()
    game.rule(ruling("score", player="A", amount=-25))
    game.rule(ruling("score", player="B", amount=-10, supersedes=1))
    assert game.view().totals == {"A": 0, "B": -10}
    game.rule(ruling("withdraw", supersedes=2))
    assert game.view().totals == {"A": 0, "B": 0}
    assert [each.kind for each in game.view("B").rulings] == ["score", "score", "withdraw"]


def test_penalty_cards_are_seen_only_by_their_taker():
    game = rummy()
    game.rule(ruling("cards", player="B", amount=2))
    assert game.view("B").hand == ("8c", "Kd", "4s", "Qs")
    assert "8c" not in repr(game.events("A"))


def test_an_undo_reports_what_was_seen_and_tells_each_player_only_their_own():
    game = rummy()
    play(game, "A draw stock", "A discard 9s", "B draw stock")
    assert game.rule(ruling("undo", amount=0)).seen == {"A": ("4s",), "B": ("8c", "9s")}
    (ruled,) = (event for _, event in game.events("A") if isinstance(event, referee.events.Ruled))
    assert ruled.seen == {"A": ("4s",), "B": ("?", "?")}
    assert (game.sequence, game.view("A").hand) == (4, ("4c", "4d", "4h", "9s"))
    play(game, "A draw stock")
    assert "4s" in game.view("A").hand


def test_an_undo_may_reshuffle_the_stock():
    game = rummy()
    before = game._state.piles
    play(game, "A draw stock")
    game.rule(ruling("undo", amount=0, reshuffle=True))
    assert game._state.piles != before
    assert list(map(sorted, game._state.piles)) == list(map(sorted, before))


def test_the_deal_after_an_undone_ending_has_new_cards():
    game = rummy()
    play(game, "A draw stock", "A meld 4c 4d 4h 4s; discard 9s")
    first = game.view("A").hand
    game.rule(ruling("undo", amount=1))
    assert (game.view().deal_number, game.view().totals) == (1, {"A": 0, "B": 0})
    play(game, "A meld 4c 4d 4h 4s; discard 9s")
    assert game.view("A").hand != first
    assert referee.adjudicate(game.record()).hands["A"] == game.view("A").hand


def test_a_void_deal_is_dealt_again_even_if_it_was_the_last():
    game = position("tonk")
    before = game.view("A")
    game.rule(ruling("void"))
    after = game.view("A")
    assert (after.over, after.deal_number, after.dealer) == (False, 1, before.dealer)
    assert after.hand != before.hand


def test_the_others_play_on_after_a_forfeit():
    game = rummy("ABC")
    game.rule(ruling("forfeit", player="A"))
    assert (game.to_act, game.over) == (("B",), False)


def test_an_assigned_result_ends_the_match_and_another_replaces_it():
    game = rummy()
    game.rule(ruling("result", winners=("B",), totals={"B": 30}))
    first = game.final_hash
    assert (game.view().winners, game.view().totals, game.to_act) == (("B",), {"A": 0, "B": 30}, ())
    game.rule(ruling("result", winners=("A",), supersedes=1))
    assert game.view().winners == ("A",)
    assert len({None, first, game.final_hash}) == 3


def test_a_call_after_the_match_leaves_the_hash_and_enters_the_record_only_with_a_ruling():
    game = rummy()
    game.rule(ruling("result", winners=("B",)))
    noted = game.final_hash, game.record()
    play(game, "A call director", "B call director")
    assert (game.final_hash, game.record()) == noted
    game.rule(ruling("result", winners=("A",), supersedes=1))
    assert "A call director" in game.record()["deals"][0]["moves"]


def test_calling_the_director_is_logged_and_changes_nothing():
    game = rummy()
    state = game._state
    play(game, "B call director")
    assert (game._state, game.record()["deals"][0]["moves"]) == (state, ["B call director"])


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (ruling("shout"), "A ruling is warn, score"),
        (referee.Ruling("pause", "Dee", "now", " "), 'needs "why"'),
        (ruling("warn"), 'needs "player"'),
        (ruling("warn", player="Z"), '"Z" is not a player'),
        (ruling("void", amount=2), 'takes no "amount"'),
        (ruling("undo", amount=9), "before the latest"),
        (ruling("withdraw", supersedes=7), "There is no ruling 7"),
        (ruling("withdraw", supersedes=1), 'only an "undo"'),
        (ruling("cards", player="A", amount=-1), "one or more"),
    ],
)
def test_a_bad_ruling_changes_nothing(bad, cause):
    game = rummy()
    game.rule(ruling("cards", player="A", amount=1))
    with pytest.raises(referee.RulingError, match=cause):
        game.rule(bad)
    assert (game.sequence, len(game.rulings)) == (1, 1)


def random_ruling(game, chance):
    player = chance.choice(game.players)
    return chance.choice(
        [
            ruling("warn", player=player),
            ruling("score", player=player, amount=-5),
            ruling("cards", player=player, amount=2),
            ruling("undo", amount=chance.randrange(game.sequence + 1), reshuffle=chance.random() < 0.5),
            ruling("undo", amount=max(game.sequence - 2, 0)),
            ruling("void"),
            ruling("withdraw", supersedes=len(game.rulings)),
        ]
    )


@pytest.mark.parametrize("name", [*CORE, "canasta", "indian-pool-101", "tonk"])
def test_a_game_full_of_rulings_replays_from_its_log_and_from_its_record(name):
    variant, chance, log = CATALOGUE.load(name, {"turn_limit": 6}), random.Random(name), []
    game, again = (referee.Game(variant, names(variant.player_counts[-1]), seed=name) for _ in range(2))
    while not game.over and game.sequence < 120:
        player = "" if chance.random() < 0.2 else chance.choice(game.to_act)
        try:
            result = (
                game.play(player, chance.choice(game.moves(player).moves))
                if player
                else game.rule(random_ruling(game, chance))
            )
        except referee.RulingError:
            continue
        log.append((player, result.log))
        assert is_conserved(game)
        if game.sequence % 30 == 0:
            assert judge_record(record_of(game.record()))[0].position.totals == game.view().totals
    if not game.over:
        log.append(("", game.rule(ruling("result", winners=("A",))).log))
    for entry in log:
        again.redo(*entry)
    assert (again._state, again.final_hash) == (game._state, game.final_hash)
    record = record_of(game.record())
    assert replace(judge_record(record)[1], deal=None) == replace(game._state, deal=None)
    assert verify(record, shown_hash=game.final_hash).is_verified


def test_verify_fails_an_altered_ruling_against_the_hash(tmp_path, capsys):
    game = referee.Game(CATALOGUE.load("gin"), ["A", "B"])
    game.rule(ruling("score", player="A", amount=-25))
    play(game, "B resign")
    file, record = tmp_path / "game.yaml", game.record()
    file.write_text(as_yaml(record), encoding="utf-8")
    assert main(["verify", str(file), "--hash", game.final_hash]) == 0
    record["deals"][0]["moves"][0]["amount"] = record["deals"][0]["standing"]["totals"]["A"] = -5
    assert record["deals"][0]["result"]["points"] == {"A": 0}
    file.write_text(json.dumps(record))
    assert main(["verify", str(file)]) == 1
    forged = capsys.readouterr().out.split("The record's hash is ")[1][:64]
    file.write_text(json.dumps({**record, "hash": forged}))
    assert main(["verify", str(file)]) == 0
    assert main(["verify", str(file), "--hash", game.final_hash]) == 1
