"""Move cards that a seat cannot see, and everything that the service tells that seat stays the same."""

import random

import grpc
import pytest
import yaml

import referee
from referee.engine.model.scope import may_look
from referee.engine.model.zones import Pile
from tests.service.client import METHODS, codes, kinds
from tests.tables import CATALOGUE, names, playable_counts, quick_first

SEED = "hidden"


def in_sight(game):
    """What the first seat has seen, read from the state and not from the views that are under test."""
    variant, state = game.variant, game._state
    piles = [Pile(zone, seat) for zone in variant.zones.values() for seat in range(len(game.players))]
    cards = [state.cards(p) if may_look(variant, state, 0, p) else len(state.cards(p)) for p in piles]
    return cards, [meld.cards for meld in state.table], game.to_act, state.ending, state.deal.number


def script_for(variant, players, deals, chance):
    """Moves that are legal in both deals, and that show the first seat none of the cards in which they differ."""
    games, script = [referee.Game(variant, players, seed=SEED, deals=[deal]) for deal in deals], []
    if in_sight(games[0]) != in_sight(games[1]):
        return []
    while len(script) < 6 or (players[0] not in games[0].to_act and len(script) < 14):
        who = games[0].to_act[-1]
        moves = games[0].moves(who).moves
        for move in chance.sample(moves, len(moves)):
            twins = [game.copy() for game in games]
            accepted = all(twin.play(who, move).accepted for twin in twins)
            if accepted and in_sight(twins[0]) == in_sight(twins[1]) and not twins[0]._state.match.results:
                games, script = twins, [*script, (who, str(move))]
                break
        else:
            return []
    return script if players[0] in games[0].to_act else []


