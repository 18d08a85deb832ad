"""A row a player, with buy-in and cash-out: a home poker ledger, or Poker Now's export of one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from decimal import Decimal

from events import limits
from events.fields import read_time
from events.games.tally import Tally
from events.languages import message
from service.sheets import numbers
from service.sheets.answers import ask
from service.sheets.claims import claims_of, require_agreement
from service.sheets.frame import Frame
from service.sheets.grid import Row, fault, quoted
from service.sheets.hands import Scores, sums
from service.sheets.headings import Role
from service.sheets.ledger_totals import without_totals
from service.sheets.names import Roster
from service.sheets.numbers import Number, in_json, over_or_short
from service.sheets.scaling import Rounding, scale_of
from service.sheets.stints import Stint, amount_columns, stints_of
from service.sheets.tables import Entry, Json, Sheet, Table, check_seats, rate_of, sheet_of, tally_rules

# Once everybody has left, a pause this long ends an online game, which midnight does not.
PAUSE = timedelta(hours=6)


def read_chips(frame: Frame) -> Sheet:
    columns, totals = amount_columns(frame), frame.totals_lines()
    player = frame.the("player")
    frame.note_unused([*columns, player, *frame.all("player_id", "start", "end")])
    filled = [row for row in frame.rows if not all(numbers.is_blank(row.cells[c.place]) for c in columns)]
    rows = without_totals(frame, filled, totals)
    whole_sheet = frame
    days = frame.days(rows)
    frame = frame.keeping(rows, message("sheet.why_no_chips"))
    if not rows:
        raise fault(frame.header_line, message("sheet.no_rows"))
    value_of, starts, ends = frame.only_numbers(columns), _times(frame, "start"), _times(frame, "end")
    stints = stints_of(frame, _names(frame, starts), value_of)

    nets = [Scores(s.line, days[s.line], {s.player: s.counted - s.bought}) for s in stints]
    require_agreement(claims_of(whole_sheet, [player, *columns], sums(nets)), nets)

    sittings: dict[date | None, list[Stint]] = {}
    if (starts or ends) and not frame.first("date"):
        sittings.update(_by_time(stints, ends | starts, ends))
    else:
        for stint in sorted(stints, key=lambda stint: days[stint.line] or date.min):
            sittings.setdefault(days[stint.line], []).append(stint)

    scale = scale_of(value_of.values(), frame.answers, is_money=True)
    is_money = any(value % 1 or numbers.WITH_CENTS.search(cell) for cell, value in value_of.items()) or any(
        map(numbers.CURRENCY.search, [*value_of, *(column.heading for column in columns)])
    )
    tables = [_table(frame, day, sitting, scale) for day, sitting in sittings.items()]
    rules = tally_rules(frame.answers, unit="chips") | frame.answers.rules
    return sheet_of("chips", tables, Tally.name, rules, rate_of(frame.answers, scale, is_money), frame.notes)


def _times(frame: Frame, role: Role) -> dict[int, datetime]:
    times = {}
    for column in frame.all(role)[:1]:
        for line, cells in frame.rows:
            if not numbers.is_blank(cell := cells[column.place]):
                try:
                    times[line] = read_time(cell)
                except ValueError:
                    raise fault(line, message("sheet.not_a_time", cell=quoted(cell), column=column)) from None
    return times


def _names(frame: Frame, starts: dict[int, datetime]) -> dict[int, str]:
    """The player on each line. Rows that share an id are one player, under the latest nickname."""
    nickname, account = frame.the("player"), frame.first("player_id")
    roster = Roster(frame.aliases, frame.cells(nickname))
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
    frame.notes.extend(message("sheet.same_account", old=old, new=new) for old, new in renamed.items())
    shared = [name for name, ids in Counter(latest.values()).items() if ids > 1]
    frame.notes.extend(message("sheet.several_accounts", name=name) for name in shared)
    return names


def _by_time(
    stints: Sequence[Stint], starts: dict[int, datetime], ends: dict[int, datetime]
) -> Iterator[tuple[datetime, list[Stint]]]:
    began = last_seen = earliest = min(starts.values())
    sitting: list[Stint] = []
    gap: Number = 0
    for stint in sorted(stints, key=lambda stint: starts.get(stint.line, earliest)):
        start = starts.get(stint.line, earliest)
        if (
            not numbers.summed([gap])
            and start - last_seen >= PAUSE
            and len({other.player for other in sitting}) > 1
        ):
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
        raise fault(last, message("sheet.only_player", player=stints[0].player))

    def entry(stint: Stint, kind: str, chips: int, **more: object) -> Entry:
        amount = numbers.within_limit(chips, scale, stint.line)
        return Entry(
            stint.line, played_at, (), {"type": kind, "player": stint.player, "amount": amount, **more}
        )

    # A sitting cannot be split, so one too long for a table has a single buy-in for each player.
    fits = len(stints) + len(players) < limits.ACTIONS_AT_A_TABLE
    buy_ins = [(stint, round(stint.bought * scale)) for stint in (stints if fits else players.values())]
    entries = [entry(stint, "buy_in", chips) for stint, chips in buy_ins if chips]
    # It is the nets that are rounded, so that a ledger which balanced still does.
    nets = {name: stint.counted - stint.bought for name, stint in players.items()}
    counts = Counter(Rounding(scale).whole(nets, last))
    for stint, chips in buy_ins:
        counts[stint.player] += chips
    entries += [entry(stint, "cash_out", counts[name], final=True) for name, stint in players.items()]
    close: Json = {"type": "close"}
    if gap := Decimal(counts.total() - sum(chips for _, chips in buy_ins)) / scale:
        if not frame.answers.gap:
            first = min(stint.line for stint in stints)
            detail = message("sheet.ask_gap", first=first, last=last, gap=over_or_short(gap))
            # More than a twentieth is no miscount, but a slip in the sheet.
            is_small = 20 * abs(gap) <= sum(stint.bought for stint in stints)
            likely = "shared" if is_small else None
            raise ask("gap", detail, ["shared", "house"], likely, line=last, amount=in_json(gap))
        close["gap"] = frame.answers.gap
    return Table(played_at, list(players), [*entries, Entry(last, played_at, (), close)])
