"""What a term looks at, and from whose point of view."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from referee.engine.model.zones import Holder, Sight, Zone
from referee.language.tree import (
    BuiltIn,
    Call,
    Change,
    Contents,
    Given,
    GoalOf,
    Loop,
    MeldVariable,
    OwnPile,
    Question,
    Read,
    ReadKind,
    Term,
    Use,
    VariableValue,
    Whose,
    Wrapper,
    holder_of,
    unwrapped,
)
from referee.language.vocabulary.facts import FACTS
from referee.language.vocabulary.functions import OF_THE_GAME

OWN = "player"
"""The `whose` of what belongs to the player for whom a phrase is worked out."""

_OF_THE_GAME = (ReadKind.BUILT_IN, ReadKind.QUESTION, ReadKind.ZONE, ReadKind.VARIABLE)


def reads(*terms: Term | None) -> tuple[Read, ...]:
    return tuple(dict.fromkeys(read for term in terms if term for read, _ in located(term)))


def given_names(*terms: Term | None) -> frozenset[str]:
    return frozenset(read.name for read in reads(*terms) if read.source is ReadKind.GIVEN)


def is_of_the_game(read: Read) -> bool:
    """Whether it can differ from one moment or game to another, under the same rules and options."""
    return read.source in _OF_THE_GAME or (read.source is ReadKind.FUNCTION and read.name in OF_THE_GAME)


def is_a_question(read: Read) -> bool:
    """Whether it asks what the player on turn could do with their hand."""
    return read[:2] in ((ReadKind.BUILT_IN, "can_go_out"), (ReadKind.QUESTION, "can"))


def is_of_a_hand(read: Read) -> bool:
    """Whether it is a built-in name for some of a player's cards."""
    return read.source is ReadKind.BUILT_IN and read.name in ("drawn", "first_card")


def is_personal(*terms: Term | None) -> bool:
    return any(read.whose == OWN for read in reads(*terms))


def built_in_names(*terms: Term | None) -> frozenset[str]:
    return frozenset(read.name for read in reads(*terms) if read.source is ReadKind.BUILT_IN)


def variable_names(*terms: Term | None) -> frozenset[str]:
    return frozenset(read.name for read in reads(*terms) if read.source is ReadKind.VARIABLE)


def reads_table(*terms: Term | None) -> bool:
    return not built_in_names(*terms).isdisjoint(("table", "melds", "side_melds", "laid"))


def first_read(terms: Iterable[Term], test: Callable[[Read], bool]) -> tuple[Read, Term] | None:
    return next(((read, where) for term in terms for read, where in located(term) if test(read)), None)


def located(term: Term, is_only_counted: bool = False) -> Iterator[tuple[Read, Term]]:
    """Each read, with the name in the phrase through which it is made."""
    if read := _of_a_name(term, is_only_counted):
        yield read, term
    match term:
        case Use():
            yield from _of_a_use(term, is_only_counted)
        case Call(name=name, arguments=arguments):
            yield from (each for argument in arguments for each in located(argument, name in ("count", "empty")))
        case Whose(what=what, who=who):
            yield from ((_as_seen_by(who, read), term) for read, _ in located(what, is_only_counted))
            yield from located(who)
        case Loop(name=name, group=group):
            yield from located(group)
            for read, where in (each for part in term.parts[1:] for each in located(part)):
                if read[:2] != (ReadKind.GIVEN, name):
                    yield _as_seen_by(group, read) if name == OWN else read, where
        case GoalOf():
            inner = (each for part in term.parts for each in located(part))
            yield from ((read, where) for read, where in inner if read.source is not ReadKind.GIVEN)
        case Change(target=target, value=value):
            # What is changed is not looked at for its own sake, but its owner is.
            yield from located(value)
            yield from located(holder) if (holder := holder_of(target)) else ()
        case Wrapper():
            yield from located(term.inner, is_only_counted)
        case _:
            yield from (each for part in term.parts for each in located(part))


def _of_a_name(term: Term, is_only_counted: bool) -> Read | None:
    match term:
        case Given(name=name) | Question(name="tried" as name):
            return Read(ReadKind.GIVEN, name)
        case BuiltIn(name=name):
            return Read(ReadKind.BUILT_IN, name, OWN if FACTS[name].is_personal else "", is_only_counted)
        case Contents(zone=zone) | OwnPile(zone=zone):
            is_unseen = is_only_counted or isinstance(term, OwnPile)
            return Read(ReadKind.ZONE, zone.name, "" if zone.is_common else OWN, is_unseen)
        case VariableValue(variable=variable, entry=entry):
            return Read(ReadKind.VARIABLE, entry.name, "" if variable.holder is Holder.TABLE else OWN, entry=entry)
        case MeldVariable(entry=entry):
            return Read(ReadKind.VARIABLE, entry.name, entry=entry)
        case Question(name=name):
            return Read(ReadKind.QUESTION, name, OWN)
        case Call(name=name):
            return Read(ReadKind.FUNCTION, name)
        case Use(definition=definition):
            source = ReadKind.OPTION if definition.section == "options" else ReadKind.DEFINITION
            return Read(source, definition.entry.name, entry=definition.entry)
    return None


def _of_a_use(term: Use, is_only_counted: bool) -> Iterator[tuple[Read, Term]]:
    definition = term.definition
    player = dict(zip(dict(definition.parameters), term.arguments, strict=True)).get(OWN)
    is_a_pile = is_only_counted and isinstance(unwrapped(definition.body), Contents | Whose | Use)
    for read in (each for each, _ in located(definition.body, True)) if is_a_pile else definition.reads:
        if read.source is not ReadKind.GIVEN:
            yield _as_seen_by(player, read) if player else read, term
    yield from (each for argument in term.arguments for each in located(argument))


def _as_seen_by(who: Term, read: Read) -> Read:
    if read.whose != OWN:
        return read
    who = unwrapped(who)
    return read._replace(whose=who.name if isinstance(who, BuiltIn) else "another")


def is_hidden(read: Read, zones: Mapping[str, Zone]) -> bool:
    """Whether it is of cards that the player can never see."""
    if read.is_only_counted:
        return False
    if is_of_a_hand(read):
        return read.whose not in (OWN, "on_turn")
    if read.source is not ReadKind.ZONE:
        return False
    sight = zones[read.name].sight
    seers = {Sight.OWNER_ONLY: (OWN, "on_turn"), Sight.SIDE_ONLY: (OWN, "on_turn", "side", "partners")}
    return sight is Sight.FACE_DOWN or (sight in seers and read.whose not in seers[sight])


def peeks(zones: Mapping[str, Zone], *terms: Term) -> bool:
    """Whether they may read a card that the player cannot see, if only for now."""
    seen = (read for read in reads(*terms) if not read.is_only_counted)
    return any(
        is_hidden(each, zones) or (each.source is ReadKind.ZONE and zones[each.name].is_glimpsed) for each in seen
    )
