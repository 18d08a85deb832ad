"""What the rows of a score sheet mean. Single hands and running totals look alike, so neither is assumed."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple, get_args

from events.refusal import Refusal
from events.wording import listed
from service.sheets.answers import Answers, EachDate, ask
from service.sheets.grid import fault
from service.sheets.numbers import Number, in_json, over_or_short, size


class Scores(NamedTuple):
    """One row, with only those who have a number in it. `game` goes up when the numbering starts again."""

    line: int
    day: date | None
    of: dict[str, Number]
    game: int = 0


class Reading(NamedTuple):
    rows: Literal["hands", "running"]
    each_date: EachDate | None
    hands: list[Scores]


def read_rows(rows: list[Scores], totals: list[Scores], answers: Answers) -> Reading:
    """The one reading that the answers and the totals rows allow."""
    readings = [Reading("hands", None, rows)] if answers.rows != "running" else []
    if answers.rows != "hands":
        several = len({(row.day, row.game) for row in rows}) > 1
        ways = (answers.each_date,) if answers.each_date or not several else get_args(EachDate)
        readings += [Reading("running", way, _differences(rows, way == "restarts")) for way in ways]

    mistakes = [_wrong_totals(reading, totals) for reading in readings]
    proven = [reading for reading, wrong in zip(readings, mistakes, strict=True) if not wrong]
    if answers.zero_sum is not False:
        # A slip in a hand comes first, as it would also put the totals out.
        _check_balance(min((reading.hands for reading in proven or readings), key=_unbalanced), answers)
    if not proven:
        raise min(mistakes, key=len)[0]
    first = proven[0]
    if (totals and first.rows == "hands") or all(other.hands == first.hands for other in proven):
        return first
    likely = min(proven, key=lambda reading: (_unbalanced(reading.hands), _swing(reading.hands)))
    if first.rows == "hands":
        looks = "single hands" if likely.rows == "hands" else "running totals"
        detail = f"Is each row a single hand, or the running totals? They look more like {looks}."
        raise ask("rows", detail, ["hands", "running"], likely.rows)
    detail = "Do the running totals start again from zero at each new date or game, or do they continue?"
    raise ask("each_date", detail, get_args(EachDate), likely.each_date)


def _differences(rows: Sequence[Scores], restart: bool) -> list[Scores]:
    hands: list[Scores] = []
    standing: dict[str, Number] = {}
    sitting = None
    for row in sorted(rows, key=lambda row: row.day or date.min):
        if restart and (row.day, row.game) != sitting:
            standing, sitting = {}, (row.day, row.game)
        # A first row of zeros is where everybody starts, and no hand.
        if standing or any(row.of.values()):
            changes = {player: total - standing.get(player, 0) for player, total in row.of.items()}
            hands.append(row._replace(of=changes))
        standing.update(row.of)
    return hands


def _wrong_totals(reading: Reading, totals: Sequence[Scores]) -> list[Refusal]:
    """A totals row may sum the hands since the last such row, those so far, or the whole sheet."""
    if not totals:
        return []
    wrong = []
    everything, so_far, recent = sums(reading.hands), sums([]), sums([])
    hands = sorted(reading.hands, key=lambda hand: -hand.line)
    for row in totals:
        block = []
        while hands and hands[-1].line < row.line:
            block.append(hands.pop())
        if block:
            recent = sums(block)
            so_far = {player: so_far.get(player, 0) + recent.get(player, 0) for player in so_far | recent}
        errors = [
            {player: error for player, total in row.of.items() if (error := total - summed.get(player, 0))}
            for summed in (everything, so_far, recent)
        ]
        for player, error in min(errors, key=len).items():
            detail = f"the total of {row.of[player]:,} for {player} is {over_or_short(error)}."
            wrong.append(fault(row.line, detail, "wrong_total", amount=in_json(error)))
        if wrong:
            break
    return wrong


def sums(hands: Sequence[Scores]) -> dict[str, Number]:
    totals: dict[str, Number] = {}
    for hand in hands:
        for player, score in hand.of.items():
            totals[player] = totals.get(player, 0) + score
    return totals


def _unbalanced(hands: Sequence[Scores]) -> int:
    return sum(sum(hand.of.values()) != 0 for hand in hands)


def _swing(hands: Sequence[Scores]) -> Number:
    """Misreading either kind of row as the other makes the hands look larger than they were."""
    return sum(size(score) for hand in hands for score in hand.of.values())


def _check_balance(hands: Sequence[Scores], answers: Answers) -> None:
    scored = [hand for hand in hands if any(hand.of.values())]
    off = [hand for hand in scored if sum(hand.of.values())]
    if not off:
        return
    line, amount = off[0].line, sum(off[0].of.values())
    detail = f"the scores of {listed(off[0].of)} are {over_or_short(amount)}"
    if answers.zero_sum or 2 * len(off) <= len(scored):
        raise fault(line, f"{detail}: they must sum to zero.", "unbalanced", amount=in_json(amount))
    detail = f"On line {line}, {detail}, and most rows do not balance. Must this game's scores sum to zero?"
    raise ask("zero_sum", detail, [True, False], len(off) < len(scored), line=line, amount=in_json(amount))
