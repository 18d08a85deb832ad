import pytest

from tests.support.records import refusal, replay, state

THREE = "Ann Ben Cy"


def deal(card):
    return {"type": "deal", "turn_up": card}


def turns(text):
    return [
        {"type": "turn", "player": player, "card": card} for player, card in map(str.split, text.split(","))
    ]


def buy(buyer, seller, goods, price, kind="purchase"):
    field = "face_down" if isinstance(goods, int) else "card"
    return {"type": kind, "buyer": buyer, "seller": seller, field: goods, "price": price}


def spare(cards):
    return {"type": "spare", "cards": cards}


def balances(actions, rules=None):
    return replay("speculation", THREE, actions, rules)["balances"]


def to_turn(actions):
    return state("speculation", THREE, actions)["next"]["player"]


# Ann deals, and holds the Nine of hearts to the end.
NINE_STANDS = [deal("9H"), *turns("Ben 2S, Cy 3S, Ben 4S, Cy 8H, Ben 6S, Cy AS, Ann 8S, Ann 9S, Ann 10S")]
SPARE_HAND = {"spare_hand": True}


def test_an_ace_turned_up_gives_the_dealer_the_pot_at_once():
    assert balances([deal("AS")], {"ante": 4, "dealer_ante": 6, **SPARE_HAND}) == {
        "Ann": 8,
        "Ben": -4,
        "Cy": -4,
    }


def test_the_holder_takes_the_pot_when_no_card_is_left():
    assert balances(NINE_STANDS) == {"Ann": 2, "Ben": -1, "Cy": -1}


def test_the_ace_of_trumps_ends_the_hand_without_the_spare_hand():
    assert balances([deal("9H"), *turns("Ben KH, Cy AH")], SPARE_HAND) == {"Ann": -1, "Ben": -1, "Cy": 2}


@pytest.mark.parametrize(
    ("actions", "due"),
    [
        pytest.param([], "Ben", id="the dealer's next begins"),
        pytest.param(turns("Ben 2S, Cy 3S"), "Ben", id="the holder is passed over"),
        pytest.param(turns("Ben KH, Cy 3S"), "Ann", id="a beaten holder turns again"),
        pytest.param([buy("Ben", "Ann", "9H", 1)], "Cy", id="after the buyer of the best trump"),
        pytest.param([buy("Cy", "Ann", "9H", 1)], "Ann", id="even if that is the seller"),
        pytest.param([buy("Cy", "Ann", 1, 1)], "Ben", id="cards face down do not move the turn"),
        pytest.param([buy("Cy", "Ben", 3, 1)], "Cy", id="an empty stack is passed over"),
        pytest.param([buy("Ann", "Ben", 3, 0), buy("Ann", "Cy", 3, 0)], "Ann", id="the holder turns last"),
        pytest.param([buy("Ben", "Ann", "9H", 1, "offer")], "Ben", id="an offer changes nothing"),
    ],
)
def test_who_turns_next(actions, due):
    assert to_turn([deal("9H"), *actions]) == due


def test_a_price_goes_to_the_seller_and_not_into_the_pot():
    now = state("speculation", THREE, [deal("9H"), buy("Cy", "Ann", "9H", 5), buy("Cy", "Ben", 2, 1)])
    assert now["balances"] == {"Ann": 4, "Ben": 0, "Cy": -7}
    assert now["view"]["pot"] == 3


def test_an_offer_need_not_be_one_that_could_be_accepted():
    offers = [buy("Cy", "Ben", "AH", 9, "offer"), buy("Cy", "Ben", 20, 9, "offer")]
    assert balances([deal("9H"), *offers]) == {"Ann": -1, "Ben": -1, "Cy": -1}


def test_fives_and_jacks_of_any_suit_are_fined_and_so_is_the_turn_up():
    actions = [deal("5H"), *turns("Ben JS, Cy JH, Ann 5C, Ben AH")]
    assert balances(actions, {"five_and_jack": True}) == {"Ann": -3, "Ben": 5, "Cy": -2}
    assert balances(actions) == {"Ann": -1, "Ben": 2, "Cy": -1}


def test_the_fine_for_the_last_card_is_in_the_pot_that_is_won():
    actions = [*NINE_STANDS[:-1], *turns("Ann JH")]
    report = replay("speculation", THREE, actions, {"five_and_jack": True})
    assert report["balances"] == {"Ann": 2, "Ben": -1, "Cy": -1}
    assert [line["amount"] for line in report["hands"][0]["working"]] == [3, 1, 4]


