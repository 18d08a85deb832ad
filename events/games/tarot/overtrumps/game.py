"""Overtrumps, from Philebus's Tarocchi."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from events.games.actions import Action
from events.games.outcome import Finding, Outcome
from events.games.particulars import Particulars
from events.games.robot import Offer
from events.games.study import Fact, Setting, Transcript
from events.games.tarot import facts, phrases
from events.games.tarot.actions import Discard, Pass, PlayCard, PlayTrick, TarotDeal
from events.games.tarot.deduction import Knowledge
from events.games.tarot.game import TarotGame
from events.games.tarot.overtrumps import auction, scoring, words
from events.games.tarot.overtrumps.actions import Bid, Contract, OvertrumpsResult, Terms
from events.games.tarot.overtrumps.counting import counted
from events.games.tarot.overtrumps.declarations import claims, declaration_faults, holdings
from events.games.tarot.overtrumps.hand import OvertrumpsHand
from events.games.tarot.overtrumps.results import reported, require_possible
from events.games.tarot.overtrumps.robot import OvertrumpsRobot
from events.games.tarot.overtrumps.rules import ALL_POINTS, OvertrumpsRules
from events.games.tarot.view import terms
from events.languages import Message

DECLARATION_RULES = ("false_declaration", "missing_declaration")


class Overtrumps(TarotGame[OvertrumpsRules, OvertrumpsHand]):
    name = "overtrumps"
    title = "Overtrumps"
    summary = "A tarot game for four, in which the declarer chooses how trumps rank and plays alone."
    rules = OvertrumpsRules
    robot = OvertrumpsRobot
    actions = (TarotDeal, Discard, Bid, Pass, Contract, PlayCard, PlayTrick, OvertrumpsResult)
    phrases = {**phrases.PHRASES, **words.PHRASES}
    checks = words.CHECKS
    topics = {**facts.TOPICS, **words.TOPICS}

    def hand_sizes(self, rules: OvertrumpsRules) -> range:
        return range(4, 5)

    def start(self, setting: Setting[OvertrumpsRules]) -> OvertrumpsHand:
        return OvertrumpsHand.of(setting)

    def decide(self, hand: OvertrumpsHand, action: Action) -> Outcome:
        match action:
            case Terms():
                hand.require_speaker(action)
                auction.require_terms(hand.rules, action)
                if not action.final and (bids := hand.bids()):
                    auction.require_higher(hand.rules, action, bids[-1])
                return self.exposed(hand, action, *DECLARATION_RULES)
            case OvertrumpsResult():
                hand.require_phase("result", "deal", "auction", "play")
                require_possible(hand, action)
                return self.score(reported(hand, action))
        return super().decide(hand, action)

    def evolve_own(self, hand: OvertrumpsHand, action: Action) -> OvertrumpsHand:
        return reported(hand, action) if isinstance(action, OvertrumpsResult) else hand

    def claim_faults(self, hand: OvertrumpsHand, known: Knowledge) -> Iterator[Finding]:
        return declaration_faults(hand, known)

    def offers(self, hand: OvertrumpsHand, known: Knowledge) -> Iterator[Offer]:
        if not hand.speaker:
            return
        bids, cards = hand.bids(), known.whole(hand.speaker)
        declarations = list(holdings(cards)) if cards else None
        yield {
            "type": "bid",
            **auction.open_terms(hand.rules, bids[-1] if bids else None),
            "declarations": declarations,
        }
        yield {"type": "contract", "players": list(hand.players), **auction.open_terms(hand.rules, None)}

    def score(self, hand: OvertrumpsHand) -> Outcome:
        return scoring.scored(hand, *_ending(hand))

    def just_made(self, hand: OvertrumpsHand) -> OvertrumpsHand:
        contract = _contract(hand)
        points = ALL_POINTS if contract.slam else hand.rules.base_points + contract.bid_points
        return replace(hand, result=OvertrumpsResult(points=points, slam_made=contract.slam))

    def view(self, hand: OvertrumpsHand) -> dict[str, Any]:
        contract = hand.contract
        ending = _ending(hand)[1] if hand.finished else None
        return super().view(hand) | {
            "target": hand.rules.base_points + contract.bid_points
            if contract and not contract.slam
            else None,
            "result": ending and {name: terms(ending)[name] for name in ("points", "failed", "slam_made")},
        }

    def narrate(self, hand: OvertrumpsHand, action: Action, outcome: Outcome) -> Message:
        return words.told(action) if isinstance(action, Terms) else super().narrate(hand, action, outcome)

    def summarise(self, hand: OvertrumpsHand) -> Message:
        return words.summary(*_ending(hand))

    def can_clear(self, hand: OvertrumpsHand, known: Knowledge, rule: str) -> bool:
        if rule in DECLARATION_RULES:
            bidders = claims(hand)
            return bool(bidders) and all(known.whole(player) for player in bidders)
        return super().can_clear(hand, known, rule)

    def contract_facts(
        self, hand: OvertrumpsHand, outcome: Outcome | None, transcript: Transcript[OvertrumpsRules]
    ) -> Iterator[Fact]:
        contract = _contract(hand)
        level = "slam" if contract.slam else str(contract.bid_points)
        keys = {"declared_by_scheme": contract.scheme, "declared_by_level": level}
        yield from facts.roles(hand, outcome, transcript, keys)
        if hand.finished:
            failed = _ending(hand)[1].failed
            for name in contract.announcements:
                yield Fact(contract.player, "announced", name, {"made": int(name not in failed)})

    def particular_names(self) -> tuple[str, ...]:
        return (
            *("role", "declarer", "scheme", "suit", "bid_points", "slam_announced", "announcements"),
            *("made", "points", "failed"),
        )

    def contract_particulars(self, hand: OvertrumpsHand) -> Particulars:
        contract, result = _contract(hand), _ending(hand)[1] if hand.finished else None
        return {
            "scheme": contract.scheme,
            "suit": contract.suit,
            "bid_points": contract.bid_points,
            "slam_announced": contract.slam,
            "announcements": contract.announcements,
            "points": result and result.points,
            "failed": result and result.failed,
        }


def _contract(hand: OvertrumpsHand) -> Terms:
    assert hand.contract, "only a hand with a contract is scored"
    return hand.contract


def _ending(hand: OvertrumpsHand) -> tuple[Terms, OvertrumpsResult]:
    """The cards outrank what was reported."""
    contract = _contract(hand)
    return contract, hand.result if hand.result and not hand.played_out else counted(hand, contract)
