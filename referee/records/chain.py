"""The hash chain of a record. It is over what the record says, however that is laid out."""

import hashlib
import json
from collections.abc import Iterator

from referee.records.reading import FIRST_FORMAT, Record
from referee.records.ruling_entries import RecordedRuling, write_ruling

_PROMISES = ("commitment", "player_seeds")


def carried_hash(record: Record) -> str | None:
    carried = record.fields.get("hash") or record.fields.get("hash_so_far")
    return None if carried is None else str(carried.plain()).strip().lower()


def is_as_written(record: Record) -> bool:
    """Whether the record still has the hash that it carries."""
    return carried_hash(record) == final_hash(record)


def final_hash(record: Record) -> str:
    """The end of the record's hash chain.

    Each link is the SHA-256 of the one before it and the next item, as compact ASCII JSON.
    """
    link = b""
    for item in _items(record):
        link = hashlib.sha256(link + json.dumps(item, separators=(",", ":"), sort_keys=True).encode()).digest()
    return link.hex()


def _items(record: Record) -> Iterator[object]:
    yield [
        record.variant.digest,
        record.players,
        record.seed.hex() if record.seed else "",
        sorted(record.totals.items()),
    ]
    if record.format != FIRST_FORMAT:
        yield [record.format, *(record.fields[key].plain() if key in record.fields else None for key in _PROMISES)]
    for deal in record.deals:
        yield {key: node.plain() for key, node in deal.fields.items() if key != "moves"}
        for entry in deal.moves:
            if isinstance(entry, RecordedRuling):
                yield write_ruling(entry.ruling, entry.before)
            else:
                yield f"{record.players[entry.seat]} {entry.move}"
