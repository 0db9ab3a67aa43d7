"""Phrases that a player's verdict rests on, and that look at hidden cards or at what was made of them."""

from collections.abc import Iterator
from functools import partial

from referee.authoring.warnings.own_file import OwnFile, OwnPhrase
from referee.engine.model.rules import Moment
from referee.engine.model.variant import Secrecy, Variable
from referee.engine.model.zones import HAND, Holder
from referee.errors import Problem
from referee.language.analysis.reads import OWN, first_read, is_a_question, is_hidden, variable_names
from referee.language.load.schema import MEANING_SECTIONS
from referee.language.sections.following import may_be_hidden, settles_again
from referee.language.sections.secrets import COMMON_KNOWLEDGE, on_show
from referee.language.tree import Read, ReadKind, Term

_SEEN_BY_THE_MOVER = {"rules": ("if", "require", "must"), "opening": ("value",), "melds": ("where",)}
_BY_THE_REFEREE = (Moment.SETUP, Moment.TYPED_POSITION)


def hidden_reads(own: OwnFile) -> Iterator[Problem]:
    for line in own.lines("rules", "opening", "melds", "steps", "claims", "facts", "sheets"):
        if found := _is_seen_by_a_player(own, line) and first_read(line.trees, partial(_is_hidden_in, own, line)):
            read, where = found
            zone = read.name if read.source is ReadKind.ZONE else HAND
            message = f'{where.span.quote} looks at cards of "{zone}" that the player cannot see.'
            advice = "A verdict would give them away. Only their count may be used here; a trigger may look at them."
            yield Problem(f"{message} {advice}", where.span.place)


def _is_hidden_in(own: OwnFile, line: OwnPhrase, read: Read) -> bool:
    if read.whose == "on_turn" and own.is_out_of_turn(line):
        read = read._replace(whose="another")
        if is_a_question(read):
            return True
    return is_hidden(read, own.variant.zones)


def secret_reads(own: OwnFile) -> Iterator[Problem]:
    for line in own.lines("rules", "opening", "steps", "claims"):
        if not _is_seen_by_a_player(own, line):
            continue
        if found := _first_withheld(own, line, own.secrets.lasting):
            variable, where = found
            message = f"{_set_from_hidden_cards(own, variable.name)}, so live play may be unable to judge this."
            yield Problem(f"{message} {_what_to_do(variable)}", where.span.place)
        elif "penalty" not in line.entry.fields and (found := _first_withheld(own, line, own.secrets.fleeting)):
            variable, where = found
            message = f"{_set_from_hidden_cards(own, variable.name)}, so in live play this refuses no move."
            yield Problem(f'{message} A "penalty" would be enforced.', where.span.place)


def secrets_read_by_a_parent(own: OwnFile) -> Iterator[Problem]:
    """As when an option is made to rest on one of the file's own variables."""
    places = {entry.name: entry.place for entry in own.entries("variables")}
    lasting = {variable: level for variable, level in own.secrets.lasting.items() if variable.name in places}
    for line in own.inherited_lines("rules", "opening", "steps", "claims") if lasting else ():
        if _is_seen_by_a_player(own, line) and (found := _first_withheld(own, line, lasting)):
            name = found[0].name
            message = f"{_set_from_hidden_cards(own, name)}, so live play may be unable to judge {_cited(line)}."
            yield Problem(f"{message} {_what_to_do(found[0])}", places[name])
    meant = variable_names(*(tree for line in own.lines("facts", "sheets") for tree in line.trees))
    private = {variable.name for variable in lasting} | (own.secrets.given_away & places.keys())
    for line in own.inherited_lines("facts", "sheets"):
        for name in sorted(variable_names(*line.trees) & (private - meant)):
            message = f"{_set_from_hidden_cards(own, name)}, and {_cited(line)} shows everyone what comes of it."
            yield Problem(f"{message} {_if_meant(name)}", places[name])


