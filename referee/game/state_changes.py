"""The stored form of a state: what has changed since the state before it.

The names and types in these tables are a stored format, as is the numbering of zones and variables. Only add to them.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import compress
from operator import eq, indexOf, is_not
from typing import Any

from msgspec import Struct, convert
from msgspec.structs import astuple, replace

from referee.cards.pack import Card, Cards
from referee.engine.deals.meanings import work_out_meanings
from referee.engine.model.moves import Move
from referee.engine.model.results import DealResult, LaidOff, ScoreLine
from referee.engine.model.rulings import Ruling
from referee.engine.model.scope import Effort, Scope
from referee.engine.model.state import Adjustment, Interlude, Points, State, Window
from referee.engine.model.variant import Variant
from referee.melds.meld import Meld

Changes = dict[str, Any]
_Write = Callable[[Any, Any], Any]


class _Growing(Struct, frozen=True):
    """A tuple that changes mostly at its end. It is stored as how many items stay, followed by the new ones."""

    item: Any


class _Slots(Struct, frozen=True):
    """A tuple of a fixed length. It is stored as the items that change, by their index."""

    item: Any


_SEATS = frozenset[int]

MATCH = {
    "totals": Points,
    "timeouts": tuple[int, ...],
    "out": _SEATS,
    "just_out": _SEATS,
    "forfeited": _SEATS,
    "results": _Growing(DealResult),
    "deals_played": int,
    "over": bool,
    "winners": tuple[int, ...],
    "bonuses": tuple[ScoreLine, ...],
    "rulings": _Growing(Ruling),
    "adjustments": _Growing(Adjustment),
    "undos": int,
    "uncertain": bool,
}
DEAL = {
    "number": int,
    "dealer": int,
    "starter": int,
    "upcard": Card | None,
    "indicator": Card | None,
    "first_cards": tuple[Card | None, ...],
    "restocks": tuple[Cards, ...],
    "shown": tuple[tuple[int, Move], ...],
    "picks": Cards,
    "idle": _SEATS,
    "cuts": tuple[Card | None, ...],
}
TURN = {
    "seat": int,
    "stage": str,
    "opened_before": _SEATS,
    "table_before": _Growing(Meld),
    "steps": tuple[str, ...],
    "drawn": Cards,
    "taken": Cards,
    "played": Cards,
    "melds_laid": int,
    "timed_out": bool,
    "new_melds": _Growing(Meld),
    "borrowed": tuple[tuple[str, Card], ...],
}
STATE = {
    "match": MATCH,
    "deal": DEAL,
    "turn": TURN,
    "piles": _Slots(_Growing(Card)),
    "variables": _Slots(bool | int | Card | Cards | None),
    "turns": tuple[int, ...],
    "points": Points,
    "table": _Growing(Meld),
    "discarders": _Growing(int | None),
    "opened": _SEATS,
    "retired": _SEATS,
    "exposed": _SEATS,
    "unarranged": _SEATS,
    "laid_out": _SEATS,
    "layoffs": _Growing(LaidOff),
    "direction": int,
    "reshuffles": int,
    "shuffles": int,
    "lines": _Growing(ScoreLine),
    "windows": tuple[Window, ...],
    "pending": Move | None,
    "just_played": Cards,
    "ending": str | None,
    "finisher": int | None,
    "redeal": bool,
    "scored_in_secret": _SEATS,
    "teams": tuple[int, ...],
    "picks": int,
    "interlude": Interlude | None,
}


class _Meanings(Struct, frozen=True):
    wilds: frozenset[Card]
    values: dict[Card, int]


def write_changes(before: State, after: State) -> Changes:
    changes: Changes = _write_state(before, after)
    meanings = after.deal.meanings
    if meanings is not before.deal.meanings:
        changes["meanings"] = _Meanings(meanings.wilds, dict(meanings.values))
    return changes


def apply_changes(variant: Variant, before: State, changes: Mapping[str, Any]) -> State:
    """`changes` are as JSON gives them back."""
    state: State = replace(_apply(STATE, before, changes), owed=())
    if "meanings" not in changes:
        return state
    # The kinds of meld hold compiled conditions, which cannot be stored.
    meanings, stored = (
        work_out_meanings(Scope(variant, state, state.turn.seat, Effort())),
        convert(changes["meanings"], _Meanings),
    )
    if (meanings.wilds, meanings.values) != (stored.wilds, stored.values):
        meanings = replace(meanings, wilds=stored.wilds, values=stored.values)
    return replace(state, deal=replace(state.deal, meanings=meanings))


def _writer(form: Any) -> _Write | None:
    """What writes the change between two values of a form. None if the new value is stored as it is."""
    if isinstance(form, dict):
        return _fields_writer(form)
    if isinstance(form, _Slots):
        return partial(_changed_slots, _writer(form.item))
    return _growth if isinstance(form, _Growing) else None


def _fields_writer(form: Mapping[str, Any]) -> _Write:
    writers = {name: _writer(each) for name, each in form.items()}

    def write(old: Struct, new: Struct) -> Changes:
        changes = {}
        for name in compress(old.__struct_fields__, map(is_not, astuple(old), astuple(new))):
            if name in writers and (was := getattr(old, name)) != (now := getattr(new, name)):
                write_field = writers[name]
                changes[name] = write_field(was, now) if write_field else now
        return changes

    return write


def _changed_slots(write: _Write | None, old: Sequence[Any], new: Sequence[Any]) -> dict[int, Any]:
    changes = {}
    for index, now in enumerate(new):
        if (was := old[index]) is not now and was != now:
            changes[index] = write(was, now) if write else now
    return changes


def _growth(old: Sequence[Any], new: Sequence[Any]) -> tuple[Any, ...]:
    kept = min(len(old), len(new))
    if old[:kept] != new[:kept]:
        kept = indexOf(map(eq, old, new), False)
    return kept, *new[kept:]


_write_state = _fields_writer(STATE)


def _apply(form: Any, old: Any, stored: Any) -> Any:
    if isinstance(form, dict):
        fields = {name: _apply(form[name], getattr(old, name), stored[name]) for name in form.keys() & stored.keys()}
        return replace(old, **fields)
    if isinstance(form, _Slots):
        items = list(old)
        for index, item in stored.items():
            items[int(index)] = _apply(form.item, items[int(index)], item)
        return tuple(items)
    if isinstance(form, _Growing):
        kept, *added = stored
        return (*old[:kept], *(convert(item, form.item) for item in added))
    return convert(stored, form)
