"""Holds the end of an example up against its `expect`."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from referee.cards.pack import Cards
from referee.documents.nodes import Node
from referee.documents.shapes import as_flag, as_items, as_number, as_text, is_blank
from referee.engine.notation import read_groups
from referee.errors import Problem, listing
from referee.records.deals import DealReader, located, names_in
from referee.verdicts.verdict import Verdict

KEYS = {
    "points": "What each player named scores in the last deal.",
    "deal_over": "Whether the last deal is over.",
    "totals": "The match score of each player named.",
    "over": "Whether the match is over.",
    "winners": "Everyone in first place.",
    "turn": "Who plays next.",
    "stock": "How many cards the stock has.",
    "discard": "The discard pile, from bottom to top.",
    "hands": "The cards of each player named, in any order.",
    "table": "The melds on the table, in any order.",
    "error": "yes if the example is one that the referee must reject.",
}


class _Comparison(NamedTuple):
    """Both sides are in words, which are equal only if the values are."""

    subject: str
    wanted: str
    found: str
    node: Node


def disappointments(expect: dict[str, Node], verdict: Verdict) -> Iterator[Problem]:
    ending = _Ending(verdict)
    for key, node in expect.items():
        if key == "points" and is_blank(node) == verdict.position.deal_over:
            clash = "no points yet, but the deal is over" if is_blank(node) else "points, but the deal is not over"
            yield Problem(f"The example expects {clash}.", node.place)
            continue
        for subject, wanted, found, at in ending.compare(key, node):
            if wanted != found:
                yield Problem(f"The example expects {subject} to be {wanted}, but the referee finds {found}.", at.place)


class _Ending:
    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict
        self.view = verdict.position
        self.players = [player.name for player in self.view.players]
        self.reader = DealReader(verdict.variant, self.players)

    def compare(self, key: str, node: Node) -> Iterable[_Comparison]:
        if key in ("points", "totals", "hands"):
            return self._by_player(key, node)
        view, what = self.view, f'"{key}"'
        sides: dict[str, Callable[[], tuple[str, str]]] = {
            "deal_over": lambda: (_flag(as_flag(node, what)), _flag(view.deal_over)),
            "over": lambda: (_flag(as_flag(node, what)), _flag(view.over)),
            "winners": lambda: (self._names(node), _names(view.winners)),
            "turn": lambda: (self._names(node), view.turn or _names(())),
            "stock": lambda: (str(as_number(node, what, 0)), str(self.verdict.stock)),
            "discard": lambda: (self._pile(self.reader.cards(node)), self._pile(self.verdict.discard)),
            "table": lambda: (
                self._table(self._melds(node)),
                self._table(tuple(named.card for named in meld.cards) for meld in view.table),
            ),
        }
        return [_Comparison(what, *sides[key](), node)]

    def _by_player(self, key: str, node: Node) -> Iterator[_Comparison]:
        view = self.view
        for seat, value in self.reader.by_seat(node, f'"{key}"').items():
            name = self.players[seat]
            if key == "hands":
                wanted, found = self._hand(self.reader.cards(value)), self._hand(self.verdict.hands.get(name, ()))
            else:
                figure = (view.results[-1].points if key == "points" else view.totals).get(name)
                wanted = "unknown" if is_blank(value) else str(as_number(value, "A score"))
                found = "unknown" if figure is None else str(figure)
            yield _Comparison(f"{name}'s {key if key == 'points' else key[:-1]}", wanted, found, value)

    def _names(self, node: Node) -> str:
        return _names(self.players[self.reader.seat(name)] for name in names_in(node))

    def _melds(self, node: Node) -> Iterator[Cards]:
        for item in as_items(node):
            with located(item):
                groups = read_groups(self.verdict.variant, as_text(item, '"table"').text)
            yield from (tuple(named.card for named in group.cards) for group in groups)

    def _pile(self, cards: Cards) -> str:
        return self.verdict.variant.pack.spell(cards) or "empty"

    def _hand(self, cards: Cards) -> str:
        return self._pile(self.verdict.variant.pack.sort(cards))

    def _table(self, melds: Iterable[Cards]) -> str:
        return " | ".join(sorted(self._hand(meld) for meld in melds if meld)) or "empty"


def _flag(value: bool) -> str:
    return "yes" if value else "no"


def _names(names: Iterable[str]) -> str:
    return listing(sorted(names), "and") or "nobody"
