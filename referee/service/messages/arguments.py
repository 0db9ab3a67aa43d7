"""The values in refusals, queries and score lines, as data, and the templates that they fill.

Verdicts are stored as the words that were said. A value is read back from those by its sort, so that an old game's
have their types too.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from referee.engine.model.results import ScoreLine
from referee.engine.model.rules import Blank, Message, Rule
from referee.engine.model.variant import Variant
from referee.service.messages.moves import write_cards
from referee.v1.results_pb2 import Argument

_SORTS_IN_THE_ENGINE = {
    **dict.fromkeys(("cards", "meld"), "card"),
    **dict.fromkeys(("player", "turn"), "player"),
    **dict.fromkeys(("number", "sequence", "sent", "deal", "held", "wanted", "assumed", "other"), "number"),
    "step": "step",
}


def stable_name(label: str) -> str:
    """The same however the author spaces or capitalises it: "value(leftover)" is "value_leftover"."""
    signs = {"+": "plus", "*": "times", "/": "over", " - ": "minus", "<": "below", ">": "above", "=": "equal"}
    spelt = re.sub(r"[+*/<>=]| - ", lambda sign: f" {signs[sign[0]]} ", label.lower())
    return "_".join(re.findall(r"\w+", spelt))


def rule_arguments(variant: Variant, rule: str, said: Mapping[str, str]) -> list[Argument]:
    """Those of a refusal or a query."""
    own = next((each for each in _rules(variant) if each.name == rule), None)
    sorts = (
        {part.label: part.sort for part in own.message.parts if isinstance(part, Blank)}
        if own
        else _SORTS_IN_THE_ENGINE
    )
    return [_argument(variant, label, sorts.get(label, "text"), text) for label, text in said.items()]


def line_arguments(variant: Variant, line: ScoreLine) -> tuple[str, list[Argument]]:
    """The template of the line's sentences, and what fills it."""
    statements = (
        each for place, each in variant.sentences.items() if each.name == line.name and place.citation == line.source
    )
    rest, templates, arguments = line.says + " ", [], list[Argument]()
    for form in chain.from_iterable(each.forms for each in statements) if line.says else ():
        if found := _read_from_the_front(form, rest):
            filled, rest = found
            arguments += (_argument(variant, blank.label, blank.sort, text) for blank, text in filled)
            templates.append(template_of(form))
    return ("", []) if rest.strip() else (" ".join(templates), arguments)


def _read_from_the_front(form: Message, text: str) -> tuple[list[tuple[Blank, str]], str] | None:
    """What fills each blank, and the rest of the text, if it starts with this sentence and a space."""
    filled, blank = [], None
    for part in (*form.parts, " "):
        if isinstance(part, Blank):
            blank = part
            continue
        before, found, text = text.partition(part)
        if not found or bool(before) != bool(blank):
            return None
        if blank:
            filled.append((blank, before))
        blank = None
    return filled, text


def template_of(message: Message) -> str:
    return "".join(part if isinstance(part, str) else f"{{{stable_name(part.label)}}}" for part in message.parts)


def refusal_templates(variant: Variant) -> dict[str, str]:
    of_the_engine = {code: template for code, (template, _) in variant.refusals.items()}
    return of_the_engine | {rule.name: template_of(rule.message) for rule in _rules(variant)}


def score_templates(variant: Variant) -> Iterator[tuple[str, list[str]]]:
    for script in variant.scripts:
        if script.scores and (statement := variant.sentences.get(script.place)):
            yield script.name, list(map(template_of, statement.forms))


def _rules(variant: Variant) -> Iterable[Rule]:
    return chain(*variant.rules.values(), [variant.opening.rule] if variant.opening else [])


def _argument(variant: Variant, label: str, sort: str, text: str) -> Argument:
    argument = Argument(name=stable_name(label), sort="text", text=text)
    if sort == "number" and re.fullmatch(r"-?[0-9]{1,18}", text):
        argument.sort, argument.number = sort, int(text)
    elif sort in ("card", "meld"):
        argument.sort = "cards"
        argument.cards.extend(write_cards(variant.pack, (word for word in text.split() if word in variant.pack.cards)))
    elif sort == "flag":
        argument.sort, argument.flag = sort, text == variant.words.say("yes")
    elif sort in ("player", "step", "rank", "suit"):
        argument.sort = sort
    return argument
