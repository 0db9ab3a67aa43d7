"""The shuffle, version 1: Fisher-Yates driven by HMAC-SHA256, the same on every platform."""

import hmac
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def derive(seed: bytes, label: str) -> bytes:
    """The key for one shuffle."""
    return hmac.digest(seed, label.encode(), "sha256")


def shuffled(items: Iterable[T], key: bytes) -> tuple[T, ...]:
    order = list(items)
    for i in range(len(order) - 1, 0, -1):
        j = int.from_bytes(hmac.digest(key, i.to_bytes(8), "sha256")) % (i + 1)
        order[i], order[j] = order[j], order[i]
    return tuple(order)
