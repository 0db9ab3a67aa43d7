"""What a client needs in order to draw a table without knowing the rules."""

import random
from collections import defaultdict
from itertools import islice

import grpc
import pytest
from google.rpc.error_details_pb2 import ErrorInfo
from grpc_reflection.v1alpha.reflection_pb2 import ServerReflectionRequest, ServerReflectionResponse
from grpc_status import rpc_status

from referee import Game, shipped
from referee.game.live import prospects_of
from referee.v1.views_pb2 import View
from tests.service.client import PATIENCE, codes, failure, flattened
from tests.service.events import RemoteEvent
from tests.tables import CATALOGUE, names, playable_counts, quick_first


@pytest.mark.parametrize(
    ("variant", "group", "outlook", "wanting"),
    [
        ("gin", "3h 4h 5h", "meld", ""),
        ("gin", "3h 5h", "partial", "4h"),
        ("gin", "3h 9h", "partial", "4h 5h 6h 7h 8h"),
        ("gin", "9c 9d", "partial", "9h"),
        ("gin", "3h 4d", "impossible", ""),
        ("gin", "9c 9d 9h 9s 8s", "impossible", ""),
        ("rummikub", "5r JK", "partial", "5k"),
        ("rummikub", "5r 5r", "impossible", ""),
        ("canasta", "Kc JK JK JK", "partial", "Kd"),
        ("canasta", "4h 5h", "impossible", ""),
        ("canasta", "3h 3d", "unknown", ""),
    ],
)
def test_a_waiting_player_can_ask_about_any_group(client, variant, group, outlook, wanting):
    (found,) = client.create(variant).call("CheckGroups", "B", notation=group).groups
    assert (found.outlook, codes(found.wanting)) == (outlook, wanting)
    assert (bool(found.kinds), bool(found.reason)) == (outlook == "meld", outlook != "meld")


@pytest.mark.parametrize("name", ["gin", "rummikub", "burraco", "kalookie", "contract-rummy", "indian-points"])
def test_no_part_of_a_meld_is_called_impossible(name):
    variant, chance, melds = CATALOGUE.load(name), random.Random(1), 0
    game, pack = Game(variant, list("ABCD")[: variant.player_counts[0]], seed=1), variant.pack
    for _ in range(60):
        start, suit, size = chance.randrange(13), chance.choice(list(pack.suit_names)), chance.randint(3, 6)
        run = [pack.card((start + step) % 13, suit) for step in range(size)]
        cards = chance.choice([run, [pack.card(start, each) for each in pack.suit_names]])
        for _ in range(chance.randrange(3) if game.view("A").wilds else 0):
            cards[chance.randrange(len(cards))] = chance.choice(game.view("A").wilds)
        part = chance.sample(cards, chance.randint(1, len(cards) - 1))
        whole, partial = prospects_of(game, "A", f"{' '.join(cards)} | {' '.join(part)}")
        melds += whole.outlook == "meld"
        assert whole.outlook != "meld" or partial.outlook != "impossible", (cards, part)
    assert melds > 15


def test_groups_have_a_limit_and_a_secret_wild_is_asked_about_by_seats_alone(client):
    game = client.create("secret-joker")
    assert failure(game.call, "CheckGroups", "A", notation="3h |" * 20)[0] == "RESOURCE_EXHAUSTED"
    assert failure(game.call, "CheckGroups", "spectator", notation="3h")[0] == "PERMISSION_DENIED"


def test_a_variant_gives_its_pack_and_its_steps_labels(client):
    variant = client.call("DescribeVariant", variant="italian-burraco").variant
    assert [(pack.players, sum(pack.copies.values()), pack.copies["JK"]) for pack in variant.packs] == [
        (2, 108, 4),
        (4, 108, 4),
    ]
    assert {step.name: step.label for step in variant.steps}["discard"] == "scarta"
    assert "JK" not in client.call("DescribeVariant", variant="gin").variant.packs[0].copies


@pytest.mark.parametrize("move", ["A knock 7d | 3h 4h 5h", "B draw stock", "A discard 2s"])
def test_a_refusal_is_its_template_with_its_arguments(client, move):
    game = client.gin()
    game.play("A draw stock")
    refusal = game.submit(move).refusal
    template = game.call("GetVariant", "A").variant.refusal_templates[refusal.rule]
    assert filled(template, refusal.values) == refusal.message


def filled(template, values):
    return template.format(**{each.name: each.text for each in values})


def test_values_are_data_under_names_that_a_program_can_use(client):
    game = client.gin()
    game.play("A draw stock")
    figures = {
        each.name: each.number for each in game.submit("A knock 7d | 3h 4h 5h").refusal.values if each.sort == "number"
    }
    assert figures == {"value_leftover": 67, "knock_limit": 10}
    (cards,) = game.submit("A discard 2s").refusal.values
    assert (cards.name, cards.sort, codes(cards.cards)) == ("cards", "cards", "2s")
    (player,) = game.submit("B draw stock").refusal.values
    assert (player.name, player.sort, player.text) == ("turn", "player", "A")


