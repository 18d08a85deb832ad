"""The names that a definition has so far, by which its next formulas and sentences are read."""

import keyword
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from events.games.defined import bounds
from events.games.defined.formulas import operators
from events.games.defined.formulas.checking import Checker
from events.games.defined.formulas.functions import FUNCTIONS
from events.games.defined.formulas.syntax import parsed
from events.games.defined.formulas.terms import (
    Scope,
    Seat,
    Term,
    Unworkable,
    Worksheet,
    constant,
    looked_up,
)
from events.games.defined.outline import Part
from events.languages import message
from events.refusal import Refusal

TOTAL, HAND_NUMBER, SCORE, WINNER = "total", "hand_number", "score", "winner"
_ALWAYS = {
    "yes": constant("yes or no", True),
    "no": constant("yes or no", False),
    "player": Term("player", Scope.PLAYER, lambda sheet, seat: seat),
    "side": Term("side", Scope.SIDE, Worksheet.side_of),
    "dealer": Term("player", Scope.TABLE, lambda sheet, seat: len(sheet.players) - 1),
    "players": Term("number", Scope.TABLE, lambda sheet, seat: len(sheet.players)),
    TOTAL: looked_up(TOTAL, "number", Scope.SIDE),
    HAND_NUMBER: looked_up(HAND_NUMBER, "number", Scope.TABLE),
}
_OF_EVERY_ACTION = ("type", "kind", "example", "scores", "played_at", "as_played")
_RESERVED = {*FUNCTIONS, "given", "otherwise", SCORE, WINNER, *_OF_EVERY_ACTION, *keyword.kwlist}
_NAME = re.compile(rf"[a-z][a-z0-9_]{{0,{bounds.NAME - 1}}}")
_BLANK = re.compile(r"\{([^{}]*)\}")


def name_in(part: Part) -> str:
    if not _NAME.fullmatch(name := part.text.lower()):
        raise part.fault(message("definition.bad_name", most=bounds.NAME))
    return name


def unworkable(line: int, reason: str) -> Refusal:
    return Refusal(
        "faulty_definition", message(f"formula.unworkable.{reason}", line=line), line=line, reason=reason
    )


def filled(text: str, facts: Mapping[str, Any]) -> str:
    """A sentence, or its translation, with its blanks filled in."""
    return _BLANK.sub(lambda blank: str(facts[blank[1]]), text)


class Sentence(NamedTuple):
    text: str
    blanks: dict[str, Term]

    @property
    def scope(self) -> Scope:
        return max((term.scope for term in self.blanks.values()), default=Scope.TABLE)

    def facts(self, sheet: Worksheet, seat: Seat) -> dict[str, int | str]:
        def shown(term: Term) -> int | str:
            if (value := term.work(sheet, seat)) is None:
                return "–"
            if term.kind == "player":
                return sheet.players[int(value)]
            return str(value) if term.kind == "word" else int(value)

        return {blank: shown(term) for blank, term in self.blanks.items()}


class Glossary:
    def __init__(self, most_players: int, teams: int) -> None:
        self.names = dict(_ALWAYS)
        self.fields: set[str] = set()
        # Every word of every formula, and the steps that they may take between them.
        self.mentioned: set[str] = set()
        self.steps = 0
        self._times = (1, teams or most_players, most_players)

    def new_name(self, part: Part) -> str:
        # In a reply, a field called `id` would keep a player's id in place of their name.
        if (name := name_in(part)) in self.names or name in _RESERVED or f"_{name}".endswith("_id"):
            raise part.fault(message("definition.name_taken", name=name))
        return name

    def value(self, formula: Part) -> Term:
        """One formula, or lines of `condition: value` of which the first that holds counts."""
        return self._counted(formula, self._value(formula))

    def amount(self, formula: Part) -> Term:
        term = self.value(formula)
        if term.kind == "fraction":
            raise formula.fault(message("formula.fraction"))
        if term.kind not in ("number", "yes or no"):
            raise formula.fault(message("formula.no_amount"))
        return term

    def condition(self, formula: Part) -> Term:
        return self._counted(formula, self._condition(formula))

    def sentence(self, part: Part) -> Sentence:
        if {"{", "}"} & {*_BLANK.sub("", text := part.prose())}:
            raise part.fault(message("definition.lone_bracket"))
        blanks = {blank: self.value(Part(part.line, blank.strip())) for blank in _BLANK.findall(text)}
        for blank, term in blanks.items():
            if term.kind in ("fraction", "side"):
                raise part.fault(message("definition.bad_blank", blank=blank))
        return Sentence(text, blanks)

    def _checker(self, formula: Part) -> Checker:
        if isinstance(formula.content, str):
            self.mentioned.update(re.findall(r"[a-z]\w*", formula.text.lower()))
        return Checker(formula, self.names, self.fields, self._times[Scope.PLAYER])

    def _condition(self, formula: Part) -> Term:
        return _placed(self._checker(formula).condition(parsed(formula)), formula.line)

    def _value(self, formula: Part) -> Term:
        if not isinstance(formula.content, dict):
            return _placed(self._checker(formula).term(parsed(formula)), formula.line)
        pairs, otherwise = formula.pairs(), constant("number", 0)
        if pairs and pairs[-1][0].word == "otherwise":
            otherwise = self._value(pairs.pop()[1])
        cases = [(self._condition(condition), self._value(value)) for condition, value in pairs]
        kind = self._checker(formula).alike([*(value for _, value in cases), otherwise])
        return operators.first_that_holds(cases, otherwise, kind)

    def _counted(self, formula: Part, term: Term) -> Term:
        # Even what is the same for everybody may be asked for once for each.
        self.steps += term.steps * self._times[max(term.scope, Scope.SIDE)]
        if self.steps > bounds.STEPS:
            raise formula.fault(message("formula.too_costly", most=bounds.STEPS))
        return term


def _placed(term: Term, line: int) -> Term:
    def work(sheet: Worksheet, seat: Seat) -> Any:
        try:
            return term.work(sheet, seat)
        except Unworkable as fault:
            raise unworkable(line, fault.reason) from None

    return term._replace(work=work)
