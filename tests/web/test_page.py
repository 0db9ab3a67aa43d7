"""Judge, Rules and Replay in Chromium."""

import json

import pytest

from tests.web.conftest import DESKTOP, PHONE

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)>"
HAND = "3h 4h 5h 9c 9d 9s Jc Qc Kc 7d Kd"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def box(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def judging(visit, site, variant):
    page = visit(site.url)
    with page.expect_response(lambda response: variant in (response.request.post_data or "")):
        page.get_by_label("Game").select_option(variant)
    page.locator("[aria-busy]").wait_for(state="detached")
    return page


def writing(visit, site, expect, variant="gin", **keywords):
    page = visit(site.url + "#rules", **keywords)
    page.get_by_label("Start from").select_option(variant)
    expect(page.locator(".lines")).to_contain_text(f"extends: {variant}")
    return page


def make_a_move(page):
    choices = page.locator(".choice")
    for card in page.locator(".hand .card").all():
        if choices.count():
            break
        card.click()
        if not choices.count():
            card.click()
    choice = choices.first.element_handle()
    choice.click()
    choice.wait_for_element_state("hidden")


def test_a_tapped_in_knock_is_refused_then_mended_and_scored(visit, site, expect):
    page = judging(visit, site, "gin")
    press(page, "Tap cards: Hand")
    for code in HAND.split():
        page.locator(f".keypad [data-code='{code}']").click()
    page.get_by_role("combobox", name="When").select_option("stock")
    press(page, "Tap cards: Move")
    press(page, "knock")
    press(page, "3 hearts")
    press(page, "Judge")
    expect(page.locator(".banner.bad")).to_contain_text("knock-limit")

    box(page, "Move").fill("knock Kd")
    expect(page.locator(".banner")).to_have_count(0)
    box(page, "Opponent's hand").fill("2s 3s 4s Qd Qh Qs 6h Tc 5d 2c")
    press(page, "Judge")
    expect(page.locator(".banner.good")).to_contain_text("Legal")
    expect(page.locator(".points span")).to_have_text(["0Player", "25Opponent"])
    expect(page.locator(".result")).to_contain_text("undercut")

    page.get_by_text("Options", exact=True).click()
    page.get_by_label("knock limit").fill("5")
    press(page, "Judge")
    expect(page.locator(".banner.bad")).to_contain_text("you need 5 or less")


def test_a_buy_is_judged_out_of_turn(visit, site, expect):
    page = judging(visit, site, "contract-rummy")
    box(page, "Hand").fill("9h 9c 2c")
    box(page, "Move").fill("buy")
    page.get_by_role("combobox", name="When").select_option("claim")
    page.get_by_text("Discards and stock").click()
    box(page, "Discards").fill("4s 9d")
    press(page, "Judge")
    expect(page.locator(".banner.good")).to_contain_text("Legal")


def test_a_deal_that_ended_on_a_shown_hand_is_scored(visit, site, expect):
    page = judging(visit, site, "gin")
    box(page, "Hand").fill("7d")
    box(page, "Opponent's hand").fill("2s 3s 4s 6h 7h 9h Kd 8s 5c Ad")
    page.get_by_text("Melds on the table").click()
    box(page, "Player's melds").fill("3h 4h 5h | 9c 9d 9s | Jc Qc Kc")
    page.get_by_role("combobox", name="When").select_option("shown")
    press(page, "Judge")
    expect(page.locator(".points span")).to_have_text(["17Player", "0Opponent"])


def test_a_refused_rearrangement_shows_the_tiles_that_were_sought(visit, site, expect):
    page = judging(visit, site, "rummikub")
    box(page, "Hand").fill("7k 1k")
    box(page, "Move").fill("rearrange 1 into 1k 4k 5k 6k")
    page.get_by_text("Melds on the table").click()
    box(page, "Player's melds").fill("4k 5k 6k")
    press(page, "Judge")
    expect(page.locator("p.step", has_text="No legal").locator(".card")).to_have_attribute("data-code", "1k")


def test_an_option_that_spoils_the_game_can_be_put_right_after_a_reload(visit, site, expect):
    page = writing(visit, site, expect, "rummy")
    page.get_by_label("hand size").fill("16")
    page.get_by_label("hand size").blur()
    expect(page.locator(".banner.bad")).to_contain_text("too few")
    page.reload()
    expect(page.get_by_label("hand size")).to_have_value("16")


def test_tiles_are_solved_and_scored_and_a_bad_one_is_named(visit, site, expect):
    page = judging(visit, site, "rummikub")
    box(page, "Hand").fill("6b 1k")
    page.get_by_text("Melds on the table").click()
    box(page, "Player's melds").fill("4-8 blue")
    press(page, "Best play")
    expect(page.locator(".findings")).to_contain_text("Most playable1 card")

    box(page, "Hand").fill("")
    box(page, "Opponent's hand").fill("joker, 2 black")
    page.get_by_label("Opponent has opened").check()
    page.get_by_role("combobox", name="When").select_option("out")
    press(page, "Judge")
    expect(page.locator(".points span")).to_have_text(["32Player", "-32Opponent"])

    box(page, "Opponent's hand").fill("14r")
    press(page, "Judge")
    expect(page.locator(".banner.odd")).to_contain_text("14r")


def test_the_form_the_file_and_the_sheet_agree(visit, site, expect):
    page = writing(visit, site, expect)
    page.get_by_label("gin bonus", exact=True).fill("731")
    page.keyboard.press("Tab")
    expect(page.locator(".lines > :not(.comment)", has_text="gin_bonus")).to_have_text("  gin_bonus: 731")
    with page.expect_download() as saving:
        press(page, "Download")
    assert saving.value.path().read_text() == box(page, "The variant file").input_value()
    page.reload()
    expect(page.get_by_label("gin bonus", exact=True)).to_have_value("731")
    press(page, "Rule sheet")
    expect(page.locator(".sheet")).to_contain_text("731")


def test_a_mistake_is_marked_as_it_is_typed(visit, site, expect):
    page = writing(visit, site, expect)
    box(page, "The variant file").fill("extends: gin\noptions:\n  knock_limt: 5\n")
    expect(page.locator(".lines mark")).to_have_text("knock_limt:")
    expect(page.locator(".banner.bad")).to_contain_text("knock_limit")
    box(page, "The variant file").fill(f"name: {MARKUP}\nextends: gin\noptions:\n  knock_limit: 5\n")
    expect(page.locator(".banner.good")).to_be_visible()
    expect(page.get_by_label("knock limit")).to_have_value("5")
    press(page, "Rule sheet")
    expect(page.locator(".sheet h2")).to_have_text(MARKUP)


def test_a_match_against_a_bot_is_played_to_its_end_and_replayed(visit, site, expect):
    page = writing(visit, site, expect, viewport=DESKTOP)
    box(page, "The variant file").fill("extends: gin\noptions: {deal_limit: 1}")
    press(page, "Play")
    press(page, "Deal")
    ready = page.locator(".choices:visible > *").or_(page.get_by_text("Replay it")).first
    moves = 0
    while ready.inner_text() != "Replay it":
        make_a_move(page)
        moves += 1
    press(page, "Replay it")
    page.get_by_role("slider").press("End")
    expect(page.locator(".result h3")).to_contain_text("Deal 1")
    assert int(page.locator("output").inner_text().split()[0]) > moves > 0


def test_a_friend_joins_by_a_link_and_play_outlasts_a_crash(visit, own_site, expect):
    key = "sixteen-characters-or-more"
    site = own_site("--operator-key", key)
    host = writing(visit, site, expect, "rummy")
    press(host, "Play")
    host.get_by_label("Your name").fill("<b>Ann")
    host.get_by_label("Seat 2").fill("Bob")
    press(host, "Deal")
    host.get_by_label("Operator key").fill(key)
    press(host, "Deal")
    link = box(host, "Link for Bob").input_value()
    friend = visit(link)
    press(friend, "Take my seat")
    expect(friend.locator(".seats strong")).to_have_text("<b>Ann")
    expect(friend.locator(".seats .card:not(.back)")).to_have_count(0)

    latecomer = visit(link)
    press(latecomer, "Take my seat")
    expect(latecomer.get_by_role("alert")).to_contain_text("taken already")

    friend.reload()
    friend.get_by_text("Write another move").click()
    box(friend, "Your move").fill("draw stock")
    press(friend, "Play")
    expect(friend.locator(".banner.bad")).to_contain_text("not-your-turn")

    site.kill()
    site.start()
    press(host, "draw stock")
    expect(host.locator(".hand .card")).to_have_count(11)
    expect(friend.locator(".seats")).to_contain_text("11 in hand")
    expect(friend.locator(".log li", has_text="draw stock")).to_have_count(1)


def test_a_record_is_stepped_through_with_its_ruling(visit, site, expect):
    ruling = {"ruling": "score", "by": "Dee", "at": "19:40", "why": MARKUP, "player": "B", "amount": -5}
    moves = [ruling, "A discard Kd", "A discard 7d"]
    record = {"variant": "gin", "hands": {"A": HAND, "B": 10}, "turn": "A", "drawn": "stock", "moves": moves}
    page = visit(site.url + "#replay")
    file = {"name": "record.json", "mimeType": "text/plain", "buffer": json.dumps(record).encode("utf-16")}
    page.get_by_label("Open a file").set_input_files(file)
    press(page, "Next")
    expect(page.locator(".banner p")).to_have_text(f"Dee adjusts the total of B by -5: {MARKUP}")
    expect(page.locator(".seats .total")).to_have_text("-5")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".piles [data-code='Kd']")).to_be_visible()
    press(page, "Next")
    expect(page.locator(".banner.bad")).to_contain_text("not-your-turn")
    press(page, "Back")
    expect(page.locator("output")).to_have_text("3 of 4")


