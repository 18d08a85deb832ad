"""A definition as a game like any other."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import defstruct

from events.fields import Player
from events.games.actions import Action, Result
from events.games.defined.defaults import with_defaults
from events.games.defined.definition import TARGET, Definition
from events.games.defined.fields import Field
from events.games.defined.formulas.glossary import filled
from events.games.defined.robot import DefinedRobot
from events.games.defined.scoring import CARRIED, scored
from events.games.game import Game, Rules
from events.games.outcome import AFTER_THE_END, Outcome
from events.games.particulars import Particulars
from events.games.robot import Next
from events.games.study import Setting, Transcript
from events.languages import Words, message, one_after_another
from events.refusal import Refusal


class DefinedGame(Game[Any, Setting[Any]]):
    """A hand is one `result`, so all that there is to its state is what it starts from."""

    def __init__(self, definition: Definition) -> None:
        self.defined, self.definition = definition, definition.text
        self.name, self.title, self.summary = definition.name, definition.title, definition.summary
        self.counts_hands, self.reads_totals = definition.counts_hands, definition.reads_totals
        self.most_hands = definition.most_hands
        self.carries = {carry.name: carry.label for carry in definition.carries}
        self.phrases = {  # type: ignore[misc]
            CARRIED: self._carrying,
            **{clause.code: partial(self._line, clause.sentence.text) for clause in definition.clauses},
        }
        options = [(r.name, r.annotation(is_house_rule=True), r.default) for r in definition.house_rules]
        self.rules = defstruct("HouseRules", options, bases=(Rules,), frozen=True, kw_only=True)
        self.result: type[Result] = defstruct(  # type: ignore[assignment]
            "DefinedResult",
            [(field.name, field.annotation(is_house_rule=False) | None, None) for field in definition.fields],
            bases=(Result,),
            # While any of its actions is in use, so is the game; see `library.defined`.
            namespace={"__doc__": "One hand, by its result.", "_game": self},
            tag="result",
            frozen=True,
            kw_only=True,
        )
        self.actions = (self.result,)
        self.robot = type("Robot", (DefinedRobot,), {"definition": definition, "result": self.result})

    def worded(self, label: str) -> str:
        return self.defined.worded(label)

    def hand_sizes(self, rules: Any) -> range:
        return self.defined.hand_sizes

    def taking_part(self, dealt_in: int) -> int:
        return dealt_in - (dealt_in == self.defined.dealer_sits_out_with)

    def draws_on_house(self, rules: Any) -> bool:
        return not self.defined.zero_sum

    def low_wins(self, rules: Any) -> bool:
        return self.defined.low_wins

    def teams(self, rules: Any) -> int:
        return self.defined.teams

    def target(self, rules: Any) -> int:
        return int(getattr(rules, TARGET))

    def start(self, setting: Setting[Any]) -> Setting[Any]:
        return setting

    def decide(self, hand: Setting[Any], action: Action) -> Outcome:
        return AFTER_THE_END if hand.progress.winners else scored(self.defined, hand, action)

    def evolve(self, hand: Setting[Any], action: Action, outcome: Outcome) -> Setting[Any]:
        return hand

    def next(self, hand: Setting[Any]) -> Next:
        return Next(None, ({"type": "result"},))

    def view(self, hand: Setting[Any]) -> dict[str, Any]:
        return {}

    def narrate(self, hand: Setting[Any], action: Action, outcome: Outcome) -> Words:
        entered = ((field, getattr(action, field.name)) for field in self.defined.fields)
        told = [self._told(field, value) for field, value in entered if value is not None]
        return one_after_another(told) if told else message("defined.a_hand")

    def forfeit(self, transcript: Transcript[Any], offender: Player) -> dict[Player, int]:
        raise Refusal("invalid_action", message("defined.no_penalty", game=self.worded(self.title)))

    def particulars(self, transcript: Transcript[Any]) -> Particulars:
        entered = super().particulars(transcript)
        return entered and with_defaults(self.defined, transcript.setting, entered)

    def _carrying(self, name: str, players: Sequence[Player], amount: int) -> Words:
        return _whose(
            message("defined.labelled", label=self.worded(self.carries[name]), value=amount), players
        )

    def _line(self, text: str, players: Sequence[Player] = (), blanks: dict[str, Any] | None = None) -> Words:
        return _whose(filled(self.worded(text), blanks or {}), players)

    def _told(self, field: Field, value: Any) -> Words:
        match field.kind:
            case "numbers":
                value = message(
                    "defined.several", items=[f"{player} {number}" for player, number in value.items()]
                )
            case "players":
                value = message("defined.several", items=value) if value else message("defined.nobody")
            case "choice":
                value = self.worded(field.choices[value])
            case "yes_no":
                value = message("defined.yes" if value else "defined.no")
        return message("defined.told", label=self.worded(field.label), value=value)


def _whose(line: Words, players: Sequence[Player]) -> Words:
    return message("defined.whose", line=line, players=players) if players else line
