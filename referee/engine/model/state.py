"""A game at one moment. Players are seats, numbered from 0, and piles run from bottom to top.

A game keeps every state and event. None is part of a cycle, so they are hidden from the garbage collector.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import count
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from referee.cards.pack import Card, Cards
from referee.cards.shuffle import derive
from referee.engine.model.moves import Move, Step
from referee.engine.model.results import DealResult, LaidOff, Refusal, ScoreLine
from referee.engine.model.rules import Rule
from referee.engine.model.rulings import Ruling
from referee.engine.model.zones import Pile
from referee.melds.meanings import CardMeanings
from referee.melds.meld import Meld

T = TypeVar("T")
Points = tuple[int | None, ...]
"""By seat. None is a figure that depends on a card that is not named."""
NOBODY: frozenset[int] = frozenset()
"""Shared, since each empty set takes 216 bytes."""


class Adjustment(Struct, frozen=True, gc=False):
    """Points that a ruling, by its number, added to a total; or 0 for those that took them off again."""

    ruling: int
    seat: int
    points: int


class Match(Struct, frozen=True, gc=False):
    players: tuple[str, ...]
    totals: Points
    timeouts: tuple[int, ...]
    """How many turns in a row each player has run out of time."""
    seed: bytes | None = None
    out: frozenset[int] = frozenset()
    just_out: frozenset[int] = NOBODY
    forfeited: frozenset[int] = frozenset()
    results: tuple[DealResult, ...] = ()
    deals_played: int = 0
    over: bool = False
    winners: tuple[int, ...] = ()
    bonuses: tuple[ScoreLine, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    undos: int = 0
    uncertain: bool = False
    """Whether an unnamed card has kept something besides the totals from being worked out."""

    def shuffle_key(self, detail: str = "") -> bytes:
        assert self.seed is not None
        return derive(
            self.seed, f"deal {self.deals_played + 1}{detail}" + (f" undo {self.undos}" if self.undos else "")
        )


class Deal(Struct, frozen=True, gc=False):
    """What stays the same throughout a deal."""

    number: int
    dealer: int
    starter: int
    meanings: CardMeanings
    upcard: Card | None = None
    indicator: Card | None = None
    first_cards: tuple[Card | None, ...] = ()
    restocks: tuple[Cards, ...] = ()
    """The order, top first, that each shuffle is known to have given."""
    shown: tuple[tuple[int, Move], ...] = ()
    """How players are known to have laid out their hands at the end."""
    picks: Cards = ()
    """The card that each random pick is known to have given."""
    idle: frozenset[int] = frozenset()
    """Those who sit it out."""
    cuts: tuple[Card | None, ...] = ()
    """By seat, if anyone has cut."""


class Turn(Struct, frozen=True, gc=False):
    seat: int
    stage: str
    opened_before: frozenset[int] = frozenset()
    table_before: tuple[Meld, ...] = ()
    steps: tuple[str, ...] = ()
    drawn: Cards = ()
    taken: Cards = ()
    played: Cards = ()
    melds_laid: int = 0
    timed_out: bool = False
    new_melds: tuple[Meld, ...] = ()
    """Those that have come on the table in this turn, each as it first lay."""
    borrowed: tuple[tuple[str, Card], ...] = ()
    """The cards played from other zones than the hand, each after its zone."""


class Interlude(Struct, frozen=True, gc=False):
    """A stage at which everyone has a turn at once, while ordinary play waits."""

    stage: str
    suspended: Turn | None = None
    """The turn that play comes back to. None until the move that calls for the interlude is over."""
    is_announced: bool = True
    """Whether that turn had started."""
    others: tuple[Turn, ...] = ()
    """The turns that are not over, apart from the state's own."""


class Window(Struct, frozen=True, gc=False):
    claim: str
    waiting: tuple[int, ...] | None = None
    """Who has still to answer; None until the move that opens it is over."""
    claims: tuple[tuple[int, Step], ...] = ()


class RemedyChoice(Struct, frozen=True, gc=False):
    """An illegal move for which an opponent has yet to pick one of several remedies."""

    chooser: int
    offender: int
    move: Move
    refusal: Refusal
    remedies: tuple[str, ...]


class Duty(NamedTuple):
    """A rule's `must`, from its step until the end of the move."""

    rule: Rule
    scope: Any
    """The `Scope` in which it arose."""
    cards: Cards
    """Still to be played."""
    steps_before: int
    is_for_a_copy: bool
    """Whether its step brought the cards, so that they are not the same copies as those of another step's duty."""


