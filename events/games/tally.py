"""Tally: a plain score sheet for any game whose rules Casekeeper does not know."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from msgspec import Meta

from events.fields import Name
from events.games.actions import Action, Result
from events.games.game import Game, Rules
from events.games.outcome import Outcome
from events.games.robot import Next, Offer, Robot
from events.games.study import Setting
from events.refusal import Refusal


class TallyRules(Rules, frozen=True, kw_only=True):
    name: Annotated[Name, Meta(title="Game", description="Statistics group tables by this name.")] = "Tally"
    unit: Annotated[Literal["points", "chips"], Meta(title="Unit", description="What is counted.")] = "points"
    zero_sum: Annotated[
        bool,
        Meta(title="Zero sum", description="Each hand's scores must sum to zero; else the house pays them."),
    ] = True
    low_wins: Annotated[bool, Meta(title="Low wins", description="Rankings and money run the other way.")] = (
        False
    )


class TallyRobot(Robot[TallyRules, None]):
    house_rules = (
        {"name": "Hearts", "zero_sum": False, "low_wins": True},
        {"name": "Poker", "unit": "chips"},
    )

    def open(self) -> Action:
        scores = {player: self.chance.randint(0, 26) for player in self.setting.players}
        if self.setting.rules.zero_sum:
            winner = self.chance.choice(self.setting.players)
            scores = {player: -stake for player, stake in scores.items()}
            scores[winner] -= sum(scores.values())
        return Result(scores=scores)

    def move(self, hand: None, turn: Next) -> Action:
        return self.open()

    def expand(self, hand: None, turn: Next, offer: Offer) -> Iterable[Action]:
        return [self.open()]


class Tally(Game[TallyRules, None]):
    """Every hand is a `result` with `scores`, which the table records itself; so a hand has no state."""

    name = "tally"
    title = "Tally"
    summary = "A plain score sheet for any other game."
    rules = TallyRules
    robot = TallyRobot
    actions = (Result,)

    def hand_sizes(self, rules: TallyRules) -> range:
        return range(2, 17)

    def unit(self, rules: TallyRules) -> Literal["points", "chips"]:
        return rules.unit

    def draws_on_house(self, rules: TallyRules) -> bool:
        return not rules.zero_sum

    def low_wins(self, rules: TallyRules) -> bool:
        return rules.low_wins

    def label(self, rules: TallyRules) -> str:
        return rules.name

    def start(self, setting: Setting[TallyRules]) -> None:
        return None

    def decide(self, hand: None, action: Action) -> Outcome:
        raise Refusal("invalid_action", "A result needs `scores`.")

    def evolve(self, hand: None, action: Action, outcome: Outcome) -> None:
        return None

    def next(self, hand: None) -> Next:
        return Next(None, ({"type": "result"},))

    def view(self, hand: None) -> dict[str, Any]:
        return {}

    def narrate(self, hand: None, action: Action, outcome: Outcome) -> str:
        return "The scores were written down."
