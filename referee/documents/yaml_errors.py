"""Puts the YAML parser's complaints as their likely causes."""

import re

from referee.documents.nodes import DocumentError, Source
from referee.errors import Place

QUOTE_IT = "Put the whole value in double quotes."


def explain(error: Exception, source: Source) -> DocumentError:
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        return _not_text(source)
    place = source.place(min(mark.line, len(source.lines) - 1), mark.column)
    problem, context = getattr(error, "problem", "") or "", getattr(error, "context", "") or ""
    opened = getattr(error, "context_mark", None) or mark
    if stray := _stray_sign(place, problem) or _stray_sign(source.place(opened.line, opened.column), ""):
        return stray
    if "quoted scalar" in context and "escape" not in problem:
        return DocumentError("This quotation mark is never closed.", source.place(opened.line, opened.column))
    if re.match(r"""\s*(- |[^"'{\[]+?:\s+)(\{[^:]*\}|\[.*\]|".*"|'.*')\s*[^\s#:]""", place.text):
        return DocumentError(f"A value that starts with a bracket or quote must end with it. {QUOTE_IT}", place)
    if "mapping values" in problem:
        if place.text[: place.column].count(":") < 2:
            return DocumentError('This line is indented too far, or the one above lacks its ":".', place)
        return DocumentError(f'A ": " inside a value starts a new key. {QUOTE_IT}', place)
    if "flow" in context:
        return DocumentError("This bracket is not closed properly.", source.place(opened.line, opened.column))
    if "simple key" in context:
        return DocumentError('This line needs a ": " after its name.', source.place(opened.line, opened.column))
    if "block" in context and "scalar" not in context:
        return DocumentError("This line is not indented like the ones that it belongs with.", place)
    if "any token" in problem or "alias" in context or "anchor" in context:
        return DocumentError(f"YAML does not allow this sign at the start of a value. {QUOTE_IT}", place)
    return DocumentError(f"This is not valid YAML: {problem}.", place)


def _stray_sign(place: Place, problem: str) -> DocumentError | None:
    if re.match(r" *\t", place.text) or "tab" in problem:
        return DocumentError("A tab indents this line. Use spaces.", place._replace(column=place.text.find("\t") + 1))
    if place.text.lstrip().startswith("```"):
        return DocumentError("This line of backticks only frames the text on a web page. Delete it.", place)
    if place.text.lstrip().startswith("//"):
        return DocumentError('A comment starts with "# ", not with "//".', place)
    return None


def _not_text(source: Source) -> DocumentError:
    for row, line in enumerate(source.lines):
        if odd := re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", line):
            message = f"This is not plain text: it has the character U+{ord(odd[0]):04X}."
            return DocumentError(message, source.place(row, odd.start())._replace(text=""))
    return DocumentError("This is not plain text.", source.place(0, 0))
