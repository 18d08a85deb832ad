"""The way in: a file's bytes become records, or a refusal that names the line, or a question."""

from msgspec.structs import replace

from events.languages import Words, message
from events.refusal import Refusal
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
        raise too_large(message("sheet.megabytes", most=BYTES >> 20))
    if content.startswith(OLD_OFFICE):
        raise unreadable(message("sheet.old_workbook"))
    notes: list[Words] = []
    if content.startswith(ZIP):
        rows = _worksheet(read_workbook(content), answers, notes)
    elif is_json(text := decode(content, answers.encoding, notes), filename):
        return read_bg_stats(text, answers, notes) if is_bg_stats(text) else read_records(text, notes)
    else:
        rows = read_delimited(text)
    if not rows:
        raise unreadable(message("sheet.empty"))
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


def _read(rows: list[Row], answers: Answers, notes: list[Words]) -> Sheet:
    frame = find_frame(rows, answers, list(notes))
    if not frame.rows:
        raise fault(frame.header_line, message("sheet.no_rows"))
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


def _worksheet(book: dict[str, list[Row]], answers: Answers, notes: list[Words]) -> list[Row]:
    if answers.worksheet:
        titles = [title for title in book if title.casefold() == answers.worksheet.casefold()]
        if not titles:
            title, others = quoted(answers.worksheet), list(map(quoted, book))
            raise unreadable(
                message(
                    "sheet.other_worksheets" if book else "sheet.no_worksheet", title=title, others=others
                )
            )
    else:
        titles = [title for title, rows in book.items() if _has_header(rows, answers)] or list(book)[:1]
    if len(titles) > 1:
        detail = message("sheet.ask_worksheet", titles=list(map(quoted, titles)))
        raise ask("worksheet", detail, titles, None)
    notes.extend(
        message("sheet.ignored_worksheet", title=quoted(title)) for title in book if title not in titles
    )
    return book[titles[0]] if titles else []


def _has_header(rows: list[Row], answers: Answers) -> bool:
    try:
        return bool(find_frame(rows, answers, []).rows)
    except Refusal as refusal:
        return refusal.code == "unsaved_formula"
