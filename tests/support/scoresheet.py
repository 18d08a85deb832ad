"""Belote, Spades and Gin Rummy as somebody would keep them on paper, sharing no code with the definitions.

Each game has a way to make up a hand, and a function from a hand and the sheet so far to each side's score.
"""

from collections import Counter
from fractions import Fraction

FOUR, TWO = ["Ann", "Ben", "Cy", "Dee"], ["Ann", "Ben"]


def side(player):
    return FOUR.index(player) % 2


def belote_hand(chance):
    hand = {"taker": chance.choice(FOUR), "points": chance.choice([81, 81, 71, 91, chance.randint(0, 162)])}
    if chance.random() < 0.15:
        hand |= chance.choice([{"capot": "attack", "points": 162}, {"capot": "defence", "points": 0}])
    return hand | ({"belote": chance.choice(FOUR)} if chance.random() < 0.4 else {})


def belote(hand, notes, totals, target):
    us, whole = side(hand["taker"]), 252 if "capot" in hand else 162
    ours = 252 if hand.get("capot") == "attack" else hand["points"]
    scores = [20 * ("belote" in hand and side(hand["belote"]) == one) for one in (0, 1)]
    lead = ours + scores[us] - (whole - ours + scores[1 - us])
    if lead < 0:
        scores[1 - us] += whole + notes.pop("held", 0)
        return scores, None
    scores[1 - us] += whole - ours
    if lead == 0:
        notes["held"] += ours
    else:
        scores[us] += ours + notes.pop("held", 0)
    return scores, None


def spades_hand(chance):
    tricks = Counter(chance.choices(FOUR, k=13))
    bids = {player: max(tricks[player] - chance.choice([-1, 0, 1, 2, 3]), 0) for player in FOUR}
    return {"bids": bids, "tricks": {player: tricks[player] for player in FOUR}}


def spades(hand, notes, totals, target):
    scores = [0, 0]
    for one in (0, 1):
        pair = [(hand["bids"][player], hand["tricks"][player]) for player in FOUR[one::2]]
        contract, taken = sum(bid for bid, _ in pair), sum(tricks for bid, tricks in pair if bid)
        scores[one] = 10 * contract if taken >= contract else -10 * contract
        scores[one] += sum(-100 if tricks else 100 for bid, tricks in pair if not bid)
        for _ in range(max(taken - contract, 0) + sum(tricks for bid, tricks in pair if not bid)):
            notes[one] = (notes[one] + 1) % 10
            scores[one] += 1 if notes[one] else -99
    return scores, None


def gin_hand(chance):
    knocker, other = chance.sample(TWO, 2)
    return {"knocker": knocker, "deadwood": {knocker: chance.randint(0, 10), other: chance.randint(0, 30)}}


def gin(hand, notes, totals, target):
    us, scores = side(hand["knocker"]), [0, 0]
    ours, theirs = (hand["deadwood"][TWO[one]] for one in (us, 1 - us))
    winner = us if ours == 0 or ours < theirs else 1 - us
    scores[winner] = abs(theirs - ours) + (25 if ours == 0 or winner != us else 0)
    notes[winner] += 1
    if totals[winner] + scores[winner] < target:
        return scores, None
    return [scores[one] + 25 * notes[one] + 100 * (one == winner) for one in (0, 1)], winner


GAMES = {
    "belote": (FOUR, belote_hand, belote, (300, 501)),
    "spades": (FOUR, spades_hand, spades, (150, 300)),
    "gin_rummy": (TWO, gin_hand, gin, (60, 100)),
}


class Sheet:
    """Hands after the winning one count for nothing."""

    def __init__(self, game, hands, target):
        self.players, _, score, _ = GAMES[game]
        self.totals, self.notes, self.winner, self.rows = [0, 0], Counter(), None, []
        for hand in hands:
            row = [0, 0]
            if self.winner is None:
                row, self.winner = score(hand, self.notes, self.totals, target)
                self.totals = [total + amount for total, amount in zip(self.totals, row, strict=True)]
            if self.winner is None and max(self.totals) >= target and len(set(self.totals)) > 1:
                self.winner = self.totals.index(max(self.totals))
            self.rows.append(self.by_player(row))

    def by_player(self, by_side):
        return {player: by_side[side(player)] for player in self.players}

    @property
    def winners(self):
        return [player for player in self.players if side(player) == self.winner]

    def cents(self, rate, stake):
        won = (self.totals[0] - self.totals[1]) * Fraction(rate)
        won += {0: 1, 1: -1, None: 0}[self.winner] * Fraction(stake)
        return self.by_player([100 * won, -100 * won])
