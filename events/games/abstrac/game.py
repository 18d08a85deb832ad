"""Abstrac as the table sees it."""

from collections.abc import Iterator, Mapping
from typing import Any

from events.fields import Player
from events.games.abstrac import play, statistics, words
from events.games.abstrac.hand import Hand
from events.games.abstrac.robot import AbstracRobot
from events.games.abstrac.rules import AbstracDeal, AbstracResult, AbstracRules, Choose, Take
from events.games.abstrac.scoring import combinations, pack, points
from events.games.actions import Action
from events.games.game import Game
from events.games.outcome import Outcome
from events.games.particulars import Particulars
from events.games.robot import Next
from events.games.study import Analysis, Fact, Setting, Transcript
from events.languages import Words


class Abstrac(Game[AbstracRules, Hand]):
    name = "abstrac"
    title = "Abstrac"
    summary = "Two players take cards from an open row, for sets and runs from as few cards as they can."
    rules = AbstracRules
    robot = AbstracRobot
    actions = (AbstracDeal, Choose, Take, AbstracResult)
    phrases = words.PHRASES
    topics = statistics.TOPICS

    def hand_sizes(self, rules: AbstracRules) -> range:
        return range(2, 3)

    def draws_on_house(self, rules: AbstracRules) -> bool:
        return True

    def standing(self, rules: AbstracRules, balances: Mapping[Player, int]) -> dict[str, Any]:
        if rules.target is None:
            return {}
        top = max(balances.values(), default=0)
        leaders = [player for player, total in balances.items() if total == top]
        won = top >= rules.target and len(leaders) == 1
        return {"target": rules.target, "winner": leaders[0] if won else None}

    def start(self, setting: Setting[AbstracRules]) -> Hand:
        return Hand(setting.rules, setting.players)

    def decide(self, hand: Hand, action: Action) -> Outcome:
        return play.decide(hand, action)

    def evolve(self, hand: Hand, action: Action, outcome: Outcome) -> Hand:
        return play.evolve(hand, action, outcome)

    def next(self, hand: Hand) -> Next:
        player = hand.to_act
        match hand.phase:
            case "deal":
                cards = list(pack(hand.rules.joker))
                offers = ({"type": "deal", "cards": cards}, {"type": "result", "cards": cards})
                return Next(hand.players[-1], offers)
            case "choose":
                return Next(player, ({"type": "choose", "player": player, "plays": ["first", "second"]},))
            case "take":
                return Next(player, ({"type": "take", "player": player, "counts": list(hand.counts)},))
            case "over":
                return Next(None, ())

    def view(self, hand: Hand) -> dict[str, Any]:
        return {
            "phase": hand.phase,
            "turn": hand.to_act if hand.phase in ("choose", "take") else None,
            "first": hand.first,
            "row": list(hand.row),
            "seats": [
                {
                    "player": player,
                    "taken": list(pile),
                    "combinations": [
                        {"kind": c.kind, "cards": list(c.cards), "points": c.points}
                        for c in combinations(pile)
                    ],
                    "points": points(pile),
                    "multiplier": len(theirs),
                }
                for player, pile, theirs in zip(hand.players, hand.piles, reversed(hand.piles), strict=True)
            ],
            "history": [{"player": player, "cards": list(cards)} for player, cards in hand.takes],
        }

    def narrate(self, hand: Hand, action: Action, outcome: Outcome) -> Words:
        return words.narrate(hand, action, outcome)

    def facts(self, transcript: Transcript[AbstracRules]) -> Iterator[Fact]:
        hand = self.start(transcript.setting)
        for action, outcome in transcript.moves:
            hand = self.evolve(hand, action, outcome)
        return statistics.facts(hand, transcript.scores)

    def particular_names(self) -> tuple[str, ...]:
        return "went_first", "taken"

    def particulars(self, transcript: Transcript[AbstracRules]) -> Particulars:
        hand = self.replayed(transcript)
        return {
            "went_first": {player: player == hand.first for player in hand.players if hand.first},
            "taken": dict(zip(hand.players, hand.piles, strict=True)),
        }

    def analyse(self, transcript: Transcript[AbstracRules]) -> Analysis | None:
        return statistics.analyse([(hand, action) for hand, action, _ in self.walk(transcript)])
