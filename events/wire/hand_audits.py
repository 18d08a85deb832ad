"""The audit of one hand: what happened, what can be proved, and what each ruling would cost."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import astuple

from events.fields import Account, Player
from events.games.outcome import latest_findings
from events.games.study import Verdict
from events.ledger.transfers import difference, net
from events.refusal import Refusal
from events.table import rulings
from events.table.actions import Decision, Dispute, Ruling
from events.table.hand import Hand, players_only
from events.table.log import Step
from events.table.phrases import narrated
from events.table.state import Table, evolve, scored
from events.wire.offers import OfferedEvidence, offers
from events.wire.reports import FindingReport, WorkingLine, finding_reports, working_lines

Scores = dict[Player, int]
Choice = tuple[Decision, Player | None]
# What each has won at the table in that state, in money.
Pricing = Callable[[Table], dict[Account, int]]


class CheckReport(Struct):
    rule: str
    title: str
    verdict: Verdict
    findings: list[FindingReport]


class Results(Struct):
    reported: Annotated[Scores, Meta(description="As recorded, before any ruling.")]
    computed: Annotated[Scores | None, Meta(description="From the cards; null while they are incomplete.")]
    ruled: Annotated[Scores | None, Meta(description="Null until there is a ruling.")]


class PossibleRuling(Struct):
    decision: Decision
    offender: Player | None
    scores: Scores
    changes: Annotated[Scores, Meta(description="What it would do to each balance, from where it stands.")]
    ends_the_hand: Annotated[bool, Meta(description="The hand is still in play, and this would stop it.")]
    money: Annotated[
        dict[Account, int] | None,
        Meta(description="What it would do to each one's winnings, in minor units. Null without a rate."),
    ]
    fits: Annotated[bool, Meta(description="It answers what the audit proves. Those that do come first.")]


class OpenDispute(Struct):
    action: int
    claim: str


class HandAudit(Struct):
    number: int
    disputes: list[OpenDispute]
    offers: list[OfferedEvidence]
    story: list[str]
    deal: Annotated[dict[str, tuple[str, ...]], Meta(description="As far as it can be deduced.")]
    checks: list[CheckReport]
    findings: list[FindingReport]
    results: Results
    working: Annotated[list[WorkingLine], Meta(description="Of the computed result.")]
    rulings: list[PossibleRuling]
    exhibit: Annotated[dict[str, Any], Meta(description="The game's view of the hand with its evidence.")]


def hand_audit(table: Table, hand: Hand, pricing: Pricing | None = None) -> HandAudit:
    hand = table.own(hand)
    game = table.game
    examination = game.examine(hand.transcript(table.rules))
    findings = finding_reports(game, latest_findings((*hand.findings, *examination.findings)))
    computed = examination.computed
    nil = dict.fromkeys(hand.players, 0)
    results = Results(
        reported=players_only(hand.moved_in_play),
        computed=players_only(net(computed.transfers, nil)) if computed else None,
        ruled=hand.scores if hand.ruling else None,
    )
    story = [*examination.story, *(narrated(step.action) for step in hand.steps if not step.is_move)]
    return HandAudit(
        number=hand.number,
        disputes=open_disputes(hand),
        offers=list(offers(table, hand)),
        story=list(map(str, story)),
        deal=examination.deal,
        checks=[
            CheckReport(rule, game.worded(title), verdict, [f for f in findings if f.rule == rule])
            for rule, title, verdict in map(astuple, examination.checks)
        ],
        findings=findings,
        results=results,
        working=working_lines(game, computed.working if computed else ()),
        rulings=list(_possible_rulings(table, hand, _fitting(findings, results), pricing)),
        exhibit=examination.exhibit,
    )


def open_disputes(hand: Hand) -> list[OpenDispute]:
    return [OpenDispute(s.slot, s.action.claim) for s in hand.open_disputes if isinstance(s.action, Dispute)]


def _fitting(findings: list[FindingReport], results: Results) -> list[Choice]:
    """Whoever broke a rule pays, the earliest first. A hand that was miscounted is scored from its cards."""
    fitting: list[Choice] = [("offender_pays", finding.player) for finding in findings]
    if results.computed and any(difference(results.computed, results.reported).values()):
        fitting.append(("rescore", None))
    return fitting


def _possible_rulings(
    table: Table, hand: Hand, fitting: list[Choice], pricing: Pricing | None
) -> Iterator[PossibleRuling]:
    """Each is put to the table as a real ruling would be, and left out if it would be refused."""
    choices: list[Choice] = [*fitting, ("stands", None), ("rescore", None), ("void", None)]
    choices += [("offender_pays", player) for player in hand.players]
    for decision, offender in dict.fromkeys(choices):
        with suppress(Refusal):
            ruling = Ruling(hand=hand.number, decision=decision, offender=offender, reason="")
            outcome = rulings.leaving_it_won(table, rulings.rule(table, hand, ruling))
            transfers = outcome.transfers
            scores, changes = net(transfers, hand.moved), net(transfers, dict.fromkeys(hand.scores, 0))
            after = _after(table, hand, Step(hand.version, ruling, hand.number, outcome=outcome))
            yield PossibleRuling(
                decision,
                offender,
                players_only(scores),
                players_only(changes),
                ends_the_hand=bool(outcome.ends),
                money=difference(pricing(after), pricing(table)) if pricing and table.opening.rate else None,
                fits=(decision, offender) in fitting,
            )


def _after(table: Table, hand: Hand, ruling: Step) -> Table:
    after, ended = evolve(table, ruling, None)
    return scored(after, ended, ended.steps) if ended else scored(after, hand, [ruling])
