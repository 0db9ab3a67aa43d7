"""What a variant is, once its files have been checked and compiled."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import IntEnum
from typing import Any, NamedTuple

from msgspec import Struct

from referee.cards.pack import Card, Pack
from referee.engine.model.flow import Claim, Form, Stage, StepDefinition
from referee.engine.model.moves import Move
from referee.engine.model.rules import Expression, Message, Remedy, Rule, Script, Wording
from referee.engine.model.wordings import Wordings
from referee.engine.model.words import Words
from referee.engine.model.zones import Holder, Pile, Zone, holder_seat
from referee.errors import Place
from referee.melds.goals import Goal
from referee.melds.meanings import CardMeanings, Power
from referee.melds.meld import Kind

# The engine knows three endings by name. A void deal counts for nothing.
OUT, BLOCKED, VOID = "out", "blocked", "void"

LOW = "at the foot"


class Variable(Struct, frozen=True):
    name: str
    number: int
    sort: str
    holder: Holder
    start: Expression
    reset: str
    """One of "move", "turn", "deal", or "match" for never."""
    is_stated: bool = False
    """Whether it is a fact of a real table, which a record gives and no card shows."""


class Secrecy(IntEnum):
    """From whom something must be kept, because it rests on cards that they cannot see."""

    NONE = 0
    FROM_OTHERS = 1
    FROM_ALL = 2


class Opening(Struct, frozen=True):
    goal: Callable[[Any], Goal]
    waived: Expression | None
    rule: Rule
    in_parts: Expression | None = None


class Valuation(NamedTuple):
    matches: Expression
    value: Expression
    where: str
    """`LOW` for the foot of a run, the name of a kind of meld, or "" for anywhere."""


class CardRules(Struct, frozen=True):
    decks: Expression
    specials: Mapping[Card, Expression]
    short_of: Expression | None
    wild_tests: tuple[Expression, ...]
    """A card is wild if it passes any."""
    aliases: Mapping[Card, Expression]
    values: tuple[Valuation, ...]
    meld_values: tuple[Valuation, ...]
    kinds: Mapping[str, Callable[[Any], Kind]]
    kind_places: Mapping[str, Place]
    powers: Mapping[Card, Power]
    inputs: tuple[Expression, ...] | None
    """All that the meanings depend on, apart from `secrets`. None if that cannot be listed."""
    secrets: tuple[Expression, ...]
    """The cards that they depend on which some players may not see, each as the scope's viewer sees them."""
    for_player: Callable[[Any], CardMeanings] | None
    """Set if the wilds, values or kinds of meld follow the player or the play."""
    variables: frozenset[int] = frozenset()
    """The numbers of those that they depend on. Views show the meanings, so these hold no secret."""
    kept: dict[tuple[object, ...], CardMeanings] = {}
    """By the values of those facts."""

    @property
    def is_fixed(self) -> bool:
        """Whether the cards mean the same in every deal."""
        return self.inputs == () and not self.secrets


class DealRules(Struct, frozen=True):
    place: Place
    cards: Expression
    upcards: Expression
    cover: Expression | None
    indicator: Expression | None
    starter: Expression
    has_schedule: bool
    """Whether any rule depends on the deal's number."""
    differs_by_number: bool
    """The same, apart from the rules that end the match."""
    reads_upcard: bool
    follows_the_match: bool
    """Whether what is dealt depends on how the earlier deals went."""
    packets: Mapping[str, Expression]
    """By zone, how many cards each pile of it is dealt."""
    turn_again: Expression | None
    held_out: Expression | None
    given: Expression | None
    sits_out: Expression | None
    cuts: Expression | None


class MatchRules(Struct, frozen=True):
    starting_total: Expression
    first_dealer: Expression | None
    cuts_for_the_deal: bool
    """Whether that depends on the cards that are cut."""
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


