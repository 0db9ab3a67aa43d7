"""Finds rules and triggers that wait for a step which no turn allows."""

from collections.abc import Iterator

from referee.engine.variant import Variant
from referee.errors import Place, Problem


def never_reached(variant: Variant) -> set[str]:
    """The keys of `rules` and `triggers` that belong to such steps."""
    return {prefix + name for name in variant.steps.keys() - variant.playable_steps for prefix in ("", "after ")}


def dead_rules(variant: Variant) -> Iterator[Problem]:
    unreached = never_reached(variant)
    for what, by_key in (("rule", variant.rules), ("trigger", variant.triggers)):
        keys: dict[tuple[str, Place], list[str]] = {}
        for key, parts in by_key.items():
            for part in parts:
                keys.setdefault((part.name, part.place), []).append(key)
        for (name, place), own in keys.items():
            if unreached.issuperset(own):
                step = own[0].removeprefix("after ")
                yield Problem(f'The {what} "{name}" never applies, as no turn of this game has a "{step}".', place)
