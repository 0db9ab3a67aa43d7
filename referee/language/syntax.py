"""Parses one phrase with the Lark grammar, and says where and why it fails."""

import re
from functools import lru_cache

from lark import Token, Tree, UnexpectedCharacters, UnexpectedInput, UnexpectedToken
from lark.lexer import PatternStr
from msgspec import Struct

from referee.documents.nodes import Node, Text
from referee.documents.shapes import as_text
from referee.errors import Place, VariantError, listing, quoted, suggestion
from referee.language.parser import STARTS, parser

MOST_CHARACTERS = 2_000

Syntax = Tree[Token]

_TOKENS = {
    "NAME": "a name",
    "NUMBER": "a number",
    "ORDER": "a comparison",
    "_OTHERWISE": '", otherwise"',
    "_THEN": '", then"',
    "_LAYING_OFF_ON": '", laying off on"',
    "_STARTING_AT": '", starting at"',
    "_RESET_EACH": '", reset each"',
    "MOVING_WILDS": '", moving wilds aside"',
}
_HABITS = (
    (r"!=", 'Write "is not" in place of "!=".'),
    (r"=[<>]", 'Write "<=" or ">=".'),
    (r"=", 'Write "is" to compare, and "set ... to" to change a variable.'),
    (r"&", 'Write "and".'),
    (r"\|", 'Write "or".'),
    (r"(?i)else\b", 'Write ", otherwise".'),
    (r"(?i)otherwise\b", 'Put a comma before "otherwise".'),
    (r"[\"']", "Names and cards are written without quotation marks."),
    (r"\.\d", "Numbers are whole."),
    (r"\.\s*$", "Leave out the full stop."),
    (r",\d{3}\b", "Write large numbers without commas."),
    (r"\(", 'Leave no space between a function\'s name and its "(".'),
)
_TURNS_OF_PHRASE = (
    (r"(is )?(less|fewer) than", 'Write "<".'),
    (r"(is )?(more|greater) than", 'Write ">".'),
    (r"(is )?at most", 'Write "<=".'),
    (r"(is )?at least", 'Write ">=".'),
    (r"is not in", 'Write "not in".'),
    (r"is in", 'Write "in".'),
    (r"the (count|value|rank|suit) of", "Write it as a function, as in count(hand)."),
    (r"(the )?player has( not)? opened", 'Write "opened" or "not opened".'),
    (r"(an?|the) \w+", 'Leave out "a" and "the".'),
    (r"(add|subtract) \d+( points)?$", 'Write "score 10" or "score -10", or say what to change: "add 10 to total".'),
    (r"score .* if [^,]*$", 'Put the condition first, as in "if opened then score 10".'),
    (r"\d+ points", 'Leave out "points".'),
)
"""Plain English that the language words otherwise. Some of it is how a rule sheet reads."""


@lru_cache(maxsize=4096)
def _parse(text: str, start: str) -> Syntax:
    return parser().parse(text, start=start)


class Origin(Struct, frozen=True):
    """Where a parsed phrase stands in its file."""

    text: Text
    offset: int = 0

    def place(self, part: Syntax | Token) -> Place:
        start = part.start_pos if isinstance(part, Token) else getattr(part.meta, "start_pos", 0)
        return self.text.place_at(self.offset + (start or 0))

    def quote(self, part: Syntax) -> str:
        start, end = getattr(part.meta, "start_pos", 0), getattr(part.meta, "end_pos", 0)
        return quoted(" ".join(self.text.text[self.offset + start : self.offset + end].split()))

    def error(self, part: Syntax | Token, message: str) -> VariantError:
        return VariantError(message, self.place(part))


def parse(node: Node, start: str, span: tuple[int, int] | None = None) -> tuple[Syntax, Origin]:
    """`span` picks out a part of the text, such as a value inside a message."""
    text = as_text(node, "This")
    offset, end = span or (0, len(text.text))
    phrase = text.text[offset:end]
    if len(phrase) > MOST_CHARACTERS:
        raise VariantError(f"This is longer than the limit of {MOST_CHARACTERS:,} characters.", text.place)
    if not phrase.strip():
        raise VariantError(f"This is empty, where {STARTS[start]} should be.", text.place_at(offset))
    try:
        return _parse(phrase, start), Origin(text, offset)
    except UnexpectedInput as error:
        at_end = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        position = len(phrase.rstrip()) if at_end else error.pos_in_stream or 0
        raise VariantError(_complaint(error, phrase, position, start), text.place_at(offset + position)) from None


def _complaint(error: UnexpectedInput, phrase: str, position: int, start: str) -> str:
    rest, expected = phrase[position:], _expected(error)
    word, advice = re.match(r"[\w-]+|\S", rest), _advice(phrase, position, start)
    if word is None:
        unclosed = phrase.count("(") > phrase.count(")")
        fallback = ' A ")" is missing.' if unclosed else f" It should go on with {_choices(expected)}."
        return f"This stops short.{advice or fallback}"
    hint = advice or suggestion(word[0].lower(), [item.strip('", ') for item in expected if item.startswith('"')])
    where = f"cannot start {STARTS[start]}" if not phrase[:position].strip() else "is not expected here"
    return f"{quoted(word[0])} {where}.{hint or f' It should be {_choices(expected)}.'}"


def _advice(phrase: str, position: int, start: str) -> str:
    for habit, advice in _HABITS:
        if re.match(habit, phrase[position:]):
            return f" {advice}"
    for turn, advice in _TURNS_OF_PHRASE if start in ("expression", "statement") else ():
        found = re.finditer(rf"\b{turn}\b", phrase.rstrip(), re.IGNORECASE)
        if any(each.start() <= position <= each.end() + 1 for each in found):
            return f" {advice}"
    return ""


def _expected(error: UnexpectedInput) -> list[str]:
    names: set[str] = set()
    if isinstance(error, UnexpectedToken):
        names = set(error.accepts or error.expected)
    elif isinstance(error, UnexpectedCharacters):
        names = set(error.allowed or ())
    patterns = {terminal.name: terminal.pattern for terminal in parser().terminals}
    words = [f'"{patterns[name].value}"' for name in sorted(names) if isinstance(patterns.get(name), PatternStr)]
    return [text for name, text in _TOKENS.items() if name in names] + words + ["the end"] * ("$END" in names)


def _choices(expected: list[str]) -> str:
    if "a name" in expected and "a number" in expected:
        return "a name or a number"
    if "a comparison" in expected:
        ends = [item for item in expected if item in ('"then"', '", otherwise"', '"where"', '")"', "the end")]
        return listing(['a word such as "and" or "is"', *ends])
    return listing(expected)


def parts(tree: Syntax) -> list[Syntax]:
    return [child for child in tree.children if isinstance(child, Tree)]


def optional_part(tree: Syntax, index: int) -> Syntax | None:
    child = tree.children[index]
    return child if isinstance(child, Tree) else None


def word(part: Syntax | Token) -> str:
    """A token, or the words of a phrase, in the form in which names are compared."""
    tokens = part.children if isinstance(part, Tree) else [part]
    return " ".join(str(token) for token in tokens).casefold()
