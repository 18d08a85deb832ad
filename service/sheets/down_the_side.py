"""A row a player and a column a hand or a date. Turned on its side, it is an ordinary score sheet."""

import re
from collections.abc import Sequence
from dataclasses import replace

import msgspec

from events.languages import Message, Words, message
from events.refusal import Refusal
from service.sheets import dates, numbers
from service.sheets.answers import ask
from service.sheets.frame import TOTAL, Column, Frame
from service.sheets.grid import Row
from service.sheets.headings import plain, role_of, unmarked
from service.sheets.layout import is_name
from service.sheets.scores import is_summary, read_scores, summaries_among
from service.sheets.tables import Sheet

# Beside what `role_of` knows. Not just any word with a number: "Team 1" is a player.
NUMBERED = re.compile(
    r"(r|rd|rnd|g|h|w|wk|week|semaine|session|night|day|jour|soiree|match|event)? ?(no )?"
    r"\d{1,4}(st|nd|rd|th|e|er)?"
)
# The messages that speak of lines. Each has a twin that speaks of columns.
OF_LINES = re.compile(r"sheet\.(on_line|ignored_lines|ask_last_row_\w+|ask_rows_\w+)")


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
    summaries = summaries_among(frame, who) | set(filter(_is_a_total, frame.cells(who)))
    players = [row for row in named if row.cells[who.place] not in summaries]
    totals = [column for column in scored if TOTAL.fullmatch(plain(column.heading))]
    hands = [column for column in scored if column.role != "ignore" and _names_a_hand(column)]
    others = [c for c in scored if c.role is None and c not in hands and not is_summary(c.heading)]
    if who.role and not hands:
        # With totals to check them by, or scores that sum to zero, the hands may be called anything.
        hands, others = others, []
        if not totals and any(_sum(column, players) for column in hands):
            return None
    elif len(hands) < len([column for column in scored if column.role in (None, "seat", "score")]) / 2:
        return None
    if len(hands) < 2 - bool(who.role) or not 1 < len(players) == len({r.cells[who.place] for r in players}):
        return None

    players = _without_a_heading_row(players, hands)
    for column in others:
        if not _sum(column, players) and any(_sum(column, [row]) for row in players):
            detail = message("sheet.ask_balanced_column", column=column)
            raise ask(
                "columns", detail, ["score", "ignore"], None, column=column.heading or str(column.place + 1)
            )
    is_dated = all(dates.readings(column.heading) for column in hands)
    undated = frame.all("score")
    hands += [column for column in undated if column not in hands]
    frame.keeping(players, message("sheet.why_no_player"))
    frame.note_unused([who, *hands, *totals])
    columns = [Column(0, "", "date" if is_dated else "hand", mapped=True)] + [
        Column(place, unmarked(row.cells[who.place]), "score") for place, row in enumerate(players, 1)
    ]

    def label(column: Column) -> str:
        return "" if is_dated and column in undated and not dates.readings(column.heading) else column.heading

    rows = [
        Row(column.place + 1, [label(column), *(row.cells[column.place] for row in players)])
        for column in sorted([*hands, *totals], key=lambda column: column.place)
    ]
    return replace(frame, header_line=who.place + 1, columns=columns, rows=rows, notes=[], top=[], repeats=[])


def read_turned(frame: Frame, upright: Frame) -> Sheet:
    """What the reader takes for lines are the file's columns, and its messages must say so."""
    try:
        sheet = read_scores(frame)
    except Refusal as refusal:
        extra = {("column" if name == "line" else name): value for name, value in refusal.extra.items()}
        raise Refusal(refusal.code, _by_column(refusal.said), **extra) from None
    lines = [[upright.header_line] * len(actions) for actions in sheet.lines]
    return msgspec.structs.replace(sheet, lines=lines, notes=[*upright.notes, *map(_by_column, sheet.notes)])


def _sum(column: Column, rows: Sequence[Row]) -> numbers.Number:
    return numbers.summed(column.figure(row) or 0 for row in rows)


def _without_a_heading_row(rows: list[Row], hands: Sequence[Column]) -> list[Row]:
    """A first row, such as each night's blinds, is no player's if most hands balance only without it."""
    first, *rest = rows
    proof = sum(bool(_sum(hand, [first])) and not _sum(hand, rest) for hand in hands)
    return rest if len(rest) > 1 and proof > max(2, len(hands) / 2) else rows


def _names_a_hand(column: Column) -> bool:
    words = plain(column.heading)
    is_numbered = NUMBERED.fullmatch(words) or (column.role == "hand" and words[-1:].isdecimal())
    return bool(is_numbered or dates.readings(column.heading))


def _is_a_total(label: str) -> bool:
    return bool(TOTAL.fullmatch(plain(label))) or plain(label) in ("check", "checksum")


def _by_column(said: Words) -> Words:
    if isinstance(said, Message) and OF_LINES.fullmatch(said.code):
        return message(f"turned.{said.code}", **said.facts)
    return said
