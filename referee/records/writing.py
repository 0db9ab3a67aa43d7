"""Writes the record of a game from its log."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import yaml

from referee.cards.pack import UNKNOWN, Cards
from referee.cards.shuffle import commitment
from referee.engine import timeouts
from referee.engine.events import CardsMoved, Event, Moved, Shuffled, TimedOut
from referee.engine.setups import Setup
from referee.engine.state import State
from referee.engine.variant import STOCK, Variant
from referee.records.reading import FORMAT


@dataclass(frozen=True, slots=True)
class Dealt:
    """The cards of a deal, and the keys that stacked it, if any."""

    setup: Setup
    whole_pack: bool
    keys: Mapping[str, Any]


@dataclass
class _Order:
    """A stock, top first, and how much of it has been drawn."""

    cards: Cards
    is_open: bool
    drawn: int = 0

    def written(self, in_full: bool) -> str:
        shown = self.cards if in_full else self.cards[: self.drawn]
        rest = len(self.cards) - len(shown)
        return " ".join([*shown, *(["..."] * bool(rest) if self.is_open else [UNKNOWN] * rest)])


@dataclass
class _Deal:
    dealt: Dealt
    orders: list[_Order]
    stock: _Order
    moves: list[str] = field(default_factory=list)


def write_record(
    variant: Variant, state: State, seed: bytes, player_seeds: Sequence[str], happenings: Iterable[Event | Dealt]
) -> dict[str, Any]:
    match = state.match
    deals = [_written(match.players, deal, match.over) for deal in _deals(happenings)]
    if state.pending:
        deals[-1]["pending"] = f"{match.players[state.turn.seat]} {state.pending}"
    record = {
        "format": FORMAT,
        "variant": variant.name,
        "options": dict(variant.chosen),
        "players": list(match.players),
        "commitment": commitment(seed),
        "player_seeds": list(player_seeds) if any(player_seeds) else None,
        "seed": seed.hex() if match.over else None,
        "deals": deals,
        "rules": [{"file": source.name, "text": source.text} for source in variant.sources],
    }
    return {key: value for key, value in record.items() if value}


def _deals(happenings: Iterable[Event | Dealt]) -> list[_Deal]:
    deals: list[_Deal] = []
    for event in happenings:
        if isinstance(event, Dealt):
            stock = _Order(event.setup.stock, event.whole_pack)
            # The cards dealt are announced as coming from the stock, though they were never part of this one.
            stock.drawn = -sum(map(len, [*event.setup.hands.values(), event.setup.discard or ()]))
            deals.append(_Deal(event, [stock], stock))
        elif isinstance(event, Moved):
            deals[-1].moves.append(f"{event.player} {event.move}")
        elif isinstance(event, TimedOut):
            deals[-1].moves.append(f"{event.player} {timeouts.NOTATION[event.attempted]}")
        elif isinstance(event, CardsMoved) and event.source.zone == STOCK:
            deals[-1].stock.drawn += len(event.cards)
        elif isinstance(event, Shuffled):
            is_stock = event.zone.zone == STOCK
            deals[-1].orders.append(_Order(event.cards, is_open=True, drawn=0 if is_stock else len(event.cards)))
            deals[-1].stock = deals[-1].orders[-1] if is_stock else deals[-1].stock
    return deals


def _written(players: tuple[str, ...], deal: _Deal, in_full: bool) -> dict[str, Any]:
    setup = deal.dealt.setup
    stock, *restocks = (order.written(in_full) for order in deal.orders)
    written = {
        **deal.dealt.keys,
        "hands": {players[seat]: " ".join(cards) for seat, cards in sorted(setup.hands.items())},
        "indicator": setup.indicator,
        "discard": " ".join(setup.discard or ()) or None,
        "stock": stock,
        "restocks": restocks or None,
        "moves": deal.moves,
    }
    return {key: value for key, value in written.items() if value is not None}


class _Dumper(yaml.SafeDumper):
    """Writes a variant's text as a block, so that it stays readable."""


_Dumper.add_representer(
    str, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)
)


def as_yaml(record: Mapping[str, Any]) -> str:
    return yaml.dump(json.loads(json.dumps(record)), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1000)
