"""What the banking games share: bets and their ids, limits, withdrawals, punters who come and go."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any, Literal, TypeVar
from zlib import crc32

from msgspec.structs import replace

from events import limits
from events.fields import Player
from events.games.actions import Action, Deal, Join, Leave, Result
from events.games.banking.actions import Bet, End, Withdraw
from events.games.banking.facts import bet_facts, careers, role_of
from events.games.banking.hand import BankedHand, R
from events.games.banking.wagers import Wager, settled, staked, together
from events.games.game import Game
from events.games.outcome import NOTHING, Finding, Outcome
from events.games.particulars import Particulars
from events.games.robot import Next, Offer
from events.games.study import Fact, Transcript
from events.languages import Words, message, one_after_another
from events.refusal import Refusal
from events.wording import say, words_of

H = TypeVar("H", bound=BankedHand[Any, Any])


class BankingGame(Game[R, H]):
    """A game adds its cards and what can be bet on them, through the abstract methods at the end."""

    # In version 1, a final count that took in an open stake credited it twice.
    rules_version = 2
    banked = True
    staking = frozenset({"bet_placed"})
    checks = {"stake_out_of_range": "Every stake is within the table's limits"}
    topics = {
        "turnover": "Turnover by hand, as punter and as banker",
        "bets": "Bets as a punter, by kind",
        "bets_banked": "Bets taken as the banker, by kind",
    }

    def hand_sizes(self, rules: R) -> range:
        return range(2, limits.SEATS + 1)

    def unit(self, rules: R) -> Literal["points", "chips"]:
        return "chips"

    def complete(self, hand: H, action: Action) -> Action:
        if not isinstance(action, Bet) or action.id is not None:
            return action
        # A number alone would be taken already when a correction puts a forgotten bet before others.
        # The mark leaves out the stake, so that a bet keeps its id when that is corrected.
        place = len(hand.cards), action.player, self.wager_of(action).terms()
        mark = crc32(repr(place).encode()) & 0xFFFF
        return replace(action, id=f"#{len(hand.ids) + 1}-{mark:04x}")

    def decide(self, hand: H, action: Action) -> Outcome:
        match action:
            case Bet():
                return self._take_bet(hand, action)
            case Withdraw():
                return together(returned(hand, [hand.wager(action.bet)], "bet_withdrawn"))
            case Leave():
                theirs = [wager for wager in hand.wagers if wager.player == action.player]
                return together(returned(hand, theirs, "bet_withdrawn"))
            case End():
                return together(returned(hand, hand.wagers, "bet_undecided"), ends="scored")
            case Deal() | Join():
                return NOTHING
            case Result():
                raise Refusal("invalid_action", message("games.needs_scores"))
        return self.decide_play(hand, action)

    def _take_bet(self, hand: H, bet: Bet) -> Outcome:
        if bet.player == hand.banker:
            raise Refusal("illegal_bet", message("banking.banker_bets", player=bet.player))
        if bet.player not in hand.punters:
            raise Refusal("unknown_player", message("banking.not_a_punter", player=bet.player))
        if bet.id in hand.ids:
            raise Refusal("illegal_bet", message("banking.id_taken", bet=bet.id))
        wager = self.wager_of(bet)
        self.require_playable(hand, wager)
        outcome = staked(wager, "bet_placed")
        if hand.rules.allow(bet.stake):
            return outcome
        if bet.stake < hand.rules.min_stake:
            detail = wager.note("stake_below_minimum", limit=hand.rules.min_stake)
        else:
            detail = wager.note("stake_above_maximum", limit=hand.rules.max_stake)
        return replace(outcome, findings=(Finding("stake_out_of_range", bet.player, detail),))

    def evolve(self, hand: H, action: Action, outcome: Outcome) -> H:
        match action:
            case Bet():
                return replace(hand, wagers=(*hand.wagers, self.wager_of(action)), ids=(*hand.ids, action.id))
            case Withdraw() | End():
                return replace(hand, wagers=hand.open_after(outcome), over=outcome.ends is not None)
            case Leave():
                punters = tuple(punter for punter in hand.punters if punter != action.player)
                return replace(hand, wagers=hand.open_after(outcome), punters=punters)
            case Join():
                return replace(hand, punters=_seated(hand, action))
            case Deal():
                return hand
        return self.evolve_play(hand, action, outcome)

    def next(self, hand: H) -> Next:
        offers = list(self.offers(hand))
        if hand.wagers:
            offers.append({"type": "withdraw", "bets": [wager.id for wager in hand.wagers]})
        return Next(None, (*offers, {"type": "end"}))

    def view(self, hand: H) -> dict[str, Any]:
        return {
            "banker": hand.banker,
            "punters": list(hand.punters),
            "min_stake": hand.rules.min_stake,
            "max_stake": hand.rules.max_stake,
            "staked": sum(wager.stake for wager in hand.wagers),
            "latest": [
                {
                    "id": line.note.facts["bet"],
                    "player": line.note.facts["player"],
                    "code": line.note.code,
                    "text": say(self.phrases, line.note),
                    "gain": line.amount or 0,
                }
                for line in hand.latest
            ],
        }

    def narrate(self, hand: H, action: Action, outcome: Outcome) -> Words:
        opening: Words | None
        match action:
            case Deal():
                opening = message("banking.shuffles", player=hand.banker)
            case Join():
                opening = message("banking.joins", player=action.player)
            case Leave():
                opening = message("banking.leaves", player=action.player)
            case End():
                opening = message("banking.ended")
            case _:
                opening = self.announce(hand, action)
        stakes = [transfer.reason for transfer in outcome.transfers if transfer.reason.code in self.staking]
        notes = [*stakes, *(line.note for line in outcome.working)]
        lines = [message("banking.line", line=words_of(self.phrases, said)) for said in notes]
        return one_after_another([opening, *lines] if opening else lines)

    def facts(self, transcript: Transcript[R]) -> Iterator[Fact]:
        return bet_facts(careers(self, transcript), banker=transcript.setting.players[-1])

    def particular_names(self) -> tuple[str, ...]:
        return "role", "bets", "staked"

    def particulars(self, transcript: Transcript[R]) -> Particulars:
        turnover = {fact.player: fact.measures for fact in self.facts(transcript) if fact.topic == "turnover"}
        return {
            "role": {player: role_of(player, transcript.setting.players[-1]) for player in transcript.scores},
            "bets": {player: measures["bets"] for player, measures in turnover.items()},
            "staked": {player: measures["staked"] for player, measures in turnover.items()},
        }

    @abstractmethod
    def wager_of(self, bet: Any) -> Wager:
        """Of the game's own kind of `Bet`."""

    def require_playable(self, hand: H, wager: Any) -> None:
        """Refuses a wager that the cards or the other wagers rule out."""

    @abstractmethod
    def decide_play(self, hand: H, action: Action) -> Outcome:
        """`decide`, for the game's own actions."""

    @abstractmethod
    def evolve_play(self, hand: H, action: Action, outcome: Outcome) -> H:
        """`evolve`, for the game's own actions."""

    @abstractmethod
    def offers(self, hand: H) -> Iterable[Offer]:
        """All but `withdraw` and `end`."""

    @abstractmethod
    def announce(self, hand: H, action: Action) -> Words | None:
        """The cards that an action shows, if any."""


def returned(hand: BankedHand[Any, Any], wagers: Iterable[Wager], code: str) -> Iterator[Outcome]:
    return (settled(wager, hand.banker, wager.taken_back(code)) for wager in wagers)


def _seated(hand: BankedHand[Any, Any], join: Join) -> tuple[Player, ...]:
    ring = [hand.banker, *(punter for punter in hand.punters if punter != join.player)]
    ring.insert(ring.index(join.after) + 1 if join.after in ring else len(ring), join.player)
    return tuple(player for player in ring if player != hand.banker)
