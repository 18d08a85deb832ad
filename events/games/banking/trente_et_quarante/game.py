"""Trente et Quarante, also called Rouge et Noir."""

from collections.abc import Iterator
from typing import Any, get_args

from msgspec.structs import replace

from events.games.actions import Action, Deal, Result
from events.games.banking.actions import End, Withdraw
from events.games.banking.game import BankingGame
from events.games.banking.phrases import wager_phrases
from events.games.banking.trente_et_quarante.actions import Chance, ChanceBet, Coup, ShoeRules
from events.games.banking.trente_et_quarante.hand import ChanceWager, Shoe
from events.games.banking.trente_et_quarante.robot import ShoeRobot
from events.games.banking.trente_et_quarante.rows import total, winning_chances
from events.games.banking.trente_et_quarante.settling import PRISON_MOVES, deal_coup
from events.games.banking.trente_et_quarante.view import shoe_view
from events.games.outcome import Outcome
from events.games.robot import Offer
from events.games.study import Setting
from events.languages import Message, Words, message, translated
from events.refusal import Refusal

CHANCES = get_args(Chance)


def _describe(player: str, stake: int, on: str, insured: bool = False, **_: Any) -> Message:
    return message("shoe.insured_bet" if insured else "shoe.bet", player=player, stake=stake, on=on)


class TrenteEtQuarante(BankingGame[ShoeRules, Shoe]):
    name = "trente_et_quarante"
    title = "Trente et Quarante"
    summary = "Two rows are dealt to 31 or more: bet on which comes nearer, or on the first card's colour."
    rules = ShoeRules
    robot = ShoeRobot
    actions = (Deal, ChanceBet, Withdraw, Coup, End, Result)
    presets = {"casino": {"first_row": "noir"}}
    topics = {**BankingGame.topics, "refait_terms": "Bets as a punter, by what a refait does to them"}
    phrases = wager_phrases(
        _describe, "bet_refait", *PRISON_MOVES, "bet_freed", "bet_left_prison", "insurance_premium"
    )

    def start(self, setting: Setting[ShoeRules]) -> Shoe:
        return Shoe(rules=setting.rules, banker=setting.players[-1], punters=setting.players[:-1])

    def wager_of(self, bet: ChanceBet) -> ChanceWager:
        return ChanceWager(bet.id or "", bet.player, bet.stake, bet.on, bet.insured, bet.prison)

    def decide_play(self, hand: Shoe, action: Action) -> Outcome:
        if not isinstance(action, Coup):
            raise Refusal(
                "invalid_action",
                message("banking.no_such_action", game=translated(self.title), type=action.kind()),
            )
        return deal_coup(hand, action)

    def evolve_play(self, hand: Shoe, action: Action, outcome: Outcome) -> Shoe:
        if not isinstance(action, Coup):
            return hand
        wagers = hand.open_after(outcome)
        moves = [line.note.facts for line in outcome.working if line.note.code in PRISON_MOVES]
        if moves:
            levels = {move["bet"]: move["level"] for move in moves}
            wagers = tuple(replace(wager, level=levels.get(wager.id, wager.level)) for wager in wagers)
        cards = action.rouge + action.noir if hand.rules.first_row == "rouge" else action.noir + action.rouge
        return replace(
            hand, cards=hand.cards + cards, coups=(*hand.coups, action), wagers=wagers, latest=outcome.working
        )

    def offers(self, hand: Shoe) -> Iterator[Offer]:
        if not hand.holds_a_coup():
            return
        yield {"type": "coup", "first_row": hand.rules.first_row, "left": hand.left()}
        if hand.punters:
            yield hand.bet_offer(list(CHANCES), insured=hand.rules.refait, prison=hand.rules.refait)

    def view(self, hand: Shoe) -> dict[str, Any]:
        return {**super().view(hand), **shoe_view(hand)}

    def announce(self, hand: Shoe, action: Action) -> Words | None:
        if not isinstance(action, Coup):
            return None
        winners = winning_chances(action, hand.rules.first_row)
        return message(
            "shoe.won" if winners else "shoe.refait" if hand.is_refait(action) else "shoe.tie",
            coup=len(hand.coups) + 1,
            rouge=total(action.rouge),
            noir=total(action.noir),
            winners=winners,
        )
