"""Finds variants: the shipped ones, those in a club's folders, files and uploaded text."""

import os
import threading
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from referee import shipped
from referee.documents.nodes import DocumentError, Items, Node, Pairs, Source, Text, fold
from referee.documents.parse import from_data, parse_document
from referee.documents.shapes import as_pairs, as_text
from referee.documents.text import read_file, tidy
from referee.engine.model.variant import SourceFile, Variant
from referee.errors import Place, RefereeError, VariantError, quoted, suggestion
from referee.language.compiler import compile_variant
from referee.language.load.rulebook import Rulebook, fill_gaps, resolve

MOST_BYTES = 100_000
MOST_ANCESTORS = 16
ROOT = "base"

Options = Mapping[str, object] | Node | None

_OF_A_RECORD = ("hands", "deals", "moves")
_SUFFIXES = (".yaml", ".yml")
_MOST_KEPT = 128


class Catalogue:
    """Variants by name. A club's own `folders` come before the shipped files."""

    def __init__(self, folders: Iterable[str | os.PathLike[str]] = ()) -> None:
        self.folders = tuple(map(Path, folders))
        for folder in self.folders:
            if not folder.is_dir():
                raise VariantError("There is no such folder of variants.", Place(str(folder)))

    def names(self) -> list[str]:
        """The names of the variants that can be played, apart from the shipped house rules."""
        return sorted(_files_in(shipped.folder("variants")) | self._own())

    def load(self, name: str, options: Options = None) -> Variant:
        """Loads a variant by its name, and never by a path, so that it is safe to call with a client's text."""
        return self.compile(self.files(self.find(name)), options)

    def load_file(
        self, name_or_path: str | os.PathLike[str], options: Options = None, folder: Path = Path()
    ) -> Variant:
        """Loads a variant by its name, or by a path from `folder`."""
        return self.compile(self.files(self.locate(name_or_path, folder)), options)

    def load_text(self, text: str, name: str = "house-rules", options: Options = None) -> Variant:
        """Text may extend a variant of this catalogue by name, and can read no other file."""
        return self.compile(self.files_of_text(text, name), options)

    def compile(self, files: Sequence[SourceFile], options: Options = None) -> Variant:
        """`files` are a variant's own text and then each ancestor's, as a `Variant` keeps them."""
        variant = _compiled(tuple(files), _option_pairs(options))
        if variant.parent_only:
            raise VariantError(f'"{variant.name}" is only there to be extended, and cannot be played.', variant.place)
        return variant

    def find(self, name: str, skip: Sequence[Path] = (), beside: Path | None = None) -> Path:
        """The file of the variant with this name.

        A file may extend a shipped variant of its own name, so the files of the chain so far are skipped.
        """
        shelves = [_shipped()]
        if not (beside and beside.is_relative_to(shipped.folder("variants"))):
            shelves[:0] = _files_in(beside) if beside else {}, self._own()
        key = fold(name).replace(" ", "-")
        matches = [shelf[key] for shelf in shelves if key in shelf]
        if found := [path for path in matches if not any(path.samefile(other) for other in skip)] or matches:
            return found[0]
        starts = [known for known in self.names() if key.startswith(f"{known}-")]
        hint = f' Did you mean "{starts[-1]}"?' if starts else suggestion(key, self.names())
        hint = (
            hint
            or suggestion(key, [known for shelf in shelves for known in shelf])
            or ' Run "referee variants" for the list.'
        )
        raise VariantError(f"There is no variant {quoted(name)}.{hint}")

    def locate(self, name_or_path: str | os.PathLike[str], folder: Path = Path()) -> Path:
        text = os.fspath(name_or_path)
        if _is_path(text) or not isinstance(name_or_path, str):
            return folder / text
        try:
            return self.find(text)
        except VariantError:
            if any(path.stem == text for path in folder.glob("*.yaml")):
                raise VariantError(f'There is no variant {quoted(text)}. For the file, add ".yaml".') from None
            raise

    def files(self, path: Path) -> list[SourceFile]:
        return self._with_ancestors(_read(path), path)

    def files_of_text(self, text: str, name: str) -> list[SourceFile]:
        file = f"{Path(name).name or 'house-rules'}.yaml" if not name.lower().endswith(_SUFFIXES) else Path(name).name
        _check_size(text, file)
        return self._with_ancestors(SourceFile(file, tidy(text)), None)

    def _own(self) -> dict[str, Path]:
        return {name: path for folder in reversed(self.folders) for name, path in _files_in(folder).items()}

    def _with_ancestors(self, file: SourceFile, path: Path | None) -> list[SourceFile]:
        files, paths = [file], [path] if path else []
        while path is None or not path.samefile(_shipped()[ROOT]):
            document = _document(files[-1])
            parent = document.get("extends") if isinstance(document, Pairs) else None
            if isinstance(document, Pairs) and document.get("variant") and any(map(document.get, _OF_A_RECORD)):
                raise VariantError('This is a record, for "referee adjudicate", and not a variant.', document.place)
            place = parent.place if parent else document.place
            if isinstance(parent, Items):
                advice = "To use two files, let one extend the other, and extend that."
                raise VariantError(f'"extends" names one variant. {advice}', place)
            try:
                path = self._parent(as_text(parent, '"extends"').text, path, paths) if parent else _shipped()[ROOT]
                files.append(_read(path))
            except RefereeError as error:
                about = f"{Path(error.place.file).name}: " if error.place else ""
                raise VariantError(about + error.message, place) from None
            if any(path.samefile(other) for other in paths):
                raise VariantError(f"{path.name} extends itself, by way of this line.", place)
            if len(files) > MOST_ANCESTORS + 1:
                raise VariantError(f"A variant may have {MOST_ANCESTORS} ancestors at most.", place)
            paths.append(path)
        return files

    def _parent(self, name: str, child: Path | None, chain: Sequence[Path]) -> Path:
        if not _is_path(name):
            return self.find(name, chain, child.parent if child else None)
        if child is None:
            raise VariantError("Uploaded text can extend a variant only by its name, not by a path.")
        return child.parent / name.replace("\\", "/")


