"""A phrase does what a card player reads in it, or draws a warning at its line."""

import math
from pathlib import Path

import pytest

import referee as api
from referee.authoring.allowance import Allowance
from referee.authoring.checking import check_text
from tests.tables import CATALOGUE


def rule(require, when="discard", parent="rummy", more=""):
    return f"extends: {parent}\nrules:\n  mine:\n    when: {when}\n    require: {require}\n    else: Not so.\n{more}"


def warnings(text):
    report = check_text(CATALOGUE, text, "mine", deals=0)
    assert report.problems == ()
    return [(note.place.line, note.message) for note in report.notes]


ONE_CUT = "extends: rummy\ndeal: {cuts: player is dealer}\n"
NOTED = "variables:\n  took: yes or no, reset each move\ntriggers:\n  t: {when: draw stock, do: set took to yes}"
PEEKED = "variables:\n  took: yes or no\ntriggers:\n  t: {when: meld, if: Qs in hand of next, do: set took to yes}"
ONE_OF_A_RANK = "all(count(each other in table where rank(other) is rank(meld)) is 1 for each meld in new_melds)"
SAME_RANK = "rank(card) is rank(top(discard))"


def fine(when, condition, parent="rummy"):
    return f"extends: {parent}\ntriggers:\n  t:\n    when: {when}\n    if: {condition}\n    do: score -5"


