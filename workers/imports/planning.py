"""What an import is to do with each of its records, given what the club has imported before."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from typing import Literal, get_args

from events.clubs.sources import Json, placed
from events.days import reading_in
from events.fields import Player
from events.games.house_rules import as_options, read_rules
from events.games.registry import GAMES
from events.languages import Message, message, one_after_another
from events.projections.summaries import Summary
from events.refusal import Refusal
from events.store.clubs import Club
from events.store.database import Connection
from events.table.actions import Open
from events.wire.names import Names, folded
from events.wire.records import read_record
from workers.imports.recognising import TELLING, Recogniser, Sent, Stored, Twin
from workers.imports.uploads import Term, Upload

Status = Literal["new", "extended", "known", "skipped"]

SAMPLE = 20


@dataclass
class Part:
    document: Json
    lines: list[int]
    sent: Sent
    digest: bytes
    status: Status = "new"
    # The table that an earlier import made of it, and how many of its actions are there.
    table: Summary | None = None
    done: int = 0
    # It has more if this is an older version of its file.
    stored: int = 0
    # Who a folded name is here, where that may not be whom the club calls so.
    players: dict[str, Player] = field(default_factory=dict)
    # A name that the club lacks, and the player in whose place it stood at a rival table.
    likely: dict[str, Player] = field(default_factory=dict)
    # To the terms of that table.
    amendment: Open | None = None
    # The table whose terms a new one may be meant to have: a withdrawn version of it, or an earlier evening.
    precedent: Summary | None = None

    @property
    def adds(self) -> bool:
        return self.status in ("new", "extended")

    def goes_on_from(self, table: Stored, done: int) -> None:
        self.table, self.done, self.stored = table.summary, done, max(table.lengths)
        self.status = "known" if done == len(self.document["actions"]) else "extended"


def plan(db: Connection, club: Club, names: Names, upload: Upload, now: datetime) -> list[Part]:
    """A record is looked for by its digest, then by its figures, and last by what only resembles it."""
    documents = [json.loads(record) for record in upload.records]
    known = Recogniser(db, club, names, upload)
    matches = known.by_digest(documents)
    parts, found = [], []
    with reading_in(club.zone):
        for document, lines, (digest, source) in zip(documents, upload.lines, matches, strict=True):
            with placed(lines):
                parts.append(part := Part(document, lines, Sent(read_record(document, str)), digest))
            if source:
                part.goes_on_from(table := known.take(source.table), source.actions)
                found.append((part, table))
        if any(part.adds for part in parts):
            _follow_columns(found, known)
            _follow_the_withdrawn(parts, known, Recogniser(db, club, names, upload, withdrawn=True))
        for part in parts:
            with placed(part.lines):
                _find_its_twin(part, known, upload)
        fewest = 1 if _was_mostly_imported(parts, known) else TELLING
        for part in parts:
            with placed(part.lines):
                _find_a_rival(part, known, upload, fewest)
    latest = {_game_of(part): part.table for part in parts if part.table}
    for part in parts:
        with placed(part.lines):
            part.players = known.former_names | part.players
            part.precedent = part.precedent or latest.get(_game_of(part))
            part.amendment = _amendment(part, upload)
            if (part.adds or part.amendment) and not upload.is_owner:
                club.require_unlocked(
                    part.table.played_at if part.table else part.sent.record.played_at or now
                )
    return parts


def _follow_columns(found: Sequence[tuple[Part, Stored]], known: Recogniser) -> None:
    """Players may have been renamed or anonymised since, and their columns are still theirs."""
    for part, table in found:
        if part.adds or not all(map(known.who, part.sent.record.players)):
            part.players = known.columns(part.sent, table)


def _follow_the_withdrawn(parts: Sequence[Part], known: Recogniser, gone: Recogniser) -> None:
    """They stand in no record's way, but still tell whose the columns are, and what was played for."""
    new = [part for part in parts if not part.table] if gone.sources else []
    for part, (_, source) in zip(new, gone.by_digest([part.document for part in new]), strict=True):
        if table := gone.take(source.table) if source else gone.rival(part.sent):
            part.precedent = table.summary
            if source and not all(map(known.who, part.sent.record.players)):
                known.columns(part.sent, table)
            part.likely = _in_whose_place(part, table, known)


def _was_mostly_imported(parts: Sequence[Part], known: Recogniser) -> bool:
    """Then even a table of one row is no chance likeness of one on another date: its date was mended."""
    if all(part.table or len(part.sent.record.actions) >= TELLING for part in parts):
        return False
    seen = [part for part in parts if part.table or known.on_another_date(part.sent, 1)]
    rows = {row for part in seen[:SAMPLE] for row in part.sent.figures.rows}
    return 2 * len(seen) >= len(parts) and len(rows) >= TELLING


def _game_of(part: Part) -> tuple[str, object]:
    return part.sent.record.game, str((part.sent.record.rules or {}).get("name"))


