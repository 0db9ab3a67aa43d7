"""Splits cards as people write them into one word for each card, with its rank first: "7h", "10hearts", "4-8red"."""

import re
import unicodedata

from referee.cards.pack import Pack
from referee.errors import NotationError, listing, quoted

SPECIAL_WORDS = {"joker": "JK", "wild": "JK", "skip": "SK"}
SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", "cdhscdhs")

_SIGN = "[♣♦♥♠♧♢♡♤]"
_RANK = r"(?:\d{1,2}|[atjqk])"
_RANK_WORDS = {"ace": "a", "jack": "j", "knave": "j", "queen": "q", "king": "k"}
_NUMBER_WORDS = (
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
)
_OTHER_SUIT_NAMES = {"orange": ("y", "yellow")}
_PICTURES = re.compile("[\U0001f0a1-\U0001f0df]")
_PACKAGING = str.maketrans("[]()\"'", "      ", "\ufe0e\ufe0f")


def find_suit(pack: Pack, word: str) -> str | None:
    """The letter of the suit that a lower-case letter, sign or word names, if any."""
    word = word.translate(SIGNS)
    for letter, name in pack.suits:
        if word in (letter, name, name.removesuffix("s")):
            return letter
    others = (letter for letter, name in pack.suits if word in _OTHER_SUIT_NAMES.get(name, ()))
    return (
        next(others, None)
        or pack.other_names.suits.get(word)
        or pack.other_names.suits.get(f"{word}s" if word[1:] else "")
    )


def find_rank(pack: Pack, word: str) -> int | None:
    """The place in the pack's order of the rank that a lower-case word names, if any."""
    name = str(_NUMBER_WORDS.index(word) + 1) if word in _NUMBER_WORDS else _RANK_WORDS.get(word, word)
    name = "t" if name == "10" and "T" in pack.ranks else name
    return pack.ranks.index(name.upper()) if name.upper() in pack.ranks else pack.other_names.ranks.get(name)


def card_words(pack: Pack, text: str) -> list[str]:
    text = _PICTURES.sub(_picture_in_words, text).lower().translate(_PACKAGING)
    text = re.sub(r"\s*([=-])\s*", r"\1", " ".join(text.split()))
    words = []
    for part in text.split(","):
        pieces = [piece for word in part.split() for piece in _pieces(pack, word) if piece not in ("of", "de")]
        words += _joined(pack, pieces)
    return words


def _picture_in_words(picture: re.Match[str]) -> str:
    name = unicodedata.name(picture[0], picture[0]).removeprefix("PLAYING CARD ")
    return f",{'joker' if 'JOKER' in name else name},"


def _pieces(pack: Pack, word: str) -> list[str]:
    """Cards that are run together, each with its sign after it or each with its sign before it."""
    if re.fullmatch(rf"(?:{_RANK}{_SIGN})+", word):
        return re.findall(rf"{_RANK}{_SIGN}", word)
    if re.fullmatch(rf"(?:{_SIGN}{_RANK}+)+", word):
        suits = re.findall(rf"({_SIGN})({_RANK}+)", word)
        return [rank + sign for sign, ranks in suits for rank in re.findall(r"10|.", ranks)]
    suit_first = re.fullmatch(r"([a-z]{3,})(\d{1,2})", word)
    return [suit_first[2] + suit_first[1]] if suit_first and find_suit(pack, suit_first[1]) else [word]


def _joined(pack: Pack, words: list[str]) -> list[str]:
    """Gives a suit that is a word of its own to the bare ranks before it, or after it if it comes first."""
    is_suit = [find_suit(pack, word) is not None and not re.fullmatch(_RANK, word) for word in words]
    loose = [index for index, word in enumerate(words) if is_suit[index] or _bare_rank(pack, word)]
    suit_leads = bool(loose) and is_suit[loose[0]]
    joined: list[str] = []
    suit = ""
    for index in range(len(words)) if suit_leads else reversed(range(len(words))):
        word, rank = words[index], _bare_rank(pack, words[index])
        if is_suit[index]:
            partner = index + 1 if suit_leads else index - 1
            if not (partner in loose and not is_suit[partner]):
                raise NotationError(f"{quoted(word)} is a suit with no rank of its own. Put a comma between cards.")
            suit = word
        elif rank and suit:
            joined.append(rank + suit)
        else:
            if rank:
                _check_neighbours(pack, words, index)
            joined.append(word)
            suit = ""
    return joined if suit_leads else joined[::-1]


def _bare_rank(pack: Pack, word: str) -> str:
    """The word with any rank that is spelt out made short, if it is a rank or a range with no suit."""
    if re.fullmatch(rf"(\w+=)?{_RANK}(-{_RANK})?", word):
        return word
    wild, equals, name = word.rpartition("=")
    rank = find_rank(pack, name)
    return "" if rank is None else wild + equals + pack.ranks[rank].lower()


def _check_neighbours(pack: Pack, words: list[str], index: int) -> None:
    """A rank has no suit, so a word beside it that is nothing else was probably meant for one."""
    if "=" in words[index]:
        return
    for word in (*words[index + 1 : index + 2], *words[max(index - 1, 0) : index]):
        is_stray = word.isalpha() and len(word) > 3 and word not in SPECIAL_WORDS and not _bare_rank(pack, word)
        if is_stray and not find_suit(pack, word):
            kind, names = "colour" if pack.is_tiles else "suit", listing(pack.suit_names.values(), "and")
            raise NotationError(f"{quoted(word)} is not a {kind} of this pack, which has {names}.")