CALL = "does: nothing, out of turn: yes"
FINED_BY_HAND = "  dear: {when: discard, require: card is not hearts, else: No., penalty: score 0 - value(hand)}"
LIMIT_BY_A_NOTE = (
    "extends: gin\nvariables:\n  heavy: yes or no per player\noptions:\n  knock_limit: 5 if heavy, otherwise 10\n"
    "triggers:\n  t: {when: end of turn, do: set heavy to deadwood(hand) > 45}"
)
THROWN = NOTED.replace("each move", "each turn").replace("draw stock", "discard")
MISREAD = [
    (rule("not took", "draw stock", more=THROWN), 5, '"reset each deal"'),
    (rule("K not in taken", "draw discard"), 5, "still empty"),
    (fine("draw discard", "top(discard) is 6"), 5, "what is left of the pile"),
    (fine("draw pile", "count(discard) > 5", "canasta"), 5, "what is left of the pile"),
    (fine("draw pile", "K in taken", "canasta"), 5, 'Write "cards"'),
    (rule("not took", more=NOTED), 5, '"reset each turn"'),
    (fine("discard", SAME_RANK), 5, '"first(top(discard, 2))"'),
    (rule(SAME_RANK, "after discard"), 5, '"card" itself'),
    (rule(ONE_OF_A_RANK, "after meld"), 5, "any two runs"),
    (rule("card is not K", "draw pile", "canasta"), 5, '"last(cards)"'),
    (fine("draw stock", "card is A", "canasta"), 5, '"last(cards)"'),
    (rule("card not in taken", parent="canasta"), 5, '"times(draw pile) > 0"'),
    (rule("play card", "draw stock").replace("require", "must"), 5, "nothing can follow"),
    (fine("end of turn", "just_played is empty"), 5, '"played"'),
    (fine("start of turn", "taken is not empty"), 5, '"when: end of turn"'),
    (fine("end of move", "drawn is not empty and taken is empty"), 4, "several moves"),
    (rule("top(discard) is not 2", "going out", "gin"), 5, '"when: knock"'),
    (rule("count(each card in hand where rank(card) is rank(card)) < 2"), 5, "a name of its own"),
    ("extends: rummy-500\nmeld values:\n  A: 25 if place(card) is 3, otherwise 10", 3, "A in a set"),
    (f"{ONE_CUT}wilds: rank(cut_card)", 3, "cut_card of dealer"),
    (f"{ONE_CUT}scoring:\n  double: if cut_card is spades then multiply points by 2", 4, "cut_card of dealer"),
    (f"{ONE_CUT}match:\n  next dealer: first(players with the lowest rank(cut_card))", 4, "last deal's cut"),
    (rule("JK not in cards", "layoff", "rummikub"), 4, '"when: layoff, rearrange"'),
    (rule("count(melds) <= 1", "meld"), 5, "after meld"),
    ("extends: gin\ntriggers:\n  t: {when: discard, if: card is Qs, do: score -10}", 3, '"when: discard, knock"'),
    ("extends: rummy\ntriggers:\n  t: {when: end of deal, do: score 10}", 3, "only one player"),
    ("extends: rummy\ntriggers:\n  t: {when: end of deal, if: won, do: score 10}", 3, '"won of dealer"'),
    ("extends: rummy-500\nscoring:\n  s: if player in players with the highest points then score 10", 3, "later seats"),
    (rule("card is not cut_card"), 5, '"cuts: yes"'),
    (rule("card is not indicator"), 5, '"indicator: yes"'),
    (rule("count(hand) > 0", "meld"), 5, '"after"'),
    (rule("hand is not empty"), 5, '"after"'),
    (rule("count(melds) >= 3", "knock", "gin"), 5, '"new_melds"'),
    (rule("value(hand) <= 5", "knock", "gin"), 5, '"value(leftover)"'),
    (rule("card is not JK", "draw discard", "contract-rummy"), 4, '"when: draw discard, buy"'),
    (rule("all(count(meld) < 6 for each meld in new_melds)", "meld", "rummikub"), 4, '"when: meld, rearrange"'),
    ("extends: rummy\nopening:\n  worth: 30", 3, '"require: opened"'),
    ("extends: gin\nscoring:\n  tip: if gin then score 10", 3, "they all get"),
    ("extends: canasta\nscoring:\n  tip: if canastas >= 2 then score 100", 3, "each partner"),
    ("extends: rummy-500\nbonuses:\n  tip: if player is winner then score 5", 3, "the last deal"),
    ("extends: canasta\nscoring:\n  tip: score 100 * canastas", 3, "each partner"),
    ("extends: canasta\nscoring:\n  tip: for each meld in side_melds, score 5", 3, "each partner"),
    ("extends: rummy\nscoring:\n  tip: for each player in opponents, pay 10 to player", 3, "no points move"),
    (rule("count(played) < 9", "after meld, after layoff", "buraco"), 4, "after rearrange"),
    ("extends: burraco\ndefine:\n  change may_close: took_pot", 3, "may be untrue"),
    ("extends: ten-phases\nopening:\n  in parts: yes", 3, "sentence on opening"),
    ("extends: gin\nscoring:\n  tip: if ending is void then score -5", 3, "has ended as out"),
    ("extends: kalookie\nscoring:\n  cut: if total is 100 then set total to 50", 3, '"total + points"'),
    ("extends: rummy\ndeal:\n  starter: winner", 3, "set a variable"),
    ("extends: rummy\ntriggers:\n  t: {when: end of deal, if: not opened, do: score -20}", 3, "one player's"),
    ("extends: rummy\nmatch:\n  out: total > 100", 3, '"ends: no"'),
    ("extends: kalookie\nwilds: 2", 2, "no longer wild"),
    (rule("card is not Q or card is not K"), 5, "always true"),
    (rule("card is not spades or card is not hearts"), 5, "always true"),
    (rule("not (card is Qs and card is hearts)"), 5, "always true"),
    (rule("turns > 2 or (card is Q and rank(card) < 5)"), 5, "never true"),
    (rule("count(hand) >= 0"), 5, "always true"),
    (rule("turns > -1"), 5, "always true"),
    (rule("count(hand) > 5 and count(hand) < 3"), 5, "never true"),
    (rule("turns < reshuffles and reshuffles < turns"), 5, "never true"),
    (rule("table_size < 9"), 5, "always true"),
    (rule("card is not JK", "discard, knock", "gin"), 5, "always true"),
    (rule("card is not court or card is not 2", more="define:\n  court(card): card in (J, Q, K)"), 5, "always true"),
    (rule("new_meld is run and new_meld is set", "layoff"), 5, "never true"),
    (rule("card is not taken"), 5, 'Write "in" or "not in"'),
    (rule("card is spades", more="    if: card is Qs"), 3, "refuses nothing"),
    (rule("value(leftover) <= 15", "knock", "gin"), 3, 'write "change knock-limit"'),
    (
        "extends: rummy\ndeal:\n  cards: 9 if table_size > 2, otherwise 7 if table_size > 4, otherwise 8",
        3,
        "comes before",
    ),
    ("extends: rummy\nvalues:\n  spades: 5\n  Q: 10\n  Qs: 40", 5, "never reached"),
    ("extends: gin\nvalues:\n  JK: 25", 3, "no card"),
    ("extends: rummy\nscoring:\n  tip: if won then score 5\n  flat: set points to 1", 3, "is lost"),
    ("extends: gin\nopening:\n  worth: 30", 3, "no effect"),
    ("extends: rummy\nopening:\n  unless: turns > 3", 3, "no effect"),
    (rule("count(cards) > 3", "opening", "gin"), 3, "never applies"),
    ("extends: rummy\nsteps:\n  rest: nothing", 3, "No stage"),
    ("extends: rummy\nturn:\n  extra: {pass: end the turn}", 3, "never comes"),
    ("extends: rummy\nclaims:\n  grab: {does: take 1 card from discard, goes to: everyone}", 3, '"open grab"'),
    ("extends: rummy\noptions:\n  bonus: {default: 5}", 3, "Nothing uses"),
    ("extends: rummy\ndefine:\n  big: turns > 3", 3, "Nothing uses"),
    ("extends: rummy\ngoals:\n  mine: 2 sets", 3, "Nothing uses"),
    ("extends: rummy\nzones:\n  kitty: one for the table, face up", 3, "always empty"),
    ("extends: rummy\nmelds:\n  pair: 2 cards of the same rank, only where a goal asks", 3, "No goal"),
    ("extends: rummy\nvariables:\n  n: number\ntriggers:\n  t: {when: discard, do: add 1 to n}", 3, "Nothing reads"),
    (rule("n < 3", more="variables:\n  n: number"), 8, "Nothing changes"),
    ("extends: rummy\nmatch:\n  ends: total >= 100", 3, "one player's"),
    ("extends: rummy\ndefine:\n  far: total > 50\nmatch:\n  ends: far", 5, "one player's"),
    ("extends: rummy\ndeal:\n  upcards: 2 if total > 50, otherwise 1", 3, "one player's"),
    ("extends: rummy\ntriggers:\n  t: {when: start of deal, if: total > 50, do: score 5}", 3, "one player's"),
    ("extends: rummy\nscoring:\n  tip: for winner, score 25", 3, "once for every player"),
    ("extends: rummy\nscoring:\n  tip: if ending is out then add 25 to points of winner", 3, "once for every player"),
    ("extends: rummy\nscoring:\n  tip: for each player in players where won, score 5", 3, "once for every player"),
    ("extends: rummy\nwilds: rank(top(discard))", 2, "as the deal starts"),
    ("extends: rummy\nvalues:\n  A: 15 if top(discard) is K, otherwise 1", 3, "as the deal starts"),
    ("extends: rummy\nscoring:\n  tip: if player in winners then score 5", 3, 'write "won"'),
    (rule("not won"), 5, "until the deal is over"),
    ("extends: rummy\nmatch:\n  deal limit: 5000\n  ends: no", 3, "1,000 at most"),
    (rule("card is not Qs", parent="gin"), 4, '"when: discard, knock"'),
    (rule("card is not wild", parent="indian-points"), 4, '"when: discard, declare"'),
    (rule("card not in hand of next"), 5, "cannot see"),
    (rule("not took", more=PEEKED), 5, '"took" is set by "t" from cards that not everyone sees, so live play'),
    (rule("not took", "end of move", more=PEEKED.replace("or no", "or no, reset each move")), 5, "refuses no move"),
    (f"extends: rummy\nvalues:\n  K: 25 if took, otherwise 10\n{PEEKED}", 3, "lets every player find it out"),
    (LIMIT_BY_A_NOTE, 3, '"knock limit" (gin.yaml:'),
    (rule("points > -20", more=PEEKED.replace("set took to yes", "score -5").split("no\n")[1]), 5, "may read"),
    (rule("points > -20", more=FINED_BY_HAND.replace("score 0 -", "pay").replace(")}", ") to next}")), 5, "may read"),
    ("extends: rummy\nzones:\n  change stock: one for the table, top card face up if A in hand", 3, "who looks"),
    (f"extends: rummy\nsteps:\n  call: {{{CALL}, then: if can(meld) then score 1}}", 3, "not on turn"),
    (rule("can_go_out", "call", more=f"steps:\n  call: {{{CALL}}}"), 5, "not on turn"),
    (rule("can_go_out of on_turn", "call", more=f"steps:\n  call: {{{CALL}}}"), 5, "cannot see"),
    ("extends: contract-rummy\nclaims:\n  change buy:\n    who: K in hand of on_turn\n    says: Buy.", 4, "cannot see"),
    (fine("discard", "can_go_out of next"), 5, "not on turn"),
    (rule("top(stock) is not Qs", "draw stock"), 5, "cannot see"),
    (rule("all(card not in hand for each player in opponents)"), 5, "cannot see"),
    ("extends: rummy\nrules:\n  one: {when: layoff, require: times(layoff) <= 1, else: No.}", 3, "after layoff"),
    ("extends: rummy\nrules:\n  one: {when: meld, require: melds_laid <= 1, else: No.}", 3, "after meld"),
    ("extends: canasta\nvalues:\n  JK: 100", 3, "still worth 50"),
    ("extends: rummy-500\nvalues:\n  JK: 20", 3, "still worth 15"),
    ("extends: ten-phases\nsteps:\n  change meld: {out of turn: yes, says: Meld.}", 3, "out of turn: others"),
    ("extends: rummy\ntriggers:\n  stop: {when: empty stock, do: end the deal as blocked}", 3, "change restock"),
    ("extends: rummy\ntriggers:\n  again: {when: discard, if: card is A, do: go to draw}", 3, "pass play to player"),
    ("extends: rummy\ntriggers:\n  skip: {when: discard, do: 'for next, end the turn'}", 3, "next of next"),
    ("extends: rummy\nscoring:\n  tip: if ending is out then score 25", 3, "they all get"),
    ("extends: rummy\nscoring:\n  tip: if won and not opened of opponent then score 25", 3, "only the next one"),
    ("extends: ten-phases\nmatch:\n  out: inherited or phase < deal_number - 3", 3, "next-phase"),
    ("extends: rummy\nmatch:\n  deal limit: 5", 3, "never reached"),
    ("extends: gin\nscoring:\n  tip: if won and not opened_before then score 5", 3, "always no"),
    ("extends: kalookie\nscoring:\n  hunt: if won and not opened then score -25", 3, "opened_before"),
    ("extends: rummy\nrules:\n  last: {when: end of turn, require: times(discard) > 0, else: No.}", 3, "goes out"),
    ("extends: rummy\nrules:\n  last: {when: end of turn, require: hand is not empty, else: No.}", 3, "goes out"),
    ("extends: contract-rummy\ngoals:\n  change 1: set, run or set, set", 3, "put a comma before it"),
]

