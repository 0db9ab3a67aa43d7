from pathlib import Path

import pytest

from referee.authoring.examples import run_example
from referee.documents.parse import parse_document
from tests.tables import CATALOGUE

FILES = sorted((Path(__file__).parent / "cases").glob("*/*.yaml"))
CASES = [
    pytest.param(case, id=f"{file.stem}/{case.get('id').text}")
    for file in FILES
    for case in parse_document(file.read_text(encoding="utf-8"), file.name).items
]


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    assert run_example(case, CATALOGUE) == []


def test_every_variant_has_cases():
    assert {case.values[0].get("variant").text for case in CASES} >= set(CATALOGUE.names())
