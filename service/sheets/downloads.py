"""A sheet as the reply to a request."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from typing import Annotated

from msgspec import Meta

from events.languages import ENGLISH, Words, speaking, spoken
from service.http.call import Download
from service.sheets.writing import MEDIA_TYPES, Cell, Format, write_sheet

SHEETS = tuple(media_type.partition(";")[0] for media_type in MEDIA_TYPES.values())

Plain = Annotated[
    bool, Meta(description="A sheet for players to read, in their language, in place of one for programs.")
]


def sheet_language(plain: bool) -> AbstractContextManager[None]:
    """A program finds the same columns and values whatever its `Accept-Language`."""
    return speaking(spoken() if plain else ENGLISH)


def download(
    title: Words,
    header: Sequence[Words],
    rows: Iterable[Sequence[Cell]],
    file_format: Format,
    *,
    plain: bool = False,
) -> Download:
    content = write_sheet(list(map(str, header)), rows, file_format, plain=plain)
    return Download(content, MEDIA_TYPES[file_format], f"{title}.{file_format}")
