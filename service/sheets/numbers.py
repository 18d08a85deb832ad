"""Numbers as people and spreadsheets write them: `1,450`, `40,5`, `(500)`, `−12`, `$20`, `1.5E+02`."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from events import limits
from events.languages import Message, message
from service.sheets.cells import SOME_CURRENCY, UNSAVED
from service.sheets.grid import fault

Number = int | Decimal

CURRENCY = re.compile(rf"[$€£¥₹{SOME_CURRENCY}]|\b(?:eur|euros?|usd|gbp|chf|cad|aud)\b", re.IGNORECASE)
DECORATION = re.compile(rf"{CURRENCY.pattern}|(?<![a-z])(?:pts?|points?|chips?)\b|\u200b", re.IGNORECASE)
SIGNS = str.maketrans("−–—‒‐’", "-----'")
WITH_CENTS = re.compile(r"[0-9][.,][0-9]{2}(?![0-9.,eE])")
WHOLE = re.compile(r"-?[0-9]{1,18}")
SIGNED = re.compile(r"\((?P<bracketed>.+)\)|(?P<before>[-+]?) *(?P<digits>[^-+].*?) *(?P<after>-?)")
UNSIGNED = {
    mark: re.compile(
        rf"(?P<whole>[0-9]*|[1-9][0-9]{{0,2}}(?:[{other} '][0-9]{{3}})+)"
        rf"(?:[{mark}](?P<decimals>[0-9]*))?(?P<exponent>[eE][-+]?[0-9]{{1,2}})?"
    )
    for mark, other in (".,", ",.")
}
NOTHING = re.compile(r"[-−–—_./:\\xX*$€£ ]*|n/?a|abs(ente?)?|out|sat out|dnp|mort", re.IGNORECASE)


def readings(cell: str) -> dict[str, Number]:
    """The cell's value under each decimal mark that it could have been written with."""
    if WHOLE.fullmatch(cell):
        return dict.fromkeys(UNSIGNED, int(cell))
    if len(cell) > 40:
        return {}
    text = unicodedata.normalize("NFKC", cell.replace("½", ".5")).translate(SIGNS)
    signed = SIGNED.fullmatch(DECORATION.sub("", text).strip())
    if not signed:
        return {}
    sign = "-" if signed["bracketed"] or "-" in (signed["before"], signed["after"]) else ""
    values: dict[str, Number] = {}
    for mark, pattern in UNSIGNED.items():
        parts = pattern.fullmatch((signed["bracketed"] or signed["digits"]).strip())
        if parts and (parts["whole"] or parts["decimals"]):
            whole = re.sub(r"\D", "", parts["whole"])
            if parts["exponent"] and whole != parts["whole"]:
                continue
            value = Decimal(f"{sign}0{whole}.{parts['decimals'] or 0}{parts['exponent'] or ''}")
            if value.adjusted() < 18:
                # Rounding clears the binary noise that a formula leaves, as in 0.30000000000000004.
                value = round(value, 9)
                values[mark] = int(value) if value == int(value) else value.normalize()
    return values


def likely_value(cell: str) -> Number | None:
    """For a cell that is only compared, not stored: `1,450` is taken for the larger of its values."""
    return max(readings(cell).values(), key=size, default=None) if cell else None


def is_blank(cell: str) -> bool:
    """Empty, or one of the ways of writing that somebody sat out."""
    return cell == UNSAVED or bool(NOTHING.fullmatch(cell))


def size(amount: Number) -> Number:
    """`abs`, whose type is lost on a union."""
    return -amount if amount < 0 else amount


def summed(amounts: Iterable[Number]) -> Number:
    """Thirds never quite sum to one, so what is too small for any table to hold is dropped."""
    total = sum(amounts)
    if isinstance(total, int):
        return total
    total = round(total, 4)
    return int(total) if total == int(total) else total.normalize()


def agree(written: Number, worked_out: Number) -> bool:
    return not summed([written, -worked_out])


def within_limit(scaled: int, scale: int, line: int) -> int:
    if abs(scaled) > limits.AMOUNT:
        amount, limit = Decimal(scaled) / scale, limits.AMOUNT // scale
        raise fault(line, message("sheet.beyond_limit", amount=amount, limit=limit))
    return scaled


def over_or_short(amount: Number) -> Message:
    return message("sheet.over" if amount > 0 else "sheet.short", amount=size(amount))


def in_json(amount: Number) -> int | str:
    return int(amount) if amount == int(amount) else f"{amount:f}"