def test_score_lines_and_queries_have_templates_and_values_too(client):
    hands = [{"player": "A", "cards": "3h 4h 5h 9c 9d 9s Tc Jc Qc Kc"}, {"player": "B", "cards": "2s 3s 6h"}]
    verdict = client.call("ScoreDeal", setting={"variant": "gin"}, hands=hands, finisher="A").verdict
    variant = client.call("DescribeVariant", variant="gin").variant
    line = next(each for each in verdict.position.results[0].lines if each.name == "gin")
    assert [(each.name, each.number) for each in line.values] == [("gin_bonus", 25), ("big_gin_bonus", 31)]
    assert filled(line.template, line.values) == line.says
    assert line.template == " ".join(variant.score_templates["gin"].sentences)
    (query,) = verdict.queries
    assert filled(variant.query_templates[query.rule], query.values) == query.message
    assert {each.name: each.number for each in query.values if each.sort == "number"} == {"held": 3, "wanted": 10}


def test_a_step_says_which_parts_it_needs(client):
    def forms(name):
        steps = client.call("DescribeVariant", variant=name).variant.steps
        return {step.name: (step.action, step.zone, list(step.required), list(step.optional)) for step in steps}

    assert forms("gin")["draw stock"] == ("take", "stock", [], [])
    assert forms("gin")["knock"] == ("show", "", [], ["cards", "melds"])
    assert forms("rummy-500")["draw discard"] == ("take", "discard", [], ["count"])
    assert forms("rummy")["layoff"] == ("lay off", "", ["cards"], ["on"])


def test_a_view_names_a_canasta_and_lists_no_card_that_the_pack_lacks(client):
    deal = "{hands: {A: 4c 5c, B: 9c}, table: {A: Kc Kc Kd Kd Kh Kh Ks | 8c 8d 8h}, turn: A}"
    assert [list(meld.names) for meld in client.create("canasta", deals=[deal]).view().table] == [["canasta"], []]
    view = client.gin().view("A")
    assert (list(view.wilds), "JK" in view.values) == ([], False)


def applied(view, event):
    event.change.changed.MergeMessage(event.change.view, view, replace_message_field=True, replace_repeated_field=True)
    return view


@pytest.mark.parametrize("name", quick_first([*CATALOGUE.names(), *shipped.variants_in("house")]))
def test_the_events_alone_give_the_view_after_every_move(client, name):
    players = names(next(playable_counts(CATALOGUE.load(name))))
    game, chance = client.create(name, players, options={"turn_limit": "4"}, seed=name), random.Random(name)
    streams = {who: game.call("WatchEvents", who, with_changes=True) for who in ("A", "spectator")}
    events, tables, past = {who: flattened(stream) for who, stream in streams.items()}, defaultdict(View), {}
    while True:
        for who in streams:
            view = game.view(who)
            while tables[who].last_event < view.last_event:
                applied(tables[who], next(events[who]))
            assert tables[who] == view
        past[view.sequence] = view
        if view.over or view.sequence > 14:
            break
        if view.sequence == 6:
            game.rule("undo", amount=3)
        else:
            game.play_at_random(chance)
    # One who comes late is given each position on the way.
    streams["late"], table = game.call("WatchEvents", "spectator", with_changes=True), View()
    for event in islice(flattened(streams["late"]), view.last_event):
        if event.HasField("change"):
            then = past.pop(applied(table, event).sequence)
            assert (table.zones, table.table, table.stage, table.players) == (
                then.zones,
                then.table,
                then.stage,
                then.players,
            )
    assert not past
    for stream in streams.values():
        stream.cancel()


def test_a_change_has_the_deadline_and_the_table_says_which_meld_was_played_on(client):
    deal = "{hands: {A: 6h 9s Ks, B: 9c}, table: {A: 8c 8d 8h | 3h 4h 5h}, turn: A, drawn: stock}"
    game = client.create("rummy", deals=[deal], clocks={"turn": {"seconds": 600}})
    game.play("A layoff 6h on 2")
    stream = game.call("WatchEvents", "A", with_changes=True)
    events = list(islice(flattened(stream), game.view().last_event))
    stream.cancel()
    assert [list(each.table_changed.touched) for each in events if each.HasField("table_changed")][-1] == [2]
    assert events[-1].change.view.players[0].HasField("deadline")


def test_a_resumed_stream_says_only_which_meld_was_played_on(client):
    deal = "{hands: {A: 6h 9s Ks, B: 9c}, table: {A: 8c 8d 8h | 3h 4h 5h}, turn: A, drawn: stock}"
    game = client.create("rummy", deals=[deal])
    seen = game.view().last_event
    game.play("A layoff 6h on 2")
    stream = game.call("WatchEvents", "A", with_changes=True, after=seen)
    events = list(islice(flattened(stream), game.view().last_event - seen))
    stream.cancel()
    assert [list(each.table_changed.touched) for each in events if each.HasField("table_changed")] == [[2]]


def test_a_view_has_the_steps_on_offer_and_the_opening_as_a_figure(client):
    game = client.buying()
    offered = {who: set(game.view(who).steps) for who in "ABC"}
    assert offered == {"A": set(), "B": {"draw stock", "draw discard", "pass"}, "C": {"buy", "pass"}}
    assert client.create("kalookie").view().players[0].opening_worth == 40


