"""Decides whether the cards' meanings are settled at the deal or follow play, and lists what they depend on."""

from functools import partial

from msgspec.structs import replace

from referee.cards.pack import UNKNOWN, Cards
from referee.engine.deals.meanings import meanings_for_player
from referee.engine.judging.play import NeedsCard
from referee.engine.model.rules import Moment
from referee.engine.model.scope import Code, Scope, unseen
from referee.engine.model.variant import Variant
from referee.engine.model.zones import Holder
from referee.language.analysis.reads import OWN, is_of_a_hand, is_of_the_game, reads
from referee.language.check.context import Glossary
from referee.language.emit.expressions import or_nothing, variable_value
from referee.language.load.schema import GAME, MEANING_SECTIONS
from referee.language.tree import Do, Read, ReadKind
from referee.language.vocabulary.facts import FACTS, Known
from referee.language.vocabulary.functions import OF_THE_TURN

BETWEEN_PLAY = (Moment.END_OF_DEAL, Moment.AFTER_SCORING, Moment.BETWEEN_DEALS, Moment.FORFEIT)

_NEED_THE_MEANINGS = ("can", "can_go_out", "contract")


def with_inputs(variant: Variant, glossary: Glossary) -> Variant:
    found = _reads_of(glossary, *MEANING_SECTIONS)
    if any(_stays_as_dealt(variant, read) for read in found):
        return variant
    moving = {read for read in found if read.whose or changes_in_play(variant, glossary, read)}
    # A variant that settles its wilds again has said when they change.
    held_still = _reads_of(glossary, "aliases", *([GAME] if settles_again(glossary) else []))
    follows = bool(moving) and moving.isdisjoint(held_still)
    secrets = [read for read in found if follows and may_be_hidden(variant, read)]
    cards = replace(
        variant.cards,
        inputs=tuple(_for_whom(read, _reader(glossary, read)) for read in found if read not in secrets),
        secrets=tuple(_for_whom(read, partial(_secret, read)) for read in secrets),
        for_player=meanings_for_player if follows else None,
        variables=frozenset(glossary.variables[read.entry][0].number for read in found if read.entry),
    )
    return replace(variant, cards=cards)


def settles_again(glossary: Glossary) -> bool:
    terms = (term for trees in glossary.trees.values() for tree in trees for term in tree.walk())
    return any(isinstance(term, Do) and term.name == "settle" for term in terms)


def changes_in_play(variant: Variant, glossary: Glossary, read: Read) -> bool:
    if read.source is ReadKind.VARIABLE and read.entry:
        number = glossary.variables[read.entry][0].number
        between = [*variant.scoring, *variant.bonuses, *(t for m in BETWEEN_PLAY for t in variant.triggers.get(m, ()))]
        return any(number in script.sets for script in variant.scripts if script not in between)
    if read.source is ReadKind.BUILT_IN:
        return FACTS[read.name].known is Known.IN_PLAY
    return read.source in (ReadKind.ZONE, ReadKind.QUESTION) or read.name in OF_THE_TURN


def _reads_of(glossary: Glossary, *sections: str) -> list[Read]:
    entries = (entry for section in sections for entry in glossary.book.sections[section])
    return [read for read in reads(*glossary.trees_of(entries)) if is_of_the_game(read)]


def _stays_as_dealt(variant: Variant, read: Read) -> bool:
    """To name a card of the table's piles, such as the top discard, is to name the one that was there at the deal."""
    if read.source is ReadKind.ZONE:
        zone = variant.zones[read.name]
        return zone.is_common and not zone.is_glimpsed and not read.is_only_counted
    return read.source is not ReadKind.VARIABLE and read.name in _NEED_THE_MEANINGS


def may_be_hidden(variant: Variant, read: Read) -> bool:
    if read.source is ReadKind.ZONE:
        return not read.is_only_counted and not variant.zones[read.name].is_open
    return is_of_a_hand(read)


def _reader(glossary: Glossary, read: Read) -> Code:
    """Code for a tuple that is the same whenever what is read is."""
    if read.source is ReadKind.BUILT_IN:
        fact = or_nothing(FACTS[read.name].run)
        return lambda scope: (fact(scope),)
    if read.source is ReadKind.ZONE:
        if read.is_only_counted:
            return lambda scope: (len(scope.state.cards(scope.variant.pile(read.name, scope.player))),)
        return lambda scope: (scope.cards(scope.variant.pile(read.name, scope.player)),)
    if read.entry and (variable := glossary.variables[read.entry][0]).holder is not Holder.MELD:
        value = variable_value(variable)
        return lambda scope: (value(scope),)
    if read.source is ReadKind.FUNCTION and read.name not in OF_THE_TURN:
        return lambda scope: (scope.state.match.out, scope.state.direction, len(scope.state.turns))
    return lambda scope: (scope.player, scope.state.turn, scope.state.table)


def _secret(read: Read, scope: Scope) -> Cards:
    """It is an error for one that the viewer does see to be unnamed."""
    if read.source is ReadKind.ZONE:
        pile = scope.variant.pile(read.name, scope.player)
        cards, hidden = scope.cards(pile), unseen(scope.variant, scope.state, scope.viewer, pile)
    else:
        value = FACTS[read.name].run(scope)
        cards = value if isinstance(value, tuple) else (value,) if value else ()
        hidden = 0 if scope.sees_hand() else len(cards)
    if UNKNOWN in cards[hidden:]:
        raise NeedsCard(f'What the cards mean depends on "{read.name}", so it must be named.')
    return cards


def _for_whom(read: Read, code: Code) -> Code:
    """Where it is some other player's that is read, everyone's counts."""
    if read.whose in ("", OWN):
        return code

    def run(scope: Scope) -> tuple[object, ...]:
        seats = (scope.player, *range(len(scope.state.turns)))
        return tuple(item for seat in seats for item in (*code(scope.as_player(seat)), seat))

    return run
