"""Logs as lines of JSON. No token, card or move is ever passed to them."""

import json
import logging
import sys
import traceback
from datetime import UTC, datetime
from pathlib import PurePath

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime"}


class JobError(Exception):
    """A bug in another process. Its argument is that one's trace."""


def trace(error: BaseException) -> list[str]:
    """An exception's type and where it came from. Its text is left out, since that may quote a card."""
    if isinstance(error, JobError):
        return list(error.args[0])
    frames = traceback.extract_tb(error.__traceback__)
    return [type(error).__name__, *(f"{PurePath(each.filename).name}:{each.lineno} {each.name}" for each in frames)]


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        is_ours = record.name.startswith("referee.")
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            # A library's message may hold the repr of anything, so only where it was logged is kept.
            "event": record.msg if is_ours else f"message from {record.name} at {record.filename}:{record.lineno}",
            **{key: value for key, value in vars(record).items() if is_ours and key not in _STANDARD},
        }
        if record.exc_info and record.exc_info[1]:
            line["trace"] = trace(record.exc_info[1])
        return json.dumps(line, default=str)


def log_to_stderr(level: str) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("referee").setLevel(level.upper())
