"""The amounts on a ledger's rows: what each player bought, and what they counted back."""

from typing import NamedTuple

from events.languages import message
from service.sheets import numbers
from service.sheets.answers import ask
from service.sheets.frame import Column, Frame
from service.sheets.grid import fault, on_line
from service.sheets.headings import Role, plain
from service.sheets.numbers import Number, in_json, over_or_short

AMOUNTS: tuple[Role, ...] = ("buy_in", "rebuy", "rebuy_count", "cash_out", "stack", "escrow", "net")


class Stint(NamedTuple):
    """One player's time in a seat."""

    line: int
    player: str
    bought: Number
    counted: Number


def amount_columns(frame: Frame) -> list[Column]:
    """A total of the buy-ins stands for the columns of its parts."""
    parts = frame.all("buy_in", "rebuy", "rebuy_count")
    total = [column for column in frame.all("buy_in") if "total" in plain(column.heading)][:1]
    return [column for column in frame.all(*AMOUNTS) if column not in parts or column in (total or parts)]


def _in_and_out(
    amounts: dict[Role | None, list[Number]], line: int, heading: str | None
) -> tuple[Number, Number]:
    """What was bought and what was counted. A `net` column checks them, and settles what is unclear.

    `heading` is that of the rebuys.
    """
    # Some write a buy-in as a negative amount.
    buy_ins = [numbers.size(amount) for amount in amounts.get("buy_in", [0])]
    rebuys, count, out, stack, escrow = (sum(amounts.get(role, [])) for role in AMOUNTS[1:6])
    first = buy_ins[0]
    bought = sum(buy_ins) + count * first + numbers.size(rebuys)
    if out < 0 or stack < 0:
        raise fault(line, message("sheet.negative_count", amount=min(out, stack)))
    if "net" not in amounts:
        if 0 < rebuys * 4 < first and rebuys < 10:
            detail = on_line(line, message("sheet.ask_rebuys", rebuys=rebuys))
            raise ask("columns", detail, ["rebuy", "rebuy_count"], "rebuy_count", column=heading, line=line)
        return bought, (out or stack) + escrow
    net = amounts["net"][0]
    if not amounts.keys() & {"cash_out", "stack"} and bought + net >= 0:
        return bought, bought + net
    # Rebuys may be a count, and a stack may repeat the cash-out.
    for paid in (bought, first + rebuys * first):
        for counted in (out + stack + escrow, out + stack, out):
            if numbers.agree(net, counted - paid):
                return paid, counted
    error = numbers.summed([net, bought, -out, -stack])
    detail = message("sheet.wrong_net", net=net, gap=over_or_short(error), bought=bought, out=out + stack)
    raise fault(line, detail, "wrong_total", amount=in_json(error))


def stints_of(frame: Frame, names: dict[int, str], value_of: dict[str, Number]) -> list[Stint]:
    columns, rebuys, stints = amount_columns(frame), frame.first("rebuy"), []
    for line, cells in frame.rows:
        amounts: dict[Role | None, list[Number]] = {}
        for column in columns:
            if cells[column.place] in value_of:
                amounts.setdefault(column.role, []).append(value_of[cells[column.place]])
        stints.append(
            Stint(line, names[line], *_in_and_out(amounts, line, rebuys.heading if rebuys else None))
        )
    return stints
