"""Evidence with `?` proves all that holds whatever the unknown cards were, and nothing else."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from tests.events.games.tarot.test_disputes import (
    GARDE,
    RESULT,
    SCORES,
    SWEEP,
    audit,
    evidence,
    recalled,
    story,
    verdicts,
)
from tests.support.records import refusal
from tests.support.tarot import FIVE, FOUR, PACK, act, suit, tricks, trumps


def proved(*remembered, result=RESULT):
    """Rule, player, trick and the card that proves it."""
    found = audit(result, evidence(*remembered), game="french_tarot" if result is GARDE else "overtrumps")
    return [
        (f["rule"], f["player"], f.get("trick"), f.get("proof", {}).get("card")) for f in found["findings"]
    ]


def test_he_trumped_my_king_and_later_led_the_nine():
    record = RESULT, evidence(recalled(3, "Ben", "KS T4 ? ?"), recalled(9, "Cy", "9S ? ? ?"))
    found = audit(*record)
    assert [(f["rule"], f["player"], f["proof"]) for f in found["findings"]] == [
        ("must_follow_suit", "Cy", {"card": "9S", "trick": 9})
    ]
    assert found["deal"] == {"Ben": ["KS"], "Cy": ["9S", "T4"]}
    assert "Trick 3: Ben led KS; Cy played T4. Nobody remembers what Dee and Ann played." in story(*record)
    assert found["computed"] is None and "consistent" not in verdicts(found).values()


def test_a_king_that_was_not_the_lead_proves_nothing_until_the_lead_is_remembered():
    told = recalled(3, "Ann", "? KS T4 ?"), recalled(9, "Cy", "9S ? ? ?")
    assert proved(*told) == []
    assert proved(*told, recalled(3, "Ann", "2S ? ? ?")) == [("must_follow_suit", "Cy", 3, "9S")]
    assert proved(*told, recalled(3, "Ann", "FOOL ? ? ?")) == [("must_follow_suit", "Cy", 3, "9S")]


def test_a_gap_between_the_lead_and_the_revoke_excuses_nothing():
    told = recalled(3, "Ann", "KS ? T4 ?"), recalled(9, "Cy", "9S ? ? ?")
    assert proved(*told) == [("must_follow_suit", "Cy", 3, "9S")]


def test_an_unknown_card_may_have_been_a_trump_too_high_to_beat():
    under = recalled(3, "Ann", "T10 ? T4 ?")
    assert proved(under, recalled(9, "Cy", "T20 ? ? ?"), result=GARDE) == []
    elsewhere = recalled(5, "Dee", "T21 ? ? ?")
    assert proved(under, recalled(9, "Cy", "T20 ? ? ?"), elsewhere, result=GARDE) == [
        ("must_overtrump", "Cy", 3, "T20")
    ]


def test_a_lead_is_out_of_turn_only_if_its_player_cannot_have_won():
    trumped = recalled(3, "Ben", "KS T4 ? ?")
    assert [proved(trumped, recalled(4, leader, "? ? ? ?")) for leader in ("Ben", "Cy", "Dee", "Ann")] == [
        [("out_of_turn", "Ben", 4, None)],
        *[[]] * 3,
    ]
    assert proved(trumped, recalled(4, "Ben", "? ? ? ?"), result=SCORES) == []


def test_a_trick_of_which_nothing_is_remembered_has_no_winner():
    found = audit(RESULT, evidence(*(recalled(number, "Ben", "? ? ? ?") for number in range(1, 20))))
    assert found["findings"] == [] and {trick["winner"] for trick in found["exhibit"]["tricks"]} == {None}


def test_a_certain_winner_leads_to_the_next_trick_and_an_uncertain_one_must_be_named():
    assert proved(*tricks("KS T21 ? ?", "9S ? ? ?")) == [("must_follow_suit", "Cy", 1, "9S")]
    problem = refusal("overtrumps", FOUR, [RESULT, evidence(*tricks("KS T4 ? ?", "9S ? ? ?"))])
    assert problem["detail"] == "Nothing shows who led to trick 2: give its leader."


def test_the_only_card_that_is_left_fills_its_gap():
    discard = act("discard", "Ann", cards="2D 3D")
    gapped = [*SWEEP[:4], act("trick", cards=[*SWEEP[4]["cards"][:3], "?"]), *SWEEP[5:]]
    assert audit(RESULT, evidence(discard, *gapped)) == audit(RESULT, evidence(discard, *SWEEP))
    assert audit(RESULT, evidence(*gapped))["computed"] is None


def test_one_players_cards_are_enough_to_judge_their_declaration():
    bids = [act("bid", "Ben", scheme="tarocchi"), *(act("pass", player) for player in ("Cy", "Dee", "Ann"))]
    led = [recalled(number, "Ben", f"{card} ? ? ?") for number, card in enumerate(trumps(3, 21), 1)]
    assert proved(*bids, *led) == [("missing_declaration", "Ben", None, None)]


def test_a_known_hand_with_no_other_way_to_play_proves_a_revoke_with_an_unknown_card():
    """Cy's one spade falls at trick 9, so whichever card they played to the King was not a spade."""
    deal = act("deal", hands={"Cy": ["9S", *suit("H"), *trumps(1, 4)]})
    assert proved(deal, recalled(3, "Ben", "KS ? ? ?"), recalled(9, "Cy", "9S ? ? ?")) == [
        ("must_follow_suit", "Cy", 3, "9S")
    ]


