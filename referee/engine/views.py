"""What a seat may see. Everything that leaves the referee for a player passes through here."""

from collections.abc import Mapping
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from referee.budget import OutOfBudget
from referee.cards.pack import UNKNOWN, Card, Cards, UnknownCard
from referee.engine.deals.meanings import wilds_for_all
from referee.engine.deals.pack_size import specials_left_out
from referee.engine.judging import interludes
from referee.engine.judging.judge import within_budget
from referee.engine.judging.windows import PASS
from referee.engine.model.events import CardsMoved, Event, Moved, Penalised, Revealed, Ruled, Shuffled, TimedOut
from referee.engine.model.results import DealResult, ScoreLine, TableMeld, table_melds
from referee.engine.model.rulings import Ruling
from referee.engine.model.scope import PUBLIC, REFEREE, Effort, Scope, may_know_points, unseen
from referee.engine.model.secret_variables import seen_by
from referee.engine.model.state import State
from referee.engine.model.variant import Fact, Variant
from referee.engine.model.zones import HAND, Pile
from referee.errors import RefereeError
from referee.melds.meld import Kind, Meld

_STEPS_FOR_A_NAME = 500


class Shape(Struct, frozen=True):
    """The pattern of a meld of `size` cards or more."""

    size: int
    same_rank: bool = False
    same_suit: bool = False
    sequence: bool = False
    distinct_suits: bool = False


class PlayerView(Struct, frozen=True):
    name: str
    side: int
    in_match: bool
    in_deal: bool
    opened: bool
    opening: str
    """What the player must lay to open, in words; empty if nothing."""
    facts: Mapping[str, str]
    """What the variant puts on show, such as a knock limit."""
    contract: tuple[Shape, ...] = ()
    """The melds that the opening asks for."""
    opening_worth: int = 0


class ZoneView(Struct, frozen=True):
    """`cards` are the topmost of its `size` cards that the viewer may see, from bottom to top."""

    name: str
    owner: str | None
    size: int
    cards: Cards


class ClaimView(Struct, frozen=True):
    claim: str
    waiting: tuple[str, ...]
    claimed: tuple[str, ...]


class View(Struct, frozen=True):
    """A game as one player, or a spectator, sees it. It is complete by itself."""

    viewer: str | None
    players: tuple[PlayerView, ...]
    deal_number: int
    dealer: str
    turn: str | None
    stage: str
    to_act: tuple[str, ...]
    claims: tuple[ClaimView, ...]
    move_held: bool
    """Whether the player on turn has moved, and play is waiting for the answers to a claim."""
    hand: Cards
    zones: tuple[ZoneView, ...]
    table: tuple[TableMeld, ...]
    wilds: Cards
    values: Mapping[Card, int]
    indicator: Card | None
    totals: Mapping[str, int | None]
    sheets: Mapping[str, Mapping[str, int | None]]
    """Any other score sheets that the variant keeps, each by player."""
    results: tuple[DealResult, ...]
    deal_over: bool
    over: bool
    winners: tuple[str, ...]
    bonuses: tuple[ScoreLine, ...]
    rulings: tuple[Ruling, ...] = ()
    shapes: tuple[Shape, ...] = ()
    """The kinds of meld that need no contract."""
    points_so_far: Mapping[str, int | None] = {}
    """What each player has been charged or given in a deal that is not over. None where the viewer cannot know."""
    steps: tuple[str, ...] = ()
    """Those that the stage, or an open claim, offers the viewer now. The rules may still refuse each."""
    meld_names: tuple[tuple[str, ...], ...] = ()
    """For each meld of the table, those of the variant's names for a meld that it has earned."""


def view(variant: Variant, state: State, seat: int | None) -> View:
    return _view(variant, state, PUBLIC) if seat is None else _view(variant, interludes.facing(state, seat), seat)


def view_of_all(variant: Variant, state: State) -> View:
    """Every card, the stock's included. For verdicts on records, whose authors know them anyway."""
    return _view(variant, state, REFEREE)


def _view(variant: Variant, state: State, viewer: int) -> View:
    names, seat = state.match.players, viewer if viewer >= 0 else None
    scopes = [Scope(variant, state, other, Effort(), viewer) for other in range(len(names))]
    with within_budget(variant):
        meanings = state.deal.meanings if seat is None else scopes[seat].meanings
        wilds = meanings.wilds if seat is not None else wilds_for_all(variant, state)
        players = tuple(map(_player, scopes))
        sheets = {
            sheet: {names[scope.player]: _figure(fact, scope) for scope in scopes}
            for sheet, fact in variant.sheets.items()
        }
        absent = specials_left_out(scopes[0])
    return View(
        viewer=None if seat is None else names[seat],
        players=players,
        deal_number=state.deal.number,
        dealer=names[state.deal.dealer],
        turn=None if state.ending else names[state.turn.seat],
        stage="" if state.ending else state.turn.stage,
        to_act=tuple(names[other] for other in state.to_act),
        claims=tuple(
            ClaimView(w.claim, tuple(names[s] for s in w.waiting or ()), tuple(names[s] for s, _ in w.claims))
            for w in state.windows
        ),
        move_held=state.pending is not None,
        hand=() if seat is None else variant.pack.sort(state.cards(variant.pile(HAND, seat))),
        zones=zones(variant, state, viewer),
        table=table_melds(state.deal.meanings, names, state.table),
        wilds=variant.pack.sort(wilds - absent),
        values={card: value for card, value in meanings.values.items() if card not in absent},
        indicator=state.deal.indicator,
        totals=dict(zip(names, state.match.totals, strict=True)),
        sheets=sheets,
        results=state.match.results,
        deal_over=state.ending is not None,
        over=state.match.over,
        winners=tuple(names[winner] for winner in state.match.winners),
        bonuses=state.match.bonuses,
        rulings=state.match.rulings,
        shapes=tuple(_shape(kind) for kind in meanings.free_kinds if kind.most_naturals and not kind.mirror),
        points_so_far={} if state.ending else _points_so_far(variant, state, viewer),
        steps=() if seat is None or state.match.over else _steps_offered(variant, state, seat),
        meld_names=tuple(_names_of(meld, scopes[meld.owner or 0]) for meld in state.table),
    )


