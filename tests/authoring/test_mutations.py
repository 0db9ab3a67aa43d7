import random
from contextlib import suppress

import pytest

from referee import Catalogue, RefereeError, shipped
from referee.authoring.checking import check_text
from referee.authoring.sheet.clauses import rule_sheet
from tests.authoring.mutations import mutated

TEXTS = [path.read_text("utf-8") for path in sorted(shipped.folder("variants").rglob("*.yaml"))]


@pytest.mark.parametrize("batch", [0, *(pytest.param(batch, marks=pytest.mark.long) for batch in range(1, 10))])
def test_a_damaged_file_is_sound_or_gets_messages_with_places(batch: int) -> None:
    catalogue, chance, unsound = Catalogue(), random.Random(batch), 0
    for _ in range(80):
        text = mutated(chance.choice(TEXTS), TEXTS, chance)
        try:
            catalogue.load_text(text)
            problems = ()
        except RefereeError as error:
            problems = error.problems
        assert all(problem.place and problem.message for problem in problems), text
        unsound += not check_text(catalogue, text, "mine", deals=0).sound
        with suppress(RefereeError):
            rule_sheet(catalogue.files_of_text(text, "mine"))
    assert unsound > 20
