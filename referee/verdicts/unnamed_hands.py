"""Finds who won a match where a hand is not named, if what it holds could not matter.

The deal is judged again with such hands at their cheapest and their dearest, together and one at a time, and with a few
ordinary fillings. Scores rise or fall with a hand's count, so a result that all of those share is the result.
"""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from referee.cards.pack import UNKNOWN, Cards, without
from referee.cards.shuffle import derive, shuffled
from referee.engine.deals.pack_size import pack_counts
from referee.engine.model.scope import Effort, Scope
from referee.engine.model.state import State
from referee.records.reading import Record
from referee.verdicts.answers import answer_to, with_setup

_ORDINARY_FILLINGS = 3
_FULLEST_HAND = 14
"""For a hand whose size is not given either."""


def with_certain_winners(record: Record, state: State) -> State:
    """The same state, with the match over and won if it is so whatever the unnamed hands hold."""
    hands = record.deals[-1].setup.hands
    seats = [seat for seat, cards in hands.items() if UNKNOWN in cards]
    if not (state.ending and seats and None in state.match.totals) or state.match.winners:
        return state
    position, endings = record.deals[-1].setup.position, set()
    if position and position.ended:
        # A filling may leave another hand empty, which must not be taken for the finisher's.
        position = replace(position, finisher=state.finisher)
    for filled in _fillings(record, state, seats):
        other = answer_to(with_setup(record, len(record.deals) - 1, hands={**hands, **filled}, position=position))
        if other is None or other.refusal or not other.end.match.winners:
            return state
        endings.add(other.end.match.winners)
        if len(endings) > 1:
            return state
    return replace(state, match=replace(state.match, over=True, winners=endings.pop()), windows=())


def _fillings(record: Record, state: State, seats: list[int]) -> Iterator[Mapping[int, Cards]]:
    deal, meanings = record.deals[-1], state.deal.meanings
    pack = pack_counts(Scope(record.variant, state, 0, Effort()))
    spare = sorted(
        without(record.variant.pack.sort(pack.elements()), deal.setup.named_cards()), key=meanings.values.__getitem__
    )

    def filled(cheap: list[int], order: list[str]) -> dict[int, Cards]:
        rest, hands = list(order), {}
        for seat in sorted(seats, key=lambda seat: seat not in cheap):
            given = deal.setup.hands[seat]
            is_cheap, room = seat in cheap, len(rest) // (len(seats) + 1)
            count = min(_FULLEST_HAND, max(room, 1)) if seat in deal.unsized and not is_cheap else given.count(UNKNOWN)
            drawn = [rest.pop(0 if is_cheap else -1) for _ in range(min(count, len(rest)))]
            # A hand that is laid out may be melded down to nothing, whatever its cards are worth.
            is_melded = is_cheap and seat in state.unarranged
            hands[seat] = () if is_melded else (*(card for card in given if card != UNKNOWN), *drawn)
        return hands

    groups = [seats, [], *([seat] for seat in seats), *([other for other in seats if other != seat] for seat in seats)]
    for cheap in dict.fromkeys(map(tuple, groups)):
        yield filled(list(cheap), spare)
    for number in range(_ORDINARY_FILLINGS):
        yield filled([], list(shuffled(spare, derive(b"", str(number)))))
