"""S = w * ((25 + |d|) * multiplier + handfuls) + petit * 10 * multiplier + slam."""

from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace

from events.games.outcome import Outcome, Working
from events.games.tarot.french.actions import FrenchResult, Terms
from events.games.tarot.french.hand import FrenchHand
from events.games.tarot.french.rules import DEFENCE_SLAM_POINTS, PETIT_POINTS, SLAM_POINTS, TARGETS
from events.games.tarot.sides import settle
from events.ledger.transfers import pay
from events.wording import note


def scored(hand: FrenchHand, contract: Terms, result: FrenchResult) -> Outcome:
    assert result.points is not None and result.oudlers is not None
    rules, target = hand.rules, TARGETS[result.oudlers]
    base, multiplier = rules.base(contract.contract), rules.multipliers[contract.contract]
    made, margin = result.points >= target, ceil(abs(result.points - target))
    sign = 1 if made else -1

    halves = int(result.points * 2)
    heading = note(
        "card_points", declarer=contract.player, halves=halves, oudlers=result.oudlers, target=target
    )
    sum_up = note(
        "contract_points", contract=contract.contract, base=base, margin=margin, multiplier=multiplier
    )
    lines = [Working(heading), Working(sum_up, sign * (base + margin) * multiplier)]
    lines += [
        Working(
            note("handful", player=shown.player, size=shown.size), sign * rules.handful_points[shown.size]
        )
        for shown in result.handfuls or ()
    ]
    lines += _bonuses(result, multiplier)
    exact = sum(line.amount or 0 for line in lines)
    if change := _rounded(exact, rules.round_to) - exact:
        lines.append(Working(note("rounded", step=rules.round_to), change))
    return _with_miseres(hand, result, settle(hand, lines, made))


def _bonuses(result: FrenchResult, multiplier: int) -> Iterator[Working]:
    """These go to the side that earned them, whoever wins the hand."""
    if side := result.petit_au_bout:
        reason = note("petit_au_bout", side=side, points=PETIT_POINTS, multiplier=multiplier)
        yield Working(reason, PETIT_POINTS * multiplier * (1 if side == "attack" else -1))
    announced, made = bool(result.slam_announced), result.slam == "attack"
    if points := SLAM_POINTS[announced, made]:
        yield Working(note("slam", announced=announced, made=made), points)
    if result.slam == "defence":
        yield Working(note("defence_slam"), DEFENCE_SLAM_POINTS)


def _rounded(score: int, step: int) -> int:
    """Halves go away from zero."""
    nearest = (abs(score) + step // 2) // step * step
    return nearest if score >= 0 else -nearest


def _with_miseres(hand: FrenchHand, result: FrenchResult, outcome: Outcome) -> Outcome:
    points = hand.rules.misere_points
    for player in result.miseres if points else ():
        reason = note("misere", player=player)
        paid = [transfer for other in hand.players for transfer in pay(other, player, points, reason)]
        line = Working(note("misere_paid", player=player), points)
        outcome = replace(outcome, transfers=(*outcome.transfers, *paid), working=(*outcome.working, line))
    return outcome
