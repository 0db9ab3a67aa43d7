import pytest

import referee
from referee.language.catalogue import rulebook
from tests.tables import CATALOGUE, play, position, refusal

KNOCKING = {"hands": {"A": "3h 4h 5h 7d Kd", "B": "9c Qs"}, "turn": "A", "drawn": "stock"}


def points(text):
    game = position(f"extends: gin\n{text}", **KNOCKING)
    play(game, "A knock Kd")
    return game.view().results[0].points["A"]


def test_a_childs_lines_follow_its_parents_unless_placed():
    assert points("") == 12
    assert points("scoring:\n  double: multiply points by 2") == 24
    assert points("scoring:\n  double before difference: multiply points by 2") == 12


def test_change_keeps_the_place_and_inherited_keeps_the_old_phrase():
    assert points("scoring:\n  change difference: inherited, then if won then score 100") == 112
    assert points("define:\n  change margin: inherited + 1") == 13


def test_remove():
    assert points("scoring:\n  remove: difference") == 0


def test_a_changed_rule_keeps_its_other_parts_and_cites_the_child():
    game = position(
        "extends: gin\nrules:\n  change knock-limit:\n    require: inherited and 7d not in leftover", **KNOCKING
    )
    refused = refusal(game, "A knock Kd | 3h 4h 5h")
    assert (refused.rule, refused.source) == ("knock-limit", "house-rules.yaml:3")
    assert refused.message.startswith("Your deadwood, 7d")


def test_a_childs_own_name_hides_the_parents_without_changing_its_rules():
    text = "extends: gin\nvariables:\n  margin: number, starting at 1000\nscoring:\n  own: if won then score margin"
    assert points(text.removeprefix("extends: gin\n")) == 1012
    (note,) = rulebook(CATALOGUE.files_of_text(text, "club")).notes
    assert 'Your "margin" hides the one at gin.yaml' in note.message


def test_a_childs_own_name_hides_a_built_in_one():
    assert points("define:\n  hand: 5\nscoring:\n  own: if won then score hand") == 17


def test_a_childs_values_come_first():
    assert points("values:\n  Qs: 40\n  spades: 20") == 42


def test_a_clubs_file_may_take_a_shipped_name(tmp_path):
    (tmp_path / "gin.yaml").write_text("extends: gin\nname: Our gin\n")
    catalogue = referee.Catalogue([tmp_path])
    assert catalogue.load("gin").title == "Our gin"
    assert [source.name for source in catalogue.load("oklahoma-gin").sources].count("gin.yaml") == 1


def test_an_edited_file_is_read_again(tmp_path):
    digests = set()
    for limit in (5, 6):
        (tmp_path / "club.yaml").write_text(f"extends: gin\noptions: {{knock_limit: {limit}}}\n")
        digests.add(referee.load_variant(tmp_path / "club.yaml").digest)
    assert len(digests) == 2


@pytest.mark.parametrize("parent", ["{path}", "../gin.yaml", "gin.yaml", "common/base", "..\\gin"])
def test_uploaded_text_reads_no_file(tmp_path, parent):
    (tmp_path / "secret.yaml").write_text("extends: gin\n")
    with pytest.raises(referee.VariantError, match="only by its name"):
        CATALOGUE.load_text(f"extends: {parent.format(path=tmp_path / 'secret.yaml')}")


def test_a_circle_of_files(tmp_path):
    (tmp_path / "a.yaml").write_text("extends: b\n")
    (tmp_path / "b.yaml").write_text("extends: a\n")
    with pytest.raises(referee.VariantError, match=r"b\.yaml:1:10: a\.yaml extends itself"):
        referee.load_variant(tmp_path / "a.yaml")


def test_triggers_that_set_each_other_off_are_stopped():
    text = "extends: gin\ntriggers:\n  loop: {when: card enters hand, do: move card from hand to hand}"
    with pytest.raises(referee.VariantError, match='"loop" sets off triggers more than 40 deep'):
        position(text)


@pytest.mark.parametrize(
    ("name", "count", "options", "cause"),
    [
        ("rummy", 5, {"hand_size": 11}, "52 cards are too few for deal 1 with 5 players"),
        ("contract-rummy", 3, {"deals": 8}, "no contract 8"),
        ("canasta", 3, {}, "two players, or four"),
        ("gin", 3, {}, "for 2 players, not 3"),
    ],
)
def test_an_impossible_game_is_refused_when_it_is_created(name, count, options, cause):
    with pytest.raises(referee.SetupError, match=cause):
        referee.Game(CATALOGUE.load(name, options), list("ABCDE"[:count]))