class Statement(NamedTuple):
    """What the author says of an entry."""

    name: str
    say: Wording
    forms: tuple[Message, ...]
    """Its sentences, of which `say` gives those that apply."""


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
    """The variant's own file, its house rules from last to first, then the same for each ancestor."""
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
    glimpses: Mapping[str, Expression | None]
    """The zones that are only glimpsed, each with any condition on the player who looks."""
    variables: tuple[Variable, ...]
    lifetimes: frozenset[str]
    """Those that any of the variables has."""
    deal: DealRules
    opening: Opening | None
    steps: Mapping[str, StepDefinition]
    verbs: Mapping[str, StepDefinition]
    """The words that start a step in notation."""
    out_of_turn: tuple[StepDefinition, ...]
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
    scores_melds: bool
    """Whether the score or the end of the match depends on what is on the table."""
    scores_opening: bool
    """The same of who has opened."""
    facts: Mapping[str, Fact]
    sheets: Mapping[str, Fact]
    refusals: Wordings
    queries: Wordings
    consequences: Wordings
    words: Words
    meld_names: Mapping[str, Expression]
    """The yes-or-no names that it defines for a meld, such as a long one's. Each is given the meld as "meld"."""
    sentences: Mapping[Place, Statement]
    """What the author says of a scoring line, trigger or remedy, by the place of that."""
    secrecy_of_points: Secrecy = Secrecy.NONE
    """While a deal is in play."""
    secrecy_of_penalties: Secrecy = Secrecy.NONE
    """That of the points of a player who has `scored_in_secret`."""
    secret_variables: Mapping[int, Secrecy] = {}
    """By number, those that may be set from hidden cards."""
    secrets_of_a_move: frozenset[int] = frozenset()
    """Those of them that hold no secret when a move begins."""
    peeks_in_play: bool = False
    """Whether an effect can look at hidden cards, or what was made of them, while a move could still be refused."""
    has_late_rules: bool = False
    """Whether a rule can refuse a move after its cards have moved."""
    is_first_edition: bool = False
    """See `referee.engine.model.editions`."""

    def __repr__(self) -> str:
        return f"<Variant {self.name}>"

    @property
    def first_stage(self) -> str:
        return next(iter(self.stages))

    @property
    def staged_steps(self) -> list[str]:
        """The names of those that some stage of the turn allows."""
        return list(dict.fromkeys(name for stage in self.stages.values() for name in stage.steps))

    @property
    def playable_steps(self) -> set[str]:
        """The steps of the turn's stages, the claims and the out-of-turn steps. Any other is inherited, and unused."""
        return {*self.staged_steps, *self.steps_out_of_turn}

    @property
    def steps_out_of_turn(self) -> set[str]:
        """The names of the claims, and of the other steps that a player who is not on turn may make."""
        return {*self.claims, *(step.name for step in self.out_of_turn)}

    @property
    def showing_steps(self) -> list[str]:
        """The steps of the turn with which a hand is shown."""
        return [name for name in self.staged_steps if self.steps[name].action.form is Form.SHOW]

    @property
    def reachable_endings(self) -> list[str]:
        """The endings that play can come to. A director can always void a deal."""
        return sorted({VOID}.union(*(script.endings for script in self.scripts)))

    def endings_of(self, step: str) -> frozenset[str]:
        """The endings with which the step itself can end the deal."""
        scripts = (self.steps[step].sequel, *(stage.steps.get(step) for stage in self.stages.values()))
        return frozenset().union(*(script.endings for script in scripts if script))

    @property
    def scripts(self) -> list[Script]:
        """Every list of effects that play can run: those of its steps, claims, triggers, rules and scoring."""
        found = [self.steps[name].sequel for name in self.playable_steps]
        found += (each for stage in self.stages.values() for each in stage.steps.values())
        found += (claim.unclaimed for claim in self.claims.values())
        found += (each for triggers in self.triggers.values() for each in triggers)
        found += (rule.penalty for rules in self.rules.values() for rule in rules)
        found += (remedy.effects for remedies in self.remedies.values() for remedy in remedies)
        return [*filter(None, found), *self.scoring, *self.bonuses]

    def has_rules_on(self, *occasions: str) -> bool:
        """Whether any rule applies at those steps or moments, apart from those that the options switch off."""
        return any(not rule.is_switched_off for key in occasions for rule in self.rules.get(key, ()))

    def side(self, seat: int) -> int:
        """For the whole match. A state knows of those who have teamed up for a deal."""
        return seat % self.sides if self.sides else seat

    def holder_seat(self, holder: Holder, seat: int) -> int:
        return holder_seat(holder, seat, self.sides)

    def slot(self, variable: Variable, seat: int, seats: int) -> int:
        """Where a state of this many seats keeps the seat's value of a variable."""
        return variable.number * seats + holder_seat(variable.holder, seat, self.sides)

    def pile(self, zone: str, seat: int = 0) -> Pile:
        return self.piles[zone][seat]
