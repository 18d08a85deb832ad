"""A hand of each other game through its controls, on a phone. Scores are worked out from the rules."""

from functools import partial

import pytest
from playwright.sync_api import expect

from events.games.abstrac.rules import AbstracDeal
from tests.support.recorder import Recorder


def bet(at, punter, stake, *taps):
    at.choose(Punter=punter)
    at.type("Stake", stake)
    for name in taps:
        at.tap(name, within="On a refait" if name in ("Prison", "Insured") else None)


def test_a_tally_shows_what_is_over_and_fills_in_the_last_player(phone, club):
    at = Recorder(phone, club, club.table("tally", "Ann Ben Cy"))
    at.type("Ann", 12)
    at.type("Ben", 5)
    at.tap("Change sign: Ben")
    expect(at.top.get_by_text("7 over")).to_be_visible()
    expect(at.button("Save scores")).to_be_disabled()
    at.tap("Fill in Cy", "Save scores")

    assert at.hand()["scores"] == {"Ann": 12, "Ben": -5, "Cy": -7}


def test_any_game_can_be_given_another_dealer_and_only_its_scores(phone, club):
    at = Recorder(phone, club, club.table("abstrac", "Ann Ben Cy"))
    at.tap("Ann deals")
    at.choose(Dealer="Ben")
    at.tap("Done", "Enter scores instead")
    at.type("Ann", 30)
    at.type("Cy", 8)
    at.tap("Save scores")

    assert (at.hand()["dealer"], at.hand()["scores"]) == ("Ben", {"Ann": 30, "Cy": 8})


def test_speculation_follows_the_best_trump_through_its_sales(phone, club):
    at = Recorder(phone, club, club.table("speculation", "Ann Ben Cy", rules={"ante": 2}))
    at.cards("8D JS QD")
    at.tap("Sell the trump")
    at.choose(Buyer="Ann")
    at.type("Price", 4)
    at.tap("Record")
    expect(at.top.get_by_role("group", name="The table")).to_contain_text("Ann holds it")
    at.cards("3D")
    at.tap("Sell unseen")
    at.choose(Seller="Ben", Buyer="Cy")
    at.type("Price", 1)
    at.tap("Record")
    expect(at.top.get_by_role("img", name="0 face down")).to_be_attached()
    at.cards("AD")

    # Each antes 2. Cy gets 4 from Ann, pays Ben 1, and takes the pot of 6.
    assert at.hand()["scores"] == {"Ann": -6, "Ben": -1, "Cy": 7}


def test_abstrac_lays_out_its_row_and_counts_combinations(phone, club):
    at = Recorder(phone, club, club.table("abstrac", "Ann Ben"))
    at.cards("AS 9S KS QS JS AH QH 10S KH JH AC AD 10H 9H 10D KD QD KC QC JC JD 9D 10C 9C")
    at.tap("Deal this row", "Play first", "Take 2", "Take 3", "Take 2", "Take 3")
    expect(at.top.get_by_role("group", name="Ann's cards")).to_contain_text("4 points")
    at.tap("Take 2", "Take 3", "Take 2", "Take 3", "Take 2", "Take 2")

    # Parlett's example: Ann's 25 points by Ben's 10 cards, and his 12 by her 14.
    assert at.hand()["scores"] == {"Ann": 250, "Ben": 168}


def test_faro_keeps_its_case_and_lets_a_bet_ride_with_no_connection(phone, club):
    at = Recorder(phone, club, club.table("faro", "Ann Ben Cy"))
    at.tap("Shuffle and begin")
    at.page.context.set_offline(True)
    at.tap("2", "Place a bet")
    bet(at, "Ben", 10, "King", "Place the bet", "Place a bet")
    bet(at, "Cy", 6, "3", "4")
    at.top.get_by_role("switch", name="Coppered").check()
    at.tap("Place the bet", "3", "King", "Ride: Ben won on the King", "9", "Let it ride", "Jack", "9")
    at.tap("Place a bet")
    bet(at, "Cy", 8, "High card", "Place the bet", "King", "King")
    expect(at.button("King")).to_have_accessible_name("King, 1 left")
    at.tap("End the hand", "End the hand")
    at.page.context.set_offline(False)

    # Ben wins 10, then 20. Cy's copper wins 6, and the split takes 8.
    assert at.hand()["scores"] == {"Ann": -28, "Ben": 30, "Cy": -2}


