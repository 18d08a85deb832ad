"""Which of several readings of the same figures is the likelier, if any is.

The true reading gives hands that are alike, and a wrong one hands that drift or jump. So each reading is
given the length of the shortest description of its hands, and must be much shorter than the rest to count.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import e, gcd, log, pi
from typing import TypeVar

from service.sheets.numbers import Number

Choice = TypeVar("Choice")
Hands = Sequence[Mapping[str, Number]]

# Odds of 100 to 1. Fewer hands than three can look alike by chance.
CLEAR = log(100)
FEWEST = 3
SAMPLE = 500


def likelier(readings: Sequence[tuple[Choice, Hands]]) -> Choice | None:
    """A choice may stand for several readings, and is judged by its best."""
    if len(choices := {choice for choice, _ in readings}) == 1:
        return choices.pop()
    if max(len(hands) for _, hands in readings) < FEWEST:
        return None
    scores = [[_scores(hand) for hand in hands[:SAMPLE]] for _, hands in readings]
    # Scores that go by tens are no more surprising than those that go by ones.
    step = gcd(*(score for hands in scores for hand in hands for score in hand)) or 1
    lengths: dict[Choice, float] = {}
    for (choice, _), hands in zip(readings, scores, strict=True):
        length = _length([[score // step for score in hand] for hand in hands])
        lengths[choice] = min(length, lengths.get(choice, length))
    best, *others = sorted(lengths, key=lengths.__getitem__)
    return best if all(lengths[other] - lengths[best] >= CLEAR for other in others) else None


def _scores(hand: Mapping[str, Number]) -> list[int]:
    return [round(score * 100) for score in hand.values()]


def _length(hands: list[list[int]]) -> float:
    """In nats: as scores around a mean, or as many noughts and a few large scores."""
    scores = [score for hand in hands for score in hand]
    if not any(scores):
        return 0
    # Where every hand has the same sum, the last score of each goes without saying.
    implied = len(hands) if len(hands) > 1 and len(set(map(sum, hands))) == 1 else 0
    free = (len(scores) - implied) / len(scores)
    return free * min(_around_a_mean(scores), _by_sign_and_size(scores))


def _around_a_mean(scores: list[int]) -> float:
    mean = sum(scores) / len(scores)
    variance = sum((score - mean) ** 2 for score in scores) / len(scores)
    return len(scores) * log(2 * pi * e * (variance + 1 / 12)) / 2


def _by_sign_and_size(scores: list[int]) -> float:
    signs = Counter((score > 0) - (score < 0) for score in scores)
    sizes = [abs(score) for score in scores if score]
    by_sign = sum(count * log(len(scores) / count) for count in signs.values())
    return by_sign + len(sizes) * log(e * (sum(sizes) / len(sizes) - 0.5))
