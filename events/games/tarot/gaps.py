"""Tricks with cards that nobody remembers. Only what holds whatever those cards were is concluded."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product
from math import prod

from events.fields import Player
from events.games.cards import FOOL
from events.games.outcome import Finding, Proof
from events.games.tarot.deduction import Knowledge
from events.games.tarot.hand import Hand
from events.games.tarot.pack import IN_SUIT, IRRATIONAL, RATIONAL, UNKNOWN
from events.games.tarot.plays import is_charged
from events.games.tarot.tricks import DUTIES, Trick, denials
from events.wording import note

# Up to this many ways of filling a trick's gaps are each tried. Past it, each suit's extremes stand for it.
FEW = 200

# For each place in a trick, the cards that it may have had.
Candidates = Sequence[Collection[str]]


def possible_winners(hand: Hand, trick: Trick, candidates: Candidates) -> set[Player]:
    """`hand` is as it was before the trick."""

    def may_win(place: int) -> bool:
        tellings = _each_telling(candidates) or product(
            *(
                _extremes(cards, high=other == place, low=other != place)
                for other, cards in enumerate(candidates)
            )
        )
        winners = (hand.winner(trick.players, cards) for cards in tellings if set(cards) != {FOOL})
        return any(winner in (trick.players[place], None) for winner in winners)

    return {player for place, player in enumerate(trick.players) if may_win(place)}


def revokes(known: Knowledge) -> Iterator[Finding]:
    """Of the plays that are not yet charged, each that broke one duty in every telling of its trick."""
    hand = known.hand
    for trick in hand.tricks_so_far():
        candidates = [known.possible(player) if card == UNKNOWN else {card} for player, card in trick.plays()]
        for place in range(1, len(candidates)):
            player, so_far = trick.players[place], candidates[: place + 1]
            rule = next(
                (rule for rule in DUTIES if _is_broken(known, trick.number, player, so_far, rule)), None
            )
            if rule and not is_charged(hand, player, trick.number, rule):
                yield _finding(known, trick.number, player, so_far, rule)


def _is_broken(known: Knowledge, number: int, player: Player, candidates: Candidates, rule: str) -> bool:
    hand, later = known.hand, _played_after(known.hand, player, number)
    # The cards that they are not known to have played fill their gaps, before this trick and after it.
    gaps_after = hand.size - number - len(later)
    gaps_before = number - 1 - len(known.played[player].difference(later, candidates[-1]))
    held, possible = known.held(player), known.possible(player)

    def held_one(denied: frozenset[str], gone: set[str]) -> bool:
        has_too_few_others = len(possible - denied - gone) < gaps_after
        return not denied.isdisjoint(later) or len(held & denied) > gaps_before or has_too_few_others

    claims = _claims(hand, candidates, rule)
    return all(candidates) and all(denied and held_one(denied, gone) for denied, gone in claims)


def _claims(hand: Hand, candidates: Candidates, rule: str) -> Iterator[tuple[frozenset[str], set[str]]]:
    """For each telling: the cards that its last card denies under the rule, and those that it uses up."""
    each = _each_telling(candidates)
    for *before, card in each or product(*map(_extremes, candidates)):
        denied = dict(denials(before, card, hand.overtrumping)).get(rule, frozenset())
        yield denied, {*before, card} if each else {card}


def _finding(known: Knowledge, number: int, player: Player, candidates: Candidates, rule: str) -> Finding:
    always = frozenset.intersection(*(denied for denied, _ in _claims(known.hand, candidates, rule)))
    later = _played_after(known.hand, player, number)
    proof = next((Proof(card, trick) for card, trick in later.items() if card in always), None)
    shown = {"proof": proof.card, "proof_trick": proof.trick} if proof else {}
    detail = note("revoke_despite_gaps", rule=rule, player=player, trick=number, **shown)
    return Finding(rule, player, detail, number, proof, hindsight=True)


def _played_after(hand: Hand, player: Player, number: int) -> dict[str, int]:
    plays = ((trick.number, *play) for trick in hand.tricks_so_far() for play in trick.plays())
    return {card: trick for trick, who, card in plays if trick > number and who == player and card != UNKNOWN}


def _each_telling(candidates: Candidates) -> list[tuple[str, ...]]:
    """Empty if there are too many."""
    if prod(map(len, candidates)) > FEW:
        return []
    return [cards for cards in product(*candidates) if len(set(cards)) == len(cards)]


def _extremes(cards: Collection[str], *, high: bool = True, low: bool = True) -> set[str]:
    """Whatever a card can do in a trick, the highest or the lowest of its suit can do too."""
    ends = [end for end, is_wanted in ((max, high), (min, low)) if is_wanted]
    suits = filter(None, (suit.intersection(cards) for suit in IN_SUIT.values()))
    return {FOOL}.intersection(cards) | {
        end(suit, key=ranking.__getitem__)
        for suit in suits
        for end in ends
        for ranking in (RATIONAL, IRRATIONAL)
    }