SOUND = [
    LIMIT_BY_A_NOTE + "\nfacts:\n  heavy: heavy",
    rule("points > -20", more=FINED_BY_HAND),
    f"extends: rummy\nsteps:\n  call: {{{CALL}, then: if can(meld) of on_turn then score 1}}",
    rule("not took", "draw stock", more=THROWN.replace("each turn", "each deal")),
    rule("K not in cards", "draw discard"),
    fine("draw discard", "rank(card) is rank(top(discard))"),
    fine("draw pile", "first(cards) is K", "canasta"),
    rule("not took", more=NOTED.replace("each move", "each turn")),
    rule(SAME_RANK),
    fine("discard", "rank(card) is rank(first(top(discard, 2)))"),
    rule(ONE_OF_A_RANK.replace("where", "where meld is set and"), "after meld"),
    rule(ONE_OF_A_RANK, "after meld", "canasta"),
    rule("last(cards) is not K", "draw pile", "canasta"),
    fine("end of turn", "played is empty"),
    fine("end of move", "count(just_played) > 5"),
    rule("card is not Q and card is not K"),
    rule("card is not (Qs, Kh)"),
    rule("card is not queen of spades"),
    rule("count(hand) > 5 or count(hand) < 3"),
    rule("turns < reshuffles and reshuffles < 2 or turns > 7"),
    rule("count(hand of next) > 1 or stock is empty"),
    rule("card is not JK"),
    rule("value(leftover) <= 5", "knock", "gin"),
    rule("turns > 0", parent="gin"),
    rule("card is not Qs", parent="gin").replace("discard", "discard  # I mean it: a knock may throw her."),
    rule("card is not Qs", more="    if: strict\noptions:\n  strict: {default: no}"),
    rule("card is not Qs", more="    if: strict\ndefine:\n  strict: no"),
    "extends: rummy\nvalues:\n  Qs: 40\n  Q: 10\n  K: 20 if opened, otherwise 10",
    "extends: rummy\nscoring:\n  a: if won then for each player in opponents, score -5\n  b: for next, score 1",
    "extends: rummy\nmatch:\n  ends: any(total >= 100 for each player in players) or total of dealer < 0",
    "extends: rummy\nwilds: inherited, rank(upcard)",
    "extends: kalookie\nopening:\n  unless:",
]


