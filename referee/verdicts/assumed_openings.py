"""Queries who was taken to have opened, where a hand's size says otherwise and the answer depends on it."""

from collections.abc import Collection, Iterator

from referee.engine.model.queries import Query
from referee.verdicts.answers import with_position
from referee.verdicts.assumptions import Readings, deal, ruling


def assumed_openings(readings: Readings, short_hands: Collection[int]) -> Iterator[Query]:
    """`short_hands` are the players who hold too few cards not to have melded."""
    if readings.position.ended:
        yield from _at_the_end(readings, short_hands)
    elif "opened" in readings.position.assumed:
        yield from _of_the_mover(readings, short_hands)
    yield from _melds_behind_a_refusal(readings)


def _at_the_end(readings: Readings, short_hands: Collection[int]) -> Iterator[Query]:
    position, end, side = readings.position, readings.given.end, readings.variant.side
    with_melds = {side(seat) for seat in (end.finisher, *dict(position.table)) if seat is not None}
    unknown = {*readings.record.deals[0].unsized, *position.unopened}
    for seat in (each for each in end.in_deal if side(each) not in with_melds and each not in unknown):
        partners = {each for each in end.in_deal if side(each) == side(seat)}
        if seat not in readings.given.start.opened and seat in short_hands:
            code, opened = "assumed-unopened", position.opened | {seat}
        elif seat in position.opened and "opened" in position.assumed and partners.isdisjoint(short_hands):
            code, opened = "assumed-opened", position.opened - partners
        else:
            continue
        for _, outcome in readings.first_that_differs([(None, with_position(readings.record, opened=opened))], deal):
            yield readings.query(code, "unopened", seat, outcome=outcome)
            return


def _of_the_mover(readings: Readings, short_hands: Collection[int]) -> Iterator[Query]:
    """Queries a refusal that rests on the mover's not having opened, unless it is of the opening itself.

    One who asks whether an opening is enough knows that it is one, and may well leave out the rest of the hand.
    """
    given, mover = readings.given, readings.mover
    breach = given.refusal or next(iter(given.breaches), None)
    if breach and breach.rule != "opening" and mover in short_hands and mover not in given.start.opened:
        other = with_position(readings.record, opened=readings.position.opened | {mover})
        for _, outcome in readings.first_that_differs([(None, other)], ruling):
            yield readings.query("assumed-unopened", "opened", outcome=outcome)


def _melds_behind_a_refusal(readings: Readings) -> Iterator[Query]:
    variant, given, mover = readings.variant, readings.given, readings.mover
    if given.refusal and not readings.position.ended and mover in given.start.opened and not given.start.table:
        rules = (rule for rules in variant.rules.values() for rule in rules if rule.name == given.refusal.rule)
        if any(rule.reads_table for rule in rules):
            yield readings.query("melds-not-given", "table")
