"""Files as editors and word processors save them give the same result as clean ones."""

import json
import re
import unicodedata
from collections.abc import Callable
from pathlib import Path

import pytest

from tests.authoring.conftest import Referee

VARIANT = """\
name: Café gin
extends: gin
options:
  gin_bonus: 40
rules:
  keep-the-queen:
    when: discard, knock
    require: card is not Qs
    else: "{card} stays: it's the club's queen."
examples:
  - hands: {Zoë: Qs 2c, No: 10}
    stock: 2d ...
    turn: Zoë
    moves:
      - Zoë draw stock
      - refused: Zoë discard Qs
        by: keep-the-queen
      - Zoë discard 2d
    expect: {turn: No}
"""
RECORD = """\
variant: club.yaml
hands:
  Zoë: 3h 4h 5h 6h 9c 9d 9s Jc Qc Kc
  No: "2s 3s 4s Qd Qh Qs 8h Tc 5d 2c"
stock: 'Kd Kh Ks ...'
turn: No
moves:
  - No draw stock; discard Kd
  - Zoë draw stock
  - Zoë knock Kh
"""
DISPUTE = RECORD.replace("discard Kd", "discard Qs")


def curled(text: str) -> str:
    return re.sub(r"(?<= )'", "‘", re.sub(r'(?<= )"', "“", text)).replace('"', "”").replace("'", "’")


def shouted(text: str) -> str:
    """All but what is shown back as it was written."""
    return re.sub(r'(Zoë|No\b|Café gin|club\.yaml|"\{card\}.*)|\w', lambda found: found[1] or found[0].upper(), text)


FORMS: dict[str, Callable[[str], bytes]] = {
    "clean": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16-unmarked": lambda text: text.encode("utf-16-le"),
    "windows-1252": lambda text: curled(text).encode("cp1252"),
    "curly-quotes": lambda text: curled(text).encode(),
    "ellipsis": lambda text: text.replace("...", "…").encode(),
    "non-breaking-spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "capitals": lambda text: shouted(text).encode(),
    "loose-accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "trailing-blank-lines": lambda text: (text + "\n  \n\n").encode(),
    "trailing-spaces": lambda text: text.replace("\n", "  \n").encode(),
    "no-last-newline": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("file", ["club.yaml", "records.yaml"])
def test_the_verdicts_are_the_same(form: str, file: str, referee: Referee) -> None:
    for name, text in (("club.yaml", VARIANT), ("records.yaml", f"{RECORD}---\n{DISPUTE}")):
        Path(name).write_bytes(FORMS[form if name == file else "clean"](text))
    assert referee("check", "club.yaml", "--deals", "0") == (
        0,
        "club.yaml is sound (1 example and 0 random deals played).\n",
    )
    gin, dispute = map(json.loads, referee("adjudicate", "--json", "records.yaml").output.splitlines())
    assert gin["totals"] == {"Zoë": 65, "No": 0}
    refusal = dispute["refusal"]
    assert (refusal["player"], refusal["rule"], refusal["source"]) == ("No", "keep-the-queen", "club.yaml:6")
    assert refusal["message"] == "Qs stays: it's the club's queen."


@pytest.mark.parametrize("form", FORMS)
def test_a_mistake_is_found_at_the_same_place(form: str, referee: Referee) -> None:
    Path("club.yaml").write_bytes(FORMS[form](VARIANT.replace("card is not", "crad is not")))
    assert referee("check", "club.yaml").output.lower().startswith('club.yaml:8:14: there is no name or card "crad"')
