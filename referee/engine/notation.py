"""Reads a move from its notation."""

import re

from msgspec.structs import replace

from referee.cards.notation import Named, read_named
from referee.cards.pack import UNKNOWN
from referee.engine.model.flow import Form
from referee.engine.model.moves import CALL_DIRECTOR, Group, Move, Step
from referee.engine.model.variant import Variant
from referee.errors import NotationError, quoted

MOST_CHARACTERS = 10_000
MOST_STEPS = 100

# Every rummy player knows these, so naming one that a variant lacks is illegal, not unreadable.
_COMMON_KINDS = ("set", "run")
_WORD = re.compile(r"[^\W\d][\w-]*")
_NUMBER = re.compile(r"#?[0-9]{1,6}")


def read_move(variant: Variant, text: str) -> Move:
    return variant.plain_moves.get(text) or _read(variant, text)


def _read(variant: Variant, text: str) -> Move:
    if len(text) > MOST_CHARACTERS:
        raise NotationError(f"The move is longer than the limit of {MOST_CHARACTERS:,} characters.")
    if text.lower().split() in (["call", "director"], ["call", "the", "director"]):
        return CALL_DIRECTOR
    parts = [part for part in text.split(";") if part.strip()]
    if not parts:
        raise NotationError("The move is empty.")
    if len(parts) > MOST_STEPS:
        raise NotationError(f"The move has more than the limit of {MOST_STEPS} steps.")
    return Move(tuple(_step(variant, part) for part in parts))


def within_limit(groups: str) -> str:
    """For groups that come on their own, and not inside a move or a file, which have their own limits."""
    if len(groups) > MOST_CHARACTERS:
        raise NotationError(f"The groups are longer than the limit of {MOST_CHARACTERS:,} characters.")
    return groups


def read_groups(variant: Variant, text: str) -> tuple[Group, ...]:
    groups = []
    for part in filter(str.strip, text.replace("/", "|").split("|")):
        first, _, rest = " ".join(part.split()).partition(" ")
        kind = first.lower() if first.lower() in (*variant.cards.kinds, *_COMMON_KINDS) else ""
        cards = _cards(variant, rest if kind else part)
        if not cards:
            raise NotationError(f"{quoted(part.strip())} names no cards.")
        groups.append(Group(cards, kind))
    return tuple(groups)


def _step(variant: Variant, text: str) -> Step:
    words = text.replace("|", " | ").split()
    lower = [word.lower() for word in words]
    if not _WORD.fullmatch(lower[0]):
        raise NotationError(f"{quoted(text.strip())} does not start with a step, such as draw or discard.")
    length = next((n for n in (3, 2, 1) if " ".join(lower[:n]) in variant.verbs and n <= len(lower)), 0)
    if not length:
        has_two_words = len(lower) > 1 and len(lower[1]) > 2 and _WORD.fullmatch(lower[1])
        return Step(" ".join(lower[:2]) if has_two_words else lower[0])
    name = " ".join(lower[:length])
    words, said = _what_is_said(variant, name, words[length:])
    rest, at, on = [word.lower() for word in words], "", None
    if "at" in rest:
        at, rest = " ".join(words[rest.index("at") + 1 :]), rest[: rest.index("at")]
        if not at:
            raise NotationError(f'{quoted(text.strip())} needs a player after "at".')
    if "on" in rest:
        numbers = _numbers([word for word in rest[rest.index("on") + 1 :] if word != "meld"])
        if len(numbers) != 1:
            raise NotationError(f'{quoted(text.strip())} needs the number of one meld after "on".')
        on, rest = numbers[0], rest[: rest.index("on")]
    return replace(_parts(variant, Step(name, on=on, at=at), rest), arguments=said)


def _what_is_said(variant: Variant, name: str, words: list[str]) -> tuple[list[str], tuple[str, ...]]:
    """Parts the words after a step's name into its own, and its arguments."""
    forms = (variant.verbs[name], *(variant.steps.get(f"{name} {suffix}") for suffix in ("on", "at")))
    rule, lower = next((form for form in forms if form and form.arguments), None), [word.lower() for word in words]
    if rule is None:
        return words, ()
    has_own_words = rule.action.form in (Form.CARDS, Form.MELDS) or lower[:1] in (["at"], ["on"])
    if "with" in lower and (has_own_words or lower[0] == "with" or rule.action.form is not Form.NOTHING):
        words, said = words[: lower.index("with")], words[lower.index("with") + 1 :]
    elif has_own_words:
        return words, ()
    else:
        words, said = [], words
    text = " ".join(said)
    parts = text.split(",") if "," in text else said
    # Only a player's name has spaces or commas in it.
    sorts, surplus = [argument.sort for argument in rule.arguments], len(parts) - len(rule.arguments)
    if surplus > 0 and "player" in sorts:
        start = sorts.index("player")
        parts[start : start + surplus + 1] = [("," if "," in text else " ").join(parts[start : start + surplus + 1])]
    return words, tuple(part.strip() for part in parts)


def _parts(variant: Variant, step: Step, words: list[str]) -> Step:
    form, text = variant.verbs[step.name].action.form, " ".join(words)
    cards: tuple[Named, ...] = ()
    melds: tuple[Group, ...] = ()
    lifts: tuple[int, ...] = ()
    count = None
    if form is Form.MELDS:
        if "into" in words:
            lifts, text = _numbers(words[: words.index("into")]), " ".join(words[words.index("into") + 1 :])
        melds = read_groups(variant, text)
    elif form is Form.SHOW or "|" in words:
        melds = read_groups(variant, text)
        if melds and words[0] != "|" and len(melds[0].cards) == 1 and not melds[0].kind:
            cards, melds = melds[0].cards, melds[1:]
    elif len(words) == 1 and _NUMBER.fullmatch(text) and form is not Form.CARDS:
        count = _numbers(words)[0]
    else:
        cards = _cards(variant, text)
    if (form is Form.MELDS and not melds) or (form is Form.CARDS and not cards and not melds):
        raise NotationError(f'"{step.name}" needs {"a meld" if form is Form.MELDS else "a card"} after it.')
    return Step(step.name, cards, melds, count, step.on, lifts, step.at, form is Form.SHOW and bool(melds))


def _cards(variant: Variant, text: str) -> tuple[Named, ...]:
    cards = read_named(variant.pack, text)
    if any(named.card == UNKNOWN for named in cards):
        raise NotationError("A card that is played must be named.")
    return cards


def _numbers(words: list[str]) -> tuple[int, ...]:
    parts = " ".join(words).replace(",", " ").split()
    for part in parts:
        if not _NUMBER.fullmatch(part):
            raise NotationError(f"{quoted(part)} is not the number of a meld.")
    return tuple(int(part.lstrip("#")) for part in parts)