class State(Struct, frozen=True, gc=False):
    match: Match
    deal: Deal
    turn: Turn
    piles: tuple[Cards, ...]
    variables: tuple[Any, ...]
    turns: tuple[int, ...]
    points: Points
    table: tuple[Meld, ...] = ()
    discarders: tuple[int | None, ...] = ()
    """Who put each card on the discard pile, if that is the table's."""
    opened: frozenset[int] = frozenset()
    retired: frozenset[int] = frozenset()
    exposed: frozenset[int] = frozenset()
    unarranged: frozenset[int] = frozenset()
    """Whose hands could not be laid out, for want of a card that is not named."""
    laid_out: frozenset[int] = frozenset()
    layoffs: tuple[LaidOff, ...] = ()
    direction: int = 1
    """-1 while play goes against the order of the seats."""
    reshuffles: int = 0
    shuffles: int = 0
    """As `reshuffles`, but with a director's, and not put back by an undo."""
    lines: tuple[ScoreLine, ...] = ()
    windows: tuple[Window, ...] = ()
    pending: Move | None = None
    owed: tuple[Duty, ...] = ()
    """Left by the draw of a position that starts in mid-move."""
    just_played: Cards = ()
    ending: str | None = None
    finisher: int | None = None
    redeal: bool = False
    choice: RemedyChoice | None = None
    waived: frozenset[str] = frozenset()
    """The rules that a remedy has set aside for the move being judged."""
    scored_in_secret: frozenset[int] = frozenset()
    """Those who have been given points in this deal for something that the table has not seen."""

    teams: tuple[int, ...] = ()
    """Each seat's side, once players have teamed up for this deal."""
    picks: int = 0
    """How many cards have been picked at random in this deal. An undo does not put it back."""
    interlude: Interlude | None = None

    def side(self, seat: int, sides: int) -> int:
        """`sides` is the variant's number of partnerships."""
        return self.teams[seat] if self.teams else seat % sides if sides else seat

    def side_of(self, seat: int, sides: int) -> list[int]:
        """The seat and its partners in this deal."""
        if not self.teams:
            return list(range(seat % sides, len(self.turns), sides)) if sides else [seat]
        own = self.side(seat, sides)
        return [other for other in range(len(self.turns)) if self.side(other, sides) == own]

    def is_score_secret(self, seat: int) -> bool:
        """What a player is charged is announced when they leave the deal, or it ends."""
        return seat in self.scored_in_secret and seat not in self.retired and not self.ending

    def slot(self, pile: Pile) -> int:
        return pile.zone.number * len(self.turns) + pile.seat

    def cards(self, pile: Pile) -> Cards:
        return self.piles[pile.zone.number * len(self.turns) + pile.seat]

    def as_it_lies(self, meld: Meld) -> Meld:
        """The meld as it is on the table now, or as given if it is not there."""
        return next(filter(meld.is_the_same_meld, self.table), meld)

    @property
    def in_match(self) -> list[int]:
        return [seat for seat in range(len(self.turns)) if seat not in self.match.out]

    @property
    def dealt_in(self) -> list[int]:
        return [seat for seat in self.in_match if seat not in self.deal.idle]

    @property
    def in_deal(self) -> list[int]:
        if not (self.match.out or self.retired or self.deal.idle):
            return [*range(len(self.turns))]
        return [seat for seat in self.dealt_in if seat not in self.retired]

    def neighbour(self, seat: int, among: list[int], way: int = 1) -> int:
        """The nearest of `among` from `seat`, the way that play goes or against it; `seat` if there is no other."""
        count = len(self.turns)
        for distance in range(1, count):
            if (other := (seat + way * self.direction * distance) % count) in among:
                return other
        return seat

    def round_from(self, seat: int) -> tuple[int, ...]:
        """Everyone in the match, in playing order, starting there."""
        return tuple(sorted(self.in_match, key=lambda other: self.distance(seat, other)))

    def distance(self, seat: int, other: int) -> int:
        """How many seats play goes past to get from one to the other."""
        return (other - seat) * self.direction % len(self.turns)

    @property
    def to_act(self) -> list[int]:
        """Everyone whose move play is waiting for."""
        if self.choice:
            return [self.choice.chooser]
        on_turn = [] if self.ending or self.pending else [self.turn.seat]
        if self.interlude and on_turn:
            on_turn += (turn.seat for turn in self.interlude.others if turn.seat in self.in_deal)
        if not self.windows:
            return on_turn
        answering = {seat for window in self.windows for seat in window.waiting or ()}
        return on_turn + sorted(answering.difference(on_turn))


def put(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    changed = list(values)
    changed[index] = value
    return tuple(changed)


def identified(state: State, melds: Iterable[Meld]) -> tuple[Meld, ...]:
    """The melds, each with an identity. A new one gets a number that no meld has had in this turn."""
    melds, turn = tuple(melds), state.turn
    known = map(attrgetter("identity"), (*melds, *state.table, *turn.table_before, *turn.new_melds))
    numbers = count(max(known, default=0) + 1)
    return tuple([meld if meld.identity else replace(meld, identity=next(numbers)) for meld in melds])