@pytest.mark.parametrize(("text", "line", "words"), MISREAD)
def test_a_misread_draws_one_warning_at_its_line(text, line, words):
    ((found, message),) = warnings(text)
    assert (found, words in message) == (line, True), message


@pytest.mark.parametrize("text", SOUND)
def test_a_sound_file_draws_none(text):
    assert warnings(text) == []


def judged(text, **record):
    rules = [{"file": name, "text": source} for name, source in CATALOGUE.load_text(text).sources]
    return api.adjudicate({"rules": rules, **record})


def is_legal(text, hand, *moves, **more):
    record = {"hands": {"A": hand, "B": 7}, "turn": "A", "drawn": "stock", **more}
    return judged(text, moves=[f"A {move}" for move in moves], **record).legal


@pytest.mark.parametrize("require", ["card is not (Qs, Kh)", "card is not queen of spades", "card is not (Q, wild)"])
def test_a_list_after_is_and_a_card_in_words(require):
    assert [is_legal(rule(require), "Qs 2h 3c", f"discard {card}") for card in ("Qs", "2h")] == [False, True]


def test_a_parents_rule_that_comes_to_read_a_secret_is_blamed_on_the_variable():
    ((line, message),) = warnings(
        LIMIT_BY_A_NOTE.replace("if heavy", "if heavy of next") + "\nfacts:\n  remove: knock limit"
    )
    assert (line, 'unable to judge "knock-limit" (gin.yaml:' in message) == (3, True)


