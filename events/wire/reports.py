"""A table's report: its balances and hands, with the working and findings in words."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from events.fields import Player
from events.games.game import AnyGame
from events.games.outcome import Finding, Proof, Working
from events.games.registry import GAMES
from events.table.actions import Decision
from events.table.hand import Hand, Status
from events.table.log import Step
from events.table.phrases import narrated, worded
from events.table.state import Table

# An action as it would be sent; the table's game selects its schema.
SentAction = Annotated[Any, Meta(extra_json_schema={"x-kind": "action"})]
CLUBS_OWN = "club"


class WorkingLine(Struct):
    text: str
    amount: int | None


class FindingReport(Struct):
    rule: str
    player: Player
    trick: int | None
    proof: Proof | None
    detail: str


class NumberedAction(Struct):
    vocabulary: Annotated[str, Meta(description="The game's name, or `club` if a club defined the game.")]
    number: int
    type: str
    action: SentAction
    text: str


class HandReport(Struct):
    number: int
    status: Status
    dealer: Player
    players: tuple[Player, ...]
    played_at: datetime | None
    scores: dict[Player, int]
    working: list[WorkingLine]
    findings: list[FindingReport]
    actions: list[NumberedAction]
    disputed: bool
    ruling: Decision | None
    corrected: Annotated[bool, Meta(description="A correction changed its own actions.")]
    affected: Annotated[bool, Meta(description="A correction of something else changed its scores.")]
    slot: Annotated[int, Meta(description="The number of its first action, which gives the order of play.")]
    place: Annotated[int, Meta(description="Gives the order of play among hands that share a `slot`.")]
    version: Annotated[int, Meta(description="The table's version when the hand last changed.")]


class Report(Struct):
    game: str
    unit: Literal["points", "chips"]
    closed: bool
    balances: dict[Player, int]
    accounts: dict[str, int]
    hands: list[HandReport]
    title: str
    winners: Annotated[tuple[Player, ...], Meta(description="Empty until the game is won.")]


def report(table: Table, hands: Iterable[Hand]) -> Report:
    return Report(
        game=table.game.name,
        unit=table.game.unit(table.rules),
        closed=table.position.closed,
        balances=table.player_balances,
        accounts=table.accounts,
        hands=[hand_report(table, hand) for hand in hands],
        title=table.game.worded(table.game.title),
        winners=table.winners,
    )


def hand_report(table: Table, hand: Hand) -> HandReport:
    hand = table.own(hand)
    vocabulary = table.game.name if GAMES.get(table.game.name) is table.game else CLUBS_OWN
    return HandReport(
        number=hand.number,
        status=hand.status,
        dealer=hand.seating.dealer,
        players=hand.players,
        played_at=hand.played_at,
        scores=hand.scores,
        working=working_lines(table.game, (line for step in hand.steps for line in step.outcome.working)),
        findings=finding_reports(table.game, hand.findings),
        actions=[
            NumberedAction(vocabulary, step.slot, step.action.kind(), step.action, text)
            for step, text in told(table, hand)
        ],
        disputed=bool(hand.open_disputes),
        ruling=hand.ruling.decision if hand.ruling else None,
        corrected=hand.revised.corrected,
        affected=hand.revised.affected,
        slot=hand.slot,
        place=hand.revised.place,
        version=hand.version,
    )


def told(table: Table, hand: Hand) -> Iterator[tuple[Step, str]]:
    """Each of the hand's steps in plain words."""
    moves = table.game.walk(hand.transcript(table.rules))
    for step in hand.steps:
        yield step, str(table.game.narrate(*next(moves)) if step.is_move else narrated(step.action))


def working_lines(game: AnyGame, working: Iterable[Working]) -> list[WorkingLine]:
    return [WorkingLine(worded(game, line.note), line.amount) for line in working]


def finding_reports(game: AnyGame, findings: Iterable[Finding]) -> list[FindingReport]:
    return [FindingReport(f.rule, f.player, f.trick, f.proof, worded(game, f.detail)) for f in findings]