@pytest.mark.parametrize(
    ("actions", "code"),
    [
        ([act("deal"), act("contract", "Ben", scheme="tarocchi"), *tricks("KS ? ? ?")], "unknown_card"),
        ([RESULT, evidence(act("play", "Ben", card="?"))], "unknown_card"),
        ([RESULT, evidence(recalled(3, "Ben", "KS ? ?"))], "wrong_card_count"),
        (
            [RESULT, evidence(recalled(3, "Ben", "KS ? ? ?"), recalled(4, "Ben", "? KS ? ?"))],
            "duplicate_card",
        ),
        ([RESULT, evidence(recalled(3, "Ben", "KS ? ? ?"), recalled(3, "Cy", "? 2S ? ?"))], "out_of_turn"),
    ],
)
def test_the_impossible_is_refused(actions, code):
    assert refusal("overtrumps", FOUR, actions)["code"] == code


# Whole hands of French Tarot, carelessly played, and judged here by the rulebook.


def suit_of(card):
    return "T" if card[0] == "T" else card[-1]


def winner(players, cards):
    real = [card for card in cards if card != "FOOL"]
    contenders = [c for c in real if c[0] == "T"] or [c for c in real if suit_of(c) == suit_of(real[0])]
    return players[cards.index(max(contenders, key=PACK.index))]


def broken(before, card, held):
    before = [other for other in before if other != "FOOL"]
    if not before or card == "FOOL":
        return
    led, suits = suit_of(before[0]), {suit_of(other) for other in held}
    if suit_of(card) != led and led in suits:
        yield "must_follow_suit"
    if "T" not in (led, suit_of(card)) and suit_of(card) != led and "T" in suits:
        yield "must_trump"
    top = max((int(other[1:]) for other in before if other[0] == "T"), default=0)
    if card[0] == "T" and int(card[1:]) < top < max(int(other[1:]) for other in held if other[0] == "T"):
        yield "must_overtrump"


def faults_of(hand, first):
    """`hand` is a list of tricks, each its players and its cards."""
    found, leader = set(), first
    for number, (players, cards) in enumerate(hand, 1):
        if players[0] != leader:
            found.add(("out_of_turn", players[0], number))
        for place, player in enumerate(players):
            held = [later[order.index(player)] for order, later in hand[number - 1 :]]
            found |= {(rule, player, number) for rule in broken(cards[:place], cards[place], held)}
        leader = winner(players, cards)
    return found