def test_an_error_has_the_standard_details(client):
    with pytest.raises(grpc.RpcError) as raised:
        client.call(
            "DescribeVariant", variant_text="extends: gin\n" + "".join(f"{'é' * 30}{n}: 1\n" for n in range(60))
        )
    info = ErrorInfo()
    assert rpc_status.from_call(raised.value).details[0].Unpack(info)
    assert info.reason == "BAD_REQUEST"


def test_reflection_answers_under_its_final_name(client):
    ask = client.channel.stream_stream(
        "/grpc.reflection.v1.ServerReflection/ServerReflectionInfo",
        ServerReflectionRequest.SerializeToString,
        ServerReflectionResponse.FromString,
    )
    of_a_method = ServerReflectionRequest(file_containing_symbol="referee.v1.GameService.GetView")
    of_nothing = ServerReflectionRequest(file_containing_symbol="referee.v1.GameService.Cheat")
    answer, found, missing = ask(
        iter([ServerReflectionRequest(list_services=""), of_a_method, of_nothing]), timeout=PATIENCE
    )
    assert found.file_descriptor_response.file_descriptor_proto
    assert missing.HasField("error_response")
    assert "referee.v1.GameService" in [service.name for service in answer.list_services_response.service]


def test_a_tournaments_stream_sends_each_change_once(client):
    event = RemoteEvent(client, "AB", {"kind": "knockout"})
    stream = client.call("WatchTournament", tournament_id=event.id)
    assert next(stream).tournament.rounds == 0
    event.pair()
    assert next(stream).tournament.rounds == 1
    event.change(result={"points": {"A": 100, "B": 2}})
    assert next(stream).tournament.over
    stream.cancel()
    assert failure(client.call, "WatchTournament", tournament_id="0" * 32)[0] == "NOT_FOUND"


def test_a_group_that_can_never_be_a_meld_is_not_just_called_short(client):
    (found,) = client.create("rummikub").call("CheckGroups", "B", notation="5r 5r").groups
    assert "at least" not in found.reason


def test_a_step_says_how_many_cards_it_takes_and_only_a_names_words_make_it_a_melds(client):
    variant = client.call("DescribeVariant", variant="buraco").variant
    assert {step.name: step.card_count for step in variant.steps if step.card_count} == {"discard": 1}
    assert dict(variant.meld_names) == {"burraco": "canastra"}


def test_a_knock_says_that_it_takes_one_discard_or_none(client):
    (knock,) = (step for step in client.call("DescribeVariant", variant="gin").variant.steps if step.name == "knock")
    assert (knock.card_count, list(knock.required), list(knock.optional)) == (1, [], ["cards", "melds"])


def test_a_group_is_not_said_to_want_a_card_that_the_pack_lacks():
    game = Game(CATALOGUE.load_text("extends: gin\npack: {short of: 3h}"), ["A", "B"], seed=1)
    lacking, other_end = prospects_of(game, "A", "Ah 2h | 4h 5h")
    assert (lacking.outlook, other_end.outlook, list(other_end.wanting)) == ("unknown", "partial", ["6h"])


def test_the_pack_tells_nothing_of_a_hand():
    pack = "JK: 1 if any(card is K for each card in hand of dealer), otherwise 0"
    variant = CATALOGUE.load_text(f"extends: rummy\npack:\n  {pack}")
    deals = [{"hands": {"A": "4c 5c", "B": hand}, "turn": "A"} for hand in ("Kd 2c", "3d 2c")]
    one, other = (Game(variant, ["A", "B"], seed=1, deals=[deal]) for deal in deals)
    assert one.view("A") == other.view("A")


@pytest.mark.parametrize(
    ("group", "flaw"),
    [("7h 7h 7h", "not-in-pack"), ("7h 8h JK", "not-in-pack"), ("set 7h 8h 9h", "one-rank"), ("run 7h 7d", "one-suit")],
)
def test_a_group_is_held_to_the_pack_and_to_the_kind_that_it_names(group, flaw):
    (found,) = prospects_of(Game(CATALOGUE.load("gin"), ["A", "B"], seed=1), "A", group)
    assert (found.outlook, found.flaw.code) == ("impossible", flaw)


def test_a_long_group_is_refused_unread(client):
    status, _, message = failure(client.create("gin").call, "CheckGroups", "A", notation="3h " * 4000)
    assert (status, "limit of 10,000 characters" in message) == ("INVALID_ARGUMENT", True)


def test_a_query_from_a_rule_fills_that_rules_template(client):
    record = "{variant: panguingue, hands: {A: , B: 6d}, table: {A: 2c 3c 4c}, ended: out, finisher: A}"
    (verdict,) = client.call("Adjudicate", records=record).verdicts
    query = next(each for each in verdict.queries if each.rule == "eleven-to-go-out")
    variant = client.call("DescribeVariant", variant="panguingue").variant
    template = variant.query_templates["impossible"].replace("{reason}", variant.refusal_templates[query.rule])
    assert filled(template, query.values) == query.message
