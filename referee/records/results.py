"""What was ruled about a deal, as a record holds it: its result, and how the match then stood."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar

from msgspec import Struct, ValidationError, convert, json

from referee.cards.notation import Named
from referee.documents.nodes import Node
from referee.engine.model.results import DealResult, LaidOff, ScoreLine, TableMeld
from referee.engine.model.state import State
from referee.engine.model.variant import Variable, Variant
from referee.engine.model.zones import HAND, Holder
from referee.errors import RecordError, figures, quoted

T = TypeVar("T")

RESULT_KEYS = ("result", "standing", "in_play")


class _Meld(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    meld: str
    kind: str
    owner: str | None = None


class _LaidOff(Struct, frozen=True, forbid_unknown_fields=True):
    player: str
    cards: str
    meld: int


class _Result(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    number: int
    ending: str
    finisher: str | None
    points: dict[str, int | None]
    lines: tuple[ScoreLine, ...] = ()
    table: tuple[_Meld, ...] = ()
    hands: dict[str, str] = {}
    counts: dict[str, int | None] = {}
    layoffs: tuple[_LaidOff, ...] = ()


class NextDeal(Struct, frozen=True, forbid_unknown_fields=True):
    number: int
    dealer: str


class MatchStanding(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The match after a deal's last entry. It is all that the next deal needs in order to start."""

    deals: int
    """How many have been played, void ones included."""
    totals: dict[str, int | None]
    out: tuple[str, ...] = ()
    forfeited: tuple[str, ...] = ()
    variables: dict[str, Any] = {}
    next: NextDeal | None = None
    winners: tuple[str, ...] | None = None
    """Present once the match is over."""
    bonuses: tuple[ScoreLine, ...] = ()


class DealRuling(Struct, frozen=True):
    """There is no result where a director ended the match in mid-deal."""

    result: DealResult | None
    standing: MatchStanding


def standing_of(variant: Variant, state: State, following: NextDeal | None) -> MatchStanding:
    match, names = state.match, state.match.players
    return MatchStanding(
        match.deals_played,
        dict(zip(names, match.totals, strict=True)),
        out=tuple(names[seat] for seat in sorted(match.out)),
        forfeited=tuple(names[seat] for seat in sorted(match.forfeited)),
        variables=dict(_carried_variables(variant, state)),
        next=following,
        winners=tuple(names[seat] for seat in match.winners) if match.over else None,
        bonuses=match.bonuses,
    )


def _carried_variables(variant: Variant, state: State) -> Iterator[tuple[str, Any]]:
    """The variables that last from deal to deal, in the form that the key `variables` has."""
    names = state.match.players
    for variable in {each.name: each for each in variant.variables}.values():
        if variable.reset == "match":
            held = (state.variables[variant.slot(variable, seat, len(names))] for seat in range(len(names)))
            values = {name: write_value(variable, value, names) for name, value in zip(names, held, strict=True)}
            yield variable.name, values[names[0]] if variable.holder is Holder.TABLE else values


def write_value(variable: Variable, value: Any, names: Sequence[str]) -> Any:
    if variable.sort == "cards":
        return " ".join(value)
    if variable.sort == "flag":
        # The hash is over text, and a boolean is spelt in one way as data and in another once it has been saved.
        return "yes" if value else "no"
    if value is None or variable.sort == "number":
        return value
    return names[value] if variable.sort == "player" else str(value)


def in_play(variant: Variant, state: State) -> dict[str, str]:
    """How a deal stands that is not over, so that a later referee can tell if its moves no longer lead there."""
    names = state.match.players
    hands = (
        f"{names[seat]}: {' '.join(variant.pack.sort(state.cards(variant.pile(HAND, seat))))}" for seat in state.in_deal
    )
    return {
        "hands": "; ".join(hands),
        "table": " | ".join(map(state.deal.meanings.write, state.table)) or "empty",
        "points": figures(dict(zip(names, state.points, strict=True))),
    }


def write_deal_ruling(ruled: DealRuling) -> dict[str, Any]:
    result = {"result": _plain(_write_result(ruled.result))} if ruled.result else {}
    return {**result, "standing": _plain(ruled.standing)}


def _plain(value: object) -> Any:
    """The value with lists for tuples, as a record has it after a trip through JSON."""
    return json.decode(json.encode(value))


def _write_result(result: DealResult) -> _Result:
    return _Result(
        result.number,
        result.ending,
        result.finisher,
        dict(result.points),
        result.lines,
        tuple(_Meld(meld.notation, meld.kind, meld.owner) for meld in result.table),
        {player: " ".join(cards) for player, cards in result.hands.items()},
        dict(result.counts),
        tuple(_LaidOff(each.player, " ".join(each.cards), each.meld) for each in result.layoffs),
    )


def read_deal_ruling(fields: Mapping[str, Node], players: Sequence[str]) -> DealRuling | None:
    if "standing" not in fields:
        return None
    standing = _converted(fields, "standing", MatchStanding)
    result = _read_result(_converted(fields, "result", _Result)) if "result" in fields else None
    named = [*standing.totals, *standing.out, *standing.forfeited, *(standing.winners or ())]
    named += [standing.next.dealer] if standing.next else []
    named += [*result.points, *result.hands, *filter(None, [result.finisher])] if result else []
    if stranger := next((name for name in named if name not in players), None):
        raise RecordError(f"The deal's result names {quoted(stranger)}, who is not a player.", fields["standing"].place)
    return DealRuling(result, standing)


def _converted(fields: Mapping[str, Node], key: str, form: type[T]) -> T:
    try:
        return convert(fields[key].plain(), form, strict=False)
    except ValidationError as error:
        raise RecordError(f'"{key}" is not as a referee writes it: {error}.', fields[key].place) from None


def _read_result(written: _Result) -> DealResult:
    hands = {player: tuple(cards.split()) for player, cards in written.hands.items()}
    return DealResult(
        written.number,
        written.ending,
        written.finisher,
        written.points,
        written.lines,
        tuple(_read_meld(number, meld) for number, meld in enumerate(written.table, 1)),
        hands,
        {player: written.counts.get(player) for player in hands},
        tuple(LaidOff(each.player, tuple(each.cards.split()), each.meld) for each in written.layoffs),
    )


def _read_meld(number: int, written: _Meld) -> TableMeld:
    words = (word.partition("=") for word in written.meld.removeprefix(f"{written.kind} ").split())
    cards = tuple(Named(card, meaning) for card, _, meaning in words)
    return TableMeld(number, written.kind, written.owner, cards, written.meld)
