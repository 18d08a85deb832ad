"""Score sheets, which become tallies: a column a player, or a row a player with a net result."""

import re
from collections.abc import Sequence
from datetime import date

from events import limits
from events.games.tally import Tally, TallyRules
from events.ledger.transfers import HOUSE
from service.sheets import numbers
from service.sheets.answers import ask
from service.sheets.frame import Column, Frame
from service.sheets.grid import Row, fault, quoted
from service.sheets.headings import plain
from service.sheets.layout import is_name
from service.sheets.names import Roster, player_name
from service.sheets.score_columns import name_of, score_columns
from service.sheets.score_rows import Reading, Scores, read_rows, sums
from service.sheets.tables import Entry, Json, Sheet, Table, by_date, rate_of, sheet_of, tally_rules

HAND_SIZES = Tally().hand_sizes(TallyRules())
SUMMARY = re.compile(
    r"average|avg|mean|moyenne|rank(ing)?|rang|classement|place|position|wins|victoires|max|min"
)


def read_scores(frame: Frame) -> Sheet:
    labels = frame.all("hand", "date") + [column for column in frame.columns[:1] if not column.heading]
    summaries = {cell for column in labels for cell in frame.cells(column) if SUMMARY.fullmatch(plain(cell))}
    kept = [row for row in frame.rows if all(row.cells[label.place] not in summaries for label in labels)]
    frame = frame.keeping(kept, "a summary")
    totals_lines = frame.totals_lines()
    columns = score_columns(frame, totals_lines)
    names = _names(frame, columns)
    frame.note_unused(columns)

    scored = frame.keeping([row for row in frame.rows if not _is_remark(row, columns)], "no scores")
    value_of = scored.only_numbers(columns)
    written = {
        line: {name: value_of[cells[place]] for place, name in names.items() if cells[place] in value_of}
        for line, cells in scored.rows
    }
    body = [row for row in scored.rows if row.line not in totals_lines]
    if _ends_in_totals(frame, body, written, labels):
        totals_lines.add(body.pop().line)
    days = frame.days(body)
    rows = [Scores(row.line, days[row.line], written[row.line]) for row in body]
    totals = [Scores(line, None, written[line]) for line in sorted(totals_lines) if line in written]
    players = [name for name in names.values() if name != HOUSE]
    return _tallies(frame, read_rows(rows, totals, frame.answers), players, value_of)


def read_nets(frame: Frame) -> Sheet:
    """The rows of one date and hand number are a hand. A name that comes again begins the next."""
    player, net = frame.all("player")[0], (frame.all("net") or frame.all("points"))[0]
    frame.note_unused([player, net])
    totals = frame.totals_lines()
    rows = [
        row for row in frame.rows if row.line not in totals and not numbers.is_blank(row.cells[net.place])
    ]
    days, value_of = frame.days(rows), frame.keeping(rows, "no player's result").only_numbers([net])
    roster, hands = Roster(), list[Scores]()
    latest: dict[tuple[date | str | None, ...], Scores] = {}
    for line, cells in rows:
        name = roster.name(cells[player.place], line)
        key = (days[line], *(cells[column.place] for column in frame.all("hand")))
        if key not in latest or name in latest[key].of:
            latest[key] = Scores(line, days[line], {})
            hands.append(latest[key])
        latest[key].of[name] = value_of[cells[net.place]]
    if len(players := list(sums(hands))) < 2:
        raise fault(frame.header_line, "the headings are followed by the results of fewer than two players.")
    return _tallies(frame, read_rows(hands, [], frame.answers), players, value_of)


def _names(frame: Frame, columns: Sequence[Column]) -> dict[int, str]:
    """Whose scores stand in each place."""
    line, names = frame.header_line, dict[int, str]()
    who = frame.first("player")
    if who and sum(map(is_name, frame.cells(who))) > 1 and not frame.answers.players:
        raise fault(line, f"{who} heads a row for each player, but no column is a buy-in or a net result.")
    for column in columns:
        name = HOUSE if column.role == "house" else player_name(name_of(column), line)
        if name.casefold() in map(str.casefold, names.values()):
            raise fault(line, f"two columns are headed {quoted(name)}.")
        names[column.place] = name
    if len(set(names.values()) - {HOUSE}) < 2:
        raise fault(line, "fewer than two of the headings are players with scores below them.")
    return names