def test_a_players_variables_and_the_legal_alternative_reach_the_verdict(visit, site, expect):
    page = judging(visit, site, "ten-phases")
    box(page, "Hand").fill("1r 2r 3b 4b 5r 6r 7r 12b 12r")
    page.get_by_role("combobox", name="When").select_option("stock")
    box(page, "Move").fill("meld 1r 2r 3b 4b 5r 6r 7r")
    press(page, "Judge")
    expect(page.locator(".findings")).to_contain_text("No legal opening existed")
    page.get_by_text("The match so far").click()
    box(page, "Player's variables").fill("phase=4")
    press(page, "Judge")
    expect(page.locator(".banner.good")).to_contain_text("Legal")


def test_every_shipped_game_is_drawn_and_takes_a_move(visit, site, expect):
    page = visit(site.url)
    variants = site.client.call("ListVariants").variants
    assert len(variants) > 30
    for variant in variants:
        game = site.client.call("CreateGame", variant=variant.name, players=list("ABCD"[: variant.player_counts[0]]))
        view = site.client.call("GetView", game.spectator_token, game_id=game.game_id).view
        seat = next(seat for seat in game.seats if seat.player == view.turn)
        page.goto(f"{page.url.partition('#')[0]}#table?game={game.game_id}&token={seat.token}")
        expect(page.get_by_role("heading", name=variant.title, exact=True)).to_be_visible()
        hand = site.client.call("GetView", seat.token, game_id=game.game_id).view.hand
        expect(page.locator(".hand .card")).to_have_count(len(hand))
        make_a_move(page)
        assert site.client.call("GetView", seat.token, game_id=game.game_id).view.sequence == 1
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], variant.name


