"""The sentences that a variant gives for what the engine itself has to say."""

import re
from collections.abc import Mapping

from referee.errors import Place

Wordings = Mapping[str, tuple[str, Place]]
"""By the engine's name for each: its template, and where that was written."""


def filled(template: str, arguments: Mapping[str, str]) -> str:
    return re.sub(r"\{(\w+)\}", lambda hole: arguments[hole[1].lower()], template)
