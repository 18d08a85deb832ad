"""Evidence that was offered with a dispute, as an audit shows it to whoever must weigh it."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from events.refusal import Refusal
from events.table.actions import AcceptEvidence, Dispute
from events.table.evidence import examined_with
from events.table.hand import Hand
from events.table.state import Table
from events.wire.problems import problem
from events.wire.reports import FindingReport, finding_reports

Status = Literal["waiting", "accepted", "set_aside", "lapsed"]


class OfferedEvidence(Struct):
    action: Annotated[int, Meta(description="Of the dispute that offers it.")]
    claim: str
    evidence: list[Any]
    status: Annotated[Status, Meta(description="It has `lapsed` if the hand was ruled on without it.")]
    weighed_in: Annotated[int | None, Meta(description="The action that accepted it or set it aside.")] = None
    reason: str = ""
    would_prove: Annotated[
        list[FindingReport], Meta(description="Of one that waits, beyond the record.")
    ] = []
    problem: Annotated[dict[str, Any] | None, Meta(description="Why it could not be accepted.")] = None


def offers(table: Table, hand: Hand) -> Iterator[OfferedEvidence]:
    disputes = {step.slot: step.action for step in hand.steps if isinstance(step.action, Dispute)}
    still_open = {step.slot for step in hand.open_disputes}
    for slot, dispute in disputes.items():
        if not (offered := hand.offered(slot)):
            continue
        offer = OfferedEvidence(slot, dispute.claim, list(offered), "lapsed")
        if weighing := hand.weighing_of(slot):
            offer.status = "accepted" if isinstance(weighing.action, AcceptEvidence) else "set_aside"
            offer.weighed_in, offer.reason = weighing.slot, weighing.action.reason
        elif slot in still_open and not hand.removed:
            offer.status = "waiting"
            try:
                findings = examined_with(table, hand, offered).findings
            except Refusal as refusal:
                offer.problem = problem(refusal)
            else:
                known = {(one.rule, one.player, one.trick) for one in hand.findings}
                new = [one for one in findings if (one.rule, one.player, one.trick) not in known]
                offer.would_prove = finding_reports(table.game, new)
        yield offer
