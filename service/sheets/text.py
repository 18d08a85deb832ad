"""CSV and TSV as people save them, in any usual encoding and with any usual separator."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING

import charset_normalizer

from events.languages import Words, message
from service.sheets.grid import LINES, Row, fault, grid, quoted, too_many_rows, unreadable

if TYPE_CHECKING:
    from _csv import Reader

# UTF-32 comes first, since its mark begins like that of UTF-16.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# What Excel writes in Western Europe and the Americas: on Windows, on a Mac, and for "MS-DOS".
WESTERN = ("cp1252", "mac_roman", "cp850")
LOWER, UPPER = "àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿœß", "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝŒ"
NOT_WESTERN = re.compile(
    rf"[^\x00-\x7f{LOWER}{UPPER}€£¥°º«»‘’“”–—…×½•\xa0]|[a-z][{UPPER}]|[{LOWER}{UPPER}]{{4}}|[a-z][‘“…•][a-z]"
)
CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1a]")
# In order of preference: commas also occur in numbers and in lists of names.
SEPARATORS = "\t;|,"
SAMPLE = 65_536
# A spreadsheet takes text that begins with one of these for a formula, unless an apostrophe guards it.
GUARDED = ("=", "+", "-", "@", "'", "\t", "\r")


def decode(content: bytes, encoding: str | None, notes: list[Words]) -> str:
    encoding = encoding or _unicode_encoding(content)
    if encoding is None:
        encoding = _legacy_encoding(content)
        notes.append(message("sheet.encoding_guessed", encoding=encoding))
    try:
        return content.decode(encoding).removeprefix("\ufeff")
    except (LookupError, ValueError):
        raise unreadable(message("sheet.wrong_encoding", encoding=quoted(encoding))) from None


def _unicode_encoding(content: bytes) -> str | None:
    for mark, encoding in MARKS.items():
        if content.startswith(mark):
            return encoding
    for zeros, encoding in ((content[1:200:2], "utf-16-le"), (content[:200:2], "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2:
            return encoding
    with suppress(UnicodeDecodeError):
        content.decode()
        return "utf-8"
    return None


def _legacy_encoding(content: bytes) -> str:
    # A sheet's few names are too little for a statistical guess, so that is the last resort.
    words = b" ".join(re.findall(rb"[A-Za-z]?[\x80-\xff]+[A-Za-z]?", content)[:2_000])
    if len(CONTROL.findall(content[:SAMPLE])) <= len(content[:SAMPLE]) // 50:
        for encoding in WESTERN:
            if not NOT_WESTERN.search(words.decode(encoding, "replace")):
                return encoding
        if guess := charset_normalizer.from_bytes(content).best():
            return guess.encoding
    raise unreadable(message("sheet.not_text"))


def read_delimited(text: str) -> list[Row]:
    if max(text.count("\n"), text.count("\r")) > LINES:
        raise too_many_rows()
    declared = re.match(r'"?sep=([^\r\n" ])"?[\r\n]', text, re.IGNORECASE)
    separator = declared[1] if declared else _separator(text[:SAMPLE])
    return grid(_rows(text, separator))


def _reader(text: str, separator: str, strict: bool = False) -> "Reader":
    return csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict
    )


def _separator(sample: str) -> str:
    """The separator that splits the most rows, the most evenly, and leaves the fewest stray quotes."""

    def fit(separator: str) -> tuple[int, int]:
        rows = [row for row in islice(_reader(sample, separator), 200) if len(row) > 1]
        evenly = max(Counter(map(len, rows)).values(), default=0)
        return len(rows) + evenly, -sum(cell.count('"') for row in rows for cell in row)

    best = max(SEPARATORS, key=fit)
    return best if any(fit(best)) else " "


def _rows(text: str, separator: str) -> Iterator[Row]:
    reader = _reader(text, separator)
    line, start = 1, 1
    try:
        for cells in reader:
            if cells:
                yield Row(line, [_unguarded(cell) if cell[:1] == "'" else cell for cell in cells])
            start, line = line, reader.line_num + 1
    except csv.Error:
        raise fault(line, message("sheet.long_or_unclosed")) from None
    # An unclosed quotation would quietly swallow every row after it.
    if line - start > 1:
        try:
            list(_reader("".join(islice(io.StringIO(text, newline=""), start - 1, None)), separator, True))
        except csv.Error:
            raise fault(start, message("sheet.unclosed")) from None


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith(GUARDED, 1) else cell