def twin_deals(name):
    """Two deals in which a card of the second seat's has changed places with one deep in the stock."""
    variant, chance = CATALOGUE.load(name), random.Random(name)
    players = names(next((count for count in playable_counts(variant) if count > 2), 2))
    dealt = referee.Game(variant, players, seed=SEED)
    setup = dealt._log.dealt.setup
    deal = {**dealt.record()["deals"][0], "stock": " ".join(setup.stock)}
    del deal["moves"]
    for _ in range(50):
        hand, stock = list(setup.hands[1]), list(setup.stock)
        held, buried = chance.randrange(len(hand)), chance.randrange(len(stock) // 2, len(stock))
        hand[held], stock[buried] = stock[buried], hand[held]
        twin = {**deal, "hands": {**deal["hands"], players[1]: " ".join(hand)}, "stock": " ".join(stock)}
        if hand[held] != stock[buried] and (script := script_for(variant, players, [deal, twin], chance)):
            # The order of the cards that the script never draws is unseen too.
            for who, move in script:
                dealt.play(who, move)
            drawn = len(stock) - next(zone.size for zone in dealt.view().zones if zone.name == "stock")
            twin["stock"] = " ".join(stock[:drawn] + stock[drawn:][::-1])
            return players, [deal, twin], script, (hand[held], stock[buried], stock[drawn])
    raise AssertionError("No two cards could be swapped unseen.")


class Transcript:
    def __init__(self, game):
        self.game, self.told = game, []

    def ask(self, method, who, **fields):
        try:
            self.told.append((method, who, self.game.call(method, who, **fields)))
        except grpc.RpcError as error:
            self.told.append((method, who, (error.code(), error.details(), error.trailing_metadata())))
        return self.told[-1][2]

    def look_around(self, probes):
        self.ask("GetView", "A")
        self.ask("GetView", "spectator")
        for move in self.ask("ListMoves", "A").moves[:3]:
            self.ask("CheckMove", "A", move=move)
        self.ask("CheckGroups", "A", notation=" | ".join(card.code for card in self.game.view("A").hand[:3]))
        for probe in probes:
            if not getattr(self.ask("CheckMove", "A", notation=probe), "accepted", False):
                self.ask("SubmitMove", "A", notation=probe)

    def read_streams(self):
        for who in ("A", "spectator"):
            self.told += [("WatchEvents", who, timeless(event)) for event in self.game.events(who)]
        stream, _ = self.game.open_play("A")
        for reply in stream:
            self.told += [("Play", "A", timeless(event)) for event in reply.events.events]
            if reply.HasField("prompt"):
                self.told.append(("Play", "A", reply.prompt))
                break
        stream.cancel()


def timeless(event):
    event.ClearField("time")
    return event


def transcript_of(client, name, players, deal, script, cards):
    game = client.create(name, players, seed=SEED, deals=[yaml.safe_dump(deal)], invite=True)
    transcript, hand = Transcript(game), deal["hands"][players[1]]
    for who in players:
        game.join(who)
    for number, (who, move) in enumerate(script):
        if number % 3 == 0:
            transcript.look_around([f"discard {cards[number % 2]}"])
        game.submit(f"{players[1]} meld {hand}; no such step")
        if who == "A":
            assert transcript.ask("SubmitMove", who, notation=move).accepted
        else:
            game.play(f"{who} {move}")
    transcript.look_around([*(f"discard {card}" for card in cards), f"draw stock; discard {cards[2]}", "discard ?"])
    for method in ("GetRecord", "GetVariant", "JoinGame", "ReplaceToken", "Rule"):
        transcript.ask(method, "A")
    transcript.read_streams()
    return transcript.told, game.view(players[1]).hand


@pytest.mark.parametrize("name", quick_first(CATALOGUE.names()))
def test_every_call_and_stream_is_the_same_whatever_is_unseen(client, name):
    players, deals, script, cards = twin_deals(name)
    (told, hand), (twin_told, twin_hand) = (transcript_of(client, name, players, d, script, cards) for d in deals)
    assert hand != twin_hand
    assert told == twin_told
    about_a_game = {name for name, method in METHODS.items() if "game_id" in method.input_type.fields_by_name}
    assert {method for method, _, _ in told} == about_a_game | {"Play"}


def test_hidden_zones_are_sent_as_counts(client):
    game = client.gin()
    game.play("A draw stock")
    zones = {(zone.name, zone.owner): (zone.size, codes(zone.cards)) for zone in game.view("B").zones}
    assert (zones["hand", "A"], zones["stock", ""], zones["discard", ""]) == ((11, ""), (29, ""), (2, "2d"))
    drawn = {who: game.events(who)[-1].cards_moved for who in game.tokens}
    assert {who: (each.count, codes(each.cards)) for who, each in drawn.items()} == {
        who: (1, "Kd" if who == "A" else "") for who in game.tokens
    }


def test_the_seed_and_the_stock_are_secret_until_the_match_is_over(client):
    game = client.create()
    game.play("A pass", "B pass", "A draw stock")
    said = [game.created, game.record(), game.call("CheckMove", "A", notation="resign")]
    said += [each for who in game.tokens for each in (game.view(who), game.events(who))]
    assert len(yaml.safe_load(game.record())["deals"][0]["stock"].replace("?", "").replace("...", "").split()) == 1
    game.play("A resign")
    seed = game.view().shuffle.seed
    assert len(seed) == 64
    assert seed not in str(said)


def test_only_the_mover_and_the_director_learn_of_a_refused_move(client):
    game = client.create("kalookie", deals=["{hands: {A: 9h Th JK 2c 4d, B: 5}, turn: A, drawn: stock}"])
    before = {who: game.view(who) for who in ("B", "spectator")}
    assert game.submit("A meld 9h Th JK").refusal.rule == "opening"
    assert {who: game.view(who) for who in before} == before
    game.play("A discard 2c")
    for who in before:
        events = game.events(who)
        assert "move_refused" not in kinds(events)
        assert [event.number for event in events] == list(range(1, len(events) + 1))
    (attempt,) = (event.move_refused for event in game.events("director") if event.HasField("move_refused"))
    assert (attempt.player, attempt.notation, attempt.refusal.rule) == ("A", "meld 9h Th JK", "opening")
