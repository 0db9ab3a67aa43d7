"""Phrases that are worked out for the wrong player, or for too many."""

from collections.abc import Iterator
from functools import partial

from referee.authoring.warnings.own_file import OwnFile, OwnPhrase, own_terms
from referee.engine.model.rules import Moment
from referee.engine.model.variant import OUT
from referee.engine.model.zones import Holder
from referee.errors import Problem
from referee.language.analysis.reads import OWN, built_in_names, first_read, is_a_question, is_personal, reads
from referee.language.analysis.traits import traits
from referee.language.load.schema import GAME
from referee.language.tree import (
    BuiltIn,
    Change,
    Choice,
    Constant,
    Do,
    Inherited,
    Loop,
    Operation,
    Read,
    ReadKind,
    Term,
    Use,
    VariableValue,
    Whose,
    unwrapped,
)
from referee.language.vocabulary.effects import EFFECTS
from referee.language.vocabulary.sorts import ENDING

_OTHER_PLAYERS = ("next", "previous", "opponents", "partners")

_OF_THE_TABLE = {
    "match": ("ends", "repeat deal", "deal limit", "winners"),
    "deal": ("upcards", "cover", "indicator", "turn again", "held out"),
}
_ONCE_FOR_THE_TABLE = (
    Moment.SETUP,
    Moment.START_OF_DEAL,
    Moment.END_OF_DEAL,
    Moment.AFTER_SCORING,
    Moment.BETWEEN_DEALS,
)
_OF_A_DEAL = ("deal_winners", "winner", "won", "side_won", "lost")


def nobody_meant(own: OwnFile) -> Iterator[Problem]:
    for line in own.lines():
        found = _is_for_the_table(own, line) and first_read(line.trees, _is_one_players)
        if found:
            read, where = found
            name = where.span.words if isinstance(where, Use) else read.name
            message = f'"{name}" is one player\'s, but this is worked out once for the whole table.'
            advice = f'Say whose, as in "{name} of dealer", or ask of all: "any(... for each player in players)".'
            yield Problem(f"{message} {advice}", where.span.place)


def _is_one_players(read: Read) -> bool:
    """Every side is of one size."""
    return read.whose == OWN and not (read.is_only_counted and read.name in ("side", "partners", "opponents"))


def _comes_once_for_the_table(own: OwnFile, line: OwnPhrase) -> bool:
    return all(each in _ONCE_FOR_THE_TABLE for each in own.occasions(line.section, line.entry) or [""])


def _is_for_the_table(own: OwnFile, line: OwnPhrase) -> bool:
    if line.section in ("rules", "triggers"):
        return line.key in ("if", "require") and _comes_once_for_the_table(own, line)
    if line.section == "variables":
        return own.glossary.variables[line.entry][0].holder is Holder.TABLE
    if line.section in ("values", "meld values", "melds", GAME):
        return own.variant.cards.for_player is None
    return line.section in ("pack", "aliases") or line.entry.name in _OF_THE_TABLE.get(line.section, ())


def asked_out_of_turn(own: OwnFile) -> Iterator[Problem]:
    def is_of_a_player_who_waits(is_out_of_turn: bool, read: Read) -> bool:
        return is_a_question(read) and (read.whose == OWN if is_out_of_turn else read.whose in _OTHER_PLAYERS)

    for line in own.lines("rules", "triggers", "steps", "claims"):
        if found := first_read(line.trees, partial(is_of_a_player_who_waits, own.is_out_of_turn(line))):
            message = f'{found[1].span.quote} is always "no" for a player who is not on turn.'
            yield Problem(f'{message} A trigger may ask it "of on_turn".', found[1].span.place)


def paid_for_each_player(own: OwnFile) -> Iterator[Problem]:
    for line in own.lines("scoring", "bonuses"):
        if found := next((each for tree in line.trees for each in _repeated(tree, is_redirected=False)), None):
            message = "A scoring line is run for each player in turn, so this happens once for every player."
            advice = 'Give it a condition that picks one, as in "if won then score 25".'
            yield Problem(f"{message} {advice}", found.span.place)


def paid_to_everyone(own: OwnFile) -> Iterator[Problem]:
    """A line that asks about one player, or one side, and then scores for whoever it is being run for."""
    for line in own.lines("scoring", "bonuses"):
        for tree in line.trees:
            if not (isinstance(tree, Choice) and isinstance(tree.if_so, Do) and tree.if_so.name == "score"):
                continue
            owners = {read.whose for read in reads(tree.condition)} - {""}
            own_reads = [read for read in reads(tree) if read.whose == OWN]
            if (owners or _is_about_going_out(tree.condition)) and not own_reads:
                message = f"{tree.condition.span.quote} is the same for every player, so they all get these points."
                yield Problem(f'{message} Say who does, as in "if won and ...".', tree.condition.span.place)


