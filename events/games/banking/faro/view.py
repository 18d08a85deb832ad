"""What the table sees: the case, the layout, and what may be done next."""

from collections.abc import Iterator
from itertools import permutations
from typing import Any

from events import limits
from events.games.banking.faro.actions import CALL, HIGH_CARD, PARITIES
from events.games.banking.faro.hand import OF_A_RANK, PACK, FaroHand, LayoutWager
from events.games.banking.faro.settling import call_odds
from events.games.cards import RANKS
from events.games.robot import Offer


def layout_view(hand: FaroHand) -> dict[str, Any]:
    soda = hand.cards[0] if hand.variant.soda and hand.cards else None
    dealt = hand.cards[1:] if soda else hand.cards
    shown: dict[str, list[str]] = {rank: ["soda"] if rank == soda else [] for rank in RANKS}
    for place, rank in enumerate(dealt):
        shown[rank].append("won" if place % 2 else "lost")
    return {
        "phase": "over" if hand.over else "soda" if hand.awaits_soda else "turns",
        "soda": soda,
        "turns": [{"bank": dealt[place], "punters": dealt[place + 1]} for place in range(0, len(dealt), 2)],
        "turns_left": hand.variant.turns - hand.turns_dealt,
        "cards_left": PACK - len(hand.cards),
        # The hock or the pocket, which the case gives away once the last turn is dealt.
        "unplayed": hand.unseen() if hand.turns_dealt == hand.variant.turns else [],
        "case": [
            {"rank": rank, "shown": shown[rank], "left": OF_A_RANK - len(shown[rank])} for rank in RANKS
        ],
        "bets": [_wager_view(wager) for wager in hand.wagers],
        "may_ride": [] if hand.over else [_wager_view(wager) for wager in hand.may_ride()],
    }


def _wager_view(wager: LayoutWager) -> dict[str, Any]:
    return {
        "id": wager.id,
        "player": wager.player,
        "stake": wager.stake,
        "on": wager.on if isinstance(wager.on, str) else list(wager.on),
        "covers": list(wager.covered),
        "copper": wager.copper,
        "order": list(wager.order) if wager.order else None,
        "rides": wager.rides,
        "ride": wager.ride,
    }


def layout_offers(hand: FaroHand) -> Iterator[Offer]:
    left = hand.left()
    live = [rank for rank in RANKS if left[rank]]
    if hand.awaits_soda:
        yield {"type": "soda", "cards": live}
    else:
        yield {"type": "turn", "cards": live, "splits": [rank for rank in live if left[rank] > 1]}
    if hand.punters:
        yield from _bet_offers(hand, live)
    for wager in hand.may_ride():
        yield from _ride_offers(hand, wager, live)


def _bet_offers(hand: FaroHand, live: list[str]) -> Iterator[Offer]:
    if hand.variant.own_layouts:
        for punter in hand.punters:
            if free := _free(hand, punter, live):
                yield hand.bet_offer(free, players=[punter])
    elif hand.variant.full_layout:
        parities = [name for name, ranks in PARITIES.items() if any(rank in live for rank in ranks)]
        yield hand.bet_offer([*live, *parities, HIGH_CARD], copper=True, lists=True)
        if last_three := hand.last_three():
            orders = [list(order) for order in dict.fromkeys(permutations(last_three))]
            yield hand.bet_offer([CALL], orders=orders, pays=call_odds(last_three))
    else:
        yield hand.bet_offer(live)


def _ride_offers(hand: FaroHand, won: LayoutWager, live: list[str]) -> Iterator[Offer]:
    free = _free(hand, won.player, live)
    stay = won.on == HIGH_CARD or any(rank in free for rank in won.covered)
    for paix in (False, True):
        wager = won.riding(paix=paix)
        if free and wager.stake <= limits.AMOUNT:
            terms = {"player": won.player, "stake": wager.stake, "name": wager.ride}
            yield {"type": "ride", "bet": won.id, "paix": paix, "stay": stay, "on": free, **terms}


def _free(hand: FaroHand, punter: str, live: list[str]) -> list[str]:
    taken = hand.ranks_staked(punter)
    return [rank for rank in live if rank not in taken]
