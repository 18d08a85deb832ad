"""What the table sees: the shoe, the coups so far, and the stakes in and out of prison."""

from typing import Any

from events.games.banking.trente_et_quarante.actions import Coup
from events.games.banking.trente_et_quarante.hand import ChanceWager, Shoe
from events.games.banking.trente_et_quarante.rows import PIPS, TARGET, total, winning_chances
from events.games.cards import RANKS


def shoe_view(shoe: Shoe) -> dict[str, Any]:
    return {
        "phase": "over" if shoe.over else "coups" if shoe.holds_a_coup() else "exhausted",
        "first_row": shoe.rules.first_row,
        "target": TARGET,
        "pips": {rank: PIPS[f"{rank}S"] for rank in RANKS},
        "packs": shoe.rules.packs,
        "cards_left": shoe.cards_left,
        "shoe": shoe.left(),
        "coups": [_coup_view(shoe, coup) for coup in shoe.coups],
        "bets": [_wager_view(wager) for wager in shoe.wagers],
        "in_prison": sum(wager.stake for wager in shoe.wagers if wager.level),
    }


def _coup_view(shoe: Shoe, coup: Coup) -> dict[str, Any]:
    return {
        "rouge": list(coup.rouge),
        "noir": list(coup.noir),
        "totals": {"rouge": total(coup.rouge), "noir": total(coup.noir)},
        "winners": list(winning_chances(coup, shoe.rules.first_row)),
        "refait": shoe.is_refait(coup),
    }


def _wager_view(wager: ChanceWager) -> dict[str, Any]:
    return {
        "id": wager.id,
        "player": wager.player,
        "stake": wager.stake,
        "on": wager.on,
        "insured": wager.insured,
        "premium": wager.premium,
        "prison": wager.prison,
        "level": wager.level,
        "refund": wager.refund,
    }
