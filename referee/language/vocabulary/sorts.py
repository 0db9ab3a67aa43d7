"""The sorts of value that rules speak of.

When rules run, a player is a seat, a rank is its number (A is 1 and K is 13), a suit is its letter,
a list is a tuple, and nothing is None.
"""

from typing import NamedTuple

LARGEST = 10**9
"""No number is larger, with or without a minus sign."""


class Sort(NamedTuple):
    name: str
    is_list: bool = False
    words: tuple[str, ...] = ()
    """The choices of an option."""

    @property
    def many(self) -> "Sort":
        return self._replace(is_list=True)

    @property
    def one(self) -> "Sort":
        return self._replace(is_list=False)

    def __str__(self) -> str:
        if self.name == "flag":
            return "a list of yes or no" if self.is_list else "yes or no"
        if self.name in ("nothing", "text"):
            return self.name
        return f"a list of {self.name}s" if self.is_list else f"{'an' if self.name[0] in 'aeiou' else 'a'} {self.name}"


NUMBER, RANK, FLAG, TEXT, NOTHING = Sort("number"), Sort("rank"), Sort("flag"), Sort("text"), Sort("nothing")
CARD, MELD, PLAYER, GOAL = Sort("card"), Sort("meld"), Sort("player"), Sort("goal")
SUIT, KIND, STAGE, ENDING, ZONE = Sort("suit"), Sort("kind"), Sort("stage"), Sort("ending"), Sort("zone")
PILE, CLAIM, EFFECT = Sort("pile"), Sort("claim"), Sort("effect")
CARDS, MELDS, PLAYERS, NUMBERS, FLAGS = CARD.many, MELD.many, PLAYER.many, NUMBER.many, FLAG.many

GIVEN = {
    "card": CARD,
    "cards": CARDS,
    "meld": MELD,
    "new_meld": MELD,
    "new_melds": MELDS,
    "old_melds": MELDS,
    "freed": CARD,
    "leftover": CARDS,
    "misfits": CARDS,
    "flaw": TEXT,
    "target": PLAYER,
    "source": ZONE,
    "attempted": FLAG,
    "same_meaning": FLAG,
    "stayed": FLAG,
    "intact": FLAG,
    "replaced": FLAG,
    "replaced_from_hand": FLAG,
    "from_hand": CARDS,
}
"""The names that a step or a moment can give to its rules."""