def test_wilds_that_name_a_face_down_card_are_said_to_give_it_away():
    zone = "zones:\n  secret: one for the table, face down\npackets:\n  secret: 1"
    found = warnings(f"extends: rummy\nwilds: rank(top(secret))\n{zone}")
    assert [line for line, message in found if 'gives away what lies in "secret"' in message] == [2]


def test_a_rule_on_melding_may_ask_whether_the_player_can_go_out():
    hands = ("3h 4h 5h 9c 9d 9s Kd", "3h 4h 5h 9c 9d 2s Kd")
    assert [is_legal(rule("can_go_out", "meld"), hand, "meld 3h 4h 5h") for hand in hands] == [True, False]


def test_a_zone_spelt_as_a_built_in_name_does_not_change_the_parents_rules():
    text = "extends: rummy\nzones:\n  side: one for the table, face up"
    assert judged(text, hands={"A": "", "B": "Ks"}, ended="out").position.totals == {"A": 10, "B": 0}


def test_the_last_deals_points_can_choose_who_starts():
    text = "extends: rummy\nmatch: {ends: no}\ndeal:\n  starter: first(players with the lowest last_points)"
    for winner, loser in ("AB", "BA"):
        deal = {"hands": {winner: "3h", loser: "Ks"}, "turn": winner, "drawn": "stock"}
        game = api.Game(CATALOGUE.load_text(text), ["A", "B"], deals=[deal])
        game.play(winner, "discard 3h")
        assert game.to_act == (loser,)


