"""A robot that makes up results which a definition accepts."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, ClassVar

from msgspec.structs import asdict

from events.games.actions import Action, Result
from events.games.defined.definition import Definition
from events.games.defined.entering import playing
from events.games.defined.fields import Field
from events.games.defined.scoring import scored
from events.games.robot import Next, Offer, Robot
from events.refusal import Refusal

_TRIES = 500
_OPTIONAL = 0.15


class DefinedRobot(Robot[Any, Any]):
    manner = "They play no cards: each result is drawn at random from those that are possible."
    definition: ClassVar[Definition]
    result: ClassVar[type[Result]]

    def open(self) -> Action:
        for _ in range(_TRIES):
            with suppress(Refusal):
                if not scored(self.definition, self.setting, result := self._drawn()).findings:
                    return result
        return self.result(scores=dict.fromkeys(self.setting.players, 0))

    def move(self, hand: Any, turn: Next) -> Action:
        return self.open()

    def expand(self, hand: Any, turn: Next, offer: Offer) -> Iterable[Action]:
        return [self.open()]

    def _drawn(self) -> Result:
        chosen, entered = asdict(self.setting.rules), {}
        for field in self.definition.fields:
            wanted = field.required or field.total is not None or self.chance.random() < _OPTIONAL
            if wanted and field.applies(chosen):
                entered[field.name] = self._value(field)
            chosen[field.name] = entered.get(field.name, field.default)
        return self.result(**entered)

    def _value(self, field: Field) -> Any:
        chance, players = self.chance, playing(self.definition, self.setting.players)
        match field.kind:
            case "player":
                return chance.choice(players)
            case "players":
                return tuple(chance.sample(players, chance.randint(1, len(players))))
            case "choice":
                return chance.choice(tuple(field.choices))
            case "yes_no":
                return chance.random() < 0.5
            case "number":
                # The better of two, since whoever names a contract mostly makes it.
                return max(chance.randint(field.least, field.most) for _ in range(2))
        if field.total is None:
            most = field.least + (field.most - field.least) // chance.randint(1, len(players))
            return {player: chance.randint(field.least, most) for player in players}
        spare = max(field.total - field.least * len(players), 0)
        cuts = [0, *sorted(chance.randint(0, spare) for _ in players[1:]), spare]
        return {player: field.least + cuts[seat + 1] - cuts[seat] for seat, player in enumerate(players)}
