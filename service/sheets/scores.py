"""Score sheets, which become tallies: a column a player, or a row a player with a net result."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from events.languages import message
from events.ledger.transfers import HOUSE
from events.wire.names import folded
from service.sheets import numbers
from service.sheets.claims import claims_of
from service.sheets.frame import Column, Frame
from service.sheets.grid import Row, fault, quoted
from service.sheets.hands import Scores, in_order, sums
from service.sheets.headings import plain
from service.sheets.layout import is_name, lacking
from service.sheets.names import Roster, player_name
from service.sheets.score_columns import name_of, score_columns
from service.sheets.score_rows import read_rows
from service.sheets.tables import Sheet
from service.sheets.tallies import tallies
from service.sheets.totals_rows import unlabelled_totals
from service.sheets.winners import check_winners

SUMMARY = re.compile(
    r"average|avg|mean|moyenne|rank(ing)?|rang|classement|place|position|wins|victoires|max|min"
)


def read_scores(frame: Frame) -> Sheet:
    totals_lines = frame.totals_lines()
    frame = frame.keeping(_without_summaries(frame, totals_lines), message("sheet.why_summary"))
    columns = score_columns(frame, totals_lines)
    names = _names(frame, columns)
    frame.note_unused(columns)

    with_scores = [row for row in frame.rows if not _is_remark(frame, row, columns)]
    scored = frame.keeping(with_scores, message("sheet.why_no_scores"))
    value_of = scored.only_numbers(columns)
    written = {
        line: {name: value_of[cells[place]] for place, name in names.items() if cells[place] in value_of}
        for line, cells in scored.rows
    }
    body = [row for row in scored.rows if row.line not in totals_lines]
    is_summed = bool(body) and body[-1].line < max(totals_lines & written.keys(), default=0)
    as_written = [Scores(line, None, written[line]) for line, _ in body]
    totals_lines |= unlabelled_totals(frame, body, as_written, is_summed=is_summed)
    body = [row for row in body if row.line not in totals_lines]
    days = frame.days(body)
    rows = in_order(frame, body, [Scores(line, days[line], written[line]) for line, _ in body], totals_lines)
    totals = [Scores(line, None, written[line]) for line in sorted(totals_lines) if line in written]
    players = [name for name in names.values() if name != HOUSE]
    shape, _, hands = read_rows(rows, totals, claims_of(frame, columns, players), frame.answers)

    roster = Roster(frame.aliases)
    meant = {
        name: roster.name(name, frame.header_line) if frame.answers.aliases else name for name in players
    }
    if len(set(meant.values())) < 2:
        raise fault(frame.header_line, message("sheet.one_players_columns", player=meant[players[0]]))
    if any(name != player for name, player in meant.items()):
        hands = [_by_person(hand, meant) for hand in hands]
    # Totals that the rows do not bear out may be in another unit: dollars, say, beside cents.
    amounts = replace(scored, rows=body).numbers(columns) if frame.answers.check_totals is False else value_of
    players, is_money = list(dict.fromkeys(meant.values())), _is_money(frame, amounts)
    check_winners(frame, hands, is_for_money=is_money or bool(frame.answers.rate))
    return tallies(shape, hands, frame.answers, frame.notes, is_money=is_money, players=players)


def read_nets(frame: Frame) -> Sheet:
    """The rows of one date and hand number are a hand. A name that comes again begins the next."""
    player, net = frame.the("player"), frame.first("net") or frame.the("points")
    frame.note_unused([player, net])
    totals = frame.totals_lines()
    rows = [
        row for row in frame.rows if row.line not in totals and not numbers.is_blank(row.cells[net.place])
    ]
    days = frame.days(rows)
    value_of = frame.keeping(rows, message("sheet.why_no_result")).only_numbers([net])
    roster, first_rows, hands = Roster(frame.aliases, frame.cells(player)), list[Row](), list[Scores]()
    latest: dict[tuple[date | str | None, ...], Scores] = {}
    for line, cells in rows:
        name = roster.name(cells[player.place], line)
        key = (days[line], *(plain(cells[column.place]) for column in frame.all("hand")))
        if key not in latest or name in latest[key].of:
            latest[key] = Scores(line, days[line], {})
            hands.append(latest[key])
            first_rows.append(Row(line, cells))
        latest[key].of[name] = value_of[cells[net.place]]
    hands = in_order(frame, first_rows, hands, totals)
    if len(players := list(sums(hands))) < 2:
        raise fault(frame.header_line, message("sheet.too_few_results"))
    shape, _, hands = read_rows(hands, [], claims_of(frame, [player, net], players), frame.answers)
    return tallies(
        shape, hands, frame.answers, frame.notes, is_money=_is_money(frame, value_of), players=players
    )


def _is_money(frame: Frame, amounts: Iterable[str]) -> bool:
    """The amounts have a currency's sign, or there is a column that names it."""
    named = (frame.cells(column) for column in frame.all(None))
    return any(map(numbers.CURRENCY.search, amounts)) or any(
        cells and all(map(numbers.CURRENCY.fullmatch, cells)) for cells in named
    )


