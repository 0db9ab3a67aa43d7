"""Numbers on the command line and in sentences."""

import argparse
from collections.abc import Callable

from referee.errors import quoted


def number_from(least: int, most: int = 1_000) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from {least} to {most:,}")
        return int(text)

    return read


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
