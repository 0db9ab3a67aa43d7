"""The shipped tables are those of the grammar."""

import lark
import pytest

from referee.language.syntax import parser

PHRASES = [
    ("expression", "nobody if ending is not OUT, otherwise players with the lowest value(hand of next) + -1"),
    ("statement", "for each card in hand where card is wild, move card from hand to discard, then end the turn"),
    ("kind", "3 or more cards in sequence of the same suit, ace low"),
]


def test_the_tables_were_written_after_the_last_change_to_the_grammar():
    assert parser._read_tables()["grammar"] == parser._digest(), "Run: python -m referee.language.syntax.parser"


def test_they_parse_as_a_parser_built_afresh_does():
    fresh = parser.built()
    for start, phrase in PHRASES:
        assert parser.parser().parse(phrase, start=start) == fresh.parse(phrase, start=start)


def test_another_release_of_lark_builds_its_own(monkeypatch):
    monkeypatch.setattr(lark, "__version__", "0")
    monkeypatch.setattr(lark.Lark, "load", lambda tables: pytest.fail("The tables were loaded."))
    assert parser.parser.__wrapped__().parse("1", start="expression").data == "number"
