"""What Speculation tells statistics: pots, the profit on each purchase, and its fair price."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from fractions import Fraction

from events.fields import Player
from events.games.actions import Action
from events.games.outcome import Outcome
from events.games.speculation.hand import STACK, Hand
from events.games.speculation.odds import prospects
from events.games.speculation.play import evolve
from events.games.speculation.rules import Purchase, SpeculationDeal, Turn
from events.games.speculation.words import terms
from events.games.study import Analysis, Fact, Remark, hundredths
from events.ledger.transfers import POT
from events.wording import Note, note

Move = tuple[Hand, Action, Outcome]

TOPICS = {
    "pots_won": "Pots won",
    "cards_bought": "Profit on cards bought",
    "cards_sold": "Profit on cards sold",
    "prices_paid": "Prices paid against fair prices",
    "prices_received": "Prices received against fair prices",
    "luck": "Luck against skill",
}

# With fines, each price is a search whose size grows with the table.
MOST_PURCHASES_PRICED = 50

# Cards are followed by number, since they are sold before anyone has seen them.
TURN_UP = -1


def facts(moves: Sequence[Move]) -> Iterator[Fact]:
    """Only of a hand that was played out: until then nobody knows what a card will bring."""
    if not moves or not moves[-1][2].ends:
        return
    players = moves[0][0].players
    stacks = {player: deque(range(seat * STACK, (seat + 1) * STACK)) for seat, player in enumerate(players)}
    best = shown = TURN_UP
    brought: Counter[int] = Counter()
    sales: list[tuple[Purchase, list[int]]] = []
    for hand, action, outcome in moves:
        match action:
            case Turn():
                shown = stacks[action.player].popleft()
                best = shown if hand.is_beaten_by(action.card) else best
            case Purchase() if action.face_down:
                cards = [stacks[action.seller].popleft() for _ in range(action.face_down)]
                stacks[action.buyer].extend(cards)
                sales.append((action, cards))
            case Purchase():
                sales.append((action, [best]))
        for transfer in outcome.transfers:
            if transfer.source == POT:
                brought[best] += transfer.amount
                bought = any(best in cards and sale.buyer == transfer.target for sale, cards in sales)
                how = "bought" if bought else "turn_up" if best == TURN_UP else "dealt"
                yield Fact(transfer.target, "pots_won", how, {"pot": transfer.amount})
            # The turn-up's fine is paid before the card can be sold.
            elif transfer.reason.code == "fine" and not isinstance(action, SpeculationDeal):
                brought[shown] -= transfer.amount

    for sale, cards in sales:
        profit = sum(brought[card] for card in cards) - sale.price
        yield Fact(sale.buyer, "cards_bought", _goods(sale), {"price": sale.price, "profit": profit})
        yield Fact(sale.seller, "cards_sold", _goods(sale), {"price": sale.price, "profit": -profit})


def fair_price(hand: Hand, purchase: Purchase, outcome: Outcome) -> Fraction:
    """The price at which buyer and seller do equally well, if nothing more is traded.

    Without fines it is both what the buyer gains and what the seller gives up. With them the two
    differ a little, because a purchase also changes the order in which everyone turns.
    """
    before, after = prospects(hand), prospects(evolve(hand, purchase, outcome))
    buyer, seller = hand.players.index(purchase.buyer), hand.players.index(purchase.seller)
    return ((after[buyer] - before[buyer]) + (before[seller] - after[seller])) / 2


def analyse(moves: Sequence[Move], scores: dict[Player, int]) -> Analysis | None:
    purchases = [(hand, action, outcome) for hand, action, outcome in moves if isinstance(action, Purchase)]
    if not moves or len(purchases) > MOST_PURCHASES_PRICED:
        return None
    expected = dict.fromkeys(moves[0][0].players, 0.0)
    remarks: list[Remark] = []
    found: list[Fact] = []
    for hand, purchase, outcome in purchases:
        fair = float(fair_price(hand, purchase, outcome))
        overpaid = purchase.price - fair
        expected[purchase.buyer] -= overpaid
        expected[purchase.seller] += overpaid
        prices = {"price": purchase.price, "fair_price": fair}
        text = note("purchase_weighed", **terms(purchase), fair=hundredths(fair))
        remarks.append(Remark(purchase.buyer, text, {**prices, "overpaid": overpaid}))
        found.append(Fact(purchase.buyer, "prices_paid", _goods(purchase), {**prices, "gain": -overpaid}))
        found.append(Fact(purchase.seller, "prices_received", _goods(purchase), {**prices, "gain": overpaid}))
    for player, gain in expected.items():
        score = scores.get(player, 0)
        found.append(Fact(player, "luck", "", {"score": score, "expected": gain, "luck": score - gain}))
    return Analysis(_summary(len(purchases), expected), tuple(remarks), tuple(found))


def _summary(purchases: int, expected: dict[Player, float]) -> Note:
    if not purchases:
        return note("no_purchases")
    best, worst = max(expected, key=expected.__getitem__), min(expected, key=expected.__getitem__)
    gain, loss = hundredths(expected[best]), hundredths(-expected[worst])
    if not gain:
        return note("prices_were_fair", count=purchases)
    return note("prices_weighed", count=purchases, best=best, gain=gain, worst=worst, loss=loss)


def _goods(purchase: Purchase) -> str:
    return "face_down" if purchase.face_down else "best_trump"
