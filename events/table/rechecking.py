"""Deciding a table's actions again by today's code. What was paid stays paid, whatever this finds."""

import math
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from events.languages import Words, message
from events.ledger.transfers import difference, net
from events.refusal import Refusal
from events.table.actions import Change, Correct, Open, as_recorded
from events.table.log import Correction, Step
from events.table.phrases import each_amount
from events.table.timeline import Timeline


class Drift(NamedTuple):
    event: Step | Correction
    fault: Words
    # The game's rules have changed since, which may be all that is wrong.
    under_earlier_rules: bool


class EarlierRules(Struct):
    """A table that was scored under earlier rules, and what scoring it again would do."""

    version: int
    todays_version: int
    hands: list[int]
    changes: dict[str, int]
    refusal: Annotated[str | None, Meta(description="Why it cannot be scored again, if it cannot.")] = None


def drifts(stored: Timeline) -> Iterator[Drift]:
    timeline = Timeline.opening(stored.slots.before(1).opening)
    timeline.may_look_back = math.inf
    for slot in stored.slots.since(1):
        try:
            drift = difference(_paid(timeline.decided(as_recorded(slot.event.action))), _paid(slot.event))
            moved = {account: amount for account, amount in drift.items() if amount}
            fault = each_amount(moved) if moved else None
        except Refusal:
            fault = message("audit.refused_today")
        timeline.apply(slot.event, slot.entered_at)
        if fault:
            yield Drift(slot.event, fault, _is_outdated(timeline))


def earlier_rules(timeline: Timeline) -> EarlierRules | None:
    """None unless today's rules would score it differently."""
    if not _is_outdated(timeline):
        return None
    versions = timeline.table.opening.rules_version, timeline.table.game.rules_version
    try:
        rescoring = timeline.decided(Correct(changes=(Change(0, (Open(rescore=True),)),), reason=""))
    except Refusal as refusal:
        said = message("audit.todays_rules_refuse", entry=refusal.extra.get("slot", 0))
        return EarlierRules(*versions, [], {}, str(said))
    changes = {account: amount for account, amount in _paid(rescoring).items() if amount}
    hands = sorted({entry.hand for entry in rescoring.ledger() if entry.hand})
    return EarlierRules(*versions, hands, changes) if hands or changes else None


def _is_outdated(timeline: Timeline) -> bool:
    return timeline.table.opening.rules_version < timeline.table.game.rules_version


def _paid(event: Step | Correction) -> dict[str, int]:
    return net(entry.transfer for entry in event.ledger())
