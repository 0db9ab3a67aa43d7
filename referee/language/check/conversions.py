"""The conversions between sorts that go without saying."""

from referee.language.tree import Converted, Term
from referee.language.vocabulary.sorts import CARDS, FLAG, MELD, MELDS, NOTHING, NUMBER, RANK, Sort


def _is_kind_of(sort: Sort, wanted: Sort) -> bool:
    if sort.is_list != wanted.is_list:
        return False
    if sort.name == wanted.name:
        return set(sort.words) <= set(wanted.words)
    return {sort.name, wanted.name} == {NUMBER.name, RANK.name}


def converted(term: Term, wanted: Sort) -> Term | None:
    """The term as a value of the sort wanted, or None if it cannot be one."""
    sort = term.sort
    if _is_kind_of(sort, wanted) or (sort == NOTHING and wanted != FLAG and not wanted.is_list):
        return term
    if wanted.is_list and (sort == NOTHING or _is_kind_of(sort, wanted.one)):
        return Converted(term.span, wanted, term)
    if wanted == CARDS and sort in (MELD, MELDS):
        return Converted(term.span, CARDS, term if sort == MELDS else Converted(term.span, MELDS, term))
    return None


def alike(first: Term, second: Term) -> tuple[Sort, Term, Term] | None:
    """A sort that both can have, and both as that."""
    for sort in sorted((first.sort, second.sort), key=lambda sort: (sort == NOTHING, sort == RANK)):
        if (left := converted(first, sort)) and (right := converted(second, sort)):
            return sort, left, right
    return None
