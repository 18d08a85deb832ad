"""What both tarot games tell audits, rulings and statistics about a hand."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Any

from events.fields import Player
from events.games.game import R
from events.games.outcome import Outcome
from events.games.particulars import Particulars
from events.games.study import Examination, Fact, Transcript
from events.games.tarot import facts, sides
from events.games.tarot.audit import Reenactment
from events.games.tarot.course import Course, H
from events.languages import message
from events.refusal import Refusal


class TarotGame(Course[R, H]):
    @abstractmethod
    def just_made(self, hand: H) -> H:
        """The hand with the least result that makes its contract."""

    @abstractmethod
    def contract_facts(self, hand: H, outcome: Outcome | None, transcript: Transcript[R]) -> Iterator[Fact]:
        """Of a hand with a contract."""

    @abstractmethod
    def contract_particulars(self, hand: H) -> Particulars:
        """Of a hand with a contract."""

    def examine(self, transcript: Transcript[R]) -> Examination:
        return Reenactment(self, transcript).examination()

    def forfeit(self, transcript: Transcript[R], offender: Player) -> dict[Player, int]:
        hand, line = self.replayed(transcript), sides.bottom_line(_last_outcome(transcript))
        if not line:
            again = Reenactment(self, transcript)
            if not again.hand.contract:
                raise Refusal("wrong_phase", message("tarot.no_sides"))
            hand = again.hand
            line = sides.bottom_line(again.computed or self.score(self.just_made(hand)))
        return sides.offender_pays(hand, offender, abs(line.amount or 0) if line else 0)

    def facts(self, transcript: Transcript[R]) -> Iterator[Fact]:
        hand, outcome = self._best_known(transcript)
        yield from facts.revokes(transcript)
        if hand.contract:
            yield from self.contract_facts(hand, outcome, transcript)

    def particulars(self, transcript: Transcript[R]) -> Particulars:
        hand, outcome = self._best_known(transcript)
        if not hand.contract:
            return {}
        roles = dict.fromkeys(hand.defenders(), "defender") | dict.fromkeys(hand.attackers(), "partner")
        return self.contract_particulars(hand) | {
            "role": roles | {hand.contract.player: "declarer"},
            "declarer": hand.declarer,
            "made": facts.is_made(hand, outcome, transcript),
        }

    def _best_known(self, transcript: Transcript[R]) -> tuple[H, Outcome | None]:
        hand = self.replayed(transcript)
        if transcript.evidence:
            again = Reenactment(self, transcript)
            if not hand.contract or facts.stands(again.computed, transcript):
                return again.hand, again.computed
        return hand, _last_outcome(transcript)


def _last_outcome(transcript: Transcript[Any]) -> Outcome | None:
    return transcript.moves[-1][1] if transcript.moves else None
