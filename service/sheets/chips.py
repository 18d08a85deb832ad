"""A row a player, with buy-in and cash-out: a home poker ledger, or Poker Now's export of one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

from events import limits
from events.fields import read_time
from events.games.tally import Tally
from service.sheets import numbers
from service.sheets.answers import ask
from service.sheets.frame import Frame
from service.sheets.grid import Row, fault, quoted
from service.sheets.headings import Role
from service.sheets.names import Roster
from service.sheets.numbers import Number, in_json, over_or_short
from service.sheets.tables import Entry, Json, Sheet, Table, check_seats, rate_of, sheet_of, tally_rules

AMOUNTS: tuple[Role, ...] = ("buy_in", "rebuy", "rebuy_count", "cash_out", "stack", "escrow", "net")
# Once everybody has left, a pause this long ends an online game, which midnight does not.
PAUSE = timedelta(hours=6)


class Stint(NamedTuple):
    """One player's time in a seat."""

    line: int
    player: str
    bought: Number
    counted: Number


def read_chips(frame: Frame) -> Sheet:
    columns, totals = frame.all(*AMOUNTS), frame.totals_lines()
    player = frame.the("player")
    frame.note_unused([*columns, player, *frame.all("player_id", "start", "end")])
    filled = [row for row in frame.rows if not all(numbers.is_blank(row.cells[c.place]) for c in columns)]
    rows = _without_totals(frame, [row for row in filled if row.line not in totals])
    days = frame.days(rows)
    frame = frame.keeping(rows, "no player's chips")
    if not rows:
        raise fault(frame.header_line, "the headings have no rows below them.")
    value_of, starts, ends = frame.only_numbers(columns), _times(frame, "start"), _times(frame, "end")
    names = _names(frame, starts)
    stints = []
    for line, cells in rows:
        amounts: dict[Role | None, list[Number]] = {}
        for column in columns:
            if cells[column.place] in value_of:
                amounts.setdefault(column.role, []).append(value_of[cells[column.place]])
        stints.append(Stint(line, names[line], *_in_and_out(amounts, line)))

    sittings: dict[date | None, list[Stint]] = {}
    if (starts or ends) and not frame.first("date"):
        sittings.update(_by_time(stints, ends | starts, ends))
    else:
        for stint in sorted(stints, key=lambda stint: days[stint.line] or date.min):
            sittings.setdefault(days[stint.line], []).append(stint)

    needed = numbers.scale_for(list(value_of.values()))
    scale = frame.answers.scale or (max(needed, 100) if needed > 1 else 1)
    is_money = needed > 1 or any(map(numbers.CURRENCY.search, [*value_of, *(c.heading for c in columns)]))
    tables = [_table(frame, day, sitting, scale) for day, sitting in sittings.items()]
    rules = tally_rules(frame.answers, unit="chips") | frame.answers.rules
    return sheet_of("chips", tables, Tally.name, rules, rate_of(frame.answers, scale, is_money), frame.notes)


def _without_totals(frame: Frame, rows: list[Row]) -> list[Row]:
    """A row with no name is a totals row if it sums the buy-ins since the last such row, or all of them."""
    player, buy_in = frame.the("player"), frame.the("buy_in")
    value_of = frame.numbers([buy_in])
    overall: Number = 0
    recent: Number = 0
    for line, cells in rows:
        bought = value_of.get(cells[buy_in.place], 0)
        if cells[player.place]:
            overall, recent = overall + bought, recent + bought
        elif bought in (0, overall, recent):
            recent = 0
        else:
            raise fault(line, f"nobody is named for the buy-in of {bought:,}.")
    return [row for row in rows if row.cells[player.place]]


def _times(frame: Frame, role: Role) -> dict[int, datetime]:
    times = {}
    for column in frame.all(role)[:1]:
        for line, cells in frame.rows:
            if not numbers.is_blank(cell := cells[column.place]):
                try:
                    times[line] = read_time(cell)
                except ValueError as error:
                    raise fault(line, f"{quoted(cell)} under {column} {error}.") from None
    return times


def _names(frame: Frame, starts: dict[int, datetime]) -> dict[int, str]:
    """The player on each line. Rows that share an id are one player, under the latest nickname."""
    nickname, account = frame.the("player"), frame.first("player_id")
    roster = Roster(frame.cells(nickname))
    if not account:
        return {line: roster.name(cells[nickname.place], line) for line, cells in frame.rows}

    def started(row: Row) -> float:
        return starts[row.line].timestamp() if row.line in starts else 0

    names, latest, renamed = {}, dict[str, str](), dict[str, str]()
    for line, cells in sorted(frame.rows, key=started, reverse=True):
        name, identity = roster.name(cells[nickname.place], line), cells[account.place]
        names[line] = latest.setdefault(identity, name) if identity else name
        if names[line] != name:
            renamed[name] = names[line]
    frame.notes.extend(
        f"{old} has the same id as {new}, and is counted as {new}." for old, new in renamed.items()
    )
    shared = [name for name, ids in Counter(latest.values()).items() if ids > 1]
    frame.notes.extend(f"{name} has several ids, which are counted as one player." for name in shared)
    return names


