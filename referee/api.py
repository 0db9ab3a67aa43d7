"""The functions of the public API, which join the catalogue to records."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from referee.documents.nodes import Node, Source
from referee.documents.parse import from_data
from referee.documents.text import read_file
from referee.engine.variant import SourceFile, Variant
from referee.errors import RecordError, RefereeError
from referee.language.catalogue import Catalogue
from referee.records.adjudication import judge_node, judge_text
from referee.records.reading import MOST_BYTES
from referee.records.verdicts import Unreadable, Verdict


@dataclass(frozen=True)
class Files:
    """Lets a record name a variant by a path from `folder`. `replacement` is used whatever the record says."""

    catalogue: Catalogue
    folder: Path
    replacement: str | None = None

    def load(self, name: str, options: Node | None) -> Variant:
        if self.replacement:
            return self.catalogue.load_file(self.replacement, options)
        return self.catalogue.load_file(name, options, self.folder)

    def compile(self, files: Sequence[SourceFile], options: Node | None) -> Variant:
        return self.load("", options) if self.replacement else self.catalogue.compile(files, options)


def load_variant(name_or_path: str | os.PathLike[str], options: Mapping[str, object] | None = None) -> Variant:
    """A shipped variant by name, or a file. Use a `Catalogue` for a club's folder or for text."""
    return Catalogue().load_file(name_or_path, options)


def adjudicate(record: Mapping[str, Any] | str, catalogue: Catalogue | None = None) -> Verdict:
    """Judges one record, given as data or as YAML or JSON text. It can name a variant, but not a file."""
    catalogue = catalogue or Catalogue()
    if isinstance(record, str):
        verdicts = list(judge_text(record, "record", catalogue))
    else:
        verdicts = [judge_node(from_data(dict(record), Source("record", [])), catalogue)]
    if len(verdicts) != 1:
        raise RecordError(f"The text holds {len(verdicts)} records, where one was wanted.")
    if isinstance(verdicts[0], Unreadable):
        raise verdicts[0].error
    return verdicts[0]


def judge_file(path: Path, catalogue: Catalogue, replacement: str | None = None) -> Iterator[Verdict | Unreadable]:
    try:
        text = read_file(path, MOST_BYTES)
    except RefereeError as error:
        yield Unreadable(None, error)
        return
    yield from judge_text(text, str(path), Files(catalogue, path.parent, replacement))