def test_a_kind_of_meld_follows_the_player():
    text = "extends: rummy\nmelds:\n  change run:\n    where: count(meld) >= 4 or opened"
    hand, long, short = "3h 4h 5h 6h 9c Tc Jc 2d 2s", "meld 3h 4h 5h 6h", "meld 9c Tc Jc"
    assert [is_legal(text, hand, short), is_legal(text, hand, long, short)] == [False, True]
    assert not is_legal(text, hand, short, table={"B": "2c 3c 4c"})


@pytest.mark.parametrize("count", ["sum(value(hand) for each player in opponents)", "value(hand of opponent)"])
@pytest.mark.parametrize(("opened", "points"), [(["A", "B"], 20), (["A"], 10)])
def test_a_card_is_worth_what_it_is_to_its_holder(count, opened, points):
    scoring = f"scoring:\n  change cards-left: if won then score {count}"
    text = f"extends: rummy\nvalues:\n  K: 20 if opened, otherwise 10\n{scoring}"
    assert judged(text, hands={"A": "", "B": "Ks"}, opened=opened, ended="out").position.totals["A"] == points


def test_jokers_that_are_not_wild_make_a_meld_that_asks_for_no_rank_or_suit():
    text = (
        "extends: rummy-500\nwilds: nothing\nmelds:\n  pair:\n    shape: 2 cards\n    where: count(distinct(meld)) is 1"
    )
    game = api.Game(
        CATALOGUE.load_text(text), ["A", "B"], deals=[{"hands": {"A": "JK JK 9s"}, "turn": "A", "drawn": "stock"}]
    )
    assert "meld pair JK JK" in map(str, game.moves("A").moves)
    assert not is_legal(text, "JK 9s 9d 4c", "meld JK 9s 9d")


def test_inherited_wilds_in_a_list():
    assert is_legal(
        "extends: canasta\nwilds: inherited, 7", "Kc Kd 7h 2c 9s 4c", "meld Kc Kd 7h 2c", table={"A": "Qc Qd Qh"}
    )


def test_an_opening_that_reads_a_hidden_hand_gives_nothing_away():
    game = api.Game(CATALOGUE.load_text("extends: rummy\nopening: {worth: value(hand of next)}"), ["A", "B"], seed=1)
    game.play("A", "draw stock")
    with pytest.raises(api.VariantError, match="cannot see"):
        game.moves("A")


def test_deals_that_end_as_they_start_do_not_go_on_for_ever():
    again = "triggers:\n  again: {when: start of deal, do: end the deal as void}"
    variant = CATALOGUE.load_text(f"extends: rummy\nmatch: {{ends: no, deal limit: 1000000000}}\n{again}")
    with pytest.raises(api.VariantError, match="deals in a row"):
        api.Game(variant, ["A", "B"])


@pytest.mark.parametrize("wild", ["2h", "2c"])
def test_each_place_for_a_wild_that_is_moved_aside_can_be_named(wild):
    text = "extends: rummy\nwilds: 2\nsteps:\n  change layoff: lay off some cards, moving wilds aside"
    record = {"hands": {"A": "5h 9c 9d", "B": 7}, "turn": "A", "drawn": "stock", "table": f"3h 4h {wild}=5h 6h"}
    readings = judged(text, moves=["A layoff 5h on 1"], **record).refusal.message.split('"')[1::2]
    tables = {judged(text, moves=[f"A {each}"], **record).position.table[0].notation for each in readings}
    assert len(tables) == len(readings) == 2


