"""Puts the engine's own findings into words, all of which come from a variant's templates."""

from collections.abc import Iterable, Mapping
from functools import reduce

from msgspec import Struct

from referee.cards.pack import Pack
from referee.engine.model.wordings import Wordings, filled
from referee.melds.goals import Goal, Slot
from referee.melds.items import CONDITION, Flaw
from referee.melds.meld import NO_LIMIT

_OF_A_FLAW = ("kind", "number", "card", "suit", "ace", "reasons")
_FLAWS = """
    no-kinds kind-not-here not-wild not-in-pack no-place one-rank one-suit all-wild too-short too-long too-many-places
    repeated-suit no-suit-left broken-order ace-only-low ace-only-high ace-at-an-end too-many-naturals
    too-few-naturals too-many-wilds no-wilds condition one-mirror on-each-side sides-differ powers-do-not-fit
    suit-changes fills-places
"""
_WITH_NO_VALUES = """
    yes no nothing nobody others suit colour ace any-meld any-melds every-card no-cards a-card earlier-points
    takes-no-cards takes-no-melds takes-no-number not-on-a-meld lifts-no-melds needs-a-player not-at-a-player
    takes-a-card names-melds-once one-discard said-with-nothing a-rank a-suit discard-pile
"""

PHRASES: Mapping[str, tuple[str, ...]] = {
    **dict.fromkeys(_FLAWS.split(), _OF_A_FLAW),
    **dict.fromkeys(_WITH_NO_VALUES.split(), ()),
    **dict.fromkeys(("and", "or", "and-also", "or-else", "then"), ("first", "last")),
    **dict.fromkeys(("a-meld", "a-pure-meld", "any-more"), ("kind",)),
    "cards": ("number",),
    "of-size": ("meld", "number"),
    "of-size-or-more": ("meld", "number"),
    "of-sizes": ("meld", "least", "most"),
    "worth": ("melds", "number"),
    "whole-hand": ("melds",),
    "leaving": ("melds", "number"),
    "to-open": ("contract",),
    "takes": ("cards",),
    "played-at": ("players",),
    "makes-one-meld": ("example",),
    "said-with": ("arguments",),
    "not-that": ("form", "word"),
    "a-number": ("least", "most"),
    "one-of": ("choices",),
    "a-zone": ("zone",),
    "a-players-zone": ("zone", "player"),
}
"""The phrases that refusals and views are made of, and the values that each may quote."""


class Words(Struct, frozen=True):
    templates: Wordings
    verdicts: Wordings
    names: Mapping[tuple[str, str], str]
    """By section and name, what a thing is called where that is not its name."""
    complaints: Mapping[str, str]
    """By kind of meld, why cards that fail its condition are none."""
    pack: Pack

    def say(self, code: str, **values: object) -> str:
        return _said(self.templates[code][0], values)

    def report(self, code: str, **values: object) -> str:
        """A line of a verdict."""
        return _said(self.verdicts[code][0], values)

    def joined(self, items: Iterable[str], by: str = "or") -> str:
        *first, last = list(items) or [""]
        return self.say(by, first=", ".join(first), last=last) if first else last

    def chained(self, items: Iterable[str], by: str) -> str:
        """With the joining word between every two."""
        return reduce(lambda first, last: self.say(by, first=first, last=last), items)

    def called(self, section: str, name: str) -> str:
        return self.names.get((section, name), name)

    def score_line(self, name: str) -> str:
        """What a scoring line, a bonus or a trigger that has scored is called."""
        sections = (section for section in ("scoring", "bonuses", "triggers") if (section, name) in self.names)
        return self.called(next(sections, ""), name)

    def cards(self, number: int) -> str:
        return self.say("cards", number=number) if number else self.say("no-cards")

    @property
    def suit(self) -> str:
        return self.say("colour" if self.pack.is_tiles else "suit")

    @property
    def ace(self) -> str:
        """The first rank of the pack."""
        return self.say("ace") if self.pack.ranks[0] == "A" else self.pack.ranks[0]

    def flaw(self, flaw: Flaw) -> str:
        reasons = dict.fromkeys(map(self.flaw, flaw.parts))
        if flaw.code == "several-flaws":
            return self.chained(reasons, "and-also")
        if flaw.code == CONDITION and flaw.kind in self.complaints:
            return self.complaints[flaw.kind]
        values = {"number": flaw.number, "card": flaw.card, "reasons": self.joined(reasons, "and")}
        return self.say(flaw.code, kind=self.called("melds", flaw.kind), suit=self.suit, ace=self.ace, **values)

    def slot(self, slot: Slot) -> str:
        return self.chained(map(self._choice, slot.choices), "or")

    def _choice(self, slot: Slot) -> str:
        meld = self.say("a-pure-meld" if slot.pure else "a-meld", kind=self.called("melds", slot.kind))
        if not slot.least:
            return meld
        if slot.most in (slot.least, NO_LIMIT):
            return self.say("of-size-or-more" if slot.most == NO_LIMIT else "of-size", meld=meld, number=slot.least)
        return self.say("of-sizes", meld=meld, least=slot.least, most=slot.most)

    def goal(self, goal: Goal) -> str:
        return self.chained(map(self._way, goal.ways), "or-else")

    def _way(self, goal: Goal) -> str:
        more = (self.say("any-more", kind=self.called("melds", kind)) for kind in sorted(goal.more_of))
        melds = self.joined([*map(self.slot, goal.slots), *more], "and") or self.say("any-melds")
        if goal.worth:
            melds = self.say("worth", melds=melds, number=goal.worth)
        if goal.leftover == NO_LIMIT:
            return melds
        return (
            self.say("leaving", melds=melds, number=goal.leftover)
            if goal.leftover
            else self.say("whole-hand", melds=melds)
        )


def _said(template: str, values: Mapping[str, object]) -> str:
    """A template may have a form for one and a form for more, with a bar between."""
    one, _, more = template.partition("|")
    chosen = more if more and values.get("number") != 1 else one
    return filled(chosen.strip(), {name: str(value) for name, value in values.items()})
