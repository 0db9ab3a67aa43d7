"""Builds a record from the little that a director can see at a table."""

from collections.abc import Mapping, Sequence
from typing import Any

from referee.cards.pack import UNKNOWN
from referee.engine.variant import Variant
from referee.engine.zones import Holder
from referee.records.reading import unnamed_opponents

PLAYER = "Player"


def dispute_record(
    variant: Variant,
    hand: str,
    move: str,
    *,
    table: str = "",
    own_melds: str = "",
    opened: bool = False,
    opponents: Sequence[str] = (),
    shown: str | None = None,
    total: int | None = None,
    variables: Mapping[str, str] | None = None,
    **deal: object,
) -> dict[str, Any]:
    """One player's position and move. Each hand that is not given is one unnamed card.

    `deal` has any other keys of a position, such as `drawn`, `discard` or `number`. For a claim, the first
    opponent made the top discard and the second is on turn.
    """
    others = unnamed_opponents(variant, len(opponents))
    is_claim = len(others) > 1 and bool(deal.get("discard")) and not deal.get("drawn") and _is_claim(variant, move)
    record = {
        "hands": {PLAYER: hand} | dict(zip(others, [*opponents, *UNKNOWN * len(others)], strict=False)),
        "table": {owner: melds for owner, melds in ((others[0], table), (PLAYER, own_melds)) if melds},
        "opened": [PLAYER] * opened,
        "shown": None if shown is None else {others[0]: shown},
        "totals": None if total is None else {PLAYER: total},
        "variables": {name: _held(variant, name, value) for name, value in (variables or {}).items()},
        **deal,
        **({"discarded_by": others[0], "turn": others[1]} if is_claim else {"turn": PLAYER}),
        "moves": [f"{PLAYER} {move}"],
    }
    return _with_variant(variant, record)


def _is_claim(variant: Variant, move: str) -> bool:
    name = "".join(move.casefold().split()[:1])
    return name in variant.claims and name not in variant.staged_steps


def _held(variant: Variant, name: str, value: str) -> object:
    is_common = any(each.name == name.casefold() and each.holder is Holder.TABLE for each in variant.variables)
    return value if is_common else {PLAYER: value}


def scoring_record(
    variant: Variant,
    hands: Mapping[str, str],
    *,
    melds: Mapping[str, str] | None = None,
    unopened: Sequence[str] = (),
    ending: str | None = None,
    finisher: str | None = None,
    **deal: object,
) -> dict[str, Any]:
    """A finished deal. It ended by going out if a hand is empty or a finisher is named, and otherwise blocked.

    Where no melds are given, everyone is taken to have opened, apart from the `unopened`.
    """
    is_out = finisher is not None or any(not cards.strip() for cards in hands.values())
    closed = {name.casefold() for name in unopened}
    record = {
        "hands": dict(hands),
        "table": dict(melds or {}),
        "opened": [] if melds and not unopened else [name for name in hands if name.casefold() not in closed],
        "ended": ending or ("out" if is_out else "blocked"),
        "finisher": finisher,
        **deal,
    }
    return _with_variant(variant, record)


def _with_variant(variant: Variant, record: Mapping[str, Any]) -> dict[str, Any]:
    rules = [{"file": source.name, "text": source.text} for source in variant.sources]
    whole = {"rules": rules, "options": dict(variant.chosen), **record}
    return {key: value for key, value in whole.items() if value not in (None, {}, [])}
