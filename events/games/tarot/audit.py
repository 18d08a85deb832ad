"""Plays a hand through again from its record and its evidence, and says what that shows."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic

from msgspec.structs import replace

from events.fields import Player
from events.games.actions import Action, Result
from events.games.cards import FOOL
from events.games.outcome import NOTHING, Finding, Outcome, latest_findings
from events.games.study import Check, Examination, Transcript, Verdict
from events.games.tarot import gaps
from events.games.tarot.actions import PlayCard, Speech, TarotDeal
from events.games.tarot.course import Course, H
from events.games.tarot.deduction import DOG, Knowledge
from events.games.tarot.discard import discard_faults
from events.games.tarot.evidence import Laid, Testimony, occasion
from events.games.tarot.pack import UNKNOWN, in_order
from events.games.tarot.phrases import told, unrecorded
from events.games.tarot.plays import require_turn, with_proof
from events.games.tarot.view import marked
from events.languages import Words, message
from events.refusal import Refusal
from events.wording import note


class Reenactment(Generic[H]):
    """The same `decide` and `evolve` as live play, stepping over whatever nobody remembers."""

    def __init__(self, game: Course[Any, H], transcript: Transcript[Any]) -> None:
        self.game = game
        self.recorded = game.replayed(transcript)
        self.hand = replace(game.start(transcript.setting), result=self.recorded.result)
        self.story: list[Words] = []
        self.computed: Outcome | None = None

        testimony = Testimony(len(self.hand.players), self.hand.size)
        testimony.hear(action for action, _ in transcript.moves if not isinstance(action, Result))
        testimony.hear(transcript.evidence)
        self._remembered = {card for _, card in testimony.cards.values()}
        # By a trick's number: who may have won it, where its gaps leave that open.
        self._may_have_won: dict[int, set[Player]] = {}

        self._step(TarotDeal(hands=testimony.hands), tell=testimony.dealt)
        if self.hand.discarder:
            # The dealer discards before the bidding.
            self._prepare(testimony.preliminaries.values())
            testimony.preliminaries.clear()
        self._bid(testimony.auction)
        implied = game.implied(self.hand, self.recorded)
        self._prepare(({occasion(action): action for action in implied} | testimony.preliminaries).values())
        for number, cards in testimony.tricks():
            self._play(number, cards)
        if UNKNOWN in self._remembered:
            self._judge_despite_gaps()
        self._conclude()

    def _step(self, action: Action, tell: bool = True) -> None:
        action = self.game.complete(self.hand, action)
        outcome = self.game.decide(self.hand, action)
        if tell:
            self.story.append(self.game.narrate(self.hand, action, outcome))
        self.hand = self.game.evolve(self.hand, action, outcome)
        self.computed = replace(outcome, findings=()) if outcome.ends else None

    def _bid(self, auction: Sequence[Speech]) -> None:
        for said in auction:
            if said.final:
                # The latest word on the contract stands.
                self.hand = replace(self.hand, phase="auction")
            self._step(said)
        if self.hand.phase == "auction" and (inherited := self.recorded.contract):
            self.story.append(self.game.narrate(self.hand, inherited, NOTHING))
            self.hand = replace(self.hand, speaker=None).contracted(inherited)

    def _prepare(self, actions: Iterable[Action]) -> None:
        for action in sorted(actions, key=lambda action: self.game.actions.index(type(action))):
            if self.hand.phase == "call" and action.kind() != "call":
                self.hand = replace(self.hand, phase="play")
            self._step(action)

    def _play(self, number: int, cards: Sequence[Laid]) -> None:
        hand = self.hand
        if hand.phase == "auction" and hand.hands and not hand.discarder:
            # Whoever took the dog did not play with the cards that they were dealt.
            raise Refusal("wrong_phase", message("tarot.evidence_needs_contract"))
        if hand.phase in ("auction", "call"):
            hand = replace(hand, phase="play", speaker=None)
        if number > hand.number:
            if (first := hand.number + bool(hand.table)) < number:
                self.story.append(unrecorded(first, number - 1))
            hand = replace(hand, tricks=hand.tricks_so_far(), number=number, leader=None, table=())
        self.hand = hand
        for player, card in cards:
            player = player or require_turn(self.hand)
            if len(candidates := self._candidates(player, card)) == 1:
                (card,) = candidates
            self._step(PlayCard(player=player, card=card), tell=False)
        leader = self.hand.tricks_so_far()[-1].players[0]
        if leader not in self._may_have_won.get(number - 1, [leader]):
            detail = note("led_without_winning", player=leader, trick=number)
            self._charge(Finding("out_of_turn", leader, detail, number))
        if UNKNOWN in self._remembered and not self.hand.table:
            self._award(hand)
        self.story.append(told(self.hand.tricks_so_far()[-1]))

    def _candidates(self, player: Player, card: str) -> set[str]:
        return Knowledge(self.hand).possible(player) - self._remembered if card == UNKNOWN else {card}

    def _award(self, before: H) -> None:
        """Gives the latest trick a winner only if it has the same one whatever the unknown cards were."""
        if self.hand.played_out:
            return
        *earlier, trick = self.hand.tricks
        candidates = [self._candidates(*play) for play in trick.plays()]
        winners = gaps.possible_winners(before, trick, candidates)
        if trick.number == before.size and FOOL in candidates[0]:
            # It wins if it ends a sweep, which the gaps may hide.
            winners.add(trick.players[0])
        winner = next(iter(winners)) if len(winners) == 1 else None
        if len(winners) > 1 and not trick.winner:
            self._may_have_won[trick.number] = winners
        self.hand = replace(self.hand, tricks=(*earlier, replace(trick, winner=winner)), leader=winner)

    def _judge_despite_gaps(self) -> None:
        known = Knowledge(self.hand)
        charged = {(finding.rule, finding.player) for finding in self.hand.faults}
        for finding in (*discard_faults(known), *self.game.claim_faults(self.hand, known)):
            if (finding.rule, finding.player) not in charged:
                self._charge(replace(finding, hindsight=True))
        self._charge(*gaps.revokes(known))

    def _charge(self, *findings: Finding) -> None:
        self.hand = replace(self.hand, faults=self.hand.faults + findings)

    def _conclude(self) -> None:
        if self.computed and self.hand.played_out:
            self.story.append(message("tarot.story.by_the_cards", summary=self.game.summarise(self.hand)))
        elif not self.hand.begun and not self.computed:
            self.story.append(message("tarot.story.no_tricks"))
        if self.recorded.result:
            self.story.append(message("tarot.story.as_reported", summary=self.game.summarise(self.recorded)))

    def examination(self) -> Examination:
        known = Knowledge(self.hand)
        faults = latest_findings((*self.hand.faults, *self.game.result_faults(self.recorded)))
        findings = tuple(with_proof(self.hand, finding) for finding in faults)
        broken = {finding.rule for finding in findings}

        def verdict(rule: str) -> Verdict:
            if rule in broken:
                return "broken"
            return "consistent" if self.game.can_clear(self.hand, known, rule) else "cannot_tell"

        piles = known.had | {DOG: known.dog(), "discard": known.discard()}
        exhibit = self.game.view(self.hand)
        return Examination(
            story=tuple(self.story),
            checks=tuple(Check(rule, title, verdict(rule)) for rule, title in self.game.checks.items()),
            findings=findings,
            computed=self.computed,
            deal={place: in_order(cards) for place, cards in piles.items() if cards},
            exhibit=exhibit | {"tricks": marked(exhibit["tricks"], findings)},
        )
