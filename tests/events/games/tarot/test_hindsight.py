"""Plays judged at once, and in hindsight."""

from random import Random

import pytest

from tests.support.records import refusal, replay, state
from tests.support.tarot import FOUR, PACK, act, faults, suit, tricks, trumps

DEAL = act("deal")
TAROCCHI = act("contract", "Ben", scheme="tarocchi")
GARDE = act("contract", "Ben", contract="garde")
HANDS = {
    "Ann": [*suit("S"), "T1", "T2", "FOOL", "6D", "7D", "8D", "9D"],
    "Ben": trumps(3, 21),
    "Cy": [*suit("H"), "AD", "2D", "3D", "4D", "5D"],
    "Dee": [*suit("C"), "10D", "JD", "CD", "QD", "KD"],
}


def found(*actions, game="overtrumps"):
    return faults(replay(game, FOUR, actions))


def test_a_later_card_proves_a_revoke_and_the_first_such_card_is_the_proof():
    cards = tricks("KS T1 2S 3S", "4S 5S 6S QS", "7S 8S 9S 10S")
    assert found(DEAL, TAROCCHI, *cards) == [("must_follow_suit", "Cy", 1, ("4S", 2))]


def test_one_card_can_prove_several_revokes():
    cards = tricks("KS 2H 2S 3S", "QS 3H 4S 5S", "CS 6S 7S 8S")
    assert found(DEAL, TAROCCHI, *cards) == [("must_follow_suit", "Cy", n, ("6S", 3)) for n in (1, 2)]


def test_a_play_has_one_finding_under_the_first_rule_known_to_be_broken():
    cards = tricks("KS 2H 2S 3S", "T21 T2 T3 T4", "QS 4S 5S 6S")
    assert found(DEAL, TAROCCHI, *cards[:2]) == [("must_trump", "Cy", 1, ("T2", 2))]
    assert found(DEAL, TAROCCHI, *cards) == [("must_follow_suit", "Cy", 1, ("4S", 3))]


def test_only_french_tarot_makes_a_player_overtrump():
    cards = tricks("T10 T2 T3 T4", "T21 T11 T5 T6")
    assert found(DEAL, GARDE, *cards, game="french_tarot") == [("must_overtrump", "Cy", 1, ("T11", 2))]
    assert found(DEAL, TAROCCHI, *cards) == []


def test_the_fool_is_always_lawful_proves_nothing_and_leaves_the_suit_to_the_next_card():
    assert found(DEAL, TAROCCHI, *tricks("KS FOOL 2S 3S", "QS 4S 5S 6S")) == []
    assert found(DEAL, TAROCCHI, *tricks("T21 2H T2 T3", "T20 FOOL T4 T5")) == []
    cards = tricks("FOOL KS 2H 3S", "QS 4S 5S 6S")
    assert found(DEAL, TAROCCHI, *cards) == [("must_follow_suit", "Dee", 1, ("4S", 2))]


def test_a_revoke_from_a_known_hand_is_refused_unless_it_was_played():
    hand = [act("deal", hands={"Cy": HANDS["Cy"]}), TAROCCHI]
    revoke = act("trick", cards="KD 2H 6D 7D")
    problem = refusal("overtrumps", FOUR, [*hand, revoke])
    assert problem["detail"] == "Cy must follow diamonds, not play 2H: they hold AD, 2D, 3D, 4D and 5D."
    later = tricks("QD 2D 8D 9D")
    assert found(*hand, revoke | {"as_played": True}, *later) == [("must_follow_suit", "Cy", 1, None)]


def test_three_known_hands_give_the_fourth():
    hand = [act("deal", hands={p: cards for p, cards in HANDS.items() if p != "Cy"}), TAROCCHI]
    lead = act("play", "Dee", card="KD", as_played=True)
    rest = [act("play", "Ann", card="FOOL"), act("play", "Ben", card="T3"), act("play", "Cy", card="2H")]
    assert refusal("overtrumps", FOUR, [*hand, lead, *rest])["code"] == "must_follow_suit"


def test_a_dealer_whose_discard_is_unknown_is_judged_only_in_hindsight():
    hand = [act("deal", hands=HANDS), TAROCCHI, *tricks("T3 2H 2C 2S")]
    assert found(*hand) == []
    assert found(*hand, *tricks("T4 3H 3C T1")) == [("must_follow_suit", "Ann", 1, ("T1", 2))]


