"""Builds a document's tree from the YAML parser's events, within limits."""

import json
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import yaml

from referee.documents.nodes import DocumentError, Items, Node, Pairs, Source, Text, duplicate_keys
from referee.documents.text import tidy, tidy_value
from referee.documents.yaml_errors import QUOTE_IT, explain
from referee.errors import Place

MOST_DEPTH = 20
MOST_NODES = 500_000
MOST_ALIASED_NODES = 10_000

_TOO_LARGE = f"The document has more than the limit of {MOST_NODES:,} values."
_TIGHT_COMMENT = re.compile(r"\s+#(?=\w)")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def parse_document(text: str, file: str) -> Node:
    """The one document that `text` holds."""
    return parse_source(Source(file, tidy(text).split("\n")))


def split_documents(text: str, file: str) -> Iterator[Source]:
    """Each YAML document or JSON line, apart, so that a bad one does not spoil the rest."""
    lines = tidy(text).split("\n")
    filled = [row for row, line in enumerate(lines) if _has_content(line)]
    if len(filled) > 1 and any(re.fullmatch(r"\{.*\}\s*", lines[row]) for row in filled[:2]):
        yield from (Source(file, [lines[row]], row + 1) for row in filled)
        return
    starts = [0, *(row for row, line in enumerate(lines) if re.match(r"---(\s|$)", line)), len(lines)]
    for start, end in pairwise(starts):
        if any(map(_has_content, lines[start:end])):
            yield Source(file, lines[start:end], start + 1)


def parse_source(source: Source) -> Node:
    text = "\n".join(source.lines)
    # Counting what separates values refuses at once what would take seconds to parse.
    if sum(map(text.count, ",:\n")) >= MOST_NODES:
        raise DocumentError(_TOO_LARGE, source.place(0, 0))
    try:
        return _Builder(source).document(yaml.parse(text, _LOADER))
    except (yaml.YAMLError, UnicodeError) as error:
        # JSON allows tabs and escapes that YAML does not.
        try:
            return from_data(json.loads(text, object_pairs_hook=tuple), source)
        except (ValueError, RecursionError):
            raise explain(error, source) from None


def from_data(data: Any, source: Source, depth: int = 0) -> Node:
    """The tree of data that a program built. A tuple of pairs is a mapping whose keys may repeat."""
    if depth > MOST_DEPTH:
        raise _too_deep(source.place(0, 0))
    if isinstance(data, tuple) and all(isinstance(pair, tuple) and len(pair) == 2 for pair in data):
        pairs = [(Text(source, 0, 0, tidy_value(str(k))), from_data(v, source, depth + 1)) for k, v in data]
        return _pairs(source, 0, 0, pairs)
    if isinstance(data, dict):
        return from_data(tuple(data.items()), source, depth)
    if isinstance(data, list | tuple):
        return Items(source, 0, 0, [from_data(item, source, depth + 1) for item in data])
    if isinstance(data, str):
        return Text(source, 0, 0, tidy_value(data), '"', data)
    return Text(source, 0, 0, {None: "", True: "yes", False: "no"}[data] if _is_constant(data) else str(data))


def _is_constant(data: Any) -> bool:
    return data is None or isinstance(data, bool)


def _has_content(line: str) -> bool:
    return not re.fullmatch(r"(---|\.\.\.|%.*)?\s*(#.*)?", line)


def _too_deep(place: Place) -> DocumentError:
    return DocumentError(f"The nesting is deeper than the limit of {MOST_DEPTH} levels.", place)


def _pairs(source: Source, row: int, column: int, pairs: list[tuple[Text, Node]]) -> Pairs:
    if problems := list(duplicate_keys(pairs)):
        raise DocumentError(*problems[0], more=problems[1:])
    return Pairs(source, row, column, pairs)


class _Builder:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.count = 0
        self.aliased = 0
        self.anchors: dict[str, tuple[Node, int]] = {}

    def document(self, events: Iterator[Any]) -> Node:
        nodes = [self.node(event, events, 0) for event in events if isinstance(event, yaml.NodeEvent)]
        filled = [node for node in nodes if not (isinstance(node, Text) and node.is_blank)]
        if len(filled) > 1:
            raise DocumentError('A second document starts here, after "---"; only one is allowed.', filled[1].place)
        return filled[0] if filled else Text(self.source, 0, 0, "")

    def node(self, event: Any, events: Iterator[Any], depth: int) -> Node:
        row, column, before = event.start_mark.line, event.start_mark.column, self.count
        self.count += 1
        if depth > MOST_DEPTH:
            raise _too_deep(self.source.place(row, column))
        if self.count > MOST_NODES:
            raise self.error(_TOO_LARGE, row, column)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), row, column)
        if event.tag:
            raise self.error(f'YAML gives "!" a meaning of its own at the start of a value. {QUOTE_IT}', row, column)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, row, column)
        else:
            children = []
            while not isinstance(child := next(events), yaml.CollectionEndEvent):
                children.append(self.node(child, events, depth + 1))
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = Items(self.source, row, column, children) if is_list else self.mapping(children, row, column)
        if event.anchor:
            self.anchors[event.anchor] = node, self.count - before
        return node

    def scalar(self, event: Any, row: int, column: int) -> Text:
        end = event.end_mark
        line = self.source.lines[end.line] if end.line < len(self.source.lines) else ""
        if not event.style and event.value and (cut := _TIGHT_COMMENT.match(line, end.column)):
            message = (
                'A " #" starts a comment, which cuts this value short. Put the whole value in double quotes, '
                'or put a space after the "#" if it is a comment.'
            )
            raise self.error(message, end.line, cut.end() - 1)
        return Text(self.source, row, column, tidy_value(event.value), event.style or "", event.value)

    def mapping(self, children: list[Node], row: int, column: int) -> Pairs:
        pairs = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Text):
                raise DocumentError(f'YAML reads a leading "{{" or "[" as structure. {QUOTE_IT}', key.place)
            pairs.append((key, value))
        return _pairs(self.source, row, column, pairs)

    def alias(self, name: str, row: int, column: int) -> Node:
        if name not in self.anchors:
            raise self.error(f'YAML gives "*" a meaning of its own at the start of a value. {QUOTE_IT}', row, column)
        node, size = self.anchors[name]
        self.count += size
        self.aliased += size
        if self.aliased > MOST_ALIASED_NODES:
            raise self.error(f"Aliases repeat more than the limit of {MOST_ALIASED_NODES:,} values.", row, column)
        return node

    def error(self, message: str, row: int, column: int) -> DocumentError:
        return DocumentError(message, self.source.place(row, column))
