"""De Morgan's figures for an endless shoe, from the rows that the game accepts and what it pays on them."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from events.games.banking.trente_et_quarante.actions import ChanceBet, Coup
from events.games.banking.trente_et_quarante.game import TrenteEtQuarante
from events.games.banking.trente_et_quarante.rows import require_row, total
from events.games.cards import RANKS
from events.refusal import Refusal
from tests.events.games.banking.positions import paid_by_bank, play, start

GAME = TrenteEtQuarante()


@cache
def endings(suit):
    """Each total at which a row can stop, with its chance and one such row. Rows of one total go on alike."""
    chances, rows, ended = {0: Fraction(1)}, {0: ()}, {}
    while chances:
        so_far = min(chances)
        chance = chances.pop(so_far)
        try:
            require_row("rouge", rows[so_far])
        except Refusal:
            for rank in RANKS:
                longer = (*rows[so_far], rank + suit)
                rows.setdefault(total(longer), longer)
                chances[total(longer)] = chances.get(total(longer), 0) + chance / len(RANKS)
        else:
            ended[so_far] = chance, rows[so_far]
    return ended


def coups():
    for (one, rouge), (other, noir) in product(endings("H").values(), endings("S").values()):
        yield one * other, Coup(rouge=rouge, noir=noir)


def mean_gain(stake, on, **rules):
    shoe = play(GAME, start(GAME, **rules), ChanceBet(player="Ben", id="a", stake=stake, on=on))
    return sum(chance * paid_by_bank(GAME.decide(shoe, coup)) for chance, coup in coups())


def test_the_chances_of_each_total_are_de_morgans():
    published = [0.1481, 0.1379, 0.1275, 0.1169, 0.1060, 0.0950, 0.0838, 0.0723, 0.0607, 0.0518]
    ours = {points: float(chance) for points, (chance, _) in endings("H").items()}
    # A hair over half of the last place: 37 has .0837498, which is published as .0838.
    assert ours == pytest.approx(dict(zip(range(31, 41), published, strict=True)), abs=0.0000503)


def test_the_chance_of_a_refait_is_de_morgans():
    shoe = start(GAME)
    assert round(float(sum(chance for chance, coup in coups() if shoe.is_refait(coup))), 4) == 0.0219


def test_the_banks_edge_is_just_over_one_per_cent_and_all_from_the_refait():
    assert round(float(mean_gain(100, "rouge")), 1) == round(float(mean_gain(100, "noir")), 1) == -1.1
    assert mean_gain(100, "rouge", refait=False) == 0
