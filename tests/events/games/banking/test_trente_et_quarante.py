"""Trente et Quarante, rule by rule. Ann holds the bank, and Ben punts."""

import pytest

from events.games.banking.trente_et_quarante.rows import make_two_rows
from tests.support.records import refusal, replay, state

GAME, PLAYERS, DEAL = "trente_et_quarante", "Ann Ben", {"type": "deal"}


def coup(rouge, noir):
    return {"type": "coup", "rouge": rouge, "noir": noir}


ROUGE = coup("KS QS JS 2S", "KH QH JH 9H")  # 32 to 39, led by a black card
NOIR = coup("KC QC JC 10C", "KD QD JD AD")  # 40 to 31, led by a black card
TIE = coup("9S 9C 9D 8S", "8H 8D 8C AH 10H")  # 35 each
REFAIT = coup("10S 10D 7S 4S", "7H 7D 7C 6C 4C")


def bet(on="rouge", stake=101, **more):
    return {"type": "bet", "player": "Ben", "id": "a", "stake": stake, "on": on} | more


def gain(*actions, **rules):
    """Ben's, or None while his stake is still down."""
    report = replay(GAME, PLAYERS, [DEAL, *actions], rules)
    return None if report["accounts"]["stakes"] else report["balances"]["Ben"]


@pytest.mark.parametrize(
    ("cards", "first_row", "winners"),
    [
        (ROUGE, "rouge", {"rouge", "inverse"}),
        (NOIR, "rouge", {"noir", "couleur"}),
        (ROUGE, "noir", {"rouge", "couleur"}),
        (NOIR, "noir", {"noir", "inverse"}),
    ],
)
def test_the_nearer_row_wins_and_the_first_card_decides_couleur(cards, first_row, winners):
    for on in ("rouge", "noir", "couleur", "inverse"):
        assert gain(bet(on), cards, first_row=first_row) == (101 if on in winners else -101)


def test_a_tie_leaves_the_bets_but_a_refait_takes_half_rounded_down():
    assert gain(bet(), TIE) is None
    assert gain(bet(), REFAIT) == -50
    assert gain(bet(), REFAIT, refait=False) is None


@pytest.mark.parametrize(
    ("coups", "expected"),
    [
        ([ROUGE], 101),
        ([REFAIT, TIE], None),
        ([REFAIT, ROUGE], 0),
        ([REFAIT, NOIR], -101),
        ([REFAIT, REFAIT, ROUGE], None),
        ([REFAIT, REFAIT, ROUGE, ROUGE], 0),
        ([REFAIT, REFAIT, ROUGE, NOIR], -101),
    ],
)
def test_a_stake_in_prison_needs_a_win_for_each_refait(coups, expected):
    assert gain(bet(prison=True), *coups) == expected


@pytest.mark.parametrize(
    "way_out", [{"type": "withdraw", "bet": "a"}, {"type": "end"}, {"type": "leave", "player": "Ben"}]
)
@pytest.mark.parametrize(("levels", "returned"), [(0, 101), (1, 51), (2, 26), (3, 13)])
def test_a_stake_taken_from_prison_is_halved_for_each_level_and_rounded_up(way_out, levels, returned):
    assert gain(bet(prison=True), *[REFAIT] * levels, way_out) == returned - 101


@pytest.mark.parametrize(("last", "expected"), [(ROUGE, 99), (NOIR, -103), ({"type": "end"}, 0)])
def test_an_insured_bet_ignores_a_refait_and_pays_its_premium_when_it_is_decided(last, expected):
    assert gain(bet(insured=True, prison=True), REFAIT, last) == expected


@pytest.mark.parametrize(
    ("noir", "words"),
    [
        ("KH QH JH", "totals 30"),
        ("KH QH JH AH 2H", "totals 33, but it stops at 31, with AH"),
        ([], "totals 0"),
    ],
)
def test_a_row_stops_at_the_card_that_brings_it_to_thirty_one(noir, words):
    problem = refusal(GAME, PLAYERS, [DEAL, coup("KS QS JS 2S", noir)])
    assert problem["code"] == "wrong_row"
    assert f"noir row {words}" in problem["detail"]


@pytest.mark.parametrize("packs", [1, 6, 8])
def test_a_shoe_has_one_copy_of_a_card_for_each_pack(packs):
    problem = refusal(GAME, PLAYERS, [DEAL, *[ROUGE] * 9], {"packs": packs})
    assert (problem["code"], problem["action"]) == ("duplicate_card", packs + 2)


@pytest.mark.parametrize("card", ["K", "CC", "JOKER"])
def test_a_card_needs_a_suit_and_a_place_in_the_pack(card):
    assert refusal(GAME, PLAYERS, [DEAL, coup(f"{card} QS JS 2S", "KH QH JH 9H")])["code"] == "unknown_card"


def test_the_view_has_the_cards_left_and_the_stakes_in_prison():
    view = state(GAME, PLAYERS, [DEAL, bet(prison=True), REFAIT, REFAIT])["view"]
    assert (view["cards_left"], view["shoe"]["7H"], view["shoe"]["AS"]) == (294, 4, 6)
    assert (view["in_prison"], view["bets"][0]["level"], view["bets"][0]["refund"]) == (101, 2, 26)
    assert (view["coups"][0]["totals"], view["coups"][0]["refait"]) == ({"rouge": 31, "noir": 31}, True)


def test_a_shoe_that_cannot_make_two_rows_offers_only_its_end():
    last = coup("6S 6H 6D 5S 5H 5D", "5C 4H 4D 3S 3H 3D 3C 2H 2D 2C")
    before, after = (
        state(GAME, PLAYERS, [DEAL, ROUGE, NOIR, TIE, REFAIT, *more], {"packs": 1}) for more in ([], [last])
    )
    assert [offer["type"] for offer in before["next"]["actions"]][:2] == ["coup", "bet"]
    assert after["view"]["phase"] == "exhausted"
    assert {"coup", "bet"}.isdisjoint(offer["type"] for offer in after["next"]["actions"])


def test_the_last_cards_make_a_coup_only_if_they_divide_into_two_rows():
    assert not make_two_rows(["KS"] * 7)
    assert make_two_rows(["KS"] * 6 + ["AS"] * 2)