def test_a_choice_of_remedies_is_not_called_legal(visit, site, expect):
    site.client.call("RegisterVariant", name="with-remedies", text="name: With remedies\nextends: gin-tournament")
    page = judging(visit, site, "with-remedies")
    box(page, "Hand").fill("3h 4h 5h 9c 9d 9s Jc Qc 8s 7d Kd")
    page.get_by_role("combobox", name="When").select_option("stock")
    box(page, "Move").fill("knock Kd")
    box(page, "Opponent's hand").fill("2s 3s 4s Qd Qh Qs 6c 6d 6h 2c")
    press(page, "Judge")
    expect(page.locator(".banner h3")).to_have_text("Irregular: Opponent chooses the remedy")
    expect(page.locator(".banner")).to_contain_text("accept-the-knock")


def test_a_late_verdict_is_not_shown_for_changed_cards(visit, site, expect):
    page, held = judging(visit, site, "gin"), []
    page.route("**/Adjudicate", lambda route: held.append(route))
    box(page, "Hand").fill(HAND)
    box(page, "Move").fill("knock Kd")
    with page.expect_request("**/Adjudicate"):
        press(page, "Judge")
    box(page, "Move").fill("knock 3h")
    with page.expect_request_finished():
        held[0].continue_()
    page.evaluate("fetch('icon.svg').then((response) => response.text())")  # Lets the page take the answer in.
    expect(page.locator(".findings .vacant")).to_be_visible()
