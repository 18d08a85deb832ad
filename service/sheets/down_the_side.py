"""A row a player and a column a hand or a date. Turned on its side, it is an ordinary score sheet."""

import re
from dataclasses import replace

import msgspec

from events.refusal import Refusal
from service.sheets import dates, numbers
from service.sheets.frame import TOTAL, Column, Frame
from service.sheets.grid import Row
from service.sheets.headings import PLAYER_MARK, plain, role_of
from service.sheets.layout import is_name
from service.sheets.scores import is_summary, read_scores, summaries_among
from service.sheets.tables import Sheet

# Beside what `role_of` knows. Not just any word with a number: "Team 1" is a player.
NUMBERED = re.compile(
    r"(r|rd|rnd|g|h|w|wk|week|semaine|session|night|day|jour|soiree|match|event)? ?(no )?"
    r"\d{1,4}(st|nd|rd|th|e|er)?"
)
LINE = re.compile(r'"[^"]*"|\b([Ll]ine)(s?)(?= \d)')


def turned(frame: Frame) -> Frame | None:
    """None unless one column names each player once, and the headings beside it are dates or hands."""
    scored = [column for column in frame.columns if any(map(numbers.readings, frame.cells(column)))]
    who = frame.first("player") or next(
        (c for c in frame.columns if c not in scored and frame.cells(c)), None
    )
    if not who or who.role not in ("player", "players", None) or frame.answers.players or frame.all("buy_in"):
        return None
    if frame.names_the_headings(who):
        return None
    named = [
        row for row in frame.rows if is_name(row.cells[who.place]) and any(row.cells[c.place] for c in scored)
    ]
    if any(role_of(row.cells[who.place]) == "hand" for row in named[:1]):
        return None
    summaries = summaries_among(frame.cells(who)) | set(filter(_is_a_total, frame.cells(who)))
    players = [row for row in named if row.cells[who.place] not in summaries]
    totals = [column for column in scored if TOTAL.fullmatch(plain(column.heading))]
    hands = [column for column in scored if column.role != "ignore" and _names_a_hand(column)]
    if who.role and not hands:
        # With totals to check them by, or scores that sum to zero, the hands may be called anything.
        hands = [column for column in scored if column.role is None and not is_summary(column.heading)]
        amounts = (
            [numbers.likely_value(row.cells[column.place]) or 0 for row in players] for column in hands
        )
        if not totals and any(map(numbers.summed, amounts)):
            return None
    elif len(hands) < len([column for column in scored if column.role in (None, "seat", "score")]) / 2:
        return None
    if len(hands) < 2 - bool(who.role) or not 1 < len(players) == len({r.cells[who.place] for r in players}):
        return None

    frame.keeping(players, "no player")
    frame.note_unused([who, *hands, *totals])
    is_dated = all(dates.readings(column.heading) for column in hands)
    columns = [Column(0, "", "date" if is_dated else "hand", mapped=True)] + [
        Column(place, row.cells[who.place].removesuffix(PLAYER_MARK), "score")
        for place, row in enumerate(players, 1)
    ]
    rows = [
        Row(column.place + 1, [column.heading, *(row.cells[column.place] for row in players)])
        for column in sorted([*hands, *totals], key=lambda column: column.place)
    ]
    return replace(frame, header_line=who.place + 1, columns=columns, rows=rows, notes=[], top=[], repeats=[])


def read_turned(frame: Frame, upright: Frame) -> Sheet:
    """What the reader takes for lines are the file's columns, and its messages must say so."""
    try:
        sheet = read_scores(frame)
    except Refusal as refusal:
        extra = {("column" if name == "line" else name): value for name, value in refusal.extra.items()}
        raise Refusal(refusal.code, _by_column(refusal.detail), **extra) from None
    lines = [[upright.header_line] * len(actions) for actions in sheet.lines]
    return msgspec.structs.replace(sheet, lines=lines, notes=[*upright.notes, *map(_by_column, sheet.notes)])


def _names_a_hand(column: Column) -> bool:
    words = plain(column.heading)
    is_numbered = NUMBERED.fullmatch(words) or (column.role == "hand" and words[-1:].isdecimal())
    return bool(is_numbered or dates.readings(column.heading))


def _is_a_total(label: str) -> bool:
    return bool(TOTAL.fullmatch(plain(label))) or plain(label) in ("check", "checksum")


def _by_column(text: str) -> str:
    text = LINE.sub(
        lambda said: f"{'Column' if said[1] == 'Line' else 'column'}{said[2]}" if said[1] else said[0], text
    )
    return text.replace("On column", "In column").replace("each row", "each column")
