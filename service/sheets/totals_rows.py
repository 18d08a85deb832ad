"""Rows of totals that are not plainly called so. Taken for hands, they would double every score."""

from collections.abc import Sequence

from events.languages import message
from service.sheets import numbers
from service.sheets.answers import ask
from service.sheets.frame import Frame
from service.sheets.grid import Row
from service.sheets.hands import Scores, sums
from service.sheets.headings import SPEAKS_OF_TOTALS, plain
from service.sheets.numbers import Number


def unlabelled_totals(
    frame: Frame, rows: Sequence[Row], scores: Sequence[Scores], *, is_summed: bool
) -> set[int]:
    """Their lines. A row's figures make it a suspect, and its words or its number may settle the matter.

    `is_summed` says that a totals row follows them all, which will show up a suspect that is no hand.
    """
    answers = frame.answers
    if len(rows) < 2 or answers.last_row == "hand":
        return set()
    last, worded = rows[-1].line, _speaking_of_totals(rows, None if is_summed else rows[-1])
    if answers.rows == "running":
        return {last} & worded if scores[-1].of == scores[-2].of else set()
    summing = _sums_of_others(scores, worded)
    if is_summed:
        return summing & worded
    suspects = summing | worded
    if answers.last_row == "totals":
        return suspects or ({last} if len(rows) > 2 else set())
    if summing == worded:
        return suspects
    for label in frame.labels():
        unnumbered = {line for line, cells in rows if not cells[label.place][-1:].isdecimal()}
        if unnumbered == summing == suspects:
            return summing
        # Totals may well bear the date on which they were drawn, but not a hand's number.
        if not unnumbered and label.role != "date":
            return set()
    line, hands = max(suspects - summing or summing), [row for row in scores if row.line not in suspects]
    without = sums(hands)
    # One that stands where totals seldom do, and has the figures of another hand, is a hand itself.
    could_be_a_hand = line != last or any(rows[-1].cells[column.place] for column in frame.all("date"))
    usual = {_sizes(hand) for hand in hands}
    if could_be_a_hand and not worded and all(_sizes(row) in usual for row in scores if row.line in suspects):
        return set()
    # Between two players, or in small scores, a hand is often enough the sum of others.
    likely = "totals" if line in summing and len(set(map(numbers.size, without.values()))) > 2 else None
    detail = message("sheet.ask_last_row_sum" if line in summing else "sheet.ask_last_row_worded", line=line)
    raise ask("last_row", detail, ["totals", "hand"], likely, totals=[without, sums(scores)], line=line)


def _sizes(row: Scores) -> frozenset[Number]:
    return frozenset(map(numbers.size, row.of.values()))


def _speaking_of_totals(rows: Sequence[Row], foot: Row | None) -> set[int]:
    """As in "Total balance". A word that most rows have marks none of them out."""
    cells = {cell for row in rows for cell in row.cells if cell[:1].isalpha()}
    labels = {cell for cell in cells if SPEAKS_OF_TOTALS.search(plain(cell))}
    # Among the hands, such a word is part of a remark unless it comes first.
    leading = {cell for cell in labels if SPEAKS_OF_TOTALS.match(plain(cell))}
    lines = {row.line for row in rows if not (labels if row is foot else leading).isdisjoint(row.cells)}
    return lines if 2 * len(lines) <= len(rows) else set()


def _sums_of_others(scores: Sequence[Scores], worded: set[int]) -> set[int]:
    """The last row or the first; or else those that each end a stretch of hands."""
    for row, others in ((scores[-1], scores[:-1]), (scores[0], scores[1:])):
        if len(others) > (row.line not in worded) and _is_sum(row, sums(others)):
            return {row.line}
    found, hands = set[int](), 0
    stretch, overall = dict[str, Number](), dict[str, Number]()
    for row in scores:
        # With no word for it, a row that repeats a single hand is taken for another.
        tried = [stretch] * (hands > 1 or bool(worded)) + [overall] * bool(found)
        if (row.line in worded or not worded) and any(_is_sum(row, totals) for totals in tried):
            found.add(row.line)
            stretch, hands = {}, 0
            continue
        hands += 1
        stretch, overall = sums([row], stretch), sums([row], overall)
    # With no word for it, only a pattern that holds to the end is more than chance.
    return found if worded or not hands else set()


def _is_sum(row: Scores, totals: dict[str, Number]) -> bool:
    agreeing = (numbers.agree(row.of.get(player, 0), totals.get(player, 0)) for player in row.of | totals)
    return any(row.of.values()) and all(agreeing)
