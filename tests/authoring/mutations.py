"""Damages variant files as a careless author might."""

import random
import re

_SCRAPS = (
    *"{}[]():,#*&!|>-'\"\t\n?%@0",
    "999999999999999999999",
    "-1",
    " inherited ",
    " nothing ",
    " of player",
    " if yes, otherwise no",
    "change ",
    "remove: ",
    "²",
    "é",
    "\x00",
    "\x1b[2J",
)


def mutated(text: str, others: list[str], chance: random.Random) -> str:
    """`others` lend words and lines."""
    lines = text.splitlines()
    for _ in range(chance.randint(1, 2)):
        row = chance.choice([row for row, line in enumerate(lines) if line.strip() and not line.startswith("#")])
        lines[row : row + 1] = _damaged(lines[row], chance.choice(others), chance)
    return "\n".join(lines) + "\n"


def _damaged(line: str, other: str, chance: random.Random) -> list[str]:
    word = chance.choice(list(re.finditer(r"\w+|\S", line)))
    before, after = line[: word.start()], line[word.end() :]
    key = line.partition(":")[0]
    borrowed = chance.choice([each for each in other.splitlines() if ":" in each])
    return chance.choice(
        [
            [],
            [line, line],
            [line, borrowed],
            ["  " + line],
            [line.removeprefix("  ")],
            [before + after],
            [before + chance.choice(_SCRAPS) + after],
            [before + word[0] + chance.choice(_SCRAPS) + after],
            [before + chance.choice(re.findall(r"\w+", other)) + after],
            [re.sub(r"\b\d+\b", str(chance.choice([0, 1, 2, 13, 60, 10**6])), line, count=1)],
            [f"{key}:{borrowed.partition(':')[2]}"],
            [f"{key}: {chance.choice(['', '[]', '{}', '[[1]]', '{a: 1}', '~'])}"],
        ]
    )