def _names_of(meld: Meld, scope: Scope) -> tuple[str, ...]:
    found = []
    for name, test in scope.variant.meld_names.items():
        # The author may have meant the name for other melds or moments, so it must not spoil a view.
        with suppress(UnknownCard, OutOfBudget, RefereeError):
            if test(replace(scope, names={"meld": meld}, effort=Effort(_STEPS_FOR_A_NAME))):
                found.append(name)
    return tuple(found)


def _steps_offered(variant: Variant, state: State, seat: int) -> tuple[str, ...]:
    is_in_play = seat in state.in_deal and not state.ending
    is_on_turn = is_in_play and seat == state.turn.seat and not state.pending
    claims = [window.claim for window in state.windows if seat in (window.waiting or ())]
    names = [*(variant.stages[state.turn.stage].steps if is_on_turn else ()), *claims]
    names += (step.name for step in variant.out_of_turn if is_in_play and step.is_free_for(seat, state.turn.seat))
    verbs = [variant.steps[name].verb for name in names]
    return tuple(dict.fromkeys([*verbs, *([PASS] if claims and not is_on_turn else [])]))


def _points_so_far(variant: Variant, state: State, viewer: int) -> dict[str, int | None]:
    return {
        name: None if _is_withheld(variant, state, viewer, seat) else state.points[seat]
        for seat, name in enumerate(state.match.players)
    }


def zones(variant: Variant, state: State, viewer: int) -> tuple[ZoneView, ...]:
    seen = []
    for zone in variant.zones.values():
        for seat in sorted({variant.holder_seat(zone.holder, seat) for seat in range(len(state.turns))}):
            pile = Pile(zone, seat)
            cards = state.cards(pile)[unseen(variant, state, viewer, pile) :]
            if zone.depth and viewer != REFEREE:
                cards = cards[-zone.depth :]
            owner = None if zone.is_common else state.match.players[seat]
            seen.append(
                ZoneView(
                    zone.name, owner, len(state.cards(pile)), variant.pack.sort(cards) if zone.name == HAND else cards
                )
            )
    return tuple(seen)


def _player(scope: Scope) -> PlayerView:
    variant, state, seat = scope.variant, scope.state, scope.player
    goal, kinds = None, state.deal.meanings.kinds
    with suppress(UnknownCard):
        if variant.opening and seat not in state.opened:
            goal = variant.opening.goal(seen_by(scope.viewer, scope))
        kinds = scope.meanings.kinds
    contract = tuple(_shape(kinds[slot.kind], slot.least) for slot in goal.slots) if goal else ()
    facts = {}
    for name, fact in variant.facts.items():
        try:
            if fact.value(scope) is not None:
                facts[variant.words.called("facts", name)] = fact.wording(scope)
        except UnknownCard:
            continue
    name, side = state.match.players[seat], state.side(seat, variant.sides)
    return PlayerView(
        name,
        side,
        seat in state.in_match,
        seat in state.in_deal,
        seat in state.opened,
        variant.words.goal(goal) if goal else "",
        facts,
        contract,
        goal.worth if goal else 0,
    )


def _shape(kind: Kind, size: int = 0) -> Shape:
    return Shape(max(kind.least, size), kind.same_rank, kind.same_suit, kind.sequence, kind.distinct_suits)


def _figure(fact: Fact, scope: Scope) -> int | None:
    try:
        figure: int | None = fact.value(scope)
    except UnknownCard:
        return None
    return figure


def filtered(event: Event, player: str | None) -> Event:
    """The event with "?" for each card that `player`, or a spectator, did not see."""
    if isinstance(event, CardsMoved | Revealed) and event.seen_by is not None and player not in event.seen_by:
        return replace(event, cards=(UNKNOWN,) * len(event.cards))
    if isinstance(event, Shuffled):
        return replace(event, cards=(UNKNOWN,) * len(event.cards))
    if isinstance(event, Moved) and event.player != player:
        return replace(event, move=event.public)
    if isinstance(event, Penalised) and event.public and event.irregularity.player != player:
        return Penalised(replace(event.irregularity, breach=event.public))
    if isinstance(event, Ruled):
        seen = {name: cards if name == player else (UNKNOWN,) * len(cards) for name, cards in event.seen.items()}
        return replace(event, seen=seen)
    if isinstance(event, TimedOut) and event.player != player:
        return replace(event, attempted=False)
    return event


def _is_withheld(variant: Variant, state: State, viewer: int, seat: int) -> bool:
    """Whether a view leaves out the points that a player has so far."""
    return viewer != REFEREE and (state.is_score_secret(seat) or not may_know_points(variant, state, PUBLIC, seat))
