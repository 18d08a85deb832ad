"""Reading the files that a command is given."""

import sys
from pathlib import Path

from events.refusal import Refusal


def read_file(file: Path, largest: int) -> bytes:
    """`-` is standard input."""
    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as stream:
            content = stream.read(largest + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise Refusal("unreadable_file", f"Cannot read {file}: {cause}.") from None
    if len(content) > largest:
        raise Refusal("too_large", f"{file} is larger than {largest // 2**20} MB.")
    return content
