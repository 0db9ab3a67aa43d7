"""What a variant is, once its files have been checked and compiled."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import Struct

from referee.cards.pack import Card, Pack
from referee.engine.moves import Move, Step
from referee.errors import Place
from referee.melds.book import Book
from referee.melds.goals import Goal
from referee.melds.meld import Kind

if TYPE_CHECKING:
    from referee.engine.actions.action import Action
    from referee.engine.play import Play
    from referee.engine.scope import Scope

Expression = Callable[["Scope"], Any]
Effect = Callable[["Play", "Scope"], object]
Wording = Callable[["Scope"], str]

# The engine knows three zones and three endings by name. A void deal counts for nothing.
HAND, STOCK, DISCARD = "hand", "stock", "discard"
OUT, BLOCKED, VOID = "out", "blocked", "void"
MOST_PLAYERS = 12


class Holder(Enum):
    TABLE = auto()
    PLAYER = auto()
    SIDE = auto()


class Sight(Enum):
    FACE_UP = auto()
    TOP_ONLY = auto()
    OWNER_ONLY = auto()
    SIDE_ONLY = auto()
    FACE_DOWN = auto()


class Form(Enum):
    """What follows a step's name in notation."""

    NOTHING = auto()
    COUNT = auto()
    CARDS = auto()
    MELDS = auto()
    SHOW = auto()


class Priority(Enum):
    NEXT_IN_TURN = auto()
    FIRST_TO_ASK = auto()
    FIRST_AT_ONCE = auto()
    EVERYONE = auto()


class Moment(StrEnum):
    """When rules and triggers apply, apart from around a step."""

    SETUP = "setup"
    HAND_DEALT = "hand dealt"
    START_OF_DEAL = "start of deal"
    START_OF_POSITION = "start of position"
    START_OF_TURN = "start of turn"
    OPENING = "opening"
    MOVING_A_WILD = "moving a wild"
    EMPTY_STOCK = "empty stock"
    TIMEOUT = "timeout"
    FORFEIT = "forfeit"
    END_OF_MOVE = "end of move"
    END_OF_TURN = "end of turn"
    END_OF_DEAL = "end of deal"
    AFTER_SCORING = "after scoring"
    BETWEEN_DEALS = "between deals"


class Zone(Struct, frozen=True):
    name: str
    number: int
    holder: Holder
    sight: Sight
    is_common: bool
    """Whether it is the table's."""
    is_open: bool
    """Whether everyone has seen its cards. In a pile that shows only its top card, each was once on top."""
    entering: str
    """The moment at which a card enters it."""

    @classmethod
    def declared(cls, name: str, number: int, holder: Holder, sight: Sight) -> Zone:
        is_open = sight in (Sight.FACE_UP, Sight.TOP_ONLY)
        return cls(name, number, holder, sight, holder is Holder.TABLE, is_open, f"card enters {name}")

    def piles(self, sides: int) -> tuple[Pile, ...]:
        """By seat, the pile that is that seat's."""
        return tuple(Pile(self, _holder_seat(self.holder, seat, sides)) for seat in range(MOST_PLAYERS))


class Pile(Struct, frozen=True):
    """One holder's part of a zone. The table's is seat 0, and a side's is its first seat."""

    zone: Zone
    seat: int


def _holder_seat(holder: Holder, seat: int, sides: int) -> int:
    return 0 if holder is Holder.TABLE else seat % sides if sides and holder is Holder.SIDE else seat


PileExpression = Callable[["Scope"], Pile]


class Variable(Struct, frozen=True):
    name: str
    number: int
    sort: str
    holder: Holder
    start: Expression
    reset: str
    """One of "move", "turn", "deal", or "match" for never."""


class Message(Struct, frozen=True):
    """A sentence with values in it: literal text, and (label, wording) for each value."""

    parts: tuple[str | tuple[str, Wording], ...]


class Script(Struct, frozen=True):
    """Effects under the name that explains them: a trigger, a scoring line, a step's sequel."""

    name: str
    place: Place
    run: Effect
    condition: Expression | None = None
    scores: bool = False
    pays: bool = False
    ends_turn: bool = False
    """Whether that is all that it does."""
    goes_to: str | None = None
    """The stage, if going there is all that it does."""


class Must(Struct, frozen=True):
    """What has to follow a step within the same move. One part is set."""

    play: Expression | None = None
    meld: Expression | None = None
    go_on_to: frozenset[str] = frozenset()
    reach: Expression | None = None


class Rule(Struct, frozen=True):
    name: str
    place: Place
    message: Message
    applies: Expression | None = None
    require: Expression | None = None
    must: Must | None = None
    blame: Expression | None = None
    penalty: Script | None = None
    replaces_step: bool = False
    """Whether the penalty happens in place of the step, and not after it."""
    remedy: str = ""
    ceiling: Expression | None = None
    """The most deadwood that it lets a shown hand have, where that is plain to see."""
    bars: Expression | None = None
    """The cards that it forbids, where that is all that it does."""
    reads: frozenset[str] = frozenset()
    """Those of the names given to it that its conditions use."""


class Remedy(Struct, frozen=True):
    """For an illegal move that has already been made. Where several apply, an opponent chooses."""

    name: str
    applies: Expression | None
    effects: Script
    text: str


class StepRule(Struct, frozen=True):
    """What a step's name means. `name` ends in "on" or "at" if it is the form with that part."""

    name: str
    verb: str
    place: Place
    action: Action
    sources: tuple[PileExpression, ...]
    targets: Expression
    """The table melds that it may touch."""
    goals: tuple[Callable[[Scope], Goal], ...] = ()
    sequel: Script | None = None
    out_of_turn: bool = False
    uses_hand_only: bool = True

    @property
    def is_aimed(self) -> bool:
        return self.name.endswith(" at")


