"""Claims belong to their window, and a late move is never applied to another position."""

from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import pytest

from tests.service.client import codes


@pytest.mark.parametrize("lines", list(permutations(["D buy", "C buy", "B draw stock"])))
def test_priority_is_the_variants_whatever_order_the_claims_arrive_in(client, lines):
    game = client.buying()
    sequence = game.view().sequence
    verdicts = {line: game.submit(line, sequence=sequence) for line in lines}
    assert "3h" in codes(game.view("C").hand)
    # Only the weaker claim can be too late, and only once the card has gone.
    assert [line for line in lines if not verdicts[line].accepted] == ["D buy"] * (lines[-1] == "D buy")


def test_claims_sent_together_are_all_accepted(client):
    game = client.buying()
    view = game.view()
    with ThreadPoolExecutor() as pool:
        sent = pool.map(lambda line: game.submit(line, sequence=view.sequence, window=view.window), ["D buy", "C buy"])
        assert sorted(verdict.sequence for verdict in sent if verdict.accepted) == [2, 3]


def test_a_draw_is_held_until_the_claims_are_decided(client):
    game = client.buying()
    assert game.play("B draw stock").held
    assert (game.view().move_held, len(game.view("B").hand)) == (True, 3)
    game.play("C buy")
    assert (game.view().move_held, len(game.view("B").hand)) == (False, 4)


@pytest.mark.parametrize("field", ["sequence", "window"])
def test_a_late_claim_is_not_applied_to_the_next_discard(client, field):
    game = client.buying()
    late = {field: getattr(game.view(), field)}
    game.play("B draw discard", "B discard 2s")
    assert game.submit("D buy", **late).refusal.rule == "stale"
    assert game.submit("D buy", **{field: getattr(game.view(), field)}).accepted


def test_a_players_own_move_makes_their_next_stale(client):
    game = client.buying()
    sequence = game.view().sequence
    game.play("C pass", sequence=sequence)
    assert game.submit("C buy", sequence=sequence).refusal.rule == "stale"


@pytest.mark.parametrize("sequence", [0, 2])
def test_a_move_for_another_sequence_is_stale(client, sequence):
    game = client.gin()
    game.play("A draw stock", sequence=0)
    verdict = game.submit("A discard Kd", sequence=sequence)
    assert (verdict.refusal.rule, verdict.sequence) == ("stale", 1)
    template = game.call("GetVariant", "A").variant.refusal_templates["stale"]
    assert verdict.refusal.message == template.format(sequence=1)
    assert dict(verdict.refusal.arguments) == {"sequence": "1", "sent": str(sequence)}
