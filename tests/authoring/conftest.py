from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

import pytest

from referee.cli.main import main


class Run(NamedTuple):
    status: int
    output: str
    """Both streams."""


Referee = Callable[..., Run]


@pytest.fixture
def referee(tmp_path: Path, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]) -> Referee:
    """Runs the command in an empty folder. What is `typed` shows in the output, as in a terminal."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "120")
    for name in ("REFEREE_VARIANTS", "FORCE_COLOR", "TTY_COMPATIBLE", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)

    def run(*arguments: str, typed: Iterable[str] = ()) -> Run:
        lines = iter(typed)

        def answer(prompt: str) -> str:
            line = next(lines, None)
            if line is None:
                raise EOFError
            print(prompt + line)
            return line

        monkeypatch.setattr("builtins.input", answer)
        status = main(arguments)
        return Run(status, "".join(capsys.readouterr()))

    return run