def on_offer(catalogue: Catalogue) -> list[str]:
    """The names that are listed for people to choose from."""
    return sorted({*catalogue.names(), *shipped.variants_in("tournament")})


def rulebook(files: Sequence[SourceFile], options: Options = None) -> Rulebook:
    """The phrases of a variant before they are compiled, for tools that show or check them."""
    return resolve([_document(file) for file in files], _option_pairs(options))


def _is_path(text: str) -> bool:
    return text.lower().endswith(_SUFFIXES) or "/" in text or "\\" in text


def _files_in(folder: Path) -> dict[str, Path]:
    files = (path for path in sorted(folder.iterdir()) if path.suffix.lower() in _SUFFIXES and path.name[0] != ".")
    return {fold(tidy(path.stem)).replace(" ", "-"): path for path in files}


@lru_cache(maxsize=1)
def _shipped() -> dict[str, Path]:
    root = shipped.folder("variants")
    return {
        name: path
        for folder in (*filter(Path.is_dir, sorted(root.iterdir())), root)
        for name, path in _files_in(folder).items()
    }


@lru_cache(maxsize=1)
def _shipped_base() -> SourceFile:
    return _read(_shipped()[ROOT])


def _read(path: Path) -> SourceFile:
    try:
        return SourceFile(str(path), tidy(read_file(path, MOST_BYTES)))
    except DocumentError as error:
        raise VariantError(error.message, error.place) from None


def _check_size(text: str, file: str) -> None:
    if len(text) > MOST_BYTES:
        raise VariantError(f"The file is larger than the limit of {MOST_BYTES:,} bytes.", Place(file))


@lru_cache(maxsize=_MOST_KEPT)
def _document(file: SourceFile) -> Node:
    _check_size(file.text, file.name)
    try:
        return parse_document(file.text, file.name)
    except DocumentError as error:
        raise VariantError(*error.problems[0], more=error.problems[1:]) from None


def _option_pairs(options: Options) -> list[tuple[Text, Node]]:
    if options is None:
        return []
    try:
        return as_pairs(
            options if isinstance(options, Node) else from_data(dict(options), Source("options", [])), '"options"'
        )
    except DocumentError as error:
        raise VariantError(error.message, error.place) from None


_kept: dict[object, Variant] = {}
_lock = threading.Lock()


def _compiled(files: tuple[SourceFile, ...], options: list[tuple[Text, Node]]) -> Variant:
    """Kept by content, so that an edited file is compiled afresh."""
    if not 1 <= len(files) <= MOST_ANCESTORS + 1:
        raise VariantError(f"A variant is one file and {MOST_ANCESTORS} ancestors at most.")
    chosen = {fold(key.text): str(value.plain() or "nothing") for key, value in options}
    key = files, tuple(sorted(chosen.items()))
    if (variant := _kept.get(key)) is None:
        book = resolve([_document(file) for file in files], options)
        if files[-1].text != _shipped_base().text:
            fill_gaps(book, rulebook([_shipped_base()]))
        variant = compile_variant(book, files, chosen).variant
        with _lock:
            if len(_kept) >= _MOST_KEPT:
                del _kept[next(iter(_kept))]
            _kept[key] = variant
    return variant