def paid_to_each_partner(own: OwnFile) -> Iterator[Problem]:
    for line in own.lines("scoring", "bonuses") if own.variant.sides else ():
        for tree in line.trees:
            own_reads = [read for read in reads(tree) if read.whose == OWN]
            if _scores_for_the_player(tree) and own_reads and all(_is_the_sides(own, read) for read in own_reads):
                message = (
                    "This is run for each partner, and their points are added, so the side gets it more than once."
                )
                yield Problem(f'{message} Start the line with "once per side, ".', tree.span.place)


def _scores_for_the_player(term: Term) -> bool:
    match term:
        case Choice(if_so=inner) | Loop(body=Term() as inner) if not (isinstance(term, Loop) and term.name == OWN):
            return _scores_for_the_player(inner)
    return isinstance(term, Do) and term.name == "score"


def winner_of_the_last_deal(own: OwnFile) -> Iterator[Problem]:
    for line in own.lines("bonuses"):
        for term in (each for tree in line.trees for each in own_terms(tree)):
            if isinstance(term, Use) and term.definition.entry.name in _OF_A_DEAL and not term.definition.entry.layer:
                message = f"{term.span.quote} is about the last deal, and not the match."
                yield Problem(f'{message} Write "first(winners)" or "player in winners".', term.span.place)


def paid_to_oneself(own: OwnFile) -> Iterator[Problem]:
    for term in (each for line in own.lines() for tree in line.trees for each in own_terms(tree)):
        payee = unwrapped(term.arguments[1]) if isinstance(term, Do) and term.name == "pay" else None
        if isinstance(payee, BuiltIn) and payee.name == OWN:
            message = '"player" is the one who pays here, so no points move.'
            yield Problem(
                f'{message} Name the other, as in "for each other in opponents, pay 10 to other".', payee.span.place
            )


def paid_to_nobody_named(own: OwnFile) -> Iterator[Problem]:
    for line in (each for each in own.lines("triggers") if each.key == "do"):
        if _comes_once_for_the_table(own, line) and not is_personal(*own.glossary.trees_of([line.entry], "if")):
            for tree in filter(_scores_for_the_player, line.trees):
                message = "This trigger fires once for the whole table, so only one player gets these points."
                advice = 'Say who, as in "for finisher, score 10" or "for each player in players, score 10".'
                yield Problem(f"{message} {advice}", tree.span.place)


def compared_in_seat_order(own: OwnFile) -> Iterator[Problem]:
    for line in own.lines("scoring", "bonuses"):
        for tree in line.trees:
            if (
                not isinstance(tree, Choice)
                or not traits(tree)["scores"]
                or "finisher" in built_in_names(tree.condition)
            ):
                continue
            if found := first_read([tree.condition], lambda read: read.name == "points" and read.whose != OWN):
                message = "The line is run for each player in turn, so later seats meet points that it has changed."
                advice = 'Ask it in a line before this one, as in "set ahead to ...", with a variable per player.'
                yield Problem(f"{message} {advice}", found[1].span.place)


def _is_about_going_out(condition: Term) -> bool:
    is_out = any(isinstance(term, Constant) and (term.sort, term.value) == (ENDING, OUT) for term in condition.walk())
    is_denied = any(isinstance(term, Operation) and term.sign == "not" for term in condition.walk())
    return "finisher" in built_in_names(condition) or (is_out and not is_denied)


def one_of_several_opponents(own: OwnFile) -> Iterator[Problem]:
    variant = own.variant
    if variant.player_counts[-1] > 2 and variant.sides != 2 and not variant.deal.sits_out:
        for term in (
            each for line in own.lines("scoring", "bonuses") for tree in line.trees for each in own_terms(tree)
        ):
            if isinstance(term, BuiltIn) and term.name == "opponent":
                message = '"opponent" is only the next one, and more than two may play.'
                yield Problem(f'{message} Write it as in "all(opened for each player in opponents)".', term.span.place)


def _is_the_sides(own: OwnFile, read: Read) -> bool:
    if read.source is ReadKind.VARIABLE and read.entry:
        return own.glossary.variables[read.entry][0].holder is Holder.SIDE
    if read.source is ReadKind.ZONE:
        return own.variant.zones[read.name].holder is Holder.SIDE
    return read.name in ("side_melds", "opened", "opened_before", "total", "side", "opponents")


def _repeated(term: Term, is_redirected: bool) -> Iterator[Term]:
    """The effects that add up, and that are just the same whichever player the line is being run for."""
    match term:
        case Inherited():
            return
        case Choice(condition=condition):
            if is_redirected or not is_personal(condition):
                yield from (each for part in term.parts[1:] for each in _repeated(part, is_redirected))
        case Loop(body=Term() as body):
            changes_player = term.name == OWN
            if is_redirected or not is_personal(term.group, None if changes_player else term.condition):
                yield from _repeated(body, is_redirected or changes_player)
        case Do(name=name):
            if is_redirected and EFFECTS[name].scores:
                yield term
        case Change(target=target):
            is_common = isinstance(target, VariableValue) and target.variable.holder is Holder.TABLE
            is_fixed = (is_common or isinstance(target, Whose)) and not is_personal(term)
            if term.sign != "=" and (is_redirected or is_fixed):
                yield term
        case _:
            yield from (each for part in term.parts for each in _repeated(part, is_redirected))
