"""Claims in live play, where a move waits for the answers."""

from tests.tables import listed, play, position, refusal


def after_a_discard(**options):
    game = position(
        "contract-rummy",
        "ABCD",
        options,
        hands={"A": "9c 2c", "B": "3c 4c", "C": "5c 6c", "D": "7c 8c"},
        discard="5s Jh",
        stock="2h 4d Ks ...",
        turn="A",
    )
    play(game, "A draw stock", "A discard 9c")
    return game


def test_those_who_may_buy_are_asked():
    game = after_a_discard()
    assert game.to_act == ("B", "C", "D")
    assert listed(game, "C") == ["buy", "pass"]
    assert listed(game, "A") == []
    assert refusal(game, "A buy").rule == "own-discard"


def test_the_draw_is_held_until_all_have_passed():
    game = after_a_discard()
    assert play(game, "B draw stock").held
    assert (game.to_act, game.view("B").hand, game.view().move_held) == (("C", "D"), ("3c", "4c"), True)
    assert refusal(game, "B discard 3c").rule == "claims-pending"
    play(game, "C pass")
    assert "4d" not in game.view("B").hand
    play(game, "D pass")
    assert (game.to_act, game.view("B").hand) == (("B",), ("3c", "4c", "4d"))


def test_priority_is_by_seat_and_not_by_arrival():
    game = after_a_discard()
    play(game, "B draw stock", "D buy")
    assert game.to_act == ("C",)
    play(game, "C buy")
    assert game.view("C").hand == ("5c", "6c", "9c", "4d")
    assert game.view("D").hand == ("7c", "8c")


def test_a_claim_that_cannot_be_beaten_needs_no_more_answers():
    game = after_a_discard()
    play(game, "C buy")
    assert not play(game, "B draw stock").held
    assert refusal(game, "D buy").rule == "no-claim"


def test_the_first_to_ask_wins_where_the_variant_says_so():
    game = after_a_discard(first_to_ask=True)
    play(game, "B draw stock", "D buy")
    assert "9c" in game.view("D").hand


def test_taking_the_discard_waits_for_nobody():
    game = after_a_discard()
    assert not play(game, "C buy", "B draw discard").held
    assert (game.view("C").hand, game.view().claims) == (("5c", "6c"), ())


def test_a_claim_is_a_move_by_itself():
    assert refusal(after_a_discard(), "C buy; discard 5c").rule == "claim-alone"


def test_one_who_resigns_is_waited_for_no_longer():
    game = after_a_discard()
    play(game, "B draw stock", "C pass", "D resign")
    assert game.view("B").hand == ("3c", "4c", "4d")


def test_the_next_card_stays_hidden_while_a_force_is_open():
    game = position("conquian", hands={"A": "Kh Kd", "B": "Ac"}, table={"A": "4c 5c 6c"}, discard="7c", turn="A")
    stock = game._state.piles
    assert play(game, "A pass", "A draw stock").held
    assert game._state.piles == stock
    play(game, "B force")
    assert (game.to_act, game.view().move_held, listed(game, "A")) == (("A",), False, ["discard Kd", "discard Kh"])


def test_the_next_deal_waits_for_a_player_who_may_rejoin():
    game = position("kalookie", "ABC", {"limit": 20}, hands={"A": "", "B": "Ks Ad", "C": "5c"}, ended="out")
    assert (game.to_act, listed(game, "B"), game.view().deal_over) == (("B",), ["rejoin", "pass"], True)
    staying_out = game.copy()
    play(game, "B rejoin")
    play(staying_out, "B pass")
    assert (len(game.view("B").hand), game.view().totals["B"]) == (13, 5)
    assert (staying_out.view("B").hand, staying_out.view().deal_number) == ((), 2)
