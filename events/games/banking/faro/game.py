"""Faro, Basset and Stuss: three variants of one game."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from events.games.actions import Action, Deal, Result
from events.games.banking.actions import End, Withdraw
from events.games.banking.facts import careers
from events.games.banking.faro import play
from events.games.banking.faro.actions import FaroBet, RankBet, Ride, Soda, Turn
from events.games.banking.faro.analysis import weigh
from events.games.banking.faro.hand import FaroHand, LayoutWager
from events.games.banking.faro.phrases import PHRASES
from events.games.banking.faro.robot import FaroRobot, StussRobot
from events.games.banking.faro.rules import FaroRules, StussRules, Variant
from events.games.banking.faro.view import layout_offers, layout_view
from events.games.banking.game import BankingGame
from events.games.outcome import Outcome
from events.games.robot import Offer
from events.games.study import Analysis, Setting, Transcript
from events.languages import Words, message, translated
from events.refusal import Refusal


class FaroFamily(BankingGame[FaroRules, FaroHand]):
    rules = FaroRules
    robot = FaroRobot
    actions: tuple[type[Action], ...] = (Deal, RankBet, Withdraw, Turn, Ride, End, Result)
    phrases = PHRASES
    presets = {"saloon": {"split": "half"}}
    staking = BankingGame.staking | {"bet_ridden"}
    topics = {
        **BankingGame.topics,
        "rides": "Riding bets",
        "luck": "What the odds gave and what luck did, by hand",
        "luck_by_bet": "What the odds gave and what luck did, by kind of bet",
    }

    @abstractmethod
    def variant(self, rules: Any) -> Variant: ...

    def start(self, setting: Setting[FaroRules]) -> FaroHand:
        rules, players = setting.rules, setting.players
        return FaroHand(rules=rules, banker=players[-1], punters=players[:-1], variant=self.variant(rules))

    def wager_of(self, bet: FaroBet | RankBet) -> LayoutWager:
        if isinstance(bet, FaroBet):
            return LayoutWager(bet.id or "", bet.player, bet.stake, bet.on, bet.copper, bet.order)
        return LayoutWager(bet.id or "", bet.player, bet.stake, bet.on)

    def require_playable(self, hand: FaroHand, wager: LayoutWager) -> None:
        play.require_playable(hand, wager)

    def decide_play(self, hand: FaroHand, action: Action) -> Outcome:
        match action:
            case Turn():
                return play.deal_turn(hand, action.cards)
            case Ride():
                return play.let_ride(hand, action)
            case Soda():
                return play.show_soda(hand)
        raise Refusal(
            "invalid_action",
            message("banking.no_such_action", game=translated(self.title), type=action.kind()),
        )

    def evolve_play(self, hand: FaroHand, action: Action, outcome: Outcome) -> FaroHand:
        match action:
            case Turn():
                won = [line.note.facts["bet"] for line in outcome.working if line.note.code == "bet_won"]
                return replace(
                    hand,
                    cards=hand.cards + action.cards,
                    wagers=hand.open_after(outcome),
                    winners=tuple([wager for wager in hand.wagers if wager.id in won]) if won else (),
                    latest=outcome.working,
                    over=outcome.ends is not None,
                )
            case Ride():
                winners = {wager.id: wager for wager in hand.winners}
                wager = winners.pop(action.bet).riding(action.on, paix=action.paix)
                wager = replace(wager, stake=outcome.transfers[0].amount)
                return replace(hand, wagers=(*hand.wagers, wager), winners=tuple(winners.values()))
            case Soda():
                return replace(hand, cards=(action.card,))
        return hand

    def offers(self, hand: FaroHand) -> Iterable[Offer]:
        return layout_offers(hand)

    def view(self, hand: FaroHand) -> dict[str, Any]:
        return {**super().view(hand), **layout_view(hand)}

    def announce(self, hand: FaroHand, action: Action) -> Words | None:
        match action:
            case Soda():
                return message("faro.soda", card=action.card)
            case Turn(cards=(bank, punters)):
                return message("faro.turn", turn=hand.turns_dealt + 1, bank=bank, punters=punters)
        return None

    def analyse(self, transcript: Transcript[FaroRules]) -> Analysis | None:
        bets = careers(self, transcript)
        return weigh(bets, transcript.setting.players[-1], transcript.scores) if bets else None


class Faro(FaroFamily):
    name = "faro"
    title = "Faro"
    summary = "Bet on the rank that the punters' card will show, or against it, and call the last turn."
    actions = (Deal, Soda, FaroBet, Withdraw, Turn, Ride, End, Result)

    def variant(self, rules: FaroRules) -> Variant:
        return Variant(turns=25, soda=True, full_layout=True)


class Basset(FaroFamily):
    name = "basset"
    title = "Basset"
    summary = "Faro's ancestor: each punter backs ranks on a layout of their own, and lets the winnings ride."

    def variant(self, rules: FaroRules) -> Variant:
        return Variant(turns=26, own_layouts=True, fasse=True, last_card_pays=False)


class Stuss(FaroFamily):
    name = "stuss"
    title = "Stuss"
    summary = "Faro made simple: bets on single ranks, and four cards that stay in the bank's pocket."
    rules = StussRules
    robot = StussRobot

    def variant(self, rules: StussRules) -> Variant:
        return Variant(turns=26 - rules.pocket // 2, pocket=rules.pocket > 0)
