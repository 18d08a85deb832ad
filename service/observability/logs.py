"""The log, on standard error: JSON lines for a machine, or short ones for a terminal."""

import logging
import os
import select
import sys
import time
from collections import deque
from contextlib import suppress
from contextvars import ContextVar
from datetime import UTC, datetime
from threading import Thread, main_thread
from typing import Any, NamedTuple

import msgspec

FORMATS = ("json", "text")
LEVELS = ("info", "warning", "error")
MOST_WAITING = 10_000
WRITE_SECONDS = 0.1

_OURS = ("service", "workers", "events")
_STANDARD_ERROR = 2
# What a record has besides these, it was given as `extra`.
_BUILT_IN = {*vars(logging.makeLogRecord({})), "message", "asctime"}

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


class Entry(NamedTuple):
    time: float
    level: str
    message: str
    fields: dict[str, Any]


# Only a thread of its own writes, so that a slow disk or a full pipe never holds up a request.
_waiting: deque[Entry] = deque(maxlen=MOST_WAITING)


def note(message: str, fields: dict[str, Any]) -> None:
    """As `log.info`, at a fraction of its cost. The caller checks the level."""
    _waiting.append(Entry(time.time(), "info", message, fields))


def configure(form: str | None, level: str | None) -> None:
    """Once for a process and those that it forks. A terminal hears only of trouble, unless it asks."""
    root = logging.getLogger()
    if any(isinstance(handler, _Handler) for handler in root.handlers):
        return
    form = form or ("text" if sys.stderr.isatty() else "json")
    threshold = logging.getLevelNamesMapping()[(level or ("info" if form == "json" else "warning")).upper()]
    root.handlers = [_Handler()]
    root.setLevel(max(threshold, logging.WARNING))
    for name in _OURS:
        logging.getLogger(name).setLevel(threshold)
    # These would repeat, for each connection and try, what we say once.
    logging.getLogger("psycopg").setLevel(logging.ERROR)
    logging.captureWarnings(True)

    def start_writing() -> None:
        _waiting.clear()
        Thread(target=_keep_writing, args=[form], name="log", daemon=False).start()

    start_writing()
    os.register_at_fork(after_in_child=start_writing)


class _Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        fields: dict[str, Any] = {"logger": record.name}
        if request := request_id.get():
            fields["request_id"] = request
        if record.name.startswith(_OURS):
            fields |= {name: value for name, value in vars(record).items() if name not in _BUILT_IN}
        if record.exc_info:
            fields["traceback"] = logging.Formatter().formatException(record.exc_info)
        _waiting.append(Entry(record.created, record.levelname.lower(), record.getMessage().strip(), fields))


def _keep_writing(form: str) -> None:
    line_of = _as_json if form == "json" else _as_text
    is_last = False
    while not is_last:
        time.sleep(WRITE_SECONDS)
        is_last, batch = not main_thread().is_alive(), b""
        while _waiting:
            line = line_of(_waiting.popleft())
            # Up to this size, a pipe does not mix one process's lines with another's.
            if batch and len(batch) + len(line) > select.PIPE_BUF:
                _write(batch)
                batch = b""
            batch += line
        _write(batch)


def _write(lines: bytes) -> None:
    with suppress(OSError):
        while lines:
            lines = lines[os.write(_STANDARD_ERROR, lines) :]


def _as_json(entry: Entry) -> bytes:
    at, level, message, fields = entry
    document = {"time": datetime.fromtimestamp(at, UTC), "level": level, "message": message, **fields}
    try:
        return msgspec.json.encode(document, enc_hook=str) + b"\n"
    except UnicodeEncodeError:
        return msgspec.json.encode({name: _utf8(value).decode() for name, value in document.items()}) + b"\n"


def _as_text(entry: Entry) -> bytes:
    at, level, message, fields = entry
    details = [f"{name}={value}" for name, value in fields.items() if name not in ("logger", "traceback")]
    line = " ".join([time.strftime("%H:%M:%S", time.localtime(at)), f"{level}:", *message.split(), *details])
    # A library's traceback, such as that of a lost broker, is no news to a person; an error's is.
    traceback = fields.get("traceback") if level != "warning" else None
    return _utf8(f"{line}\n{traceback}\n" if traceback else f"{line}\n")


def _utf8(value: object) -> bytes:
    return str(value).encode(errors="backslashreplace")
