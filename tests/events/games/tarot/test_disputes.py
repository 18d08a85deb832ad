"""Evidence, audits, forfeits, statistics and what a viewer sees."""

import pytest

from events.table.concealment import as_seen
from events.wire.documents import encoded
from tests.support.records import refusal, replay, timeline
from tests.support.tarot import FIVE, FOUR, PACK, act, faults, passes, played_out, studied, tricks

DEAL = act("deal")
RESULT = act("result", declarer="Ben", scheme="tarocchi", points=30)
CONTRACT = act("contract", "Ben", scheme="tarocchi")
SCORES = act("result", scores={"Ann": -1, "Ben": 3, "Cy": -1, "Dee": -1})
GARDE = act("result", declarer="Ben", contract="garde", points=41, oudlers=2)
# Ben takes every trick, and 73 points.
SWEEP = played_out(4, 19, {1: "T21 FOOL . ."}, "2D 3D")
RESCORE = act("ruling", hand=1, decision="rescore", reason="The cards were kept")


def evidence(*actions):
    return act("evidence", hand=1, actions=list(actions))


def recalled(number, leader, cards):
    return act("trick", number=number, leader=leader, cards=cards)


def pays(offender):
    return act("ruling", hand=1, decision="offender_pays", offender=offender, reason="A revoke")


def audit(*actions, game="overtrumps", players=FOUR):
    return studied("examine", game, players, actions)


def story(*actions, game="overtrumps", players=FOUR):
    played, names = timeline(game, players, actions)
    found = played.table.game.examine(next(iter(played.hands())).transcript(played.table.rules))
    return names.render([str(line) for line in found.story])


def verdicts(examination):
    return {check["rule"]: check["verdict"] for check in examination["checks"]}


def test_two_remembered_tricks_prove_a_revoke_in_whichever_order_they_come():
    given = evidence(recalled(9, "Cy", "9S 4S 5S 6S")), evidence(recalled(3, "Ben", "KS T4 2S 3S"))
    found = audit(RESULT, *given)
    assert story(RESULT, *given) == [
        "Ben contracted to play tarocchi for 0 Bid Points.",
        "Tricks 1 to 2 are not recorded.",
        "Trick 3: Ben led KS; Cy played T4, Dee played 2S and Ann played 3S. Cy won it.",
        "Tricks 4 to 8 are not recorded.",
        "Trick 9: Cy led 9S; Dee played 4S, Ann played 5S and Ben played 6S. Cy won it.",
        "As reported, Ben took 30 points at tarocchi for 0 Bid Points.",
    ]
    assert (verdicts(found)["must_follow_suit"], verdicts(found)["must_trump"]) == ("broken", "cannot_tell")
    assert found["computed"] is None
    assert found["deal"]["Cy"] == ["9S", "T4"]
    third, ninth = found["exhibit"]["tricks"]
    assert third["plays"][1] == {"player": "Cy", "card": "T4", "fault": "must_follow_suit", "proves": []}
    assert ninth["plays"][0] == {"player": "Cy", "card": "9S", "fault": None, "proves": [3]}


def test_complete_evidence_gives_the_deal_the_verdicts_and_the_score():
    found = audit(RESULT, evidence(*SWEEP))
    assert found["deal"]["discard"] == ["2D", "3D"]
    assert [len(found["deal"][player]) for player in FOUR.split()] == [21, 19, 19, 19]
    assert verdicts(found)["must_follow_suit"] == verdicts(found)["illegal_discard"] == "consistent"
    assert verdicts(found)["missing_declaration"] == "cannot_tell"
    assert [transfer["amount"] for transfer in found["computed"]["transfers"]] == [53] * 3


FIRST_TWO = [
    act("play", player, card=card) for player, card in zip(FOUR.split()[1:], SWEEP[5]["cards"], strict=False)
]
LAST_CARD = act("play", "Ann", card=SWEEP[5]["cards"][3])
SLIP = act("trick", cards=[*SWEEP[0]["cards"][:3], "2D"])


