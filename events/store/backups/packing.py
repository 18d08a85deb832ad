"""A backup may be gzipped, and those that Casekeeper makes unasked, or sends, are."""

import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from typing import Any, BinaryIO, cast

SUFFIX = ".jsonl.gz"
MEDIA_TYPE = "application/gzip"
UNPACKING_ERRORS = (gzip.BadGzipFile, EOFError, zlib.error)

_MAGIC = b"\x1f"
_WITH_GZIPS_HEADER = 16 + zlib.MAX_WBITS


def packed(lines: Iterable[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(wbits=_WITH_GZIPS_HEADER)
    yield from map(packer.compress, lines)
    yield packer.flush()


def unpacked(file: BinaryIO) -> BinaryIO:
    """By its content, since a browser may unpack a download and keep its name, or the reverse."""
    stream: Any = file if hasattr(file, "peek") else io.BufferedReader(cast(io.RawIOBase, file))
    return cast(BinaryIO, gzip.GzipFile(fileobj=stream) if stream.peek(1).startswith(_MAGIC) else stream)