def test_the_check_says_what_the_files_lines_did_and_shows_a_rule_biting(referee):
    Path("mine.yaml").write_text(rule("card is not Qs", more="scoring:\n  rare: if turns > 999 then score 1"))
    status, output = referee("check", "mine.yaml", "--deals", "1")
    assert status == 0
    assert '"discard Qs" is refused: Not so.' in output
    assert "Line 8, scoring line rare: never had an effect" in output


def test_play_shows_a_score_that_runs_the_wrong_way_and_a_rule_that_bars_everything():
    penalties = "extends: rummy\nplayers: 2\nscoring:\n  change cards-left: {do: score value(hand), says: Cards cost.}"
    (note,) = check_text(CATALOGUE, penalties, "mine", 3).notes
    assert (note.place.line, "lowest total" in note.message) == (4, True)
    (activity,) = check_text(CATALOGUE, rule("count(new_melds) > 5", "knock", "gin"), "mine", 1).activity
    assert activity.bars_everything


def test_a_check_that_is_out_of_time_says_what_it_skipped():
    stages = []
    assert check_text(CATALOGUE, rule("turns < 99"), "mine", 1, Allowance(math.inf, stages.append)).skipped == ()
    assert "random deal 1 of 1" in stages
    report = check_text(CATALOGUE, rule("turns < 99"), "mine", 1, Allowance(0))
    assert (report.deals, "some deals and player counts" in report.skipped) == (0, True)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("extends: rummy\ndeal:\n  cards: 7 for 2 players, 6 for 3", "7 if table_size is 2, otherwise 6"),
        ("extends: gin\noptions:\n  knock_limit: 7,", "Leave out the comma"),
        (rule("card > 9"), "rank(...)"),
        ("extends: rummy\ndeal:\n  cards: 8 if dealer, otherwise 7", '"player is dealer"'),
        ("extends: gin\nscoring:\n  s: if ending is knock then score 1", "There are blocked, out and void"),
        ("extends: [gin, rummy]", "names one variant"),
        ("extends: gin\nrules:\n  mine:\n  when: discard\n  require: turns > 0\n  else: No.", "indent it further"),
        ("extends: gin\nrules:\nmine:\n  when: discard\n  require: turns > 0\n  else: No.", 'Indent it under "rules:"'),
    ],
)
def test_a_slip_gets_one_message_that_names_it(text, words):
    (problem,) = check_text(CATALOGUE, text, "mine", deals=0).problems
    assert words in problem.message


def test_a_costly_condition_on_a_meld_is_blamed_with_its_own_limit():
    loops = "card is not JK"
    for _ in range(5):
        loops = f"all({loops} for each card in meld)"
    text = f"extends: rummy\nmelds:\n  change run:\n    where: {loops}"
    (problem,) = check_text(CATALOGUE, text, "mine", 2).problems
    assert (problem.place.line, "limit of 500 steps" in problem.message) == (4, True)


def test_the_sheet_knows_a_steps_target_from_the_option(referee):
    turn = "turn:\n  change play:\n    discard at: end the turn"
    Path("mine.yaml").write_text(f"extends: gin\nsteps:\n  discard at: put 1 card on hand of target\n{turn}")
    assert "hand of target" in referee("explain", "mine.yaml").output


def test_showing_a_card_counts_as_an_effect(referee):
    Path("mine.yaml").write_text("extends: rummy\ntriggers:\n  show: {when: draw stock, do: reveal first(hand)}")
    assert "trigger show: had an effect" in referee("check", "mine.yaml", "--deals", "1").output


def test_an_opening_whose_goal_looks_at_a_hidden_hand_is_blamed():
    text = "extends: rummy\ngoals:\n  g: {melds: any melds, where: As in hand of opponent}\nopening: {goal: g}"
    (problem,) = check_text(CATALOGUE, text, "mine", 2).problems
    assert (problem.place.line, "cannot see" in problem.message) == (4, True)