def _by_person(hand: Scores, meant: dict[str, str]) -> Scores:
    """A column under an alias may stand beside one under the real name, if only one scores at a time."""
    scores: dict[str, numbers.Number] = {}
    for name, score in hand.of.items():
        player = meant.get(name, name)
        if score and scores.get(player):
            both = [quoted(other) for other in hand.of if meant.get(other) == player]
            raise fault(hand.line, message("sheet.one_player_twice", names=both))
        scores[player] = scores.get(player, 0) + score
    return hand._replace(of=scores)


def _without_summaries(frame: Frame, totals_lines: set[int]) -> list[Row]:
    """Below the last totals, any row that is labelled in words is a summary too, such as what each owes."""
    end, labels = max(totals_lines, default=0), frame.labels()
    ends_in_totals = any(row.line < end for row in frame.rows)

    def is_hand(row: Row) -> bool:
        cells = [cell for label in labels if (cell := row.cells[label.place])]
        if ends_in_totals and row.line > end and cells:
            return any(map(str.isdecimal, "".join(cells)))
        return not any(map(is_summary, cells))

    return list(filter(is_hand, frame.rows))


def is_summary(label: str) -> bool:
    return not label[:1].isdecimal() and bool(SUMMARY.fullmatch(plain(label)))


def summaries_among(frame: Frame, who: Column) -> set[str]:
    """In a column of players' names, where Max and Min are people unless they repeat others' figures."""
    found = {name: plain(name) for name in frame.cells(who) if is_summary(name)}
    if {"max", "min"} <= set(found.values()):
        figures = defaultdict[bool, set[tuple[int, str]]](set)
        for _, cells in frame.rows:
            is_extreme = found.get(cells[who.place]) in ("max", "min")
            figures[is_extreme] |= {one for one in enumerate(cells) if numbers.readings(one[1])}
        if figures[True] <= figures[False] and len(frame.cells(who)) > len(found):
            return set(found)
    return {name for name, word in found.items() if word not in ("max", "min")}


def _names(frame: Frame, columns: Sequence[Column]) -> dict[int, str]:
    """Whose scores stand in each place."""
    line, names = frame.header_line, dict[int, str]()
    who = frame.first("player")
    # A column that names those in the headings only says who won, or dealt.
    others = who and not frame.names_the_headings(who) and sum(map(is_name, frame.cells(who))) > 1
    if others and not frame.answers.players:
        cause = lacking(frame.columns) if frame.all("buy_in", "cash_out", "stack") else None
        cause = cause or message("sheet.no_score_column")
        raise fault(line, message("sheet.row_a_player_but", column=who, cause=cause))
    for column in columns:
        name = HOUSE if column.role == "house" else player_name(name_of(column), line)
        if folded(name) in map(folded, names.values()):
            raise fault(line, message("sheet.heading_twice", heading=quoted(name)))
        names[column.place] = name
    if len(set(names.values()) - {HOUSE}) < 2:
        raise fault(line, lacking(frame.columns) or message("sheet.too_few_players"))
    return names


def _is_remark(frame: Frame, row: Row, columns: Sequence[Column]) -> bool:
    cells = [row.cells[column.place] for column in columns]
    if any(map(numbers.readings, cells)):
        return False
    # Passing over a new row of names would give their scores to the wrong players.
    names = {cell.casefold() for cell in cells if is_name(cell)}
    is_the_header = [cell.casefold() for cell in cells] == [c.heading.casefold() for c in columns]
    has_more = any(is_name(row.cells[column.place]) for column in frame.columns if not column.heading)
    if len(names) > 1 and (has_more or not is_the_header):
        raise fault(row.line, message("sheet.new_headings"))
    return True
