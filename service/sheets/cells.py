"""A workbook's cells as the text that saving it as CSV would give, so that both read alike."""

from datetime import date

# Stands for a formula whose value was not saved with it.
UNSAVED = "=?"
# Stands for whichever currency a cell is formatted in.
SOME_CURRENCY = "¤"


def as_text(value: object, *, in_currency: bool = False, with_cents: bool = False) -> str:
    if value is None:
        return ""
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    # Rounding clears a formula's binary noise. Never three decimals, which could be thousands.
    whole, _, decimals = f"{value:.9f}".rstrip("0").partition(".")
    decimals = decimals.ljust(4 if len(decimals) == 3 else 2 * with_cents, "0")
    return f"{SOME_CURRENCY * in_currency}{whole}{'.' * bool(decimals)}{decimals}"