def test_a_lead_out_of_turn_can_be_recorded_but_the_trick_then_goes_round_in_order():
    lead = act("play", "Cy", card="2H")
    assert refusal("overtrumps", FOUR, [DEAL, TAROCCHI, lead])["code"] == "out_of_turn"
    led = [DEAL, TAROCCHI, lead | {"as_played": True}]
    assert found(*led) == [("out_of_turn", "Cy", 1, None)]
    skipping = act("play", "Ann", card="3H", as_played=True)
    assert refusal("overtrumps", FOUR, [*led, skipping])["code"] == "out_of_turn"


@pytest.mark.parametrize(
    ("actions", "code"),
    [
        (tricks("2S 3S 4S"), "wrong_card_count"),
        (tricks("2S 3S 4S 2S"), "duplicate_card"),
        (tricks("2S 3S 4S JOKER"), "unknown_card"),
        (tricks("2H 3S 4S 5S"), "card_not_held"),
        ([act("discard", "Ann", cards="8D 9D"), act("play", "Ben", card="8D")], "duplicate_card"),
        ([act("play", "Ben", card="2S"), *tricks("2H 3S 4S 5S")], "wrong_phase"),
        ([act("play", "Ben", card="2S"), act("discard", "Ann", cards="8D 9D")], "wrong_phase"),
        ([act("trick", cards="2S 2H 4S 5S", number=2)], "invalid_action"),
    ],
)
def test_the_impossible_is_refused_even_as_played(actions, code):
    hand = [act("deal", hands={"Cy": HANDS["Cy"]}), TAROCCHI]
    sent = [action | {"as_played": True} for action in actions]
    assert refusal("overtrumps", FOUR, [*hand, *sent])["code"] == code


def test_next_offers_the_lawful_cards():
    hand = [act("deal", hands=HANDS), act("discard", "Ann", cards="8D 9D"), TAROCCHI]
    plays = [act("play", player, card=card) for player, card in (("Ben", "T3"), ("Cy", "2H"), ("Dee", "2C"))]
    turn = state("overtrumps", FOUR, [*hand, *plays])["next"]
    assert (turn["player"], turn["actions"][0]) == ("Ann", {"type": "play", "cards": ["T1", "T2", "FOOL"]})


def suit_of(card):
    return "T" if card[0] == "T" else card[-1]


def broken_rule(before, card, held):
    """French Tarot's three duties, straight from the rulebook."""
    before = [other for other in before if other != "FOOL"]
    if not before or card == "FOOL":
        return None
    led, suits = suit_of(before[0]), {suit_of(other) for other in held}
    if suit_of(card) != led and led in suits:
        return "must_follow_suit"
    if suit_of(card) not in (led, "T") and "T" in suits:
        return "must_trump"
    top = max((int(other[1:]) for other in before if other[0] == "T"), default=0)
    if card[0] == "T" and int(card[1:]) < top < max(int(other[1:]) for other in held if other[0] == "T"):
        return "must_overtrump"
    return None


@pytest.mark.parametrize("seed", range(12))
def test_careless_play_gives_the_same_findings_and_score_at_every_depth(seed):
    chance = Random(seed)
    seats = ["Ben", "Cy", "Dee", "Ann"]
    pack = chance.sample(PACK, 72)
    hands = {player: pack[seat::4] for seat, player in enumerate(seats)}
    held = {player: list(cards) for player, cards in hands.items()}
    contract, leader = act("contract", "Cy", contract="garde_sans"), 0
    plays, remembered, expected = [], [], set()
    for number in range(1, 19):
        order, cards = seats[leader:] + seats[:leader], []
        for player in order:
            card = chance.choice(held[player])
            if rule := broken_rule(cards, card, held[player]):
                expected.add((rule, player, number))
            held[player].remove(card)
            cards.append(card)
        plays.append(act("trick", cards=cards, as_played=True))
        remembered.append(act("trick", cards=cards, number=number, leader=order[0]))
        real = [card for card in cards if card != "FOOL"]
        contenders = [c for c in real if c[0] == "T"] or [c for c in real if c[-1] == real[0][-1]]
        leader = seats.index(order[cards.index(max(contenders, key=PACK.index))])

    chance.shuffle(remembered)
    records = [
        [DEAL, contract, *plays],
        [act("deal", hands=hands), contract, *plays],
        [act("deal", hands={"Dee": hands["Dee"]}), contract, *plays],
        [
            act("result", declarer="Cy", contract="garde_sans", points=41, oudlers=2),
            *(act("evidence", hand=1, actions=remembered[part::3]) for part in range(3)),
            act("ruling", hand=1, decision="rescore", reason="The cards were kept"),
        ],
    ]
    reports = [replay("french_tarot", FOUR, actions) for actions in records]
    assert expected
    for report in reports:
        assert {fault[:3] for fault in faults(report)} == expected
        assert report["balances"] == reports[0]["balances"]
    assert set(faults(reports[3])) == set(faults(reports[0]))
