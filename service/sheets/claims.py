"""What a sheet says of its players outside the cells that are read: a column of totals, or a box of them.

Whatever the sheet's shape, the hands that are read from it must bear these out, or there is a question.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from events.languages import Message, message
from events.refusal import Refusal
from service.sheets import numbers
from service.sheets.answers import ask
from service.sheets.frame import TOTAL, Column, Frame
from service.sheets.grid import Row, on_line
from service.sheets.hands import Scores, sums
from service.sheets.headings import SPEAKS_OF_TOTALS, plain
from service.sheets.numbers import Number

# A box of totals stands near the top or the foot.
NEAR = 100
SO_FAR = re.compile(r"\b(running|cumul\w*|season|saison|overall|so far|to date)\b")


class Figure(NamedTuple):
    line: int
    player: str
    amount: Number
    # Where a column can be read in two ways.
    or_else: Number | None = None


class Claim(NamedTuple):
    figures: list[Figure]
    # One that is not called a total may as well count wins, or money.
    is_labelled: bool


def claims_of(frame: Frame, used: Collection[Column], players: Iterable[str]) -> list[Claim]:
    """`frame` still has all its rows, and `used` are the columns that the hands come from."""
    if frame.answers.check_totals is False:
        return []
    sheet = _Margins(frame, {column.place for column in used}, {plain(player): player for player in players})
    found = [*sheet.columns_by_player(), *sheet.beside_each_name(), *sheet.boxes()]
    return [claim for claim in found if len({figure.player for figure in claim.figures}) > 1]


def contradictions(claims: Sequence[Claim], readings: Sequence[Sequence[Scores]]) -> list[Refusal | None]:
    """The question that each reading raises. A claim with no label counts if some reading half fits it."""
    asked: list[Refusal | None] = [None] * len(readings)
    totals = [_possible_totals(hands) for hands in readings] if claims else []
    for figures, is_labelled in claims:
        wrong = [[figure for figure in figures if not _is_among(figure, of)] for of in totals]
        if is_labelled or any(_half_fits(figures, sums(hands)) for hands in readings):
            for place, hands in enumerate(readings):
                if wrong[place] and not asked[place]:
                    line, player, amount, _ = wrong[place][0]
                    found = sums(hands).get(player, 0)
                    detail = message("sheet.ask_players_total", player=player, said=amount, found=found)
                    asked[place] = disagreement(line, detail)
    return asked


def require_agreement(claims: Sequence[Claim], hands: Sequence[Scores]) -> None:
    for question in filter(None, contradictions(claims, [hands])):
        raise question


def disagreement(line: int, detail: Message) -> Refusal:
    return ask("check_totals", on_line(line, detail), [False], None, line=line)


def _possible_totals(hands: Sequence[Scores]) -> dict[str, set[Number]]:
    """A total may be of one game, of one date, or of everything up to the end of either."""
    games, days = defaultdict[object, list[Scores]](list), defaultdict[object, list[Scores]](list)
    for hand in hands:
        games[hand.day, hand.game].append(hand)
        days[hand.day].append(hand)
    totals = defaultdict[str, set[Number]](set)
    for sittings in (games, days):
        so_far: dict[str, Number] = {}
        for player, total in (item for sitting in sittings.values() for item in sums(sitting).items()):
            so_far[player] = so_far.get(player, 0) + total
            totals[player] |= {total, so_far[player]}
    return totals


def _is_among(figure: Figure, totals: dict[str, set[Number]]) -> bool:
    said = {figure.amount, figure.or_else} - {None}
    return any(
        numbers.agree(amount or 0, total) for total in totals.get(figure.player, [0]) for amount in said
    )


def _half_fits(figures: Sequence[Figure], totals: dict[str, Number]) -> bool:
    fitting = sum(bool(amount) and amount == totals.get(player) for _, player, amount, _ in figures)
    return fitting > 1 and 2 * fitting >= len(figures)


class _Margins(NamedTuple):
    frame: Frame
    used: set[int]
    players: dict[str, str]

    def columns_by_player(self) -> Iterator[Claim]:
        """Columns such as "Ann total", or just "Ann", which may hold single scores or running totals."""
        alike = defaultdict[str, list[Figure]](list)
        for column in (column for column in self.frame.columns if column.place not in self.used):
            words = plain(column.heading)
            rest = " ".join(word for word in words.split() if not SPEAKS_OF_TOTALS.fullmatch(word))
            if (player := self._player(rest)) and (written := self._written(column)):
                (row, last), summed = written[-1], sum(amount for _, amount in written)
                alike[words.replace(rest, "")].append(Figure(row.line, player, last, summed))
        return (Claim(figures, is_labelled=True) for figures in alike.values())

    def beside_each_name(self) -> Iterator[Claim]:
        """Where a row is one player's: a column of their totals, or rows of them."""
        # In a ledger of chips, a total beside a name is as well of what was bought, or counted.
        if not (who := self.frame.first("player")) or self.frame.all("buy_in"):
            return
        totals_lines = self.frame.totals_lines()
        for column in self.frame.all("net", "points", "ignore", None):
            figures = [
                Figure(row.line, player, amount)
                for row, amount in self._written(column)
                if (player := self._player(row.cells[who.place]))
            ]
            if column.place in self.used:
                yield Claim([figure for figure in figures if figure.line in totals_lines], True)
            elif (
                SPEAKS_OF_TOTALS.search(plain(column.heading))
                and len({figure.amount for figure in figures[-len(self.players) :]}) > 1
            ):
                # The latest row may stand first.
                first = {figure.player: figure.amount for figure in reversed(figures)}
                last = {figure.player: figure._replace(or_else=first[figure.player]) for figure in figures}
                yield Claim(list(last.values()), _is_total(column.heading))

    def boxes(self) -> Iterator[Claim]:
        """Names with a number beside each, or below each, above the headings or beside the rows."""
        frame = self.frame
        rows = [*frame.top, *frame.rows[:NEAR], *frame.rows[NEAR:][-NEAR:]]
        down = defaultdict[int, list[Figure]](list)
        labels: set[int] = set()
        for row, below in zip(rows, [*rows[1:], None], strict=True):
            across = []
            for place, cell in self._spare(row).items():
                if TOTAL.fullmatch(plain(cell)):
                    labels.add(place)
                elif player := self._player(cell):
                    # Within the table, a name and a number may be the winner and the pot.
                    is_apart = row.line < frame.header_line or (
                        place and not frame.columns[place - 1].heading
                    )
                    if is_apart and (amount := self._amount(row, place + 1)) is not None:
                        down[place + 1].append(Figure(row.line, player, amount))
                    if below and (amount := self._amount(below, place)) is not None:
                        across.append(Figure(below.line, player, amount))
            if below and _each_once(across):
                yield Claim(across, any(TOTAL.fullmatch(plain(cell)) for cell in self._spare(below).values()))
        yield from (Claim(figures, place in labels) for place, figures in down.items() if _each_once(figures))

    def _spare(self, row: Row) -> dict[int, str]:
        is_above = row.line < self.frame.header_line
        return {
            place: cell
            for place, cell in enumerate(row.cells)
            if cell and (is_above or place not in self.used)
        }

    def _player(self, cell: str) -> str | None:
        return self.players.get(self.frame.person(cell)) if plain(cell) else None

    def _amount(self, row: Row, place: int) -> Number | None:
        return numbers.likely_value(self._spare(row).get(place, ""))

    def _written(self, column: Column) -> list[tuple[Row, Number]]:
        amounts = ((row, column.figure(row)) for row in self.frame.rows)
        is_waived = column.mapped and column.role == "ignore"
        return [] if is_waived else [(row, amount) for row, amount in amounts if amount is not None]


def _is_total(heading: str) -> bool:
    """Of the scores, over whatever time; not "Total wins"."""
    words = plain(heading)
    return bool(TOTAL.fullmatch(SO_FAR.sub("", words).strip()) or SPEAKS_OF_TOTALS.fullmatch(words))


def _each_once(figures: Sequence[Figure]) -> bool:
    return len({figure.player for figure in figures}) == len(figures)