def careless_hand(chance, table):
    seats = [*table.split()[1:], "Ann"]
    pack = chance.sample(PACK, 78)
    spare = 3 if len(seats) == 5 else 6
    dog, held = pack[:spare], {player: pack[spare + seat :: len(seats)] for seat, player in enumerate(seats)}
    hand, leader = [], "Ben"
    while held["Ann"]:
        seat = seats.index(leader if chance.random() < 0.85 else chance.choice(seats))
        players, cards = seats[seat:] + seats[:seat], []
        for player in players:
            lawful = [card for card in held[player] if not any(broken(cards, card, held[player]))]
            cards.append(chance.choice(lawful if chance.random() < 0.7 else held[player]))
            held[player].remove(cards[-1])
        hand.append((players, cards))
        leader = winner(players, cards)
    return hand, dog


def with_cards(hand, cards):
    return [
        (players, [cards.get((n, p), card) for p, card in enumerate(trick)])
        for n, (players, trick) in enumerate(hand)
    ]


def examined(table, hand, hidden, *known):
    result = act("result", declarer="Cy", contract="garde_sans", points=41, oudlers=2)
    result |= {"partner": "Dee"} if table == FIVE else {}
    told = [
        recalled(n, players[0], cards)
        for n, (players, cards) in enumerate(with_cards(hand, dict.fromkeys(hidden, "?")), 1)
    ]
    found = audit(result, evidence(*known, *told), game="french_tarot", players=table)
    return found, {(f["rule"], f["player"], f["trick"]) for f in found["findings"]}


def places(hand):
    return [(number, place) for number, (_, cards) in enumerate(hand) for place in range(len(cards))]


def test_whatever_is_proved_with_cards_hidden_is_true_of_the_whole_hand():
    proofs = Counter()
    for seed in range(60):
        chance, table = Random(seed), ("Ann Ben Cy", FOUR, FIVE)[seed % 3]
        hand, dog = careless_hand(chance, table)
        dealt = {player: [cards[order.index(player)] for order, cards in hand] for player in table.split()}
        shown = {player: cards for player, cards in dealt.items() if chance.random() < 0.3}
        hidden = chance.sample(places(hand), chance.choice((1, 3, 10, 30, 60)))
        found, faults = examined(table, hand, hidden, act("deal", hands=shown))

        assert faults <= faults_of(hand, "Ben"), seed
        assert all(set(cards) <= set(dealt.get(place, dog)) for place, cards in found["deal"].items()), seed
        for trick, (players, cards) in zip(found["exhibit"]["tricks"], hand, strict=True):
            assert trick["winner"] in (None, winner(players, cards)), seed
            assert all(play["card"] in ("?", card) for play, card in zip(trick["plays"], cards, strict=True))
        proofs.update(finding["detail"]["code"] for finding in found["findings"])
    assert {"revoke", "revoke_proved", "revoke_despite_gaps", "led_without_winning"} <= proofs.keys()


@pytest.mark.parametrize("seed", range(30))
def test_with_a_few_cards_hidden_all_that_holds_in_every_completion_is_proved(seed):
    chance = Random(seed)
    hand, dog = careless_hand(chance, FOUR)
    # Close together and late, where the gaps bear on one another.
    hidden = chance.sample(places(hand)[-chance.choice((8, 20, 72)) :], chance.choice((2, 3, 4)))
    completions = [
        with_cards(hand, dict(zip(hidden, cards, strict=True)))
        for cards in permutations(hand[number][1][place] for number, place in hidden)
    ]
    certain = set.intersection(*(faults_of(one, "Ben") for one in completions))
    _, faults = examined(FOUR, hand, hidden, act("dog", cards=dog))
    assert faults <= certain
    assert {fault[1:] for fault in faults} == {fault[1:] for fault in certain}
