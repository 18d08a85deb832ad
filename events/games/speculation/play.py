"""The rules of Speculation: what each action pays, and where it leaves the hand."""

from msgspec.structs import replace

from events.fields import Player
from events.games.actions import Action
from events.games.cards import require_count, require_in_pack, require_unseen
from events.games.outcome import NOTHING, Finding, Outcome, Working
from events.games.speculation.hand import ACE, FINE, FIVES_AND_JACKS, HEIGHT, SPARE_HAND, Hand, Phase, added
from events.games.speculation.rules import Bargain, Haggle, Purchase, Spare, SpeculationDeal, Turn
from events.languages import message
from events.ledger.transfers import POT, Transfer, pay
from events.refusal import Refusal
from events.wording import note


def decide(hand: Hand, action: Action) -> Outcome:
    match action:
        case SpeculationDeal():
            return _deal(hand, action.turn_up)
        case Turn():
            return _turn(hand, action.player, action.card)
        case Purchase():
            return _purchase(hand, action)
        case Haggle():
            _require_bargain(hand, action)
            return NOTHING
        case Spare():
            return _spare(hand, action.cards)
    raise Refusal("invalid_action", message("games.needs_scores"))


def _deal(hand: Hand, turn_up: str) -> Outcome:
    _require_phase(hand, "deal")
    require_in_pack([turn_up], HEIGHT)
    *others, dealer = hand.players
    antes = dict.fromkeys(others, hand.rules.ante) | {dealer: hand.rules.dealer_ante or hand.rules.ante}
    fine = _fine(hand, dealer, turn_up)
    outcome = Outcome(
        transfers=(*(Transfer(player, POT, ante, note("ante")) for player, ante in antes.items()), *fine),
        working=(
            *([Working(note("pot_brought_forward"), hand.pot)] if hand.pot else []),
            Working(note("antes", players=len(antes)), sum(antes.values())),
            *_itemised(fine),
        ),
    )
    return _won(hand, outcome, dealer, turn_up) if HEIGHT[turn_up] == ACE else outcome


def _turn(hand: Hand, player: Player, card: str) -> Outcome:
    _require_phase(hand, "play")
    require_in_pack([card], HEIGHT)
    due = hand.to_turn
    if not hand.stack_of(player):
        raise Refusal("out_of_turn", message("speculation.nothing_to_turn", player=player, due=due))
    require_unseen([card], hand.seen)

    fine = _fine(hand, player, card)
    outcome = Outcome(transfers=fine, working=_itemised(fine))
    if player != due:
        detail = note("turned_out_of_turn", player=player, card=card, due=due)
        outcome = replace(outcome, findings=(Finding("out_of_turn", player, detail),))

    holder, best = (player, card) if hand.is_beaten_by(card) else (hand.players[hand.holder], hand.best)
    nothing_to_show = sum(hand.stacks) == 1 and not hand.rules.spare_hand
    return _won(hand, outcome, holder, best) if HEIGHT[best] == ACE or nothing_to_show else outcome


def _purchase(hand: Hand, purchase: Purchase) -> Outcome:
    _require_bargain(hand, purchase)
    buyer, seller, holder = purchase.buyer, purchase.seller, hand.players[hand.holder]
    if buyer == seller:
        raise Refusal("invalid_action", message("speculation.buyer_is_seller", player=buyer))
    if purchase.face_down:
        if purchase.face_down > (stack := hand.stack_of(seller)):
            raise Refusal(
                "not_for_sale",
                message("speculation.too_few_to_sell", seller=seller, count=stack, asked=purchase.face_down),
            )
        reason = note("face_down_bought", buyer=buyer, seller=seller, cards=purchase.face_down)
    else:
        if (seller, purchase.card) != (holder, hand.best):
            raise Refusal(
                "not_for_sale",
                message(
                    "speculation.not_best_trump",
                    seller=seller,
                    card=purchase.card,
                    best=hand.best,
                    holder=holder,
                ),
            )
        reason = note("trump_bought", buyer=buyer, seller=seller, card=hand.best)
    return Outcome(pay(buyer, seller, purchase.price, reason), (Working(reason, purchase.price),))


def _spare(hand: Hand, cards: tuple[str, ...]) -> Outcome:
    if not hand.rules.spare_hand:
        raise Refusal("wrong_phase", message("speculation.no_spare_hand"))
    _require_phase(hand, "spare")
    require_in_pack(cards, HEIGHT)
    require_count(cards, SPARE_HAND, message("speculation.spare_hand"))
    require_unseen(cards, hand.seen)
    if higher := [card for card in cards if hand.is_beaten_by(card)]:
        carried = note("spare_hand_wins", card=max(higher, key=HEIGHT.__getitem__), best=hand.best)
        return Outcome(working=(Working(carried, hand.pot),), ends="scored")
    return _won(hand, NOTHING, hand.players[hand.holder], hand.best)


def _fine(hand: Hand, player: Player, card: str) -> tuple[Transfer, ...]:
    if hand.rules.five_and_jack and card in FIVES_AND_JACKS:
        return pay(player, POT, FINE, note("fine", player=player, card=card))
    return ()


def _won(hand: Hand, outcome: Outcome, winner: Player, card: str) -> Outcome:
    """The outcome, followed by the pot going to the winner."""
    prize = pay(POT, winner, _pot_after(hand, outcome), note("pot_won", player=winner, card=card))
    return Outcome(outcome.transfers + prize, outcome.working + _itemised(prize), outcome.findings, "scored")


def _itemised(transfers: tuple[Transfer, ...]) -> tuple[Working, ...]:
    return tuple(Working(transfer.reason, transfer.amount) for transfer in transfers)


def _require_phase(hand: Hand, *phases: Phase) -> None:
    if hand.phase not in phases:
        raise Refusal("wrong_phase", message(f"speculation.phase.{hand.phase}"))


def _require_bargain(hand: Hand, bargain: Bargain) -> None:
    if (bargain.card is None) == (bargain.face_down is None):
        raise Refusal("invalid_action", message("speculation.card_or_face_down"))
    if bargain.card:
        require_in_pack([bargain.card], HEIGHT)
    _require_phase(hand, "play", "spare")


def evolve(hand: Hand, action: Action, outcome: Outcome) -> Hand:
    stacks, holder, last, best, seen = hand.stacks, hand.holder, hand.last, hand.best, hand.seen
    match action:
        case Turn():
            last = hand.players.index(action.player)
            stacks, seen = added(stacks, last, -1), (*seen, action.card)
            if hand.is_beaten_by(action.card):
                holder, best = last, action.card
        case Purchase() if action.face_down:
            stacks = added(stacks, hand.players.index(action.seller), -action.face_down)
            stacks = added(stacks, hand.players.index(action.buyer), action.face_down)
        case Purchase():
            holder = last = hand.players.index(action.buyer)
        case SpeculationDeal():
            best, seen = action.turn_up, (action.turn_up,)
        case Spare():
            seen += action.cards

    pot, history = _pot_after(hand, outcome), (*hand.history, action)
    hand = Hand(hand.rules, hand.players, pot, stacks, holder, last, best, seen, history)
    if outcome.ends:
        winner = next((transfer.target for transfer in outcome.transfers if transfer.source == POT), None)
        return replace(hand, over=True, winner=winner)
    return hand


def _pot_after(hand: Hand, outcome: Outcome) -> int:
    pot = hand.pot
    for transfer in outcome.transfers:
        if transfer.target == POT:
            pot += transfer.amount
        elif transfer.source == POT:
            pot -= transfer.amount
    return pot
