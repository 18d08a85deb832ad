"""The course of a tarot hand: deal, auction, discard, tricks and result. Each game fills in its terms."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from msgspec.structs import replace

from events.games.actions import Action
from events.games.game import Game, R
from events.games.outcome import NOTHING, Finding, Outcome, TrickTaken, Working
from events.games.robot import Next, Offer
from events.games.tarot import phrases
from events.games.tarot.actions import (
    Discard,
    Pass,
    PlayCard,
    PlayTrick,
    Speech,
    TarotDeal,
    TarotResult,
)
from events.games.tarot.deduction import Knowledge, require_dealable
from events.games.tarot.discard import discard_faults, discard_offers, require_discardable
from events.games.tarot.hand import Hand
from events.games.tarot.plays import judge_play, lawful_cards
from events.games.tarot.view import table_view
from events.languages import Message, message, one_after_another, translated
from events.refusal import Refusal
from events.wording import note

H = TypeVar("H", bound=Hand)


class Course(Game[R, H]):
    """A game decides its own bids, results and further actions, and leaves the rest to this class.

    It lists its `actions` in the order in which they happen, by which evidence is sorted.
    """

    has_secrets = True
    result_depends_on_order = False

    @abstractmethod
    def claim_faults(self, hand: H, known: Knowledge) -> Iterator[Finding]:
        """What players said about their cards, and `known` shows to be wrong."""

    @abstractmethod
    def offers(self, hand: H, known: Knowledge) -> Iterator[Offer]:
        """The game's own actions that are open."""

    @abstractmethod
    def score(self, hand: H) -> Outcome:
        """Of a finished hand: by its cards if it was played out, else by its result."""

    @abstractmethod
    def summarise(self, hand: H) -> Message:
        """How a finished hand went, in words that start with the declarer."""

    def implied(self, hand: H, recorded: H) -> Iterable[Action]:
        """What must have been said before play, given the `recorded` result."""
        return ()

    def result_faults(self, hand: H) -> Iterable[Finding]:
        """What the hand's reported result shows to be wrong with itself."""
        return ()

    def can_clear(self, hand: H, known: Knowledge, rule: str) -> bool:
        """Whether enough is known to clear everybody under one of the `checks`."""
        if rule == "illegal_discard" and hand.discarder and hand.discard:
            return not hand.keeps_trumps or known.whole(hand.discarder) is not None
        return hand.played_out

    # Play

    def decide(self, hand: H, action: Action) -> Outcome:
        match action:
            case PlayCard() | PlayTrick():
                return self._decide_play(hand, action)
            case TarotDeal():
                require_dealable(hand, action)
                return NOTHING
            case Pass():
                hand.require_speaker(action)
                if hand.after_speaking(action).phase == "over":
                    return Outcome(working=(Working(note("all_passed")),), ends="thrown_in")
                return NOTHING
            case Discard():
                require_discardable(hand, action)
                return self.exposed(hand, action, "illegal_discard")
        raise Refusal(
            "invalid_action", message("tarot.no_such_action", game=translated(self.title), kind=action.kind())
        )

    def _decide_play(self, hand: H, action: PlayCard | PlayTrick) -> Outcome:
        findings = judge_play(hand, action)
        after = self.evolve(hand, action, NOTHING)
        last = None if after.table else after.tricks[-1]
        trick = TrickTaken(last.players[0], last.winner) if last and last.winner else None
        if hand.number == hand.size and after.played_out:
            # Evidence may give every card and still no contract to score them by.
            outcome = self.score(after) if after.contract else NOTHING
            return replace(outcome, findings=findings + self.exposed(hand, action).findings, trick=trick)
        return Outcome(findings=findings, trick=trick)

    def exposed(self, hand: H, action: Action, *rules: str) -> Outcome:
        """The faults in the discard and in claims that the action brings to light.

        Those under `rules` are the action's own. Any other is an earlier one, proved in hindsight.
        """
        after = self.evolve(hand, action, NOTHING)
        known = Knowledge(after)
        charged = {(finding.rule, finding.player) for finding in hand.faults}
        actor = getattr(action, "player", None)
        return Outcome(
            findings=tuple(
                replace(finding, hindsight=finding.rule not in rules or finding.player != actor)
                for finding in (*discard_faults(known), *self.claim_faults(after, known))
                if (finding.rule, finding.player) not in charged
            )
        )

    def evolve(self, hand: H, action: Action, outcome: Outcome) -> H:
        if isinstance(action, PlayCard):
            hand = hand.after_playing(action.player, (action.card,), outcome.trick)
        elif isinstance(action, PlayTrick):
            hand = hand.after_playing(action.leader, action.cards, outcome.trick)
        elif isinstance(action, Speech):
            hand = hand.after_speaking(action)
        elif isinstance(action, TarotDeal):
            hand = replace(hand, phase="auction", hands=action.hands or {}, speaker=hand.players[0])
        elif isinstance(action, Discard):
            hand = replace(hand, discard=action.cards)
        else:
            hand = self.evolve_own(hand, action)
        if outcome.findings:
            hand = replace(hand, faults=hand.faults + outcome.findings)
        return replace(hand, phase="over", speaker=None) if outcome.ends else hand

    @abstractmethod
    def evolve_own(self, hand: H, action: Action) -> H:
        """For a result, and for the actions that only this game has."""

    def next(self, hand: H) -> Next:
        if hand.phase == "deal":
            return Next(None, ({"type": "deal"}, {"type": "result"}))
        if hand.phase == "over":
            return Next(None, ())
        known, turn = Knowledge(hand), hand.turn
        offers: list[Offer] = []
        if hand.phase == "play" and turn:
            offers.append({"type": "play", "cards": list(lawful_cards(known, turn))})
            offers += [] if hand.table else [{"type": "trick", "leader": turn, "count": len(hand.players)}]
        offers += self.offers(hand, known)
        offers += [{"type": "pass"}] if hand.phase == "auction" else []
        offers += discard_offers(known) if hand.phase != "call" else []
        return Next(turn, (*offers, {"type": "result"}))

    def view(self, hand: H) -> dict[str, Any]:
        return table_view(Knowledge(hand))

    def conceal(self, action: Action) -> Action | None:
        if isinstance(action, TarotDeal):
            return TarotDeal(played_at=action.played_at, dealer=action.dealer, players=action.players)
        if isinstance(action, Speech | PlayCard | PlayTrick | TarotResult):
            return replace(action, as_played=False)
        return None

    def narrate(self, hand: H, action: Action, outcome: Outcome) -> Message:
        match action:
            case TarotDeal():
                return phrases.dealt([player for player in hand.players if player in (action.hands or {})])
            case Pass():
                return message(
                    "tarot.story.passed_last" if outcome.ends else "tarot.story.passed", player=action.player
                )
            case Discard():
                return message("tarot.story.discarded", player=action.player, cards=action.cards)
            case PlayCard(player=player, card=card):
                laid = message(
                    "tarot.story.played" if hand.table else "tarot.story.led", player=player, card=card
                )
                after = self.evolve(hand, action, outcome)
                if after.table or not after.leader:
                    return laid
                won = message("tarot.story.won_trick", player=after.leader, trick=hand.number)
                return one_after_another((laid, won))
            case PlayTrick():
                return phrases.told(self.evolve(hand, action, outcome).tricks[-1])
        return self.summarise(self.evolve(hand, action, outcome))
