"""Tally: a plain score sheet for any game whose rules Casekeeper does not know."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from msgspec import Meta

from events.fields import Count, Name
from events.games.actions import Action, Result
from events.games.game import Game, Rules
from events.games.outcome import Outcome
from events.games.robot import Next, Offer, Robot
from events.games.sides import sides
from events.games.study import Setting
from events.languages import Words, message
from events.refusal import Refusal

MOST_PLAYERS = 16


class TallyRules(Rules, frozen=True, kw_only=True):
    name: Annotated[Name, Meta(title="Game", description="Statistics group tables by this name.")] = "Tally"
    unit: Annotated[
        Literal["points", "chips"], Meta(title="Scores are in", description="What is counted.")
    ] = "points"
    zero_sum: Annotated[
        bool,
        Meta(
            title="Scores add up to zero",
            description="What one player wins, the others lose. Turn it off if each scores alone.",
        ),
    ] = True
    low_wins: Annotated[
        bool, Meta(title="Low wins", description="The lowest score ranks first, and wins the money.")
    ] = False
    teams: Annotated[
        int, Meta(ge=0, le=8, title="Teams", description="How many sides, seated in turn; 0 for none.")
    ] = 0
    team_size: Annotated[
        int, Meta(ge=2, le=8, title="Team size", description="How many partners each team has.")
    ] = 2
    target: Annotated[Count, Meta(title="Target", description="The total that ends play; 0 for none.")] = 0

    def __post_init__(self) -> None:
        if self.teams == 1 or self.teams * self.team_size > MOST_PLAYERS:
            raise Refusal(
                "invalid_rules",
                message("games.two_teams", most=MOST_PLAYERS),
                most=MOST_PLAYERS,
            )


class TallyRobot(Robot[TallyRules, None]):
    manner = "They make up each score at random."
    house_rules = (
        {"name": "Hearts", "zero_sum": False, "low_wins": True},
        {"name": "Poker", "unit": "chips"},
    )

    def open(self) -> Action:
        in_hand = sides(self.setting.rules.teams, self.setting.players)
        scores = {side: self.chance.randint(0, 26) for side in in_hand}
        if self.setting.rules.zero_sum:
            winner = self.chance.choice(in_hand)
            scores = {side: -stake for side, stake in scores.items()}
            scores[winner] -= sum(scores.values())
        return Result(scores={player: score for side, score in scores.items() for player in side})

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
        in_teams = rules.teams * rules.team_size
        return range(in_teams, in_teams + 1) if in_teams else range(2, MOST_PLAYERS + 1)

    def teams(self, rules: TallyRules) -> int:
        return rules.teams

    def target(self, rules: TallyRules) -> int | None:
        return rules.target or None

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
        raise Refusal("invalid_action", message("games.needs_scores"))

    def evolve(self, hand: None, action: Action, outcome: Outcome) -> None:
        return None

    def next(self, hand: None) -> Next:
        return Next(None, ({"type": "result"},))

    def view(self, hand: None) -> dict[str, Any]:
        return {}

    def narrate(self, hand: None, action: Action, outcome: Outcome) -> Words:
        return message("games.scores_written")
