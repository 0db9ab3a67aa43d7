"""A move in the making. It holds the latest state, and is thrown away if the move is refused."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from operator import attrgetter
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from referee.cards.pack import UNKNOWN, UnknownCard
from referee.engine.model.events import Event, TableChanged
from referee.engine.model.moves import Move, Step
from referee.engine.model.results import ScoreLine, table_melds
from referee.engine.model.rules import AFTER_PLAY, Moment, Script
from referee.engine.model.scope import NO_NAMES, PUBLIC, REFEREE, Effort, Names, Scope, unseen
from referee.engine.model.secret_variables import just_set, without_secrets
from referee.engine.model.state import Duty, Points, State, identified
from referee.engine.model.variant import Secrecy, Variant
from referee.errors import Place, RecordError, VariantError
from referee.melds.meanings import CardMeanings
from referee.melds.meld import Meld

MOST_CASCADE = 40

_identity = attrgetter("identity")

# A record that names only some hands is taken to have had nothing happen to the others as they were dealt.
_LENIENT = (Moment.HAND_DEALT, Moment.START_OF_DEAL, Moment.START_OF_POSITION, Moment.START_OF_TURN)


class NeedsCard(RecordError):  # noqa: N818 - named for what it tells the record's author
    """The verdict rests on a card that the record does not name."""

    rule: str = ""
    """The rule that wanted it, if one did."""


class Handover(Struct, frozen=True):
    """Who plays next, and at which stage; None for the usual."""

    seat: int | None
    stage: str | None
    ends_turn: bool


END_OF_TURN = Handover(None, None, ends_turn=True)


class Play(Struct):
    variant: Variant
    state: State
    actor: int
    effort: Effort
    trial: bool = False
    """Whether this only asks if a move is legal, so that nobody will read its events."""
    steps: tuple[tuple[Step, Step], ...] = ()
    """Each step as resolved, and as the table saw it."""
    opening: tuple[Meld, ...] = ()
    handover: Handover | None = None
    ending: tuple[str, int] | None = None
    revealed: bool = False
    has_met_the_unknown: bool = False
    """Whether blind play has come past an effect that needs an unnamed card."""
    duties: tuple[Duty, ...] = ()
    events: list[Event] = []
    entered: tuple[tuple[str, int, Names], ...] = ()
    penalised: bool = False
    lets_stand: bool = False
    deals_unnamed: bool = False
    """Whether unnamed stock cards may be handed out, as penalty cards may: no verdict rests on them."""
    cascade: int = 0
    hidden: tuple[int, ...] = ()
    """For each pile that is only glimpsed, how many cards of it the actor did not see when last asked."""

    def __post_init__(self) -> None:
        if self.state.owed and self.actor == self.state.turn.seat:
            self.duties = self.state.owed
        if self.variant.glimpses:
            self.look_again()

    def look_again(self) -> None:
        """Notes whether a card has come into the actor's sight without moving."""
        variant, state = self.variant, self.state
        piles = [pile for zone in variant.glimpses for pile in variant.piles[zone][: len(state.turns)]]
        before, self.hidden = self.hidden, tuple(unseen(variant, state, self.actor, pile) for pile in piles)
        for pile, then, now in zip(piles, before, self.hidden, strict=False):
            self.revealed |= now < min(then, len(state.cards(pile)))

    def fork(self) -> Play:
        """A trial that goes on from here."""
        other = Play(self.variant, self.state, self.actor, self.effort, True, self.steps, self.opening)
        other.handover, other.ending, other.revealed = self.handover, self.ending, self.revealed
        other.duties = self.duties
        return other

    @property
    def meanings(self) -> CardMeanings:
        return self.scope().meanings if self.variant.cards.for_player else self.state.deal.meanings

    @property
    def move(self) -> Move:
        """The steps so far, as resolved."""
        return Move(tuple([resolved for resolved, _ in self.steps]))

    @property
    def is_closing(self) -> bool:
        """Whether the actor's turn is about to end."""
        return self.ending is not None or self.handover is not None

    def name(self, seat: int) -> str:
        return self.state.match.players[seat]

    def change(self, **fields: Any) -> None:
        self.state = replace(self.state, **fields)

    def change_turn(self, **fields: Any) -> None:
        self.state = replace(self.state, turn=replace(self.state.turn, **fields))

    def change_match(self, **fields: Any) -> None:
        self.state = replace(self.state, match=replace(self.state.match, **fields))

    def set_table(self, table: Iterable[Meld]) -> None:
        state, melds = self.state, tuple(table)
        if not all(map(_identity, melds)):
            melds = identified(state, melds)
        turn, unknown = state.turn, set(map(_identity, melds)).difference(map(_identity, state.table))
        unknown.difference_update(map(_identity, turn.table_before))
        if unknown:
            turn = replace(turn, new_melds=(*turn.new_melds, *(meld for meld in melds if meld.identity in unknown)))
        self.state = replace(state, table=melds, turn=turn)
        if not self.trial:
            self.events.append(TableChanged(table_melds(self.meanings, self.state.match.players, self.state.table)))

    def scope(self, names: Names = NO_NAMES, player: int | None = None, viewer: int = REFEREE) -> Scope:
        return Scope(self.variant, self.state, self.actor if player is None else player, self.effort, viewer, names)

    def run(self, script: Script, names: Names = NO_NAMES, player: int | None = None) -> None:
        """Runs effects, and notes on the score sheet whatever they do to the points."""
        before, effort = self.state, self.effort
        scope = Scope(self.variant, before, self.actor if player is None else player, effort, REFEREE, names)
        try:
            if script.condition is None or script.condition(scope):
                script.run(self, scope)
        except (UnknownCard, NeedsCard):
            if not effort.is_blind:
                raise
            self._come_to_a_hidden_card(script)
        if self.state is before:
            return
        if effort.is_blind and script.peeks and _holds_unnamed(self.state.variables) > _holds_unnamed(before.variables):
            self._come_to_a_hidden_card(script)
        if self.state.points is not before.points:
            self.note_points(script.name, script.place, before.points, len(before.lines))
            if not (
                before.ending
                or self.trial
                or effort.is_blind
                or self.is_plain_to_see(script, before, scope.player, names)
            ):
                changed = (seat for seat, old in enumerate(before.points) if self.state.points[seat] != old)
                self.change(scored_in_secret=self.state.scored_in_secret.union(changed))

    def _come_to_a_hidden_card(self, script: Script) -> None:
        """Blind play cannot tell what the effects do. If that is more than to keep a note, the move must end there."""
        self.has_met_the_unknown = True
        may_misstate_points = (script.scores or script.pays) and self.variant.secrecy_of_points is not Secrecy.FROM_ALL
        if script.only_notes and not may_misstate_points and script.sets.isdisjoint(self.variant.cards.variables):
            self.state = just_set(self.state, script.sets)
        else:
            self.revealed = True

    def in_public(self, names: Names) -> Names:
        """What the latest step or moment gives, without any of its cards that the table may not have seen."""
        if self.revealed or "source" in names or any(made != seen for made, seen in self.steps[-1:]):
            return {**names, "card": UNKNOWN, "cards": (UNKNOWN,) * len(names.get("cards", ()))}
        return names

    def is_plain_to_see(self, script: Script, before: State, player: int, names: Names) -> bool:
        """Whether the table could have worked out what a script has just scored."""
        if script.overwrites_points and (self.variant.secrecy_of_points or before.scored_in_secret):
            return False
        if self.effort.is_blind:
            return True  # Only the player hears of a dry run, and its figure rests on nothing that they cannot see.
        known = without_secrets(self.variant, before, PUBLIC)
        trial = Play(self.variant, known, self.actor, Effort(), trial=True, deals_unnamed=True)
        public = Scope(self.variant, known, player, trial.effort, PUBLIC, self.in_public(names))
        with suppress(UnknownCard, RecordError):
            if script.condition is None or script.condition(public):
                script.run(trial, public)
            return trial.state.points == self.state.points
        return False

    def note_points(self, name: str, place: Place, before: Points, noted: int) -> None:
        """`noted` is how many lines there were with `before`; later ones came from nested scripts."""
        lines = []
        for seat, (old, new) in enumerate(zip(before, self.state.points, strict=True)):
            nested = sum(line.points or 0 for line in self.state.lines[noted:] if line.player == self.name(seat))
            gain = None if new is None or old is None else new - old - nested
            if new != old and gain != 0:
                lines.append(ScoreLine(name, self.name(seat), gain, place.citation, self.sentence(place, seat)))
        self.change(lines=(*self.state.lines, *lines))

    def sentence(self, place: Place, seat: int) -> str:
        """What the author says of the part at that place, with its figures as the whole table can work them out."""
        says = None if self.trial else self.variant.sentences.get(place)
        return says.say(Scope(self.variant, self.state, seat, Effort(), PUBLIC)) if says else ""

    def fire(self, moment: str, names: Names = NO_NAMES, player: int | None = None) -> None:
        for trigger in self.variant.triggers.get(moment, ()):
            self.cascade += 1
            if self.cascade > MOST_CASCADE:
                message = f'The trigger "{trigger.name}" sets off triggers more than {MOST_CASCADE} deep.'
                raise VariantError(message, trigger.place)
            try:
                self.run(trigger, names, player)
            except UnknownCard:
                if moment in AFTER_PLAY:
                    self.change_match(uncertain=True)
                elif moment not in _LENIENT:
                    raise NeedsCard(f'"{trigger.name}" depends on a card that the record does not name.') from None
            if self.entered:
                self.fire_entered()
            self.cascade -= 1

    def fire_entered(self) -> None:
        """Tells the triggers of cards that have entered a zone."""
        if not self.entered:
            return
        entered, self.entered = self.entered, ()
        for moment, player, names in entered:
            self.fire(moment, names, player)


def _holds_unnamed(variables: Iterable[object]) -> int:
    return sum(value == UNKNOWN or (isinstance(value, tuple) and UNKNOWN in value) for value in variables)
