"""Prints problems as a compiler would: the place, the cause, the line and a caret."""

import json
import sys
from collections.abc import Iterable

from referee.errors import Problem
from referee.verdicts.verdict import Unreadable

_WIDTH = 110


def report(problems: Iterable[Problem], label: str = "") -> str:
    return "\n".join(_one(problem, label) for problem in problems)


def print_unreadable(record: Unreadable, as_json: bool) -> None:
    if as_json:
        print(json.dumps(record.to_json()))
    else:
        sys.stdout.flush()
        print(report(record.error.problems), file=sys.stderr)


def printable(text: str) -> str:
    """A user's text with nothing in it that a terminal would act on."""
    return "".join(
        char if char.isprintable() or char in "\n\u200c\u200d" else " " if char == "\t" else "\ufffd" for char in text
    )


def _one(problem: Problem, label: str) -> str:
    place = problem.place
    heading = printable(f"{place}: {label}{problem.message}" if place else f"referee: {label}{problem.message}")
    if place is None or not place.text.strip():
        return heading
    start = max(place.column - 1 - _WIDTH // 2, 0) if len(place.text) > _WIDTH else 0
    return f"{heading}\n    {printable(place.text[start : start + _WIDTH])}\n    {' ' * (place.column - 1 - start)}^"
