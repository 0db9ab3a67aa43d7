"""Finds the data folders, which lie inside the package in a wheel and beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def folder(name: str) -> Path:
    installed = _PACKAGE / "data" / name
    return installed if installed.is_dir() else _PACKAGE.parent / name


def variants_in(group: str) -> list[str]:
    """The names of the "house" or "tournament" variants."""
    return sorted(path.stem for path in (folder("variants") / group).glob("*.yaml"))