def _in_and_out(amounts: dict[Role | None, list[Number]], line: int) -> tuple[Number, Number]:
    """What was bought and what was counted. A `net` column checks them, and settles what is unclear."""
    # Some write a buy-in as a negative amount.
    buy_ins = [numbers.size(amount) for amount in amounts.get("buy_in", [0])]
    rebuys, count, out, stack, escrow = (sum(amounts.get(role, [])) for role in AMOUNTS[1:6])
    first = buy_ins[0]
    bought = sum(buy_ins) + count * first + numbers.size(rebuys)
    if out < 0 or stack < 0:
        raise fault(line, f"a count of {min(out, stack):,} is less than nothing.")
    if "net" not in amounts:
        if 0 < rebuys * 4 < first and rebuys < 10:
            detail = (
                f"On line {line}, are the rebuys of {rebuys} an amount (rebuy), or how many (rebuy_count)?"
            )
            raise ask("columns", detail, ["rebuy", "rebuy_count"], "rebuy_count", line=line)
        return bought, out + stack + escrow
    net = amounts["net"][0]
    if not amounts.keys() & {"cash_out", "stack"} and bought + net >= 0:
        return bought, bought + net
    # Rebuys may be a count, or a total may stand beside its parts; a stack may repeat the cash-out.
    for paid in (bought, first + rebuys * first, buy_ins[-1]):
        for counted in (out + stack + escrow, out + stack, out):
            if counted - paid == net:
                return paid, counted
    error = net - (out + stack - bought)
    detail = f"the net of {net:,} is {over_or_short(error)}: {bought:,} went in and {out + stack:,} came out."
    raise fault(line, detail, "wrong_total", amount=in_json(error))


def _by_time(
    stints: Sequence[Stint], starts: dict[int, datetime], ends: dict[int, datetime]
) -> Iterator[tuple[datetime, list[Stint]]]:
    began = last_seen = earliest = min(starts.values())
    sitting: list[Stint] = []
    gap: Number = 0
    for stint in sorted(stints, key=lambda stint: starts.get(stint.line, earliest)):
        start = starts.get(stint.line, earliest)
        if gap == 0 and start - last_seen >= PAUSE and len({other.player for other in sitting}) > 1:
            yield began, sitting
            began, sitting = start, []
        sitting.append(stint)
        gap += stint.counted - stint.bought
        last_seen = max(last_seen, ends.get(stint.line, start))
    yield began, sitting


def _table(frame: Frame, played_at: date | None, stints: list[Stint], scale: int) -> Table:
    players: dict[str, Stint] = {}
    for stint in stints:
        before = players.get(stint.player, stint._replace(bought=0, counted=0))
        players[stint.player] = stint._replace(
            bought=before.bought + stint.bought, counted=before.counted + stint.counted
        )
    last = max(stint.line for stint in stints)
    check_seats(list(players), last)
    if len(players) < 2:
        raise fault(last, f"{stints[0].player} is the only player on that date.")

    def entry(stint: Stint, kind: str, amount: Number, **more: object) -> Entry:
        chips = numbers.whole(amount, scale, stint.line)
        return Entry(
            stint.line, played_at, (), {"type": kind, "player": stint.player, "amount": chips, **more}
        )

    # A sitting cannot be split, so one too long for a table has a single buy-in for each player.
    fits = len(stints) + len(players) < limits.ACTIONS_AT_A_TABLE
    entries = [entry(s, "buy_in", s.bought) for s in (stints if fits else players.values()) if s.bought]
    entries += [entry(stint, "cash_out", stint.counted, final=True) for stint in players.values()]
    close: Json = {"type": "close"}
    if gap := sum(stint.counted - stint.bought for stint in stints):
        if not frame.answers.gap:
            first = min(stint.line for stint in stints)
            detail = f"On lines {first} to {last}, the cash-outs are {over_or_short(gap)}. Who bears that?"
            raise ask("gap", detail, ["shared", "house"], "shared", line=last, amount=in_json(gap))
        close["gap"] = frame.answers.gap
    return Table(played_at, list(players), [*entries, Entry(last, played_at, (), close)])
