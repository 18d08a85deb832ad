from fractions import Fraction
from functools import cache
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from events.games.cards import STANDARD_PACK
from events.games.speculation.game import Speculation
from events.games.speculation.odds import prospects
from events.games.speculation.rules import Purchase, Spare, SpeculationDeal, SpeculationRules, Turn
from events.games.speculation.statistics import MOST_PURCHASES_PRICED, fair_price
from events.games.study import Setting, Transcript
from events.ledger.transfers import net
from events.wording import say

GAME = Speculation()
PLAYERS = ("Ben", "Cy", "Ann")
HOUSE_RULES = [{}, {"spare_hand": True}, {"five_and_jack": True}, {"five_and_jack": True, "spare_hand": True}]


def transcript(actions, **rules):
    setting = Setting(SpeculationRules(**rules), PLAYERS)
    hand, moves = GAME.start(setting), []
    for action in actions:
        moves.append((action, GAME.decide(hand, action)))
        hand = GAME.evolve(hand, *moves[-1])
    moved = net(transfer for _, outcome in moves for transfer in outcome.transfers)
    return Transcript(setting, tuple(moves), (), {player: moved[player] for player in PLAYERS}, ())


def position(best, stacks, unseen, **rules):
    """Ann holds the best trump, and there are 10 chips in the pot."""
    players = ("Dee", *PLAYERS)[-len(stacks) :]
    start = GAME.start(Setting(SpeculationRules(**rules), players, pot=10))
    seen = tuple(card for card in STANDARD_PACK if card not in unseen)
    return replace(start, best=best, stacks=stacks, seen=seen)


@cache
def played_out(hand):
    """Each seat's mean gain over every sequence of cards, as the rules themselves pay it."""
    if hand.phase == "spare":
        actions = [Spare(cards=cards) for cards in combinations(hand.unseen, 3)]
    else:
        actions = [Turn(player=GAME.next(hand).player, card=card) for card in hand.unseen]
    totals = [0] * len(hand.players)
    for action in actions:
        outcome = GAME.decide(hand, action)
        after = GAME.evolve(hand, action, outcome)
        later = () if outcome.ends else played_out(replace(after, seen=tuple(sorted(after.seen)), history=()))
        for seat, player in enumerate(hand.players):
            totals[seat] += net(outcome.transfers).get(player, 0) + (later[seat] if later else 0)
    return [Fraction(total, len(actions)) for total in totals]


@pytest.mark.parametrize("rules", HOUSE_RULES, ids=str)
@pytest.mark.parametrize(
    ("best", "stacks", "unseen"),
    [
        ("10H", (2, 1, 2), "JH QH KH AH 5H 5S JC 2C 3C"),
        ("QH", (1, 2, 0, 2), "KH AH JH 5D JS 2S 3S 4S"),
        ("KH", (0, 0, 3), "AH 5S JD 2S 3S 4S"),
        ("4H", (1, 1, 1), "5H 6H 7H 8H 9H 10H JH QH KH AH JS 2H"),
        pytest.param(
            "9H", (2, 2, 2), "10H JH QH KH AH 5S 2C 3C 4C", id="too few low cards for the Nine to stand"
        ),
    ],
)
def test_prospects_equal_playing_out_every_sequence(best, stacks, unseen, rules):
    hand = position(best, stacks, unseen.split(), **rules)
    assert prospects(hand) == played_out(hand)


@pytest.mark.parametrize("rules", HOUSE_RULES, ids=str)
@pytest.mark.parametrize("goods", [{"card": "QH"}, {"face_down": 2}], ids=str)
def test_at_the_fair_price_buyer_and_seller_do_equally_well(goods, rules):
    hand = position("QH", (1, 1, 2), ["KH", "AH", "JH", "5D", "JS", "2S", "3S", "4S"], **rules)
    purchase = Purchase(buyer="Ben", seller="Ann", price=3, **goods)
    outcome = GAME.decide(hand, purchase)
    price = fair_price(hand, purchase, outcome)
    ben, _, ann = played_out(hand)
    ben_after, _, ann_after = played_out(GAME.evolve(hand, purchase, outcome))
    assert ben_after - price - ben == ann_after + price - ann
    if "five_and_jack" not in rules:
        assert ben_after - price == ben


def test_a_full_table_with_every_house_rule_is_priced():
    """Sixteen stacks and the spare hand use up the pack, so the Ace is dealt, to any card alike."""
    setting = Setting(SpeculationRules(five_and_jack=True, spare_hand=True), tuple("ABCDEFGHIJKLMNOP"))
    deal, start = SpeculationDeal(turn_up="KH"), GAME.start(setting)
    expected = prospects(GAME.evolve(start, deal, GAME.decide(start, deal)))
    # With the Ace in the spare hand, the antes stay in the pot, with the fines of 48 of the other 50 cards.
    assert sum(expected) == 16 - Fraction(3, 51) * (16 + 8 * Fraction(48, 50))


