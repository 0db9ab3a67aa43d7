"""Checks that a finished game was dealt from the seed that was promised, and played by the rules."""

from collections.abc import Iterator

from msgspec.structs import replace

from referee.cards.shuffle import commitment
from referee.documents.shapes import as_text
from referee.engine.deals.setups import Setup
from referee.engine.deals.shuffling import shuffled_setup
from referee.engine.events import Shuffled
from referee.errors import Problem
from referee.records.chain import final_hash
from referee.records.reading import Record, RecordedDeal, seed_bytes
from referee.records.replay import Replay


def discrepancies(record: Record, promised: str | None = None, shown_hash: str | None = None) -> Iterator[Problem]:
    """`promised` is the commitment that a player saw when the game was created, and `shown_hash` the last hash."""
    fields = record.fields
    if "seed" not in fields or "commitment" not in fields:
        yield Problem(
            'A record needs its "commitment", and the "seed" that the end of the match reveals.', record.node.place
        )
        return
    actual = commitment(seed_bytes(as_text(fields["seed"], '"seed"').text))
    for claimed in filter(None, (as_text(fields["commitment"], '"commitment"').text, promised)):
        if claimed.strip().lower() != actual:
            yield Problem(f"The seed's hash is {actual}, which is not the commitment {claimed}.", fields["seed"].place)
    actual = final_hash(record)
    for claimed in filter(None, (as_text(fields["hash"], '"hash"').text if "hash" in fields else "none", shown_hash)):
        if claimed.strip().lower() != actual:
            yield Problem(f"The record's hash is {actual}, not {claimed}: it has been altered.", record.node.place)
    if "totals" in fields:
        yield Problem("The match starts from given totals, which no play accounts for.", fields["totals"].place)
    game = Replay(record)
    for number, deal in enumerate(record.deals, 1):
        if problem := _replay_deal(game, deal, number):
            yield problem
            return
    if not game.state.match.over:
        yield Problem("The record stops before the match is over.", record.deals[-1].node.place)


def _replay_deal(game: Replay, deal: RecordedDeal, number: int) -> Problem | None:
    fair = shuffled_setup(game.variant, game.state, Setup({}))
    if key := _difference(deal.setup, fair):
        return Problem(f'In deal {number}, "{key}" is not what the seed gives.', deal.fields.get(key, deal.node).place)
    game.start(replace(deal, setup=fair))
    shuffles = [event.cards for event in game.events if isinstance(event, Shuffled)]
    for recorded in deal.moves:
        if refusal := game.play(recorded):
            return Problem(
                f"This move is illegal: {refusal.message} ({refusal.rule}, {refusal.source})", recorded.place
            )
        shuffles += [event.cards for event in game.events if isinstance(event, Shuffled)]
    if tuple(shuffles) != deal.setup.restocks:
        return Problem(
            f'In deal {number}, "restocks" is not what the seed gives.', deal.fields.get("restocks", deal.node).place
        )
    return None


def _difference(recorded: Setup, fair: Setup) -> str | None:
    same = {
        "hands": {s: sorted(c) for s, c in recorded.hands.items()} == {s: sorted(c) for s, c in fair.hands.items()},
        "discard": (recorded.discard or ()) == fair.discard,
        "stock": recorded.stock == fair.stock,
        "indicator": recorded.indicator == fair.indicator,
        "number": recorded.number is None,
        "dealer": recorded.dealer is None,
        "turn": recorded.position is None,
        "zones": not recorded.zones,
        "variables": not recorded.variables,
    }
    return next((key for key, is_same in same.items() if not is_same), None)
