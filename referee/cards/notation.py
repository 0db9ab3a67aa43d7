"""Reads cards as people write them: "7h", "10♦", "joker", "4-8 red", "JK=7h"."""

import re
from typing import NamedTuple

from referee.cards.pack import RANK_NUMBERS, UNKNOWN, Card, Cards, Pack
from referee.errors import NotationError, listing, quoted

_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", "cdhscdhs", "\ufe0e\ufe0f")
_SPECIAL_WORDS = {"joker": "JK", "wild": "JK", "skip": "SK"}
_OTHER_SUIT_NAMES = {"orange": ("y", "yellow")}
_RANK = r"(\d{1,2}|[atjqk])"
_FOREIGN = re.compile(rf"{_RANK}([cdhskbro])")
_SPAN = re.compile(rf"{_RANK}[a-z]?-{_RANK}([a-z]*)")
_RANK_AND_SUIT = re.compile(rf"{_RANK}([a-z]*)")


class Named(NamedTuple):
    """A card in a move. `meaning` is what a wild stands for, if stated: a card, or a rank alone."""

    card: Card
    meaning: str = ""

    def __str__(self) -> str:
        return f"{self.card}={self.meaning}" if self.meaning else self.card


def read_cards(pack: Pack, text: str) -> Cards:
    """Cards that lie in a hand or a pile. "?" is a card that is not named."""
    cards = []
    for named in read_named(pack, text):
        if named.meaning:
            raise NotationError(f"{named} has a meaning, which only a card in a meld can have.")
        if named.card != UNKNOWN and named.card not in pack:
            raise NotationError(f"The pack has no {named.card}.")
        cards.append(named.card)
    return tuple(cards)


def read_named(pack: Pack, text: str) -> tuple[Named, ...]:
    """Cards with any meanings. A well-formed card is read even if this pack lacks it."""
    words = text.split()
    if all(word in pack for word in words):
        return tuple(Named(word) for word in words)
    tidy = re.sub(r"\s*([=-])\s*", r"\1", " ".join(words).lower().translate(_SIGNS).replace(",", " , "))
    named: list[Named] = []
    for word in _join_suit_words(pack, tidy.split()):
        card, equals, meaning = word.partition("=")
        if equals:
            named.append(Named(_card(pack, card), _meaning(pack, meaning)))
        else:
            named += (Named(card) for card in _span(pack, word))
    return tuple(named)


def find_card(pack: Pack, word: str) -> Card | None:
    """The card of this pack that one word names, if any."""
    try:
        card = _card(pack, word.lower().translate(_SIGNS))
    except NotationError:
        return None
    return card if card in pack else None


def find_suit(pack: Pack, word: str) -> str | None:
    """The letter of the suit that a lower-case letter or word names, if any."""
    for letter, name in pack.suits:
        if word in (letter, name, name.removesuffix("s")):
            return letter
    others = (letter for letter, name in pack.suits if word in _OTHER_SUIT_NAMES.get(name, ()))
    return next(others, None)


def _join_suit_words(pack: Pack, words: list[str]) -> list[str]:
    """Gives a suit written as a word of its own to the bare ranks before it."""
    joined: list[str] = []
    for word in words:
        suit = find_suit(pack, word) if len(word) > 1 or not re.fullmatch(_RANK, word) else None
        bare = len(joined)
        while suit and bare and re.fullmatch(rf"(\w+=)?{_RANK}(-{_RANK})?", joined[bare - 1]):
            bare -= 1
        if suit and bare < len(joined):
            joined[bare:] = [rank + suit for rank in joined[bare:]]
        elif word != "of":
            joined.append(word)
    return [word for word in joined if word != ","]


def _span(pack: Pack, word: str) -> list[Card]:
    span = _SPAN.fullmatch(word)
    if not span:
        return [_card(pack, word)]
    low, high, suit = _rank(pack, span[1]), _rank(pack, span[2]), find_suit(pack, span[3])
    if low is None or high is None or suit is None or low >= high:
        raise NotationError(f"{quoted(word)} is not a range of cards, as {_example(pack)} would be.")
    return [pack.card(rank, suit) for rank in range(low, high + 1)]


def _example(pack: Pack) -> str:
    return f'"{pack.ranks[0]}-{pack.ranks[-1]} {pack.suits[0].name}"'


def _rank(pack: Pack, word: str) -> int | None:
    name = "T" if word == "10" and "T" in pack.ranks else word.upper()
    return pack.ranks.index(name) if name in pack.ranks else None


def _card(pack: Pack, word: str) -> Card:
    special = _SPECIAL_WORDS.get(word, word.upper())
    if special in pack.specials or special == UNKNOWN:
        return special
    if parts := _RANK_AND_SUIT.fullmatch(word):
        rank, suit = _rank(pack, parts[1]), find_suit(pack, parts[2])
        if rank is not None and suit:
            return pack.card(rank, suit)
    foreign = _FOREIGN.fullmatch(word)
    if foreign and (foreign[1].upper() in RANK_NUMBERS or 1 <= int(foreign[1]) <= 13):
        return foreign[1].upper() + foreign[2]
    suits = listing(f"{letter} ({name})" for letter, name in pack.suits)
    raise NotationError(f"{quoted(word)} is not a card. A card is a rank ({' '.join(pack.ranks)}) followed by {suits}.")


def _meaning(pack: Pack, word: str) -> str:
    rank = _rank(pack, word)
    if rank is not None:
        return pack.ranks[rank]
    card = _card(pack, word)
    if card not in pack.faces:
        raise NotationError(f"A wild card cannot stand for {card}, which is no ordinary card of this pack.")
    return card