def test_basset_takes_half_on_the_fasse_and_plays_a_paix(phone, club):
    at = Recorder(phone, club, club.table("basset", "Ann Ben Cy"))
    at.tap("Shuffle and begin", "Place a bet")
    bet(at, "Ben", 9, "King", "Place the bet", "Place a bet")
    bet(at, "Cy", 5, "3", "Place the bet", "King", "3")
    at.tap("Ride", "Winnings only", "Queen", "Let it ride", "8", "Queen", "End the hand", "End the hand")

    assert at.hand()["scores"] == {"Ann": -6, "Ben": -4, "Cy": 10}


def test_a_stuss_bet_can_be_taken_back_before_its_rank_loses(phone, club):
    at = Recorder(phone, club, club.table("stuss", "Ann Ben Cy"))
    at.tap("Shuffle and begin", "Place a bet")
    bet(at, "Ben", 4, "Jack", "Place the bet", "Place a bet")
    bet(at, "Cy", 7, "Ace", "Place the bet", "Take back: Cy on the Ace")
    at.tap("Ace", "Jack", "End the hand", "End the hand")

    assert at.hand()["scores"] == {"Ann": -4, "Ben": 4, "Cy": 0}


def test_trente_et_quarante_adds_up_its_rows_and_keeps_a_prison(phone, club):
    at = Recorder(phone, club, club.table("trente_et_quarante"))
    at.tap("Shuffle a new shoe", "Bet on noir")
    bet(at, "Ben", 25, "Place the bet", "Bet on rouge")
    bet(at, "Cy", 40, "Prison", "Place the bet", "Bet on inverse")
    bet(at, "Dee", 150, "Insured", "Place the bet")
    at.cards("KH 9S 8D 4C QC 10D")
    expect(at.top.get_by_role("group", name="The noir row").get_by_role("status")).to_have_text("20")
    at.cards("JS AH")
    at.tap("Settle the coup")
    expect(at.top.get_by_role("group", name="Open bets")).to_contain_text("Cy on rougeIn prison")
    at.cards("QS JD 10S 2C 7H 7C 6D KD 7S")
    at.tap("Settle the coup", "End the hand", "End the hand")

    # The refait halves Ben's 25. Rouge and inverse then win: Cy is freed, and Dee has 150 less 2.
    assert at.hand()["scores"] == {"Ann": -136, "Ben": -12, "Cy": 0, "Dee": 148}


def test_a_hand_known_by_its_scores_can_be_played_over_as_evidence(phone, club):
    result = {"type": "result", "scores": {"Ann": 1, "Ben": -1}}
    at = Recorder(phone, club, club.table("speculation", "Ann Ben", result), "/audit/1")
    at.tap("Add evidence")
    at.cards("8D AD")
    at.tap("Add 2 entries")

    results = at.top.get_by_role("group", name="Results side by side")
    expect(results.get_by_role("row", name="Ben").get_by_role("cell")).to_have_text(["\N{MINUS SIGN}1", "+1"])
    at.tap("Next step")
    expect(at.top.get_by_role("status").filter(has_text="Ben turns")).to_be_visible()


def test_a_viewer_sees_the_table_without_its_controls(phone, club):
    table = club.table("speculation", "Ann Ben Cy", {"type": "deal", "turn_up": "8D"})
    panel = phone(club.viewer, table).get_by_role("region", name="This hand")

    expect(panel.get_by_role("img", name="8 of diamonds")).to_be_visible()
    expect(panel.get_by_role("button")).to_have_count(0)


def test_faro_is_recorded_in_french(phone, club):
    at = Recorder(partial(phone, locale="fr-FR"), club, club.table("faro", "Ann Ben"))
    at.tap("Battre et commencer", "2", "Parier")
    at.type("Mise", 10)
    at.tap("Roi", "Placer le pari", "3", "Roi")
    expect(at.top).to_contain_text("Le pari de 10 (Ben) sur R gagne")
    at.tap("Rejouer", "Rejouer le pari", "4", "Roi", "Terminer la donne", "Terminer la donne")

    assert at.hand()["scores"] == {"Ann": -30, "Ben": 30}


@pytest.mark.parametrize(
    ("game", "deal", "shown"),
    [
        ("speculation", {"turn_up": "8D"}, "À Ben de retourner"),
        ("abstrac", AbstracDeal.example, "24 cartes restantes"),
        ("trente_et_quarante", {}, "312 cartes dans le sabot"),
    ],
)
def test_an_open_hand_is_shown_in_french(phone, club, game, deal, shown):
    table = club.table(game, "Ann Ben", {"type": "deal", **deal})
    expect(phone(club.recorder, table, locale="fr-FR").get_by_text(shown)).to_be_visible()