class Claim(Struct, frozen=True):
    """A step that players may make out of turn while its window is open."""

    name: str
    place: Place
    who: Expression
    holds: frozenset[str]
    """The steps of the player on turn that wait for the answers."""
    priority: Callable[[Scope], Priority]
    unclaimed: Script | None = None


class Plain(Struct, frozen=True):
    """A step that takes a card from `source`, or with none puts one from the hand, and that owes nothing after."""

    name: str
    count: Expression
    source: PileExpression | None
    target: PileExpression
    transition: Script
    moves: Mapping[Card, Move]
    """Its move for each card that can be put, or under the unknown card its one draw."""


class Stage(Struct, frozen=True):
    name: str
    place: Place
    steps: Mapping[str, Script]
    """Each step that is allowed, and what comes of it."""
    order: tuple[StepRule, ...] = ()
    """The same steps, those that are cheapest to list first."""
    plain: Mapping[str, Plain] = {}
    """Those that can be listed from their own rules."""
    direct: Mapping[Step, Plain] = {}
    """Those that set off nothing else, in each form that they take."""


class Opening(Struct, frozen=True):
    goal: Callable[[Scope], Goal]
    waived: Expression | None
    rule: Rule


class Valuation(NamedTuple):
    matches: Expression
    value: Expression
    when_low: bool


class CardRules(Struct, frozen=True):
    decks: Expression
    specials: Mapping[Card, Expression]
    is_wild: Expression
    aliases: Mapping[Card, Expression]
    values: tuple[Valuation, ...]
    meld_values: tuple[Valuation, ...]
    kinds: Mapping[str, Callable[[Scope], Kind]]
    kind_places: Mapping[str, Place]
    is_fixed: bool
    """Whether the cards mean the same in every deal."""
    fixed_book: list[Book] = []
    """Holds what they then mean, from the first deal on, for every game to share."""


class DealRules(Struct, frozen=True):
    place: Place
    cards: Expression
    upcards: Expression
    cover: Expression | None
    indicator: Expression | None
    starter: Expression
    has_schedule: bool
    """Whether any rule depends on the deal's number."""


class MatchRules(Struct, frozen=True):
    starting_total: Expression
    next_dealer: Expression
    repeat_deal: Expression
    out: Expression
    ends: Expression
    deal_limit: Expression
    winners: Expression


class Option(NamedTuple):
    """A setting that a game may change, for people and clients to read."""

    name: str
    sort: str
    """One of "number", "flag" or "choice"."""
    value: str
    about: str
    choices: tuple[str, ...] = ()
    least: int | None = None
    most: int | None = None


class Clocks(NamedTuple):
    """Seconds for a turn, for answering a claim, and in each player's reserve. None is no limit."""

    turn: int | None = None
    claim: int | None = None
    bank: int | None = None


class Fact(NamedTuple):
    value: Expression
    wording: Wording


class SourceFile(NamedTuple):
    name: str
    text: str


class Variant(Struct, frozen=True, eq=False):
    """A game's rules. Treat it as opaque, apart from the fields down to `digest`."""

    name: str
    title: str
    about: str
    family: str
    player_counts: range
    options: tuple[Option, ...]
    clocks: Clocks
    digest: str
    """SHA-256 of everything that the rules were compiled from."""
    sources: tuple[SourceFile, ...]
    """The variant's own file, then each ancestor."""
    chosen: Mapping[str, str]
    """The options given on top of those files."""
    place: Place
    parent_only: bool
    pack: Pack
    sides: int
    """How many sides the seats are dealt round into, or 0 if everyone plays alone."""
    cards: CardRules
    zones: Mapping[str, Zone]
    piles: Mapping[str, tuple[Pile, ...]]
    """By zone and then seat."""
    variables: tuple[Variable, ...]
    lifetimes: frozenset[str]
    """Those that any of the variables has."""
    deal: DealRules
    opening: Opening | None
    steps: Mapping[str, StepRule]
    verbs: Mapping[str, StepRule]
    """The words that start a step in notation."""
    out_of_turn: tuple[StepRule, ...]
    claims: Mapping[str, Claim]
    stages: Mapping[str, Stage]
    plain_moves: Mapping[str, Move]
    """By their notation, which then needs no reading."""
    default_steps: tuple[str, ...]
    """What the referee plays for one who is out of time, in order of preference."""
    rules: Mapping[str, tuple[Rule, ...]]
    triggers: Mapping[str, tuple[Script, ...]]
    remedies: Mapping[str, tuple[Remedy, ...]]
    """By the rule broken."""
    endings: frozenset[str]
    scoring: tuple[Script, ...]
    bonuses: tuple[Script, ...]
    match: MatchRules
    facts: Mapping[str, Fact]
    sheets: Mapping[str, Fact]
    refusals: Mapping[str, tuple[str, Place]]

    def __repr__(self) -> str:
        return f"<Variant {self.name}>"

    @property
    def first_stage(self) -> str:
        return next(iter(self.stages))

    def side(self, seat: int) -> int:
        return seat % self.sides if self.sides else seat

    def holder_seat(self, holder: Holder, seat: int) -> int:
        return _holder_seat(holder, seat, self.sides)

    def pile(self, zone: str, seat: int = 0) -> Pile:
        return self.piles[zone][seat]
