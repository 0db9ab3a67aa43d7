"""Settles what the cards mean in a deal."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from referee.cards.pack import Card
from referee.engine.play import Play
from referee.engine.rules import Expression
from referee.engine.scope import Effort, Scope
from referee.engine.variant import Valuation
from referee.melds.book import Book

_MOST_BOOKS_KEPT = 256


def settle_meanings(play: Play) -> None:
    play.change(deal=replace(play.state.deal, book=write_book(play.scope())))


def write_book(scope: Scope) -> Book:
    if not scope.variant.cards.is_fixed:
        return _write(scope)
    if not (kept := scope.variant.cards.fixed_book):
        kept.append(_write(scope))
    return kept[0]


def following_play(facts: Sequence[Expression]) -> Callable[[Scope], Book]:
    """For rules that read only these facts: what the cards mean to a scope's player at that moment."""
    books: dict[tuple[object, ...], Book] = {}

    def book_for(scope: Scope) -> Book:
        variant, settled = scope.variant, scope.state.deal.book
        if variant.is_first_edition or not settled.kinds:
            return settled
        key = tuple(fact(scope) for fact in facts)
        if (book := books.get(key)) is None:
            plain = replace(variant, cards=replace(variant.cards, for_player=None))
            book = _write(Scope(plain, scope.state, scope.player, Effort()))
            if len(books) >= _MOST_BOOKS_KEPT:
                books.clear()
            books[key] = book
        return book

    return book_for


def _write(scope: Scope) -> Book:
    """In stages, since values may depend on which cards are wild, and meld kinds on both."""
    rules, pack = scope.variant.cards, scope.variant.pack
    book = Book.plain(pack)
    scope = with_book(scope, book)
    borrowed = {card: alias(scope) for card, alias in rules.aliases.items()}
    aliases = {card: face for card, face in borrowed.items() if face in pack.faces}
    book = replace(
        book,
        faces={**pack.faces, **{card: pack.faces[face] for card, face in aliases.items()}},
        values={**book.values, **{card: book.values[face] for card, face in aliases.items()}},
        wilds=frozenset(card for card in pack.cards if rules.is_wild(scope.with_names({"card": card}))),
    )
    scope = with_book(scope, book)
    book = replace(
        book,
        values={**book.values, **_valued(scope, rules.values)},
        meld_values=_valued(scope, [line for line in rules.meld_values if not line.when_low]),
        low_values=_valued(scope, [line for line in rules.meld_values if line.when_low]),
    )
    scope = with_book(scope, book)
    return replace(book, kinds={name: kind(scope) for name, kind in rules.kinds.items()})


def with_book(scope: Scope, book: Book) -> Scope:
    state = replace(scope.state, deal=replace(scope.state.deal, book=book))
    return Scope(scope.variant, state, scope.player, scope.effort)


def _valued(scope: Scope, lines: Sequence[Valuation]) -> dict[Card, int]:
    values = {}
    for card in scope.variant.pack.cards if lines else ():
        about = scope.with_names({"card": card})
        if line := next((line for line in lines if line.matches(about)), None):
            values[card] = line.value(about)
    return values
