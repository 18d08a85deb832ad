"""A definition's own worked examples, which must come out as they say."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from events import limits
from events.fields import Player
from events.games.actions import Result
from events.games.defined import bounds
from events.games.defined.entering import IMPOSSIBLE
from events.games.defined.fields import Field
from events.games.defined.formulas.glossary import HAND_NUMBER, TOTAL
from events.games.defined.formulas.terms import Scope
from events.games.defined.game import DefinedGame
from events.games.defined.outline import NOTHING, Part
from events.games.outcome import TABLE, Carried, Outcome
from events.games.sides import sides
from events.games.study import Progress, Setting
from events.languages import message
from events.ledger.transfers import net
from events.refusal import Refusal

NAMES = (
    *("Ann", "Ben", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal"),
    *("Ida", "Jo", "Kit", "Lou", "Max", "Ned", "Ola", "Pat"),
)


class Example(NamedTuple):
    title: Part
    house_rules: dict[str, Any]
    setting: Setting[Any]
    entered: dict[str, Any]
    # None if the hand is impossible.
    scores: dict[Player, int] | None
    after: Carried


def usual_players(game: DefinedGame) -> tuple[Player, ...]:
    return NAMES[: min(game.defined.hand_sizes, key=lambda size: abs(size - 4))]


def examples(game: DefinedGame) -> Iterator[Example]:
    section = game.defined.examples
    if not section.pairs():
        raise section.fault(message("definition.no_examples"))
    for title, body in section.pairs(bounds.EXAMPLES):
        parts = body.keyed("hand", "scores", optional=("players", "house rules", "before", "after"))
        yield _Reader(game, parts.get("players")).example(title, parts)


def check_examples(game: DefinedGame) -> None:
    for example in examples(game):
        fault, title = example.title.fault, example.title.prose()
        try:
            result: Result = game.result(**example.entered)
            outcome = game.decide(example.setting, result)
        except Refusal as refusal:
            if example.scores is None and refusal.code == IMPOSSIBLE:
                continue
            raise fault(message("definition.example_refused", title=title, why=refusal.said)) from None
        _require_as_said(example, outcome)


def _require_as_said(example: Example, outcome: Outcome) -> None:
    def written(amounts: dict[str, int]) -> str:
        return ", ".join(f"{holder} {amount}" for holder, amount in amounts.items())

    fault, title, moved = example.title.fault, example.title.text, net(outcome.transfers)
    scores = {player: moved.get(player, 0) for player in example.setting.players}
    if example.scores is None:
        raise fault(message("definition.example_accepted", title=title, got=written(scores)))
    if scores != example.scores:
        raise fault(
            message(
                "definition.example_scores", title=title, got=written(scores), due=written(example.scores)
            )
        )
    carried = example.setting.progress.carried if outcome.carried is None else outcome.carried
    for name, due in example.after.items():
        if (got := {holder: carried.get(name, {}).get(holder, 0) for holder in due}) != due:
            raise fault(
                message(
                    "definition.example_carries", title=title, name=name, got=written(got), due=written(due)
                )
            )


class _Reader:
    def __init__(self, game: DefinedGame, seated: Part | None) -> None:
        self.game, self.definition, self.players = game, game.defined, usual_players(game)
        if seated:
            self.players = tuple(name.prose(limits.NAME) for name in seated.several())
            distinct = {name.casefold() for name in self.players} - {"house", TABLE}
            if len(distinct) != len(self.players) or len(distinct) not in self.definition.hand_sizes:
                raise seated.fault(message("definition.example_players"))

    def example(self, title: Part, parts: dict[str, Part]) -> Example:
        options = self._values(parts.get("house rules", NOTHING), self.definition.house_rules)
        before = self._carried(parts.get("before", NOTHING), {TOTAL: Scope.SIDE, HAND_NUMBER: Scope.TABLE})
        totals, number = before.pop(TOTAL, {}), before.pop(HAND_NUMBER, {TABLE: 1})[TABLE]
        setting = Setting(self.game.rules(**options), self.players, 0, Progress(before, number - 1, totals))
        is_impossible = isinstance(parts["scores"].content, str) and parts["scores"].one_of("impossible")
        scores = None if is_impossible else self._amounts(parts["scores"], Scope.SIDE)
        entered = self._values(parts["hand"], self.definition.fields)
        return Example(
            title, options, setting, entered, scores, self._carried(parts.get("after", NOTHING), {})
        )

    def _values(self, part: Part, fields: tuple[Field, ...]) -> dict[str, Any]:
        by_name = {field.name: field for field in fields}
        named = ((by_name[_among(key, tuple(by_name))], value) for key, value in part.pairs())
        return {field.name: self._value(field, value) for field, value in named}

    def _value(self, field: Field, part: Part) -> Any:
        match field.kind:
            case "player":
                return _among(part, self.players)
            case "players":
                return tuple(_among(name, self.players) for name in part.several())
            case "numbers":
                return {_among(name, self.players): _amount(number) for name, number in part.pairs()}
            case "number" if field in self.definition.fields:
                return _amount(part)
        return field.written(part)

    def _carried(self, part: Part, more: dict[str, Scope]) -> Carried:
        scopes = {carry.name: carry.scope for carry in self.definition.carries} | more
        return {
            (name := _among(key, tuple(scopes))): self._amounts(value, scopes[name])
            for key, value in part.pairs()
        }

    def _amounts(self, part: Part, scope: Scope) -> dict[str, int]:
        """Whoever is left out has their partner's, or 0."""
        if scope is Scope.TABLE:
            return {TABLE: _amount(part)}
        named = {_among(name, self.players): _amount(number) for name, number in part.pairs()}
        amounts = dict.fromkeys(self.players, 0)
        for side in sides(self.definition.teams if scope is Scope.SIDE else 0, self.players):
            amounts |= {partner: named[player] for player in side if player in named for partner in side}
        return amounts | named


def _amount(part: Part) -> int:
    return part.number(-limits.AMOUNT, limits.AMOUNT)


def _among(part: Part, names: tuple[str, ...]) -> str:
    for name in names:
        if name.casefold() == part.text.casefold():
            return name
    raise part.unknown(names)