def _is_remark(row: Row, columns: Sequence[Column]) -> bool:
    cells = [row.cells[column.place] for column in columns]
    if any(map(numbers.readings, cells)):
        return False
    # Passing over a new row of names would give their scores to the wrong players.
    names = {cell.casefold() for cell in cells if is_name(cell)}
    if len(names) > 1 and [cell.casefold() for cell in cells] != [c.heading.casefold() for c in columns]:
        raise fault(row.line, "there are new headings. Give each player one column, under a single header.")
    return True


def _ends_in_totals(
    frame: Frame, body: Sequence[Row], written: dict[int, dict[str, numbers.Number]], labels: Sequence[Column]
) -> bool:
    """Whether the last row is a totals row, though it is not called one."""
    if len(body) < 3 or frame.answers.rows == "running" or body[-1].line != max(written):
        return False
    if frame.answers.last_row:
        return frame.answers.last_row == "totals"
    last = body[-1]
    if not any(written[last.line].values()):
        return False
    if written[last.line] != sums([Scores(row.line, None, written[row.line]) for row in body[:-1]]):
        return False
    for label in labels:
        if all(row.cells[label.place][-1:].isdecimal() for row in body[:-1]):
            return not last.cells[label.place][-1:].isdecimal()
    detail = f"Line {last.line} is the sum of the rows above it. Is it their totals, or one more hand?"
    raise ask("last_row", detail, ["totals", "hand"], "totals", line=last.line)


def _tallies(
    frame: Frame, reading: Reading, players: list[str], value_of: dict[str, numbers.Number]
) -> Sheet:
    answers, is_money = frame.answers, any(map(numbers.CURRENCY.search, value_of))
    needed = numbers.scale_for(list(value_of.values()))
    if needed > 1 and not (answers.scale or is_money):
        detail = (
            "Some scores have decimals, and a table counts in whole numbers. By what shall all be multiplied?"
        )
        raise ask("scale", detail, [scale for scale in (10, 100, 1000, 10_000) if scale >= needed], needed)
    scale = answers.scale or (max(needed, 100) if needed > 1 else 1)
    entries = [entry for hand in reading.hands if (entry := _entry(hand, scale))]
    tables = list(by_date(entries)) or [Table(answers.date, [], [])]
    _seat(tables, players)
    from_house = answers.zero_sum is False or any(hand.of.get(HOUSE) for hand in reading.hands)
    rules = tally_rules(answers, zero_sum=False if from_house else None) | answers.rules
    return sheet_of(reading.rows, tables, Tally.name, rules, rate_of(answers, scale, is_money), frame.notes)


def _entry(hand: Scores, scale: int) -> Entry | None:
    scores = {
        name: numbers.whole(score, scale, hand.line) for name, score in hand.of.items() if name != HOUSE
    }
    action: Json = {"type": "result", "scores": scores}
    if len(scores) not in HAND_SIZES:
        # No hand has so few or so many players, but the balances must still move.
        if not any(scores.values()):
            return None
        house = numbers.whole(-sum(scores.values()), 1, hand.line)
        amounts = scores | ({HOUSE: house} if house else {})
        action = {"type": "adjust", "amounts": amounts, "reason": "A row of an imported sheet"}
    return Entry(hand.line, hand.day, list(scores), action)


def _seat(tables: list[Table], players: list[str]) -> None:
    """Seats follow the columns. Those who never played sit where there is room, and nobody sits alone."""
    order = {player: place for place, player in enumerate(players)}
    idle = sorted(
        order.keys() - {player for table in tables for player in table.players}, key=order.__getitem__
    )
    for table in tables:
        while idle and len(table.players) < limits.SEATS:
            table.players.append(idle.pop(0))
        if len(table.players) == 1:
            table.players.append(next(player for player in players if player not in table.players))
        table.players.sort(key=order.__getitem__)
