"""What a searching bot needs: games that can be pickled, and dealt afresh without cheating."""

import pickle
import random
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import referee
from referee import Game, RecordError
from referee.engine.deals.seating import fewest_players
from referee.game.live import latest_state
from tests.tables import CATALOGUE, names

GAMES = ["gin", "canasta", "contract-rummy", "rummikub", "burraco", "secret-joker", "three-discards-show", "tonk"]


def play(game, count, seed=1):
    chance = random.Random(seed)
    for _ in range(count):
        if not game.over:
            player = game.to_act[-1]
            assert game.play(player, chance.choice(game.moves(player).moves)).accepted
    return game


def started(name, moves):
    variant = CATALOGUE.load(name)
    return play(Game(variant, names(fewest_players(variant)), seed=1), moves)


def cards(game):
    return Counter(card for pile in latest_state(game).piles for card in pile)


@pytest.mark.parametrize("name", GAMES)
def test_a_pickled_game_is_the_same_and_goes_on_the_same(name):
    game = started(name, 20)
    twin = pickle.loads(pickle.dumps(game))
    assert (twin.events("A"), twin.turn_id) == (game.events("A"), game.turn_id)
    assert play(twin, 12).record() == play(game, 12).record()


def test_a_pickled_variant_keeps_its_options():
    variant = CATALOGUE.load_text("extends: gin\nname: Ours", options={"target": 50, "big_gin": False})
    twin = pickle.loads(pickle.dumps(variant))
    assert (twin.digest, twin.title, twin.options) == (variant.digest, "Ours", variant.options)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("moves", [0, 15])
def test_a_sample_looks_the_same_to_its_player_and_plays_on(name, moves):
    game = started(name, moves)
    for player in game.players[:2]:
        sample = game.sample(player, 7)
        assert (sample.view(player), sample.moves(player)) == (game.view(player), game.moves(player))
        assert (cards(sample), sample.events()) == (cards(game), [])
        assert game.over or latest_state(sample).piles != latest_state(game).piles
        twin = pickle.loads(pickle.dumps(sample))
        assert play(twin, 6).view(player) == play(sample, 6).view(player)


def test_a_sample_keeps_what_was_seen_and_owes_nothing_to_what_was_not():
    deals = [
        {"hands": {"A": "3h 4h 9c", "B": hand}, "discard": "7d", "stock": f"{stock} ...", "turn": "B"}
        for hand, stock in (("2s 5s Kd", "8c Qh"), ("Kd 8c Js", "Ac 2s"))
    ]
    games = [Game(CATALOGUE.load("rummy"), ["A", "B"], seed=seed, deals=[deal]) for seed, deal in enumerate(deals)]
    for game in games:
        assert game.play("B", "draw discard; discard Kd").accepted
    hands = set()
    for seed in range(20):
        first, second = (game.sample("A", seed) for game in games)
        assert latest_state(first) == latest_state(second)
        assert "7d" in first.view("B").hand
        hands.add(first.view("B").hand)
    assert len(hands) > 15
    with pytest.raises(RecordError, match="no record"):
        first.record()


@pytest.mark.parametrize(
    ("looker", "effects", "zone", "kept"),
    [
        ("A", "reveal hand of next to player", "B", {"2s", "5s", "Kd"}),
        ("A", "reveal first(hand of next) to player", "B", {"2s"}),
        ("A", "reveal top(stock) to player", "stock", {"8c"}),
        ("A", "move 1 card from stock to hand of next, then reveal top(stock)", "stock", {"Qh"}),
        ("B", "reveal top(stock)", "stock", {"8c"}),
        ("B", "reveal top(stock)", "B", set()),
        ("B", "reveal top(stock) to player", "stock", set()),
        ("A", "reveal top(stock), then shuffle stock", "stock", set()),
    ],
)
def test_a_sample_keeps_the_cards_that_its_player_was_shown_where_they_lay(looker, effects, zone, kept):
    step = f"steps:\n  look:\n    does: nothing\n    then: {effects}\nturn:\n  change draw:\n    look: stay"
    variant = CATALOGUE.load_text(f"extends: rummy\n{step}")
    deal = {"hands": {"A": "3h 4h 9c", "B": "2s 5s Kd"}, "stock": "8c Qh ...", "turn": looker}
    game = Game(variant, ["A", "B"], seed=1, deals=[deal])
    assert game.play(looker, "look").accepted
    samples = [game.sample("A", seed) for seed in range(10)]
    stocks = [latest_state(each).cards(variant.pile("stock")) for each in samples]
    found = [stock[-1:] for stock in stocks] if zone == "stock" else [each.view("B").hand for each in samples]
    assert set.intersection(*map(set, found)) == kept


@pytest.mark.long
def test_the_example_searches_on_a_process_pool():
    script = Path(__file__).parents[2] / "examples" / "search_bot.py"
    printed = subprocess.run([sys.executable, script, "1", "2"], capture_output=True, text=True, check=True).stdout
    assert re.fullmatch(r"Search \d+, Greedy \d+\n", printed)


def test_a_draw_that_is_held_for_a_claim_is_held_in_the_sample_too():
    game = referee.Game(CATALOGUE.load("contract-rummy"), list("ABCD"), seed=2)
    assert game.play("A", "draw stock").held
    assert game.sample("B", 1).view("B") == game.view("B")


def test_a_player_in_mid_turn_is_dealt_a_hand_that_can_end_it():
    variant = CATALOGUE.load_text(
        "extends: rummy\nrules:\n  bound: {when: discard, require: card is K, else: Throw a king.}\n"
        "turn:\n  change play: {remove: 'meld, layoff, swap'}"
    )
    deal = {"hands": {"A": "Ks 2c", "B": "3d 4d"}, "turn": "A", "drawn": "stock"}
    game = Game(variant, ["A", "B"], seed=1, deals=[deal])
    assert all(game.sample("B", seed).moves("A").moves for seed in range(20))


@pytest.mark.parametrize("seed", [None, random.Random(1)])
def test_a_samples_seed_is_a_text_or_a_number(seed):
    with pytest.raises(referee.SetupError, match="a text or a whole number"):
        started("gin", 0).sample("A", seed)
