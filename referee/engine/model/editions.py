"""The two editions of the engine's own rules.

Logs and records of format 1 hold moves and no results, so their results can be found only by playing the moves as
edition 1 played them. Every later log holds its results, so no later fix needs an edition of its own.
"""

from functools import lru_cache

from msgspec.structs import replace

from referee.engine.model.variant import Variant


@lru_cache(maxsize=128)
def first_edition(variant: Variant) -> Variant:
    """The same rules, with the engine's old faults. Search for `is_first_edition` to find each of them."""
    return replace(variant, is_first_edition=True)