@pytest.mark.parametrize(
    "actions",
    [
        [RESULT, evidence(*SWEEP[:7]), evidence(*SWEEP[7:])],
        [RESULT, evidence(SWEEP[8] | {"number": 9, "leader": "Ben"}), evidence(*SWEEP)],
        [SCORES, evidence(DEAL, act("bid", "Ben", scheme="tarocchi"), *passes("Cy Dee Ann"), *SWEEP)],
        [SCORES, evidence(CONTRACT), evidence(*SWEEP)],
        [RESULT | {"bid_points": 10}, evidence(CONTRACT, *SWEEP)],
        [DEAL, CONTRACT, *SWEEP[:5], SCORES, evidence(*SWEEP[5:])],
        [DEAL, CONTRACT, *SWEEP[:5], *FIRST_TWO, RESULT, evidence(LAST_CARD, *SWEEP[6:])],
        [DEAL, CONTRACT, *SWEEP[:5], RESULT, evidence(*SWEEP)],
        [DEAL, CONTRACT, *SWEEP[:5], RESULT, evidence(DEAL, *SWEEP[5:])],
        [DEAL, CONTRACT, SLIP, RESULT, evidence(DEAL, *SWEEP)],
    ],
    ids=[
        "in two parts",
        "over a remembered trick",
        "with its own auction",
        "with its own contract",
        "with another contract",
        "continuing",
        "continuing in mid-trick",
        "repeating",
        "continuing after a deal",
        "telling it afresh",
    ],
)
def test_a_hand_is_rescored_from_evidence_however_that_is_pieced_together(actions):
    assert replay("overtrumps", FOUR, [*actions, RESCORE])["balances"]["Ben"] == 3 * 53


@pytest.mark.parametrize(
    ("actions", "code"),
    [
        ([recalled(3, "Ben", "KS 2S 3S 4S"), recalled(5, "Ben", "KS 5S 6S 7S")], "duplicate_card"),
        ([recalled(3, "Ben", "KS 2S 3S 4S"), recalled(3, "Ben", "QS 5S 6S 7S")], "duplicate_card"),
        ([recalled(3, None, "KS 2S 3S 4S")], "invalid_action"),
        ([recalled(20, "Ben", "KS 2S 3S 4S")], "invalid_action"),
        ([recalled(3, "Ben", "KS 2S 3S")], "wrong_card_count"),
        ([*SWEEP, act("play", "Ben", card="2D")], "wrong_phase"),
        ([RESULT], "invalid_action"),
    ],
)
def test_impossible_evidence_is_refused(actions, code):
    assert refusal("overtrumps", FOUR, [RESULT, evidence(*actions)])["code"] == code


def test_a_known_hand_proves_a_revoke_only_if_the_missing_tricks_cannot_explain_it():
    deal = act("deal", hands={"Cy": ["2S", "3S", *PACK[14:31]]})

    def found(number):
        return faults(
            replay("overtrumps", FOUR, [RESULT, evidence(deal, recalled(number, "Ben", "KS 2H 4S 5S"))])
        )

    assert found(2) == [("must_follow_suit", "Cy", 2, ("2S", None))]
    assert found(3) == []


def test_tricks_prove_a_revoke_without_a_contract():
    told = evidence(recalled(1, "Ben", "KS T4 2S 3S"), recalled(2, "Cy", "9S 4S 5S 6S"))
    assert faults(replay("overtrumps", FOUR, [SCORES, told])) == [("must_follow_suit", "Cy", 1, ("9S", 2))]


@pytest.mark.parametrize("actions", [[SCORES], [RESULT], [DEAL], [DEAL, CONTRACT, *tricks("KS 2S 3S 4S")]])
def test_a_hand_without_its_cards_cannot_be_cleared_or_computed(actions):
    found = audit(*actions)
    assert set(verdicts(found).values()) == {"cannot_tell"}
    assert found["computed"] is None


def test_evidence_inherits_the_partner_handfuls_slam_and_miseres_of_a_result():
    said = {"partner": "Eve", "slam_announced": True, "handfuls": [{"player": "Dee", "size": "simple"}]}
    result = GARDE | {"declarer": "Dee", "miseres": ["Cy"], **said}
    cards = played_out(5, 15, {1: "T21 . FOOL . .", 15: "T20 . . . ."}, "2D 3D 4D")
    report = replay("french_tarot", FIVE, [result, evidence(*cards), RESCORE], {"misere_points": 10})
    assert report["balances"]["Eve"] == (25 + 46) * 2 + 20 + 400 - 10


