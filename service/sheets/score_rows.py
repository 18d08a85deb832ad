"""What the rows of a score sheet mean. Single hands and running totals look alike, so neither is assumed."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple, get_args

from events.languages import message
from events.refusal import Refusal
from service.sheets.answers import Answers, EachDate, ask
from service.sheets.claims import Claim, contradictions
from service.sheets.grid import fault, on_line
from service.sheets.hands import Scores, sums
from service.sheets.likelihood import likelier
from service.sheets.numbers import Number, in_json, over_or_short, size, summed


class Reading(NamedTuple):
    rows: Literal["hands", "running"]
    each_date: EachDate | None
    hands: list[Scores]


def read_rows(rows: list[Scores], totals: list[Scores], claims: Sequence[Claim], answers: Answers) -> Reading:
    """The one reading that the answers and the totals rows allow. The claims must bear it out."""
    readings = [Reading("hands", None, rows)] if answers.rows != "running" else []
    if answers.rows != "hands":
        several = len({(row.day, row.game) for row in rows}) > 1
        ways = (answers.each_date,) if answers.each_date or not several else get_args(EachDate)
        readings += [Reading("running", way, _differences(rows, way == "restarts")) for way in ways]

    totals = [] if answers.check_totals is False else totals
    mistakes = [_wrong_totals(reading, totals) for reading in readings]
    proven = [reading for reading, wrong in zip(readings, mistakes, strict=True) if not wrong]
    if answers.zero_sum is not False:
        # A slip in a hand comes first, as it would also put the totals out.
        nearest = min((reading.hands for reading in proven or readings), key=_unbalanced)
        # Where each hand comes to the same, as in Hearts, only the first would seem a slip in running totals.
        never_balances = answers.rows is None and _unbalanced(nearest) and _unbalanced(rows) == len(rows)
        _check_balance(rows if never_balances else nearest, answers)
    if not proven:
        raise min(mistakes, key=len)[0]
    # The reading that was ruled out shows whether a box of figures is one of totals at all.
    rivals = [rows, _differences(rows, False)] if claims else []
    doubts = contradictions(claims, [reading.hands for reading in proven] + rivals)
    first = proven[0]
    if not ((totals and first.rows == "hands") or all(other.hands == first.hands for other in proven)):
        borne_out = [reading for reading, doubt in zip(proven, doubts, strict=False) if not doubt]
        raise _which(proven, borne_out or proven, answers)
    if doubts[0]:
        raise doubts[0]
    return first


def _which(readings: Sequence[Reading], credible: Sequence[Reading], answers: Answers) -> Refusal:
    if answers.zero_sum is not False:
        fewest = min(_unbalanced(reading.hands) for reading in credible)
        credible = [reading for reading in credible if _unbalanced(reading.hands) == fewest]

    def likelier_as_to(option: str, among: Sequence[Reading]) -> str | None:
        return likelier([(getattr(one, option), [hand.of for hand in one.hands]) for one in among])

    first, *running = readings
    if first.rows == "running":
        detail = message("sheet.ask_each_date")
        totals = [sums(reading.hands) for reading in readings]
        return ask(
            "each_date", detail, get_args(EachDate), likelier_as_to("each_date", credible), totals=totals
        )
    likely, way = likelier_as_to("rows", credible), likelier_as_to("each_date", running)
    as_running = next((reading for reading in running if reading.each_date == way), running[0])
    detail = message(f"sheet.ask_rows_{likely or 'unclear'}")
    return ask(
        "rows", detail, ["hands", "running"], likely, totals=[sums(first.hands), sums(as_running.hands)]
    )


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
            recent, so_far = sums(block), sums(block, so_far)
        errors = [
            {
                player: error
                for player, total in row.of.items()
                if (error := summed([total, -of.get(player, 0)]))
            }
            for of in (everything, so_far, recent)
        ]
        for player, error in min(errors, key=len).items():
            detail = message(
                "sheet.wrong_total", total=row.of[player], player=player, gap=over_or_short(error)
            )
            wrong.append(
                fault(row.line, detail, "wrong_total", amount=in_json(error), way_on={"check_totals": False})
            )
        if wrong:
            break
    return wrong


def _unbalanced(hands: Sequence[Scores]) -> int:
    return sum(summed(hand.of.values()) != 0 for hand in hands)


def _check_balance(hands: Sequence[Scores], answers: Answers) -> None:
    scored = [hand for hand in hands if any(hand.of.values())]
    off = [hand for hand in scored if summed(hand.of.values())]
    if not off:
        return
    line, amount = off[0].line, summed(off[0].of.values())
    players, gap = list(off[0].of), over_or_short(amount)
    if answers.zero_sum or 2 * len(off) <= len(scored):
        way_on = None if answers.zero_sum else {"zero_sum": False}
        detail = message("sheet.unbalanced", players=players, gap=gap)
        raise fault(line, detail, "unbalanced", amount=in_json(amount), way_on=way_on)
    # Slips are small beside the scores. In a game that does not balance, a row may still do so by chance.
    astray = sum(size(sum(hand.of.values())) for hand in off)
    is_far_off = 5 * astray > sum(size(score) for hand in scored for score in hand.of.values())
    detail = on_line(line, message("sheet.ask_zero_sum", players=players, gap=gap))
    raise ask(
        "zero_sum", detail, [True, False], False if is_far_off else None, line=line, amount=in_json(amount)
    )
