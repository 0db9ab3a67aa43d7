"""Reads cards as people write them: "7h", "10♦", "joker", "4-8 red", "JK=7h"."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from referee.cards.pack import RANK_NUMBERS, UNKNOWN, Card, Cards, Pack
from referee.cards.words import SIGNS, SPECIAL_WORDS, card_words, find_rank, find_suit
from referee.errors import NotationError, listing, quoted

_RANK = r"(\d{1,2}|[atjqk])"
_SUIT = r"([a-z]*|[♣♦♥♠♧♢♡♤])"
_FOREIGN = re.compile(rf"{_RANK}([cdhskbro])")
_SPAN = re.compile(rf"{_RANK}[a-z♣♦♥♠♧♢♡♤]?-{_RANK}{_SUIT}")
_RANK_AND_SUIT = re.compile(rf"{_RANK}{_SUIT}")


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
    if all(map(pack.__contains__, words)):
        return tuple(map(Named, words))
    named: list[Named] = []
    words = card_words(pack, text)
    _check_letters(pack, words)
    for word in words:
        card, equals, meaning = word.partition("=")
        if equals:
            named.append(Named(_card(pack, card), _meaning(pack, meaning)))
        else:
            named += (Named(card) for card in _span(pack, word))
    return tuple(named)


def find_card(pack: Pack, word: str) -> Card | None:
    """The card that one word names by the pack's own ranks and suits, if any. Rules use no other names."""
    try:
        card = _card(Pack(pack.ranks, pack.suits, pack.specials) if any(pack.other_names) else pack, word.lower())
    except NotationError:
        return None
    return card if card in pack else None


def _check_letters(pack: Pack, words: Sequence[str]) -> None:
    """A suit's letter may be another suit's too, among the other names. It is in doubt wherever those are in use."""
    ranks, suits = pack.other_names
    cards = [parts for word in words for half in word.split("=") if (parts := _RANK_AND_SUIT.fullmatch(half))]
    if not any(
        rank in ranks or (suit in suits and suit not in pack.suit_names) for rank, suit in map(re.Match.groups, cards)
    ):
        return
    for card in cards:
        if card[2] in pack.suit_names and suits.get(card[2], card[2]) != card[2]:
            spelt = {letter: name for name, letter in reversed(list(suits.items())) if name[1:]}
            choices = [f'"{card[1]} {spelt.get(each, pack.suit_names[each])}"' for each in (suits[card[2]], card[2])]
            raise NotationError(f"{quoted(card[0])} is ambiguous: it could be {listing(choices)}. Write the suit out.")


def _span(pack: Pack, word: str) -> list[Card]:
    span = _SPAN.fullmatch(word)
    if not span:
        return [_card(pack, word)]
    low, high, suit = find_rank(pack, span[1]), find_rank(pack, span[2]), find_suit(pack, span[3])
    if low is None or high is None or suit is None or low >= high:
        raise NotationError(f"{quoted(word)} is not a range of cards, as {_example(pack)} would be.")
    return [pack.card(rank, suit) for rank in range(low, high + 1)]


def _example(pack: Pack) -> str:
    return f'"{pack.ranks[0]}-{pack.ranks[-1]} {pack.suits[0].name}"'


def _card(pack: Pack, word: str) -> Card:
    special = SPECIAL_WORDS.get(word, word.upper())
    if special in pack.specials or special == UNKNOWN:
        return special
    if parts := _RANK_AND_SUIT.fullmatch(word):
        rank, suit = find_rank(pack, parts[1]), find_suit(pack, parts[2])
        if rank is not None and suit:
            return pack.card(rank, suit)
    foreign = _FOREIGN.fullmatch(word.translate(SIGNS))
    if foreign and (foreign[1].upper() in RANK_NUMBERS or 1 <= int(foreign[1]) <= 13):
        return foreign[1].upper() + foreign[2]
    suits = listing(f"{letter} ({name})" for letter, name in pack.suits)
    raise NotationError(f"{quoted(word)} is not a card. A card is a rank ({' '.join(pack.ranks)}) followed by {suits}.")


def _meaning(pack: Pack, word: str) -> str:
    rank = find_rank(pack, word)
    if rank is not None:
        return pack.ranks[rank]
    card = _card(pack, word)
    if card not in pack.faces:
        raise NotationError(f"A wild card cannot stand for {card}, which is no ordinary card of this pack.")
    return card
