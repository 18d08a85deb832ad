"""Scoring a hand by its definition: what is impossible, the score, the winner's bonus, what is carried."""

from collections.abc import Iterable, Iterator
from typing import Any

from events import limits
from events.games.actions import Action
from events.games.defined.definition import TARGET, Clause, Definition
from events.games.defined.entering import IMPOSSIBLE, worksheet
from events.games.defined.formulas.glossary import SCORE, TOTAL, WINNER, filled, unworkable
from events.games.defined.formulas.terms import Scope, Seat, Worksheet
from events.games.outcome import TABLE, Carried, Finding, Outcome, Working
from events.games.sides import Side, winners
from events.games.study import Setting
from events.ledger.transfers import HOUSE, spread
from events.refusal import Refusal
from events.wording import Note, note

SCORED, CARRIED = "defined.scored", "defined.carried"


def scored(definition: Definition, setting: Setting[Any], result: Action) -> Outcome:
    sheet = worksheet(definition, setting, result)
    for clause, seat in _holding(definition.impossible, sheet):
        said = filled(definition.worded(clause.sentence.text), clause.sentence.facts(sheet, seat))
        raise Refusal(IMPOSSIBLE, said, line=clause.line)
    # The hand has been played by the time it is entered, so what is illegal is only noted.
    findings = tuple(
        Finding("illegal_result", sheet.players[seat], _said(clause, sheet, seat, ()), hindsight=True)
        for clause, seat in _holding(definition.illegal, sheet)
    )

    sheet.put(SCORE, 0)
    working = _score(definition.score, sheet)
    carried = _carried(definition, sheet, setting.progress.carried)
    won = _won(definition, sheet) if definition.game_bonus else ()
    if won:
        sheet.values[WINNER] = [player in won for player in sheet.players]
        working += _score(definition.game_bonus, sheet)
    working += _changes_to(carried, setting.progress.carried, definition, sheet)

    scores = dict(zip(sheet.players, sheet.values[SCORE], strict=True))
    if (total := sum(scores.values())) and definition.zero_sum:
        raise unworkable(definition.score[0].line, "unbalanced")
    return Outcome(
        transfers=spread({HOUSE: -total} | scores, note(SCORED)),
        working=tuple(working),
        findings=findings,
        ends="scored",
        carried=None if carried == setting.progress.carried else carried,
        winners=won,
    )


def _holding(clauses: Iterable[Clause], sheet: Worksheet) -> Iterator[tuple[Clause, Seat]]:
    """What is about nobody in particular is put down to the dealer."""
    for clause in clauses:
        scope = max(clause.term.scope, clause.sentence.scope)
        for seat in sheet.seats(scope) if scope else [len(sheet.players) - 1]:
            if clause.term.work(sheet, seat):
                yield clause, seat


def _score(clauses: Iterable[Clause], sheet: Worksheet) -> list[Working]:
    """Whatever one partner scores goes to the side."""
    working, scores = [], list(sheet.values[SCORE])
    for clause in clauses:
        is_personal = clause.term.scope is Scope.PLAYER
        for seat in sheet.seats(Scope.PLAYER if is_personal else Scope.SIDE):
            if amount := int(clause.term.work(sheet, seat)):
                whose = (sheet.players[seat],) if is_personal else sheet.sides[seat]
                working.append(Working(_said(clause, sheet, seat, whose), amount))
                for partner in sheet.side_of(seat):
                    scores[partner] = _an_amount(scores[partner] + amount, clause.line)
    sheet.values[SCORE] = scores
    return working


def _said(clause: Clause, sheet: Worksheet, seat: Seat, whose: Side) -> Note:
    facts = {"players": list(whose), "blanks": clause.sentence.facts(sheet, seat)}
    return Note(clause.code, {name: fact for name, fact in facts.items() if fact})


def _an_amount(amount: int, line: int) -> int:
    if abs(amount) > limits.AMOUNT:
        raise unworkable(line, "too_large")
    return amount


def _won(definition: Definition, sheet: Worksheet) -> Side:
    total, score = sheet.values[TOTAL], sheet.values[SCORE]
    totals = {player: total[seat] + score[seat] for seat, player in enumerate(sheet.players)}
    return winners(sheet.sides, totals, sheet.values[TARGET][0], low_wins=definition.low_wins)


def _holders(scope: Scope, sheet: Worksheet) -> list[tuple[str, ...]]:
    """In the order of `sheet.seats(scope)`."""
    return list(([(TABLE,)], sheet.sides, [(player,) for player in sheet.players])[scope])


def _carried(definition: Definition, sheet: Worksheet, before: Carried) -> Carried:
    """Whoever sits the hand out keeps theirs."""
    carried: Carried = {}
    for carry in definition.carries:
        amounts = dict(before.get(carry.name, {}))
        for seat, holders in enumerate(_holders(carry.scope, sheet)):
            amounts |= dict.fromkeys(holders, _an_amount(int(carry.becomes.work(sheet, seat)), carry.line))
        if amounts := {holder: amount for holder, amount in amounts.items() if amount}:
            carried[carry.name] = amounts
    return carried


def _changes_to(now: Carried, before: Carried, definition: Definition, sheet: Worksheet) -> Iterator[Working]:
    for carry in definition.carries:
        for holders in _holders(carry.scope, sheet):
            was, amount = (carried.get(carry.name, {}).get(holders[0], 0) for carried in (before, now))
            if amount and amount != was:
                players = holders if carry.scope else ()
                yield Working(note(CARRIED, name=carry.name, players=players, amount=amount))
