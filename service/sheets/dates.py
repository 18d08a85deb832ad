"""Dates as people write them. Which of day and month comes first is settled for a whole column."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from functools import cache

from babel.dates import get_day_names, get_month_names

from events.languages import message
from service.sheets.answers import Answers, ask
from service.sheets.grid import fault, on_line, quoted
from service.sheets.headings import plain

TIME = re.compile(r"(?:T|,? +(?:at |à )?)\d{1,2}[:h]\d\d.*")
SERIAL = re.compile(r"([2-7][0-9]{4})(?:[.,][0-9]+)?")
# Spreadsheets count days from here.
EPOCH = date(1899, 12, 30)
LANGUAGES = ("en", "fr")
LEAP_YEAR = 2000


@cache
def _months() -> dict[str, int]:
    names = [get_month_names(width, locale=code) for code in LANGUAGES for width in ("wide", "abbreviated")]
    return {plain(name): month for table in names for month, name in table.items()}


@cache
def _fillers() -> set[str]:
    names = [get_day_names(width, locale=code) for code in LANGUAGES for width in ("wide", "abbreviated")]
    return {plain(name) for table in names for name in table.values()} | {"le", "the", "of"}


def readings(cell: str, year: int | None = LEAP_YEAR) -> dict[str, date]:
    """The cell's date with the day first (`dmy`) and with the month first (`mdy`), where either exists."""
    if len(cell) > 60:
        return {}
    if serial := SERIAL.fullmatch(cell):
        return dict.fromkeys(("dmy", "mdy"), EPOCH + timedelta(int(serial[1])))
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1 \2 \3", plain(TIME.sub("", cell)))
    words = [re.sub(r"(?<=\d)(st|nd|rd|th|er)$", "", word) for word in text.split()]
    # "Mar." is a Tuesday in French, and a month only when no other is named.
    months = [_months()[word] for word in words if word in _months()]
    digits = [word for word in words if word not in _months() and word not in _fillers()]
    if not all(word.isdecimal() and len(word) <= 4 for word in digits):
        return {}
    numbers = [int(word) for word in digits]
    if months and len(numbers) < 3:
        numbers.insert(1, months[-1])
    if len(numbers) == 2 and year:
        numbers.append(year)
    if len(numbers) != 3 or not digits:
        return {}
    first, second, third = numbers
    if len(digits[0]) == 4:
        orders = dict.fromkeys(("dmy", "mdy"), (first, second, third))
    else:
        third += 0 if third > 99 else 2000 if third < 70 else 1900
        orders = {
            "dmy": (third, second, first),
            "mdy": (third, second, first) if months else (third, first, second),
        }
    days = {}
    for order, parts in orders.items():
        with suppress(ValueError):
            if 1900 <= parts[0] <= 2200:
                days[order] = date(*parts)
    return days


def is_date(cell: str) -> bool:
    """Whether the cell is a date with its year, and could not be a number."""
    return not re.fullmatch(r"[-+]?\d*[.,]?\d*", cell) and bool(readings(cell, None))


def read_dates(lines: Mapping[str, int], answers: Answers) -> dict[str, date]:
    """The date of each cell, given the line on which each first stands."""
    found = {cell: readings(cell, answers.year) for cell in lines}
    orders: list[str] = [answers.date_order] if answers.date_order else ["dmy", "mdy"]
    for cell, days in found.items():
        line = lines[cell]
        if not days and not answers.year and readings(cell):
            raise ask(
                "year", on_line(line, message("sheet.ask_year", cell=quoted(cell))), [], None, line=line
            )
        if not days:
            raise fault(line, message("sheet.not_a_date", cell=quoted(cell)))
        if not any(order in days for order in orders):
            raise fault(line, message(f"sheet.not_in_order_{orders[0]}", cell=quoted(cell)))
        orders = [order for order in orders if order in days]
    for cell, days in found.items():
        if len({days[order] for order in orders}) > 1:
            likely = _likelier({order: {days[order] for days in found.values()} for order in orders})
            detail = message("sheet.ask_date_order", cell=quoted(cell), one=days["dmy"], other=days["mdy"])
            raise ask("date_order", on_line(lines[cell], detail), orders, likely, line=lines[cell])
    return {cell: days[orders[0]] for cell, days in found.items()}


def _likelier(readings: Mapping[str, set[date]]) -> str | None:
    """Sittings follow one another closely. But day after day is as well the same day of each month."""
    spans = {order: (max(days) - min(days)).days for order, days in readings.items()}
    closer, wider = sorted(spans, key=spans.__getitem__)
    return closer if len(readings[closer]) <= spans[closer] < spans[wider] / 3 else None
