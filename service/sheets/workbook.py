"""Workbooks: what xlsx and ods have in common, which is a zip archive that must be held within bounds."""

import io
import re
import zipfile

from events.languages import message
from events.refusal import Refusal
from service.sheets import ods
from service.sheets.grid import BYTES, CELLS, Row, grid, too_large, unreadable

# The parsers hold a row at a time, and the densest honest workbook has a tag in every five bytes.
ROW_END = re.compile(rb"</(?:\w+:)?(?:row|table-row|si)>")
TAGS_AT_ONCE = 300_000
TAGS = BYTES // 5


def read_workbook(content: bytes) -> dict[str, list[Row]]:
    """The worksheets that hold anything, by name; the hidden ones are left out."""
    # Not before now: openpyxl is slow to load, and most processes never read a workbook.
    from service.sheets import xlsx

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            _require_modest(archive)
            is_ods = ods.CONTENT in archive.namelist()
            worksheets = ods.worksheets(archive) if is_ods else xlsx.worksheets(content)
            return {title: rows for title, written in worksheets if (rows := grid(written))}
    except Refusal:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file, and lets any through.
        raise unreadable(message("sheet.damaged")) from None


def _require_modest(archive: zipfile.ZipFile) -> None:
    # zipfile unpacks no more than a member declares, so this sum cannot understate.
    if sum(member.file_size for member in archive.infolist()) > BYTES:
        raise too_large(message("sheet.megabytes_unpacked", most=BYTES >> 20))
    for xml in map(archive.read, archive.infolist()):
        if xml.count(b"<") > TAGS or any(row.count(b"<") > TAGS_AT_ONCE for row in ROW_END.split(xml)):
            raise too_large(message("sheet.stored_cells", most=CELLS))
