"""What comes before the tricks: the bids, the call, the dog and an announced slam."""

from collections.abc import Iterator
from typing import Literal

from events.fields import Player
from events.games.cards import SUITS, require_count, require_in_pack, require_unseen
from events.games.robot import Offer
from events.games.tarot.french.actions import AnnounceSlam, Call, Dog, Terms
from events.games.tarot.french.hand import FrenchHand
from events.games.tarot.french.rules import CONTRACTS, PLAYERS_WITH_A_CALL, ContractName, FrenchRules
from events.games.tarot.pack import COURTS, PACK, in_order
from events.games.tarot.phrases import not_played_here, term
from events.languages import message
from events.refusal import Refusal


def require_played_here(rules: FrenchRules, contract: ContractName) -> None:
    if contract not in rules.multipliers:
        raise not_played_here(contract, rules.contracts())


def higher_contracts(hand: FrenchHand) -> list[ContractName]:
    highest = hand.highest_bid()
    least = CONTRACTS.index(highest.contract) + 1 if isinstance(highest, Terms) else 0
    return [contract for contract in CONTRACTS[least:] if contract in hand.rules.multipliers]


def require_biddable(hand: FrenchHand, bid: Terms) -> None:
    hand.require_speaker(bid)
    require_played_here(hand.rules, bid.contract)
    if not bid.final and bid.contract not in (higher := higher_contracts(hand)):
        said = message(
            "french_tarot.bid_too_low" if higher else "french_tarot.must_pass",
            player=bid.player,
            contract=term(bid.contract),
            higher=[term(contract) for contract in higher],
        )
        raise Refusal("bid_too_low", said)


def callable_cards(hand: FrenchHand, declarer: Player) -> list[str]:
    """The Kings, and each next rank down for a declarer who may hold all four of those above."""
    dealt = set(hand.hands.get(declarer) or PACK.difference(*hand.hands.values()))
    cards: list[str] = []
    for rank in reversed(COURTS):
        if dealt.issuperset(cards):
            cards += [rank + suit for suit in SUITS]
    return cards


def require_callable(hand: FrenchHand, call: Call) -> None:
    if len(hand.players) != PLAYERS_WITH_A_CALL:
        raise Refusal("wrong_phase", message("french_tarot.call_needs_five"))
    if hand.called:
        raise Refusal("wrong_phase", message("french_tarot.already_called", card=hand.called))
    hand.require_phase("call", "call")
    _require_declarer(hand, call.player, "call")
    require_in_pack([call.card], PACK)
    if call.card not in callable_cards(hand, call.player):
        raise Refusal(
            "invalid_action", message("french_tarot.cannot_call", player=call.player, card=call.card)
        )


def dog_is_due(hand: FrenchHand) -> bool:
    return not (hand.dog or hand.discard or hand.discarder in hand.shown)


def require_dog(hand: FrenchHand, dog: Dog) -> None:
    hand.require_before_play("dog", "play")
    if not dog_is_due(hand):
        raise Refusal("wrong_phase", message("french_tarot.dog_too_late"))
    require_in_pack(dog.cards, PACK)
    require_count(dog.cards, hand.spare, message("french_tarot.the_dog"))
    require_unseen(dog.cards, PACK - _outside_the_hands(hand))


def require_announceable(hand: FrenchHand, announcement: AnnounceSlam) -> None:
    hand.require_before_play("slam", "call", "play")
    _require_declarer(hand, announcement.player, "slam")
    if hand.slam_announced:
        raise Refusal("wrong_phase", message("french_tarot.slam_already_announced"))


def offers(hand: FrenchHand) -> Iterator[Offer]:
    if not hand.declarer:
        if higher := higher_contracts(hand):
            yield {"type": "bid", "contracts": higher}
        yield {"type": "contract", "players": list(hand.players), "contracts": hand.rules.contracts()}
    elif hand.phase == "call":
        yield {"type": "call", "cards": callable_cards(hand, hand.declarer)}
    elif not hand.begun:
        if dog_is_due(hand):
            cards = list(in_order(_outside_the_hands(hand)))
            yield {"type": "dog", "count": hand.spare, "cards": cards, "unseen": not hand.discarder}
        if not hand.slam_announced:
            yield {"type": "announce_slam", "player": hand.declarer}


def _outside_the_hands(hand: FrenchHand) -> frozenset[str]:
    return PACK.difference(*hand.hands.values(), *hand.shown.values())


def _require_declarer(hand: FrenchHand, player: Player, deed: Literal["call", "slam"]) -> None:
    if player != hand.declarer:
        said = message(f"french_tarot.only_declarer.{deed}", declarer=hand.declarer, player=player)
        raise Refusal("out_of_turn", said)
