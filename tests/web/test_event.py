"""Event in Chromium."""

from urllib.parse import parse_qs

import pytest

from tests.web.conftest import DESKTOP
from tests.web.test_page import MARKUP, box, press, writing

pytestmark = pytest.mark.browser


def planned(visit, site, variant):
    page = visit(site.url + "#event", DESKTOP)
    page.get_by_label("Title").fill("Friday club")
    page.get_by_role("combobox", name="Game").select_option(variant)
    press(page, "Create")
    return page


def test_the_plan_has_options_pairs_ranking_stages_and_clocks(visit, site, expect):
    page = visit(site.url + "#event")
    page.get_by_role("combobox", name="Game").select_option("canasta")
    page.get_by_label("Fixed pairs").check()
    page.get_by_label("The same deals").check()
    for fold in ("The game's options", "Ranking", "Clocks"):
        page.get_by_text(fold, exact=True).click()
    page.get_by_label("target", exact=True).wait_for()
    page.locator("[aria-busy]").wait_for(state="detached")
    page.get_by_label("target", exact=True).fill("many")
    page.get_by_label("Then by").nth(0).select_option("")
    page.get_by_label("Then by").nth(1).select_option("duplicate")
    page.get_by_label("Points for a bye").fill("500")
    page.get_by_label("A turn", exact=True).fill("45")
    press(page, "Add a stage")
    press(page, "Add a stage")
    press(page, "Remove it")
    page.get_by_label("Cut to").fill("2")
    page.get_by_label("Scores carried").select_option("half")
    press(page, "Create")
    expect(page.get_by_role("alert")).to_contain_text("many")
    page.get_by_label("target", exact=True).fill("1234")
    press(page, "Create")
    page.get_by_label("Names, one to a line").fill("Ann & Bob\nCy & Di")
    press(page, "Enter them")
    expect(page.locator(".banner.good")).to_be_visible()
    press(page, "Pair the next round")
    page.get_by_role("combobox", name="Slip").wait_for()

    plan = site.client.call("GetTournament", tournament_id=page.url.partition("id=")[2]).format
    assert (plan.pairs, plan.same_deals, plan.bye_points) == (True, True, 500)
    assert plan.tie_breaks == ["wins", "spread", "duplicate"]
    assert [(stage.kind, stage.cut, stage.carry) for stage in plan.stages][1:] == [("knockout", 2, "half")]
    press(page, "Links")
    with page.expect_download() as saving:
        press(page, "Download the log")
    assert '"target": "1234"' in saving.value.path().read_text()
    page.get_by_text("To play on this server").click()
    for name in ("Ann", "Bob", "Cy", "Di"):
        seat = visit(box(page, f"Link for {name}").input_value())
        press(seat, "Go to my table")
        seat.wait_for_url("**/#table?*")
    link = parse_qs(seat.url.partition("?")[2])
    view = site.client.call("GetView", link["token"][0], game_id=link["game"][0]).view
    assert view.clocks.turn.seconds == 45


def test_an_event_is_played_under_the_file_from_rules(visit, site, expect):
    page = writing(visit, site, expect)
    box(page, "The variant file").fill("name: Friday gin\nextends: gin\n")
    page.get_by_role("link", name="Event").click()
    page.get_by_role("combobox", name="Game").select_option(label="Your own, from Rules")
    press(page, "Create")
    expect(page.get_by_role("heading", level=1)).to_have_text("Friday gin")


def test_a_director_enters_results_and_the_projector_follows(visit, site, expect):
    director = planned(visit, site, "rummikub")
    csv = f"Name;Paid\nAnn;yes\nChloé;no\n{MARKUP};yes\n".encode("cp1252")
    director.get_by_label("Open a CSV").set_input_files({"name": "entries.csv", "mimeType": "text/csv", "buffer": csv})
    expect(director.locator(".banner.good")).to_contain_text("Chloé")
    projector = visit(director.url)
    press(director, "Pair the next round")
    expect(projector.locator(".pairing")).to_contain_text(MARKUP)
    expect(projector.get_by_text("Pair the next round")).to_have_count(0)

    for name, points in {"Ann": "30", "Chloé": "-14", MARKUP: "-6"}.items():
        director.get_by_label(name, exact=True).fill(points)
    press(director, "Enter the result")
    expect(director.get_by_role("alert")).to_contain_text("add up to +10")
    director.get_by_label("Ann", exact=True).fill("20")
    press(director, "Enter the result")
    names, points = (projector.locator(f".standings td:nth-child({column})") for column in (2, 4))
    expect(points).to_have_text(["20", "-6", "-14"])
    expect(names).to_have_text(["Ann", MARKUP, "Chloé"])

    director.get_by_role("button", name="Correct the result").wait_for()
    director.get_by_label("Given as").select_option("racks")
    box(director, "Ann").fill("5 red")
    box(director, MARKUP).fill("13k")
    box(director, "Why").fill("The wrong slip")
    press(director, "Correct the result")
    expect(points).to_have_text(["18", "-5", "-13"])

    press(director, "Links")
    director.get_by_text("For another director").click()
    projector.get_by_text("I am the director").click()
    projector.get_by_label("The director's token").fill("a-wrong-token")
    press(projector, "Unlock")
    expect(projector.get_by_role("alert")).to_contain_text("token")
    projector.get_by_label("The director's token").fill(box(director, "The director's token").input_value())
    press(projector, "Unlock")
    press(projector, "Rulings")
    projector.get_by_role("combobox", name="Entrant").select_option("Ann")
    projector.get_by_label("Points to add").fill("-20")
    projector.get_by_label("Reason").fill("Late")
    press(projector, "Rule on the entrant")
    expect(points).to_have_text(["18", "-13", "-25"])


def test_entrants_play_by_their_links_and_the_director_rules(visit, site, expect):
    director = planned(visit, site, "gin")
    director.get_by_label("Names, one to a line").fill("Ann\nBob\n")
    press(director, "Enter them")
    expect(director.locator(".banner.good")).to_be_visible()
    press(director, "Pair the next round")
    director.get_by_role("combobox", name="Slip").wait_for()
    press(director, "Links")
    director.get_by_text("To play on this server").click()
    ann, bob = (visit(box(director, f"Link for {name}").input_value()) for name in ("Ann", "Bob"))
    press(ann, "Go to my table")
    press(bob, "Go to my table")
    press(ann, "Call the director")
    expect(director.locator(".pairing")).to_contain_text("Ann called the director.")

    press(director, "Rulings")
    director.get_by_role("combobox", name="Ruling").select_option("cards")
    director.get_by_role("combobox", name="Player").select_option("Bob")
    director.get_by_label("Cards", exact=True).fill("2")
    director.get_by_label("Your name").fill("Dee")
    director.get_by_label("Grounds").fill(MARKUP)
    press(director, "Rule in the game")
    expect(bob.locator(".hand .card")).to_have_count(12)
    expect(ann.locator(".log")).to_contain_text(f"Penalty cards, Bob, cards 2. Dee: {MARKUP}")

    director.get_by_role("combobox", name="Ruling").select_option("result")
    director.get_by_label("Grounds").fill("Conceded")
    press(director, "Rule in the game")
    expect(ann.get_by_text("Bob wins the match.")).to_be_visible()
    expect(director.locator(".standings td:nth-child(2)")).to_have_text(["Bob", "Ann"])
    expect(director.locator(".standings td:nth-child(3)")).to_have_text(["1", "0"])
