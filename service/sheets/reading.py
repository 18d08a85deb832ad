"""The way in: a file's bytes become records, or a refusal that names the line, or a question."""

from msgspec.structs import replace

from events.refusal import Refusal
from events.wording import listed
from service.sheets.answers import Answers, ask, asked
from service.sheets.bg_stats import is_bg_stats, read_bg_stats
from service.sheets.chips import read_chips
from service.sheets.down_the_side import read_turned, turned
from service.sheets.grid import BYTES, Row, fault, quoted, too_large, unreadable
from service.sheets.layout import find_frame, layout_of, with_totals_as_scores
from service.sheets.records import is_json, read_records
from service.sheets.scores import read_nets, read_scores
from service.sheets.tables import Sheet
from service.sheets.tarot_scores import a_row_a_hand, read_scored_tarot
from service.sheets.text import decode, read_delimited
from service.sheets.workbook import read_workbook

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
READERS = {"tarot": read_scored_tarot, "chips": read_chips, "nets": read_nets, "scores": read_scores}
# Questions that arise when the figures do not add up, or are not whole.
ARITHMETIC = ("gap", "zero_sum", "scale", "decimals", "check_totals")


def read_sheet(content: bytes, filename: str, answers: Answers) -> Sheet:
    """The content decides the format; the name only helps to say what is wrong with broken JSON."""
    if len(content) > BYTES:
        raise too_large(f"{BYTES >> 20} MB")
    if content.startswith(OLD_OFFICE):
        raise unreadable("The file is an old xls workbook, or has a password. Save it as xlsx, ods or CSV.")
    notes: list[str] = []
    if content.startswith(ZIP):
        rows = _worksheet(read_workbook(content), answers, notes)
    elif is_json(text := decode(content, answers.encoding, notes), filename):
        return read_bg_stats(text, answers, notes) if is_bg_stats(text) else read_records(text, notes)
    else:
        rows = read_delimited(text)
    if not rows:
        raise unreadable("The sheet is empty.")
    try:
        return _read(rows, answers, notes)
    except Refusal as refusal:
        question = asked(refusal)
        if question.get("option") != "decimal_mark":
            raise
        # `1,450` needs no question where the sheet makes no sense with three decimals.
        (unlikely,) = set(question["choices"]) - {question["likely"]}
        if _adds_up(rows, replace(answers, decimal_mark=unlikely)):
            raise
        return _read(rows, replace(answers, decimal_mark=question["likely"]), notes)


def _read(rows: list[Row], answers: Answers, notes: list[str]) -> Sheet:
    frame = find_frame(rows, answers, list(notes))
    if not frame.rows:
        raise fault(frame.header_line, "the headings have no rows below them.")
    layout = layout_of(frame.columns)
    if layout == "tarot":
        frame = a_row_a_hand(frame)
    elif layout == "scores":
        if on_its_side := turned(frame):
            return read_turned(on_its_side, frame)
        frame = with_totals_as_scores(frame)
        layout = layout_of(frame.columns)
    return READERS["scores" if answers.shape == "scores" else layout](frame)


def _adds_up(rows: list[Row], answers: Answers) -> bool:
    try:
        _read(rows, answers, [])
    except Refusal as refusal:
        return asked(refusal).get("option") not in (None, *ARITHMETIC)
    return True


def _worksheet(book: dict[str, list[Row]], answers: Answers, notes: list[str]) -> list[Row]:
    if answers.worksheet:
        titles = [title for title in book if title.casefold() == answers.worksheet.casefold()]
        if not titles:
            others = f", only {listed(map(quoted, book))}" if book else ""
            raise unreadable(f"The workbook has no worksheet {quoted(answers.worksheet)} with rows{others}.")
    else:
        titles = [title for title, rows in book.items() if _has_header(rows, answers)] or list(book)[:1]
    if len(titles) > 1:
        detail = f"The workbook has the worksheets {listed(map(quoted, titles))}. Which is to be read?"
        raise ask("worksheet", detail, titles, None)
    notes.extend(f"Ignored the worksheet {quoted(title)}." for title in book if title not in titles)
    return book[titles[0]] if titles else []


def _has_header(rows: list[Row], answers: Answers) -> bool:
    try:
        return bool(find_frame(rows, answers, []).rows)
    except Refusal as refusal:
        return refusal.code == "unsaved_formula"
