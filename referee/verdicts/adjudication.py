"""Judges every record of a text."""

from collections.abc import Iterator

from referee.documents.nodes import DocumentError, Node
from referee.errors import RecordError, RefereeError
from referee.records.reading import Resolver, read_record, record_id, records_in
from referee.verdicts.judging import judge_record
from referee.verdicts.verdict import Unreadable, Verdict


def judge_text(text: str, file: str, resolver: Resolver) -> Iterator[Verdict | Unreadable]:
    """A record that cannot be read does not keep the next from being judged."""
    for item in records_in(text, file):
        yield unreadable(None, item) if isinstance(item, RefereeError) else judge_node(item, resolver)


def judge_node(node: Node, resolver: Resolver) -> Verdict | Unreadable:
    try:
        return judge_record(read_record(node, resolver), record_id(node))[0]
    except RefereeError as error:
        return unreadable(record_id(node), error)


def unreadable(name: str | int | None, error: RefereeError) -> Unreadable:
    if isinstance(error, DocumentError):
        error = RecordError(*error.problems[0], more=error.problems[1:])
    return Unreadable(name, error)
