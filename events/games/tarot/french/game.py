"""French Tarot."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from msgspec.structs import replace

from events.games.actions import Action
from events.games.outcome import NOTHING, Finding, Outcome
from events.games.particulars import Particulars
from events.games.robot import Offer
from events.games.study import Fact, Setting, Transcript
from events.games.tarot import facts, phrases
from events.games.tarot.actions import Discard, Pass, PlayCard, PlayTrick, TarotDeal
from events.games.tarot.deduction import Knowledge
from events.games.tarot.french import handfuls, preliminaries, scoring, words
from events.games.tarot.french.actions import (
    AnnounceSlam,
    Bid,
    Call,
    Contract,
    Dog,
    FrenchResult,
    Handful,
    ShowHandful,
    Terms,
)
from events.games.tarot.french.counting import counted
from events.games.tarot.french.hand import FrenchHand
from events.games.tarot.french.results import petit_faults, reported, require_possible
from events.games.tarot.french.robot import FrenchRobot
from events.games.tarot.french.rules import DEALINGS, TARGETS, FrenchRules
from events.games.tarot.game import TarotGame
from events.games.tarot.pack import in_order
from events.games.tarot.view import terms
from events.languages import Message

RESULT_VIEW = ("points", "oudlers", "petit_au_bout", "slam", "slam_announced", "handfuls", "miseres")


class FrenchTarot(TarotGame[FrenchRules, FrenchHand]):
    name = "french_tarot"
    title = "French Tarot"
    summary = "Tarot for three, four or five, by the rules of the Fédération Française de Tarot."
    rules = FrenchRules
    robot = FrenchRobot
    actions = (
        *(TarotDeal, Bid, Pass, Contract),
        *(Call, Dog, Discard, AnnounceSlam, ShowHandful),
        *(PlayCard, PlayTrick, FrenchResult),
    )
    phrases = {**phrases.PHRASES, **words.PHRASES}
    checks = words.CHECKS
    topics = {**facts.TOPICS, **words.TOPICS}

    def hand_sizes(self, rules: FrenchRules) -> range:
        return range(rules.hand_size or min(DEALINGS), (rules.hand_size or max(DEALINGS)) + 1)

    def start(self, setting: Setting[FrenchRules]) -> FrenchHand:
        return FrenchHand.of(setting)

    def complete(self, hand: FrenchHand, action: Action) -> Action:
        # `conceal` sees an action without its hand, so the action must say whether the table saw it.
        return replace(action, unseen=not hand.discarder) if isinstance(action, Dog) else action

    def decide(self, hand: FrenchHand, action: Action) -> Outcome:
        match action:
            case Terms():
                preliminaries.require_biddable(hand, action)
            case Call():
                preliminaries.require_callable(hand, action)
            case AnnounceSlam():
                preliminaries.require_announceable(hand, action)
            case Dog():
                preliminaries.require_dog(hand, action)
                return self.exposed(hand, action)
            case ShowHandful():
                handfuls.require_showable(hand, action)
                return self.exposed(hand, action, "false_handful")
            case FrenchResult():
                hand.require_phase("result", "deal", "auction", "call", "play")
                require_possible(finished := reported(hand, action))
                return replace(self.score(finished), findings=tuple(petit_faults(finished)))
            case _:
                return super().decide(hand, action)
        return NOTHING

    def evolve_own(self, hand: FrenchHand, action: Action) -> FrenchHand:
        match action:
            case Call():
                return replace(hand, phase="play", called=action.card)
            case Dog():
                return replace(hand, dog=action.cards)
            case AnnounceSlam():
                return replace(hand, slam_announced=True, leader=action.player)
            case ShowHandful(player=player, size=size, cards=cards):
                shown = hand.shown | {player: cards} if cards else hand.shown
                return replace(hand, handfuls=(*hand.handfuls, Handful(player, size)), shown=shown)
            case FrenchResult():
                return reported(hand, action)
        return hand

    def claim_faults(self, hand: FrenchHand, known: Knowledge) -> Iterator[Finding]:
        return handfuls.handful_faults(hand, known)

    def result_faults(self, hand: FrenchHand) -> Iterator[Finding]:
        return petit_faults(hand)

    def offers(self, hand: FrenchHand, known: Knowledge) -> Iterator[Offer]:
        yield from preliminaries.offers(hand)
        yield from handfuls.handful_offers(hand, known)

    def score(self, hand: FrenchHand) -> Outcome:
        return scoring.scored(hand, *_ending(hand))

    def just_made(self, hand: FrenchHand) -> FrenchHand:
        result = FrenchResult(
            points=Decimal(TARGETS[0]),
            oudlers=0,
            slam="attack" if hand.slam_announced else None,
            slam_announced=hand.slam_announced,
            handfuls=hand.handfuls,
        )
        return replace(hand, result=result)

    def view(self, hand: FrenchHand) -> dict[str, Any]:
        ending = terms(_ending(hand)[1]) if hand.finished else None
        return super().view(hand) | {
            "dog": list(in_order(Knowledge(hand).dog())),
            "called": hand.called,
            "partner": hand.partner(),
            "slam_announced": hand.slam_announced,
            "handfuls": [
                {"player": shown.player, "size": shown.size, "cards": list(hand.shown.get(shown.player, ()))}
                for shown in hand.handfuls
            ],
            "result": ending and {name: ending[name] for name in RESULT_VIEW},
        }

    def deals_again(self, rules: FrenchRules, hand: FrenchHand | None) -> bool:
        return rules.redeal and not (hand and hand.contract)

    def conceal(self, action: Action) -> Action | None:
        if isinstance(action, Call | AnnounceSlam | ShowHandful) or (
            isinstance(action, Dog) and not action.unseen
        ):
            return replace(action, as_played=False)
        return super().conceal(action)

    def narrate(self, hand: FrenchHand, action: Action, outcome: Outcome) -> Message:
        return words.told(action) or super().narrate(hand, action, outcome)

    def summarise(self, hand: FrenchHand) -> Message:
        return words.summary(*_ending(hand), hand.partner())

    def implied(self, hand: FrenchHand, recorded: FrenchHand) -> Iterator[Action]:
        if not (result := recorded.result) or not hand.declarer:
            return
        # Where cards were recorded, so was the lead that an announcement would have moved.
        if result.slam_announced and not recorded.begun:
            yield AnnounceSlam(player=hand.declarer)
        for handful in result.handfuls or ():
            yield ShowHandful(player=handful.player, size=handful.size)

    def can_clear(self, hand: FrenchHand, known: Knowledge, rule: str) -> bool:
        match rule:
            case "illegal_discard" if hand.contract and not hand.discarder:
                return True
            case "false_handful" if hand.handfuls:
                return all(known.whole(handful.player) for handful in hand.handfuls)
            case "false_petit_au_bout" if hand.result:
                return True
            case "called_suit_led":
                led = any(trick.number == 1 for trick in hand.tricks_so_far())
                return len(hand.players) < max(DEALINGS) or bool(hand.called and led)
        return super().can_clear(hand, known, rule)

    def contract_facts(
        self, hand: FrenchHand, outcome: Outcome | None, transcript: Transcript[FrenchRules]
    ) -> Iterator[Fact]:
        assert hand.contract
        keys: dict[str, str] = {"declared_by_contract": hand.contract.contract}
        if len(hand.players) == max(DEALINGS):
            partner = hand.partner()
            keys |= {"declared_with": partner} if partner else {"declared_alone": ""}
        yield from facts.roles(hand, outcome, transcript, keys)
        if hand.finished:
            contract, result = _ending(hand)
            if result.slam_announced:
                yield Fact(contract.player, "announced", "slam", {"made": int(result.slam == "attack")})
            for handful in result.handfuls or ():
                yield Fact(handful.player, "handfuls", handful.size)

    def particular_names(self) -> tuple[str, ...]:
        return (
            *("role", "declarer", "partner", "contract", "made", "points", "oudlers"),
            *("petit_au_bout", "slam", "slam_announced", "handful", "miseres"),
        )

    def contract_particulars(self, hand: FrenchHand) -> Particulars:
        assert hand.contract
        terms: Particulars = {"partner": hand.partner(), "contract": hand.contract.contract}
        if not hand.finished:
            return terms
        _, result = _ending(hand)
        return terms | {
            "points": result.points,
            "oudlers": result.oudlers,
            "petit_au_bout": result.petit_au_bout,
            "slam": result.slam,
            "slam_announced": bool(result.slam_announced),
            "handful": {handful.player: handful.size for handful in result.handfuls or ()},
            "miseres": {player: result.miseres.count(player) for player in hand.players},
        }


def _ending(hand: FrenchHand) -> tuple[Terms, FrenchResult]:
    """The cards outrank what was reported."""
    assert hand.contract, "only a hand with a contract is scored"
    result = hand.result if hand.result and not hand.played_out else counted(hand, hand.contract.contract)
    return hand.contract, result
