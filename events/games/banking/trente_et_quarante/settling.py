"""What a coup does to the bets."""

from msgspec.structs import replace

from events.fields import Player
from events.games.banking.trente_et_quarante.actions import Coup
from events.games.banking.trente_et_quarante.hand import ChanceWager, Shoe
from events.games.banking.trente_et_quarante.rows import PIPS, require_row, winning_chances
from events.games.banking.wagers import settled, together
from events.games.cards import require_in_pack
from events.games.outcome import NOTHING, Outcome, Working
from events.languages import message
from events.ledger.transfers import pay
from events.refusal import Refusal

# The notes that move a stake within prison. Each holds the `level` that it has reached.
PRISON_MOVES = ("bet_imprisoned", "bet_lifted")


def deal_coup(shoe: Shoe, coup: Coup) -> Outcome:
    _require_in_shoe(shoe, coup.rouge + coup.noir)
    require_row("rouge", coup.rouge)
    require_row("noir", coup.noir)
    if shoe.is_refait(coup):
        return together(_on_refait(wager, shoe.banker) for wager in shoe.wagers)
    if winners := winning_chances(coup, shoe.rules.first_row):
        return together(_on_decision(wager, shoe.banker, won=wager.on in winners) for wager in shoe.wagers)
    return NOTHING


def _require_in_shoe(shoe: Shoe, cards: tuple[str, ...]) -> None:
    require_in_pack(cards, PIPS)
    packs = shoe.rules.packs
    for card in cards:
        if shoe.cards.count(card) + cards.count(card) > packs:
            raise Refusal("duplicate_card", message("shoe.one_too_many", card=card, count=packs))


def _on_refait(wager: ChanceWager, banker: Player) -> Outcome:
    if wager.insured:
        return NOTHING
    if wager.prison:
        return _moved(wager, "bet_imprisoned", wager.level + 1)
    return settled(wager, banker, ("bet_refait", -(wager.stake // 2)))


def _on_decision(wager: ChanceWager, banker: Player, *, won: bool) -> Outcome:
    if won and wager.level > 1:
        return _moved(wager, "bet_lifted", wager.level - 1)
    if won and wager.level == 1:
        return settled(wager, banker, ("bet_freed", 0))
    outcome = settled(wager, banker, ("bet_won", wager.stake) if won else ("bet_lost", -wager.stake))
    if not wager.insured:
        return outcome
    reason = wager.note("insurance_premium")
    premium = Outcome(pay(wager.player, banker, wager.premium, reason), (Working(reason, -wager.premium),))
    return together((outcome, premium))


def _moved(wager: ChanceWager, code: str, level: int) -> Outcome:
    return Outcome(working=(Working(replace(wager, level=level).note(code)),))
