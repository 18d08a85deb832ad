"""Audits: of one table, with a close look at its disputed hands, and of a whole club."""

from datetime import UTC, datetime
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from events.clubs.reckoning import played, reckon
from events.languages import message
from events.projections import entries
from events.projections.changes import LateChange, late
from events.projections.integrity import Discrepancy, Inspection, inspect, inspect_books, inspect_tournament
from events.refusal import Refusal
from events.store import clubs, log
from events.store.database import Connection, one_snapshot
from events.store.tournaments import is_tournament
from events.table.concealment import as_seen
from events.table.hand import Hand
from events.table.rechecking import EarlierRules, earlier_rules
from events.table.state import Table
from events.wire.hand_audits import HandAudit, Pricing, hand_audit
from events.wire.reports import HandReport, hand_report
from workers.jobs import FanOut, Run, Task, TwoResults, in_batches

MOST_DISCREPANCIES = 100


class Soundness(Struct):
    table_id: str
    version: int
    chain_ok: bool
    ledger_ok: bool
    scores_ok: Annotated[
        bool, Meta(description="Deciding every action again gives what was stored, but for `earlier_rules`.")
    ]
    discrepancies: list[Discrepancy]
    earlier_rules: EarlierRules | None
    late_changes: Annotated[list[LateChange], Meta(description="Made after the close or after an agreement.")]


class TableAudit(Soundness):
    hands: list[HandReport]
    examined: Annotated[
        list[HandAudit], Meta(description="The hand asked for, or each disputed or faulty one.")
    ]


class TableTotals(Soundness):
    findings: int
    disputed_hands: list[int]


class TournamentAudit(Struct):
    tournament_id: str
    version: int
    discrepancies: list[Discrepancy]


class ClubAudit(Struct):
    chain_ok: bool
    ledger_ok: bool
    scores_ok: bool
    discrepancies: Annotated[list[Discrepancy], Meta(description="In the club's own log of payments.")]
    tables: list[TableTotals]
    tournaments: list[TournamentAudit]


class AuditTable(Task, frozen=True):
    kind = "audit"
    table: str
    hand: int | None = None

    def run(self, run: Run) -> TableAudit | TwoResults:
        soundness, (timeline, _) = _inspected(run.db, self.table)
        if timeline is None:
            return TableAudit(**asdict(soundness), hands=[], examined=[])
        hands = [hand for hand in timeline.hands() if self.hand in (None, hand.number)]
        pricing = _pricing(run, self.table)

        def audit(table: Table) -> TableAudit:
            reports = [hand_report(table, hand) for hand in hands]
            return TableAudit(
                **asdict(soundness), hands=reports, examined=self._examined(table, hands, pricing)
            )

        seen = as_seen(timeline.table)
        return audit(seen) if seen is timeline.table else TwoResults(audit(timeline.table), audit(seen))

    def _examined(self, table: Table, hands: list[Hand], pricing: Pricing) -> list[HandAudit]:
        # That the open hand has a finding may itself be a secret, so it is judged as this reader sees it.
        seen = map(table.own, hands)
        return [
            hand_audit(table, hand, pricing)
            for hand in seen
            if self.hand or hand.open_disputes or hand.findings
        ]


class AuditTables(Task, frozen=True):
    kind = "audit_tables"
    tables: tuple[str, ...]

    def run(self, run: Run) -> list[TableTotals]:
        return [self._totals(run.db, table) for table in self.tables]

    def _totals(self, db: Connection, table: str) -> TableTotals:
        soundness, (timeline, _) = _inspected(db, table)
        hands = list(timeline.hands()) if timeline else []
        findings = sum(len(hand.findings) for hand in hands if hand.status != "open")
        disputed = [hand.number for hand in hands if hand.open_disputes]
        return TableTotals(**asdict(soundness), findings=findings, disputed_hands=disputed)


class AuditClub(Task, frozen=True):
    kind = "club_audit"

    def run(self, run: Run) -> FanOut:
        streams = log.of_club(run.db, run.club_id)
        tables = [stream for stream in streams if stream != run.club_id and not is_tournament(stream)]
        return FanOut([AuditTables(batch) for batch in in_batches(tables, 1 + len(tables) // 100)])

    def gather(self, run: Run, parts: list[bytes]) -> ClubAudit:
        tables = [table for part in parts for table in msgspec.json.decode(part, type=list[TableTotals])]
        with one_snapshot(run.db):
            books = log.find(run.db, run.club_id or "")
            own = inspect_books(run.db, books) if books else []
        tournaments = [
            _of_a_tournament(run.db, one) for one in log.of_club(run.db, run.club_id) if is_tournament(one)
        ]
        failed = {
            found.check for some in (own, *(one.discrepancies for one in tournaments)) for found in some
        }
        return ClubAudit(
            discrepancies=own[:MOST_DISCREPANCIES],
            chain_ok="chain" not in failed and all(table.chain_ok for table in tables),
            ledger_ok="ledger" not in failed and all(table.ledger_ok for table in tables),
            scores_ok=all(table.scores_ok for table in tables),
            tables=tables,
            tournaments=tournaments,
        )


def _of_a_tournament(db: Connection, tournament: str) -> TournamentAudit:
    with one_snapshot(db):
        stream = log.find(db, tournament)
        assert stream
        return TournamentAudit(stream.id, stream.version, inspect_tournament(db, stream)[:MOST_DISCREPANCIES])


def _pricing(run: Run, table_id: str) -> Pricing:
    """As Settle reckons it, where what was paid in chips decides who gets a rounded unit."""
    club = clubs.find(run.db, run.club_id or "")
    assert club
    paid, now = entries.of_table(run.db, club.id, table_id), datetime.now(UTC)
    return lambda table: reckon(played(table_id, now, table), paid, club.decimals, str).won


def _inspected(db: Connection, table: str) -> tuple[Soundness, Inspection]:
    with one_snapshot(db):
        stream = log.find(db, table)
        if stream is None:
            raise Refusal("not_found", message("table.not_found"))
        inspection = inspect(db, stream)
        late_changes = late(db, stream, inspection.timeline) if inspection.timeline else []
    failed = {discrepancy.check for discrepancy in inspection.discrepancies}
    soundness = Soundness(
        table_id=table,
        version=stream.version,
        chain_ok="chain" not in failed,
        ledger_ok="ledger" not in failed,
        scores_ok="scores" not in failed,
        discrepancies=inspection.discrepancies[:MOST_DISCREPANCIES],
        earlier_rules=earlier_rules(inspection.timeline) if inspection.timeline else None,
        late_changes=late_changes,
    )
    return soundness, inspection
