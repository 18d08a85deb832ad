"""A row a French Tarot hand. The hands are recorded by their contracts, and the game scores them."""

from collections.abc import Sequence

from events.languages import message
from service.sheets import numbers
from service.sheets import tarot_terms as terms
from service.sheets.answers import ask
from service.sheets.frame import Column, Frame
from service.sheets.grid import Row, fault
from service.sheets.headings import Role, plain
from service.sheets.names import Roster
from service.sheets.tables import Entry, Json, Sheet, by_date, rate_of, sheet_of
from service.sheets.tarot_row import LIST, Cells, TarotRow
from service.sheets.tarot_terms import words

HAND_SIZES = range(3, 6)
ESSENTIAL: tuple[Role, ...] = ("declarer", "contract", "points", "defence_points", "oudlers")
FIELDS: tuple[Role, ...] = (
    "players", "seat", "declarer", "partner", "contract", "points", "defence_points", "oudlers",
    "petit_au_bout", "handful", "slam", "slam_announced", "misere",
)  # fmt: skip


def own_scores(frame: Frame) -> list[Column]:
    """The columns in which the sheet scores its players itself."""
    declarers = {frame.person(cell) for cell in frame.cells(frame.the("declarer"))}
    columns = [
        c for c in frame.all(None, "score") if c.heading and any(map(numbers.readings, frame.cells(c)))
    ]
    named = any(frame.person(column.heading) in declarers for column in columns)
    return columns if named and len(columns) >= HAND_SIZES[0] else []


def read_tarot(frame: Frame) -> Sheet:
    columns = sorted(frame.all(*FIELDS), key=lambda column: not column.mapped)
    scores, totals = own_scores(frame), frame.totals_lines()
    frame.note_unused([*columns, *scores] if frame.answers.shape != "tarot" else columns)
    essential = frame.all(*ESSENTIAL)
    rows = [row for row in frame.rows if row.line not in totals and _is_hand(row, essential)]
    unknown = {
        row.line for row in rows if any(terms.UNKNOWN.fullmatch(row.cells[c.place]) for c in essential)
    }
    days = frame.days(rows)
    frame = frame.keeping(rows, message("sheet.why_no_hand"))
    frame.keeping([row for row in rows if row.line not in unknown], message("sheet.why_unknown_hand"))
    if len(rows) == len(unknown):
        raise fault(frame.header_line, message("sheet.no_hands"))
    value_of = frame.numbers(frame.all("points", "defence_points", "oudlers"))

    roster, entries = Roster(frame.aliases), list[Entry]()
    players = [roster.name(name, frame.header_line) for name in frame.answers.players]
    for line, written in rows:
        cells: Cells = {}
        for column in columns:
            if written[column.place] and not (
                line in unknown and terms.UNKNOWN.fullmatch(written[column.place])
            ):
                cells.setdefault(column.role, []).append((column, written[column.place]))
        scored = [column.heading for column in scores if not numbers.is_blank(written[column.place])]
        # Players are often written once, for the hands that follow.
        players = _dealt_in(cells, scored, roster, line) or players
        if line in unknown:
            continue
        if not players:
            raise _who_played(frame, roster)
        if len(players) not in HAND_SIZES:
            raise fault(line, message("sheet.tarot_players", players=players))
        if any(terms.PASSED.fullmatch(words(written[column.place])) for column in essential):
            action: Json = {"type": "throw_in", "players": players, "reason": "Nobody took"}
        else:
            action = TarotRow(line, cells, players, frame.answers, frame.aliases).result(value_of)
        entries.append(Entry(line, days[line], players, action))
    rules, rate = _rules(frame, entries), rate_of(frame.answers)
    return sheet_of("tarot", by_date(entries), "french_tarot", rules, rate, frame.notes)


def _is_hand(row: Row, essential: Sequence[Column]) -> bool:
    said = [text for column in essential if (text := words(row.cells[column.place]))]
    return len(said) > 1 or any(map(terms.PASSED.fullmatch, said))


def _dealt_in(cells: Cells, scored: list[str], roster: Roster, line: int) -> list[str]:
    seats = [cell for _, cell in cells.get("seat", []) if not numbers.is_blank(cell)]
    for _, cell in cells.get("players", []):
        seats += filter(None, LIST.split(cell) if LIST.search(cell) else cell.split())
    listing = cells.get("seat", []) + cells.get("players", [])
    if any(plain(column.heading).startswith("defen") for column, _ in listing):
        attack = [cell for _, cell in cells.get("declarer", []) + cells.get("partner", [])]
        nobody = (terms.NO, terms.ALONE, terms.PASSED)
        seats = [cell for cell in attack if not any(word.fullmatch(words(cell)) for word in nobody)] + seats
    return list(dict.fromkeys(roster.name(cell, line) for cell in seats or scored))


def _who_played(frame: Frame, roster: Roster) -> Exception:
    # Those who never took would be missing from the declarers, and the scores would be wrong.
    cells = frame.cells(frame.the("declarer"))
    takers = list(dict.fromkeys(roster.name(cell, line) for cell, line in cells.items()))
    return ask("players", message("sheet.ask_players"), takers, takers)


def _rules(frame: Frame, entries: Sequence[Entry]) -> Json:
    """The house rules that were given, which must cover what the federation's do not."""
    answers = frame.answers
    rules = (
        {} if answers.misere_points is None else {"misere_points": answers.misere_points}
    ) | answers.rules
    for line, _, _, action in entries:
        if "miseres" in action and "misere_points" not in rules:
            detail = message("sheet.ask_misere", line=line)
            raise ask("misere_points", detail, [10, 20, 0], 10, line=line)
        if action.get("contract") == "pousse" and "multipliers" not in rules:
            usual = {
                "multipliers": {"prise": 1, "pousse": 2, "garde": 4, "garde_sans": 8, "garde_contre": 12}
            }
            raise ask("rules", message("sheet.ask_pousse", line=line), [], usual, line=line)
        if rules.get("misere_points") == 0:
            action.pop("miseres", None)
    return rules
