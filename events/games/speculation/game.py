"""Speculation as the table sees it."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import json

from events.games.actions import Action, Result
from events.games.cards import suit_of
from events.games.game import Game
from events.games.outcome import Outcome
from events.games.particulars import Particulars
from events.games.robot import Next
from events.games.speculation import play, statistics, words
from events.games.speculation.hand import SPARE_HAND, STACK, Hand
from events.games.speculation.robot import SpeculationRobot
from events.games.speculation.rules import Haggle, Purchase, Spare, SpeculationDeal, SpeculationRules, Turn
from events.games.study import Analysis, Fact, Setting, Transcript
from events.languages import Words

# Each particular is the sum of a measure in a topic.
_SUMS = {
    "pot_won": ("pots_won", "pot"),
    "paid_for_cards": ("cards_bought", "price"),
    "got_for_cards": ("cards_sold", "price"),
}


class Speculation(Game[SpeculationRules, Hand]):
    name = "speculation"
    title = "Speculation"
    summary = "A round game in which the best trump takes the pot, and any card can be bought."
    rules = SpeculationRules
    robot = SpeculationRobot
    actions = (SpeculationDeal, Turn, Purchase, Haggle, Spare, Result)
    phrases = words.PHRASES
    presets = {"hoyle": {"ante": 4, "dealer_ante": 6}}
    topics = statistics.TOPICS
    staking = frozenset({"ante", "trump_bought", "face_down_bought"})
    checks = {"out_of_turn": "Cards were turned in order, passing over the holder of the best trump"}

    def hand_sizes(self, rules: SpeculationRules) -> range:
        return range(2, 17)

    def unit(self, rules: SpeculationRules) -> Literal["points", "chips"]:
        return "chips"

    def start(self, setting: Setting[SpeculationRules]) -> Hand:
        dealer = len(setting.players) - 1
        stacks = (STACK,) * len(setting.players)
        return Hand(setting.rules, setting.players, setting.pot, stacks, holder=dealer, last=dealer)

    def decide(self, hand: Hand, action: Action) -> Outcome:
        return play.decide(hand, action)

    def evolve(self, hand: Hand, action: Action, outcome: Outcome) -> Hand:
        return play.evolve(hand, action, outcome)

    def next(self, hand: Hand) -> Next:
        for_sale = {
            "card": hand.best,
            "holder": hand.players[hand.holder],
            "face_down": {player: n for player, n in zip(hand.players, hand.stacks, strict=True) if n},
        }
        trade = ({"type": "purchase", **for_sale}, {"type": "offer", **for_sale})
        match hand.phase:
            case "deal":
                return Next(hand.players[-1], ({"type": "deal"},))
            case "play":
                player = hand.to_turn
                return Next(player, ({"type": "turn", "player": player, "cards": hand.unseen}, *trade))
            case "spare":
                return Next(None, ({"type": "spare", "count": SPARE_HAND, "cards": hand.unseen}, *trade))
            case "over":
                return Next(None, ())

    def view(self, hand: Hand) -> dict[str, Any]:
        turns = [action for action in hand.history if isinstance(action, Turn)]
        dealt = hand.phase != "deal"
        return {
            "phase": hand.phase,
            "turn": hand.to_turn if hand.phase == "play" else None,
            "pot": hand.pot,
            "turn_up": hand.seen[0] if dealt else None,
            "trumps": suit_of(hand.best) if dealt else None,
            "best_trump": hand.best if dealt else None,
            "holder": hand.players[hand.holder] if dealt else None,
            "higher_trumps": hand.higher_trumps if dealt else [],
            "seats": [
                {
                    "player": player,
                    "face_down": stack,
                    "turned": [turn.card for turn in turns if turn.player == player],
                }
                for player, stack in zip(hand.players, hand.stacks, strict=True)
            ],
            "spare": list(hand.seen[1 + len(turns) :]),
            "history": json.decode(json.encode(hand.history)),
            "winner": hand.winner,
        }

    def narrate(self, hand: Hand, action: Action, outcome: Outcome) -> Words:
        return words.narrate(hand, action, outcome)

    def facts(self, transcript: Transcript[SpeculationRules]) -> Iterator[Fact]:
        return statistics.facts(list(self.walk(transcript)))

    def particular_names(self) -> tuple[str, ...]:
        return tuple(_SUMS)

    def particulars(self, transcript: Transcript[SpeculationRules]) -> Particulars:
        sums = {name: dict.fromkeys(transcript.setting.players, 0) for name in _SUMS if transcript.moves}
        for fact in self.facts(transcript):
            for name, (topic, measure) in _SUMS.items():
                if fact.topic == topic:
                    sums[name][fact.player] += int(fact.measures[measure])
        return sums

    def analyse(self, transcript: Transcript[SpeculationRules]) -> Analysis | None:
        return statistics.analyse(list(self.walk(transcript)), transcript.scores)
