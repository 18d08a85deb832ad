"""A tarot sheet's own scores, which are never quietly replaced by those that the rules give."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import pairwise

from events.clubs.reckoning import summed
from events.games.tarot.french.rules import ALL_POINTS, TARGETS
from events.languages import message
from events.refusal import Refusal
from service.sheets import numbers
from service.sheets.answers import ask
from service.sheets.checking import balances_of
from service.sheets.claims import claims_of, disagreement, require_agreement
from service.sheets.frame import Column, Frame
from service.sheets.grid import Row, fault
from service.sheets.hands import Scores
from service.sheets.headings import plain
from service.sheets.names import Roster
from service.sheets.numbers import Number
from service.sheets.scores import read_scores
from service.sheets.tables import Sheet
from service.sheets.tarot import ESSENTIAL, FIELDS, HAND_SIZES, own_scores, read_tarot


def read_scored_tarot(frame: Frame) -> Sheet:
    """A sheet with both contracts and scores is read as tarot only if that gives the same balances."""
    if frame.answers.shape == "tarot":
        return read_tarot(frame)
    if not own_scores(frame):
        sheet = read_tarot(frame)
        _check_margins(frame, sheet)
        return sheet
    written, by_the_rules = _written(frame), None
    with suppress(Refusal):
        sheet = read_tarot(replace(frame, notes=list(frame.notes)))
        by_the_rules = summed(balances_of(sheet))
        for totals in written:
            if all(totals.get(plain(player), 0) == total for player, total in by_the_rules.items()):
                return sheet
    if frame.answers.rows:
        return read_scores(frame)
    own = None
    with suppress(Refusal):
        own = summed(balances_of(read_scores(frame)))
    raise ask("shape", message("sheet.ask_shape"), ["scores", "tarot"], "scores", totals=[own, by_the_rules])


def _written(frame: Frame) -> list[dict[str, Number]]:
    """What the players' columns come to, as single hands and as running totals."""
    columns, totals = own_scores(frame), frame.totals_lines()
    value_of, rows = frame.numbers(columns), [row.cells for row in frame.rows if row.line not in totals]
    as_hands, as_running = dict[str, Number](), dict[str, Number]()
    for column in columns:
        player = frame.person(column.heading)
        written = [value_of[cells[column.place]] for cells in rows if cells[column.place] in value_of]
        as_hands[player] = as_hands.get(player, 0) + sum(written)
        as_running[player] = as_running.get(player, 0) + sum(written[-1:])
    return [as_hands, as_running]


def _check_margins(frame: Frame, sheet: Sheet) -> None:
    """Against a box of totals, and a single column of scores: the declarer's, or each defender's."""
    players = {player for record in sheet.records for player in record["players"]}
    claims = claims_of(frame, frame.all(*FIELDS), players)
    columns = [c for c in frame.all("net", "ignore", None) if not c.mapped and "score" in plain(c.heading)]
    if not (claims or columns) or frame.answers.check_totals is False:
        return
    hands = list(_scored(sheet))
    require_agreement(claims, hands)
    rows = {row.line: row for row in frame.rows}

    def written(line: int, columns: Sequence[Column]) -> list[Number]:
        return [n for c in columns if (n := c.figure(rows[line])) is not None]

    for hand in hands:
        # Either side's card points, and those that the declarer needs, are often called scores too.
        points = written(hand.line, frame.all("points", "defence_points"))
        needed = [
            n for oudlers, n in enumerate(TARGETS) if oudlers in written(hand.line, frame.all("oudlers"))
        ]
        workings = {*points, *(ALL_POINTS - n for n in points), *needed}
        said = [n for n in written(hand.line, columns) if n not in workings]
        sizes = {numbers.size(score) for score in hand.of.values()}
        if said and any(sizes) and sizes.isdisjoint(map(numbers.size, said)):
            detail = message("sheet.ask_hands_score", said=said[0], each=min(sizes), all=max(sizes))
            raise disagreement(hand.line, detail)


def _scored(sheet: Sheet) -> Iterator[Scores]:
    for record, lines in zip(sheet.records, sheet.lines, strict=True):
        day = date.fromisoformat(record["played_at"]) if "played_at" in record else None
        singly = [record | {"players": one["players"], "actions": [one]} for one in record["actions"]]
        hands = balances_of(Sheet("tarot", singly, [[line] for line in lines], []))
        yield from (Scores(line, day, dict(scores)) for line, scores in zip(lines, hands, strict=True))


def a_row_a_hand(frame: Frame) -> Frame:
    """Where each player of a hand has a row, those rows become one, with a column for each player."""
    who, net = frame.first("player"), frame.first("net")
    hands = list(_rows_of_each_hand(frame, who)) if who else []
    contract = frame.all(*ESSENTIAL)
    pairs = [(above, row) for hand in hands for above, row in pairwise(hand)]
    odd = [row for above, row in pairs if _differ(_says(above, contract), _says(row, contract))]
    # Unless a contract is repeated, the column only names somebody, such as the dealer.
    if not who or not 0 < len(hands) <= len(pairs) - len(odd):
        return frame
    if odd:
        raise fault(odd[0].line, message("sheet.contract_differs"))
    roster = Roster(frame.aliases, frame.cells(who))
    seated = [{roster.name(row.cells[who.place], row.line): row for row in hand} for hand in hands]
    if (most := max(seated, key=len)) and len(most) > HAND_SIZES[-1] and not net:
        raise fault(min(most.values()).line, message("sheet.too_many_rows_a_hand", players=len(most)))
    kept = [column for column in frame.columns if column not in (who, net)]
    players = list(dict.fromkeys(name for hand in seated for name in hand))
    added = [Column(0, name, "score") for name in players] if net else [Column(0, "", "seat")] * len(most)

    def as_one(hand: dict[str, Row]) -> Row:
        rows = list(hand.values())
        shared = [next(filter(None, (row.cells[column.place] for row in rows)), "") for column in kept]
        if net:
            return Row(
                rows[0].line, shared + [hand[p].cells[net.place] if p in hand else "" for p in players]
            )
        return Row(rows[0].line, [*shared, *hand, *[""] * (len(added) - len(hand))])

    columns = [replace(column, place=place) for place, column in enumerate(kept + added)]
    return replace(frame, columns=columns, rows=list(map(as_one, seated)), top=[])


def _rows_of_each_hand(frame: Frame, who: Column) -> Iterator[Sequence[Row]]:
    """A hand ends where a name comes again, or its number changes. If it has none, its contract serves."""
    labels = frame.all("date", "hand") + ([] if frame.all("hand") else frame.all(*ESSENTIAL))
    totals = frame.totals_lines()
    hand, said = dict[str, Row](), dict[int, str]()
    for row in frame.rows:
        if row.line in totals or not (name := row.cells[who.place]):
            continue
        says = _says(row, labels)
        if name in hand or _differ(said, says):
            yield list(hand.values())
            hand, said = {}, {}
        hand[name] = row
        said |= says
    if hand:
        yield list(hand.values())


def _says(row: Row, columns: Sequence[Column]) -> dict[int, str]:
    return {column.place: plain(cell) for column in columns if (cell := row.cells[column.place])}


def _differ(said: dict[int, str], says: dict[int, str]) -> bool:
    return any(said.get(place, cell) != cell for place, cell in says.items())