@pytest.mark.parametrize(
    ("offender", "expected"),
    [("Ben", [50, -150, 50, 50, 0]), ("Eve", [50, 0, 50, 50, -150]), ("Cy", [0, 100, -150, 0, 50])],
)
def test_an_offender_pays_for_their_whole_side(offender, expected):
    balances = replay("french_tarot", FIVE, [GARDE | {"partner": "Eve"}, pays(offender)])["balances"]
    assert [balances[player] for player in FIVE.split()] == expected


def test_an_open_hand_is_forfeited_at_the_value_of_its_contract_just_made():
    french = [DEAL, act("contract", "Ben", contract="garde_sans"), act("handful", "Cy", size="simple")]
    assert replay("french_tarot", FOUR, [*french, pays("Ben")])["balances"]["Ben"] == -3 * (100 + 20)
    bid = CONTRACT | {"bid_points": 10, "announcements": ["owl"]}
    assert replay("overtrumps", FOUR, [DEAL, bid, pays("Dee")])["balances"]["Dee"] == -3 * (10 + 10 + 10)


@pytest.mark.parametrize("actions", [[DEAL], [SCORES], [DEAL, *passes("Ben Cy Dee Ann")]])
def test_a_hand_without_a_contract_cannot_be_forfeited(actions):
    assert refusal("overtrumps", FOUR, [*actions, pays("Ben")])["code"] == "wrong_phase"


def facts(*actions, game="overtrumps", players=FOUR):
    found = studied("facts", game, players, actions)
    return {(fact["player"], fact["topic"], fact.get("key", "")): fact.get("measures") for fact in found}


def test_statistics_count_the_declarer_the_defenders_the_announcements_and_the_revokes():
    result = RESULT | {"bid_points": 5, "announcements": ["owl", "half_kings"], "failed": ["owl"]}
    found = facts(result, evidence(recalled(3, "Ben", "KS T4 2S 3S"), recalled(9, "Cy", "9S 4S 5S 6S")))
    assert found["Ben", "declared_by_scheme", "tarocchi"] == {"made": 0, "score": -90}
    assert found["Ben", "declared_by_level", "5"] == {"made": 0, "score": -90}
    assert [found["Ben", "announced", name] for name in ("owl", "half_kings")] == [{"made": 0}, {"made": 1}]
    assert [found[player, "declaring", ""] for player in ("Ben", "Cy")] == [{"declared": 1}, {"declared": 0}]
    assert found["Dee", "defended", ""] == {"defeated": 1, "score": 30}
    assert found["Cy", "revokes", "must_follow_suit"] == {"revokes": 1}


def test_statistics_follow_partners_and_rulings():
    found = facts(GARDE | {"partner": "Eve"}, game="french_tarot", players=FIVE)
    assert found["Ben", "declared_with", "Eve"] == {"made": 1, "score": 100}
    assert found["Eve", "called_by", "Ben"] == {"made": 1, "score": 50}
    assert facts(RESULT, pays("Ben"))["Ben", "declared", ""] == {"made": 0, "score": -30}
    assert facts(RESULT | {"points": 20})["Ben", "declared", ""] == {"made": 1, "score": 0}


def seen(*actions):
    played, names = timeline("french_tarot", FOUR, actions)
    table = as_seen(played.table)
    return encoded(names.render([table.game.view(table.play), table.next, table.hand.findings]))


def test_a_viewer_sees_the_same_whether_or_not_the_hidden_cards_were_recorded():
    hands = {player: PACK[6 + seat :: 4] for seat, player in enumerate(FOUR.split())}
    dog, discard = act("dog", cards=PACK[:6]), act("discard", "Ben", cards=PACK[:6])
    revoke = [act("play", "Ben", card="8S"), act("play", "Cy", card="3H")]
    played = [revoke[0], revoke[1] | {"as_played": True}]
    garde, sans = (act("contract", "Ben", contract=name) for name in ("garde", "garde_sans"))
    assert seen(act("deal", hands=hands), garde, dog, discard, *played) == seen(DEAL, garde, dog, *revoke)
    assert seen(act("deal", hands=hands), sans, dog, *played) == seen(DEAL, sans, *revoke)
    assert seen(DEAL, garde, dog) != seen(DEAL, garde)