def _in_whose_place(part: Part, table: Stored, known: Recogniser) -> dict[str, Player]:
    unknown = [name for name in part.sent.record.players if not known.who(name)]
    missing = table.players.difference(map(known.who, part.sent.record.players))
    return {unknown[0]: missing.pop()} if len(unknown) == len(missing) == 1 else {}


def _find_its_twin(part: Part, known: Recogniser, upload: Upload) -> None:
    twins = [] if part.table else list(known.twins(part.sent))
    if twin := min(twins, key=lambda twin: len(_strangers(twin, known)), default=None):
        if not (strangers := _strangers(twin, known)):
            part.goes_on_from(known.take(twin.table.summary.id), twin.done)
            return
        answered = {folded(name) for name in (*upload.aliases, *upload.aliases.values())}
        is_open = not upload.changed and not any(known.who(name) or name in answered for name in strangers)
        if is_open and (len(strangers) < len(twin.players) or twin.done >= TELLING):
            raise _same_people(part, strangers, known)


def _strangers(twin: Twin, known: Recogniser) -> dict[str, Player]:
    return {name: player for name, player in twin.players.items() if known.who(name) != player}


def _same_people(part: Part, strangers: dict[str, Player], known: Recogniser) -> Refusal:
    spelled = {folded(name): name for name in part.sent.record.players}
    same = {spelled.get(name, name): known.names.name(player) for name, player in strangers.items()}
    swaps = [message("import.swap", player=player, name=name) for name, player in same.items()]
    detail = message("import.ask_same_people", table=_which(part), swaps=swaps)
    return _question("aliases", detail, [same, {name: name for name in same}], same)


def _find_a_rival(part: Part, known: Recogniser, upload: Upload, fewest: int) -> None:
    likely, rival = "skip", None
    detail = message("import.another_version", table=_which(part))
    if part.table:
        # A record's corrections go by number, and the table has since used those numbers itself.
        if part.adds and not upload.is_a_sheet and part.table.version != part.done + 1:
            rival = part.table
    elif table := known.rival(part.sent):
        rival, part.likely = table.summary, _in_whose_place(part, table, known)
    elif table := known.on_another_date(part.sent, fewest):
        rival, likely = table.summary, ""
        if given := rival.opening.played_at:
            detail = message("import.same_rows", table=_which(part), day=known.club.dated(given).date())
        else:
            detail = message("import.same_rows_undated", table=_which(part))
    if not rival:
        return
    if not upload.changed:
        detail = one_after_another([detail, message("import.ask_changed")])
        raise _question("changed", detail, ["skip", "add"], likely or None, table_id=rival.id)
    part.status, part.table = ("skipped", rival) if upload.changed == "skip" else ("new", None)
    part.done, part.players = 0, {}


def _amendment(part: Part, upload: Upload) -> Open | None:
    """What was given this time for a table that has something else. A first rate needs no question."""
    if not part.table or part.status == "skipped" or upload.amend is False:
        return None
    opening, record = part.table.opening, part.sent.record
    given: Json = {term: value for term, value in (record.rules or {}).items() if term in upload.terms}
    rules = {
        t: value for t, value in given.items() if folded(str(value)) != folded(str(opening.rules.get(t)))
    }
    has_another_rate = "rate" in upload.terms and Decimal(record.rate or 0) != Decimal(opening.rate or 0)
    if not (rules or has_another_rate):
        return None
    if not upload.amend and (rules or opening.rate):
        terms = [message(f"import.term_{term}") for term in (*["rate"] * has_another_rate, *rules)]
        detail = message("import.ask_amend", table=_which(part), terms=terms)
        raise _question("amend", detail, [True, False], None)
    return Open(rules=rules or None, rate=record.rate if has_another_rate else None)


def terms_left_out(parts: Sequence[Part], upload: Upload) -> Json:
    """The answers that would give a sheet's new tables what their precedents have, and they lack."""
    terms: Json = {}
    for part in parts if upload.is_a_sheet else ():
        if part.status == "new" and part.precedent:
            before, record = part.precedent.opening, part.sent.record
            usual = as_options(read_rules(GAMES[record.game]))
            terms |= {
                t: before.rules[t]
                for t in get_args(Term)
                if before.rules.get(t) not in (None, usual.get(t)) and t not in (record.rules or {})
            }
            if before.rate and not record.rate:
                terms["rate"] = f"{(Decimal(before.rate) * upload.scale).normalize():f}"
    return terms


def _which(part: Part) -> Message:
    played_at = part.sent.record.played_at
    return message("import.table_of", day=played_at.date()) if played_at else message("import.this_table")


def _question(
    option: str, detail: Message, choices: list[object], likely: object, **extra: object
) -> Refusal:
    question = {"option": option, "choices": choices, "likely": likely}
    return Refusal("ambiguous_sheet", detail, question=question, **extra)
