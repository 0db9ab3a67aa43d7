"""The engine knows rummy, and no game."""

import re
from pathlib import Path

import pytest

from tests.tables import CATALOGUE

ROOT = Path(__file__).parent.parent
GENERIC = [*(ROOT / "grammars").glob("*.lark")] + [
    file
    for folder in ("cards", "melds", "engine", "language", "records", "game", "verdicts", "bots")
    for file in (ROOT / "referee" / folder).rglob("*.py")
]

# These two are also the names of the whole kind of game, and of a family.
COMMON_NOUNS = {"rummy", "flat-out"}
GAMES = [name for name in CATALOGUE.names() if name not in COMMON_NOUNS]
ONE_GAME_WORDS = ["kalooki", "indian", "undercut", "freeze", "red three", "shutout", "phase"]


def mentions(text):
    words = (re.escape(word).replace(r"\-", "[-_ ]?") for word in GAMES + ONE_GAME_WORDS)
    return re.findall(rf"(?<![a-z])(?:{'|'.join(words)})(?![a-z-])", text.lower())


def test_the_search_finds_a_name_in_code():
    assert mentions("def gin_score(): return CONTRACT_RUMMY + begin") == ["gin", "contract_rummy"]


@pytest.mark.parametrize("file", GENERIC, ids=lambda file: file.name)
def test_no_game_is_named(file):
    assert mentions(file.read_text(encoding="utf-8")) == []