def secret_points(own: OwnFile) -> Iterator[Problem]:
    level = max(own.secrets.points, own.secrets.told_points)

    def is_withheld(read: Read) -> bool:
        is_points = read[:2] == (ReadKind.BUILT_IN, "points")
        return is_points and (level is Secrecy.FROM_ALL or read.whose not in (OWN, "on_turn"))

    for line in own.lines("rules", "opening", "steps", "claims") if level else ():
        if found := _is_seen_by_a_player(own, line) and first_read(line.trees, is_withheld):
            message = "Points can be scored on cards that this player does not see, so live play may be unable to judge"
            yield Problem(f'{message} this. A trigger may read "points".', found[1].span.place)


def cards_given_away(own: OwnFile) -> Iterator[Problem]:
    is_private = partial(may_be_hidden, own.variant)
    for line in own.lines("zones"):
        if found := first_read(line.trees, is_private):
            message = "The table can tell who looks at a zone, so this gives away something of each player's"
            yield Problem(f'{message} "{found[0].name}".', found[1].span.place)
    are_the_same_for_all = not own.variant.cards.secrets and not settles_again(own.glossary)
    for line in own.lines(*MEANING_SECTIONS) if are_the_same_for_all else ():
        if found := first_read(line.trees, is_private):
            message = f'Everyone is told what the cards mean, so this gives away what lies in "{found[0].name}".'
            advice = 'For a secret, use a zone that a player sees only on a condition, such as "face up if opened".'
            yield Problem(f"{message} {advice}", found[1].span.place)


def secrets_given_away(own: OwnFile) -> Iterator[Problem]:
    names = own.secrets.given_away - on_show(own.glossary)
    for line in own.lines(*COMMON_KNOWLEDGE):
        if found := first_read(line.trees, lambda read: read.source is ReadKind.VARIABLE and read.name in names):
            read, where = found
            message = f"{_set_from_hidden_cards(own, read.name)}, and this line lets every player find it out."
            yield Problem(f"{message} {_if_meant(read.name)}", where.span.place)


def _if_meant(name: str) -> str:
    return f'If they are meant to know, put "{name}: {name}" under "facts".'


def _cited(line: OwnPhrase) -> str:
    return f'"{line.entry.name}" ({line.phrase.node.place.citation})'


def _first_withheld(own: OwnFile, line: OwnPhrase, secrets: dict[Variable, Secrecy]) -> tuple[Variable, Term] | None:
    occasions = own.occasions("rules", line.entry) if line.section == "rules" else [line.entry.name]
    by_name = {variable.name: variable for variable in secrets}

    def is_withheld(read: Read) -> bool:
        if read.source is not ReadKind.VARIABLE or (variable := by_name.get(read.name)) is None:
            return False
        if secrets[variable] is Secrecy.FROM_ALL:
            return True
        if variable.holder is Holder.PLAYER and read.whose != "on_turn":
            return read.whose not in ("", OWN)
        return not own.variant.steps_out_of_turn.isdisjoint(occasions)

    found = first_read(line.trees, is_withheld)
    return found and (by_name[found[0].name], found[1])


def _what_to_do(variable: Variable) -> str:
    own = 'If only the player whose cards they are needs it, make it "per player". '
    shown = 'If the cards are shown at the table, "reveal" them where it is set. '
    told = f'If all are to know it, put "{variable.name}: {variable.name}" under "facts".'
    return ("" if variable.holder is Holder.PLAYER else own) + shown + told


def _set_from_hidden_cards(own: OwnFile, name: str) -> str:
    numbers = {variable.number for variable in own.variant.variables if variable.name == name}
    setters = {script.name for script in own.variant.scripts if script.sets & numbers}
    by = f' by "{setters.pop()}"' if len(setters) == 1 else ""
    return f'"{name}" is set{by} from cards that not everyone sees'


def _is_seen_by_a_player(own: OwnFile, line: OwnPhrase) -> bool:
    if line.section in ("steps", "claims"):
        return line.key in ("does", "on", "who")
    if line.section == "rules" and all(each in _BY_THE_REFEREE for each in own.occasions("rules", line.entry)):
        return False
    return line.key in _SEEN_BY_THE_MOVER.get(line.section, ("value",)) and line.entry.name != "else"
