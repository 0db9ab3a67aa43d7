"""A compiled expression with its sort, and the conversions between sorts that go without saying."""

from collections.abc import Callable
from typing import Any, NamedTuple

from referee.engine.rules import Expression, Wording
from referee.engine.scope import Scope
from referee.errors import listing
from referee.language.vocabulary.functions import laid_cards
from referee.language.vocabulary.sorts import (
    CARD,
    CARDS,
    FLAG,
    GOAL,
    MELD,
    MELDS,
    NOTHING,
    NUMBER,
    PLAYER,
    RANK,
    SUIT,
    Sort,
)


class Value(NamedTuple):
    sort: Sort
    run: Expression


def constant(sort: Sort, value: Any) -> Value:
    return Value(sort, lambda scope: value)


def _is_kind_of(sort: Sort, wanted: Sort) -> bool:
    if sort.is_list != wanted.is_list:
        return False
    if sort.name == wanted.name:
        return set(sort.words) <= set(wanted.words)
    return {sort.name, wanted.name} == {NUMBER.name, RANK.name}


def converted(value: Value, wanted: Sort) -> Expression | None:
    sort, run = value
    if _is_kind_of(sort, wanted):
        return run
    if sort == NOTHING and wanted != FLAG:
        return (lambda scope: ()) if wanted.is_list else run
    if wanted.is_list and _is_kind_of(sort, wanted.one):
        return lambda scope: () if (one := run(scope)) is None else (one,)
    if wanted == CARDS and sort in (MELD, MELDS):
        melds = converted(value, MELDS)
        assert melds
        return lambda scope: tuple(card for meld in melds(scope) for card in laid_cards(scope, meld))
    return None


def common_sort(first: Value, second: Value) -> Sort | None:
    for sort in sorted((first.sort, second.sort), key=lambda sort: (sort == NOTHING, sort == RANK)):
        if converted(first, sort) and converted(second, sort):
            return sort
    return None


def wording(value: Value) -> Wording:
    """The value as a player would read it in a sentence."""
    sort, run = value
    one: Callable[[Scope, Any], str] = _WORDS.get(sort.one, lambda scope, item: str(item))
    none = "nobody" if sort.one == PLAYER else "nothing"

    def say(scope: Scope) -> str:
        result = run(scope)
        if result is None or result == ():
            return none
        if not sort.is_list:
            return one(scope, result)
        if sort == CARDS:
            return scope.book.pack.spell(result)
        words = [none if item is None else one(scope, item) for item in result]
        return " | ".join(words) if sort == MELDS else listing(words, "and")

    return say


_WORDS: dict[Sort, Callable[[Scope, Any], str]] = {
    CARD: lambda scope, card: scope.book.pack.spell([card]),
    MELD: lambda scope, meld: scope.book.pack.spell(meld.cards),
    PLAYER: lambda scope, seat: scope.state.match.players[seat],
    FLAG: lambda scope, flag: "yes" if flag else "no",
    RANK: lambda scope, number: scope.book.pack.rank_name(number),
    SUIT: lambda scope, letter: scope.book.pack.suit_names[letter],
    GOAL: lambda scope, goal: str(goal),
}
