import json

import pytest

import referee
from referee.cards.shuffle import combined, commitment, derive, shuffled
from referee.cli.main import main
from tests.tables import CATALOGUE, random_moves

SEED = bytes(range(32))


def test_the_published_vectors():
    assert commitment(SEED) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
    assert shuffled(range(10), derive(SEED, "alice|bob|1")) == (8, 1, 3, 2, 5, 6, 0, 7, 9, 4)


def test_player_seeds_cannot_be_run_together():
    assert len({combined(SEED, seeds) for seeds in ([], ["ab", "c"], ["a", "bc"], ["abc", ""], ["", "abc"])}) == 5


def test_games_with_no_seed_differ():
    hands = {referee.Game(CATALOGUE.load("gin"), ["A", "B"]).view("A").hand for _ in range(5)}
    assert len(hands) == 5


def test_an_unfinished_record_holds_neither_the_seed_nor_the_stock():
    game = referee.Game(CATALOGUE.load("rummy"), ["A", "B"], seed=SEED)
    before = set(game.view("A").hand)
    game.play("A", "draw stock")
    record = game.record()
    assert SEED.hex() not in json.dumps(record)
    assert record["commitment"] == commitment(SEED)
    assert record["deals"][0]["stock"] == f"{(set(game.view('A').hand) - before).pop()} ..."


@pytest.fixture(scope="module")
def finished():
    game = referee.Game(
        CATALOGUE.load("contract-rummy", {"deals": 1}), list("ABC"), seed=SEED, player_seeds=["x", "", "é"]
    )
    list(random_moves(game, 1))
    assert game.record()["deals"][0]["restocks"]
    return json.dumps(game.record())


def verify(tmp_path, capsys, record, *flags):
    (tmp_path / "game.json").write_text(json.dumps(record))
    return main(["verify", str(tmp_path / "game.json"), *flags]), capsys.readouterr().out


def test_a_true_record_verifies(finished, tmp_path, capsys):
    status, out = verify(tmp_path, capsys, json.loads(finished), "--commitment", commitment(SEED))
    assert (status, out[:9]) == (0, "VERIFIED:")


def reverse(cards):
    return " ".join(reversed(cards.split()))


TAMPERING = {
    "not the commitment": lambda record, deal: record.update(seed="00" * 32),
    '"hands" is not': lambda record, deal: record.update(player_seeds=["y", "", "é"]),
    '"stock" is not': lambda record, deal: deal.update(stock=reverse(deal["stock"])),
    '"restocks" is not': lambda record, deal: deal.update(restocks=[reverse(deal["restocks"][0])]),
    "This move is illegal": lambda record, deal: deal["moves"].insert(0, "B draw stock"),
    "stops before the match is over": lambda record, deal: deal["moves"].pop(),
    "the end of the match reveals": lambda record, deal: record.pop("seed"),
    "given totals": lambda record, deal: record.update(totals={"A": -500}),
}


@pytest.mark.parametrize("cause", TAMPERING)
def test_an_altered_record_does_not(finished, tmp_path, capsys, cause):
    record = json.loads(finished)
    TAMPERING[cause](record, record["deals"][0])
    status, out = verify(tmp_path, capsys, record)
    assert status == 1
    assert cause in out


def test_another_commitment_than_the_one_shown_does_not(finished, tmp_path, capsys):
    assert verify(tmp_path, capsys, json.loads(finished), "--commitment", "ab" * 32)[0] == 1