def test_a_spare_hand_with_no_higher_trump_leaves_the_pot_to_the_holder_and_is_not_fined():
    actions = [*NINE_STANDS, buy("Ben", "Ann", "9H", 2), spare("5H JC AD")]
    assert balances(actions, {"five_and_jack": True, **SPARE_HAND}) == {"Ann": 1, "Ben": 0, "Cy": -1}


def test_a_higher_trump_in_the_spare_hand_carries_the_pot_to_the_next_deal():
    carried = [*NINE_STANDS, spare("10H 2C 3C")]
    assert replay("speculation", THREE, carried, SPARE_HAND)["accounts"]["pot"] == 3
    assert balances([*carried, deal("AD")], SPARE_HAND) == {"Ann": -2, "Ben": 4, "Cy": -2}


def test_a_card_turned_out_of_turn_can_be_recorded_as_played():
    (early,) = turns("Cy KH")
    actions = [deal("9H"), {**early, "as_played": True}]
    (finding,) = replay("speculation", THREE, actions)["hands"][0]["findings"]
    assert (finding["rule"], finding["player"]) == ("out_of_turn", "Cy")
    assert to_turn(actions) == "Ann"


@pytest.mark.parametrize(
    ("actions", "code"),
    [
        (turns("Cy 2S"), "out_of_turn"),
        ([buy("Cy", "Ben", 3, 0), {**turns("Ben 2S")[0], "as_played": True}], "out_of_turn"),
        (turns("Ben 9H"), "duplicate_card"),
        (turns("Ben CH"), "unknown_card"),
        ([buy("Cy", "Ben", "9H", 1)], "not_for_sale"),
        ([buy("Cy", "Ann", "8H", 1)], "not_for_sale"),
        ([*turns("Ben 2S"), buy("Cy", "Ben", 3, 1)], "not_for_sale"),
        ([buy("Ann", "Ann", "9H", 1)], "invalid_action"),
        ([buy("Cy", "Ann", "9H", -1)], "invalid_action"),
        ([buy("Cy", "Ann", 0, 1)], "invalid_action"),
        ([{**buy("Cy", "Ann", "9H", 1), "face_down": 1}], "invalid_action"),
        ([{"type": "offer", "buyer": "Cy", "seller": "Ann", "price": 1}], "invalid_action"),
        ([{"type": "result"}], "invalid_action"),
        ([spare("2C 3C 4C")], "wrong_phase"),
        ([*NINE_STANDS[1:], *turns("Ben 2C")], "wrong_phase"),
        ([*NINE_STANDS[1:], spare("2C 3C")], "wrong_card_count"),
        ([*NINE_STANDS[1:], spare("2C 3C 2S")], "duplicate_card"),
        ([*turns("Ben AH"), buy("Cy", "Ben", "AH", 1)], "wrong_phase"),
    ],
)
def test_the_last_of_these_actions_is_refused(actions, code):
    problem = refusal("speculation", THREE, [deal("9H"), *actions], SPARE_HAND)
    assert (problem["code"], problem["action"]) == (code, len(actions) + 1)


def test_a_stack_must_cover_antes_and_prices_but_not_fines():
    one_chip = [{"type": "buy_in", "player": "Ben", "amount": 1}, deal("9H")]
    assert refusal("speculation", THREE, one_chip, {"ante": 2})["code"] == "insufficient_chips"
    for goods in "9H", 1:
        assert (
            refusal("speculation", THREE, [*one_chip, buy("Ben", "Ann", goods, 1)])["code"]
            == "insufficient_chips"
        )
    assert balances([*one_chip, *turns("Ben JS")], {"five_and_jack": True})["Ben"] == -2


def test_the_view_shows_the_stacks_the_best_trump_and_the_sales():
    actions = [deal("9H"), *turns("Ben QH, Cy 2S"), buy("Ann", "Cy", 2, 1)]
    now = state("speculation", THREE, actions)
    assert now["view"] == {
        "phase": "play",
        "turn": "Ann",
        "pot": 3,
        "turn_up": "9H",
        "trumps": "H",
        "best_trump": "QH",
        "holder": "Ben",
        "higher_trumps": ["KH", "AH"],
        "seats": [
            {"player": "Ben", "face_down": 2, "turned": ["QH"]},
            {"player": "Cy", "face_down": 0, "turned": ["2S"]},
            {"player": "Ann", "face_down": 5, "turned": []},
        ],
        "spare": [],
        "history": actions,
        "winner": None,
    }
    offers = {offer["type"]: offer for offer in now["next"]["actions"]}
    assert len(offers["turn"]["cards"]) == 49
    assert offers["purchase"] == {
        "type": "purchase",
        "card": "QH",
        "holder": "Ben",
        "face_down": {"Ben": 2, "Ann": 5},
    }
