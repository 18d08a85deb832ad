"""A sheet as the reply to a request."""

from collections.abc import Iterable, Sequence

from service.http.call import Download
from service.sheets.writing import MEDIA_TYPES, Cell, Format, write_sheet

SHEETS = tuple(media_type.partition(";")[0] for media_type in MEDIA_TYPES.values())


def download(
    title: str, header: Sequence[str], rows: Iterable[Sequence[Cell]], file_format: Format
) -> Download:
    return Download(
        write_sheet(header, rows, file_format), MEDIA_TYPES[file_format], f"{title}.{file_format}"
    )