def test_the_analysis_says_who_overpaid():
    # Nine of the 51 unseen cards are dealt, so the King stands 42 times in 51; the pot is 6.
    actions = [
        SpeculationDeal(turn_up="KH"),
        Purchase(buyer="Cy", seller="Ann", card="KH", price=6),
        Purchase(buyer="Ann", seller="Ben", face_down=2, price=0),
        Turn(player="Ann", card="AH"),
    ]
    analysis = GAME.analyse(transcript(actions, ante=2))
    king, two_cards = 6 * 42 / 51, 6 * 2 / 51
    assert [(remark.player, remark.measures) for remark in analysis.remarks] == [
        ("Cy", pytest.approx({"price": 6, "fair_price": king, "overpaid": 6 - king})),
        ("Ann", pytest.approx({"price": 0, "fair_price": two_cards, "overpaid": -two_cards})),
    ]
    assert (
        say(GAME.phrases, analysis.remarks[0].text)
        == "Cy bought KH from Ann for 6 chips; the fair price was 4.94."
    )
    luck = {fact.player: fact.measures for fact in analysis.facts if fact.topic == "luck"}
    assert luck["Cy"] == pytest.approx({"score": -8, "expected": king - 6, "luck": -2 - king})
    assert luck["Ann"]["expected"] == pytest.approx(6 - king + two_cards)
    assert {fact.topic for fact in analysis.facts} <= set(GAME.topics)


def test_a_hand_with_too_many_purchases_is_not_analysed():
    there = Purchase(buyer="Cy", seller="Ann", card="KH", price=1)
    back = Purchase(buyer="Ann", seller="Cy", card="KH", price=1)
    actions = [SpeculationDeal(turn_up="KH"), *[there, back] * (MOST_PURCHASES_PRICED // 2)]
    assert len(GAME.analyse(transcript(actions)).remarks) == MOST_PURCHASES_PRICED
    assert GAME.analyse(transcript([*actions, there])) is None


def test_profit_follows_each_card_through_its_sales():
    actions = [
        SpeculationDeal(turn_up="5H"),
        Purchase(buyer="Cy", seller="Ann", card="5H", price=2),
        Purchase(buyer="Cy", seller="Ben", face_down=3, price=1),
        Purchase(buyer="Ben", seller="Ann", face_down=2, price=3),
        Turn(player="Ann", card="2S"),
        Turn(player="Ben", card="JS"),
        Turn(player="Ben", card="AH"),
    ]
    facts = GAME.facts(transcript(actions, ante=2, five_and_jack=True))
    assert [(fact.player, fact.topic, fact.key, fact.measures) for fact in facts] == [
        ("Ben", "pots_won", "bought", {"pot": 8}),
        ("Cy", "cards_bought", "best_trump", {"price": 2, "profit": -2}),
        ("Ann", "cards_sold", "best_trump", {"price": 2, "profit": 2}),
        ("Cy", "cards_bought", "face_down", {"price": 1, "profit": -1}),
        ("Ben", "cards_sold", "face_down", {"price": 1, "profit": 1}),
        ("Ben", "cards_bought", "face_down", {"price": 3, "profit": 8 - 1 - 3}),
        ("Ann", "cards_sold", "face_down", {"price": 3, "profit": -4}),
    ]


def test_a_hand_that_was_not_played_out_has_no_profits():
    actions = [SpeculationDeal(turn_up="5H"), Purchase(buyer="Cy", seller="Ann", card="5H", price=2)]
    assert list(GAME.facts(transcript(actions))) == []


@pytest.mark.parametrize("seed", range(10))
def test_what_the_buyers_gain_the_sellers_lose(seed):
    chance, rules = Random(seed), HOUSE_RULES[seed % 4]
    setting = Setting(SpeculationRules(**rules), PLAYERS)
    robot, hand = GAME.robot(setting, chance), GAME.start(setting)
    while not hand.over:
        action = robot.move(hand, GAME.next(hand)) if hand.history else robot.open()
        hand = GAME.evolve(hand, action, GAME.decide(hand, action))
    played = transcript(hand.history, **rules)
    luck = [fact.measures for fact in GAME.analyse(played).facts if fact.topic == "luck"]
    assert sum(measures["expected"] for measures in luck) == pytest.approx(0)
    assert [measures["expected"] + measures["luck"] for measures in luck] == pytest.approx(
        list(played.scores.values())
    )
    assert [fact.player for fact in GAME.facts(played) if fact.topic == "pots_won"] == [hand.winner] * bool(
        hand.winner
    )
