"""A complainant's evidence, and rulings as an owner is offered them."""

import pytest

from tests.support.api import Client
from tests.support.records import correct, scores
from tests.support.tarot import FOUR, act, made, played_out

REVOKE = [
    act("trick", number=3, leader="Ben", cards="KS T4 ? ?"),
    act("trick", number=9, leader="Cy", cards="9S ? ? ?"),
]
OFFER = act("dispute", hand=1, claim="He trumped my King", evidence=REVOKE)
ACCEPT = act("accept_evidence", hand=1, offer=2)
SET_ASIDE = act("set_aside_evidence", hand=1, offer=2, reason="Nobody else saw it")


def audited(client, table):
    result = client.result(f"{table}/audits", {"hand": 1})
    assert result["chain_ok"] and result["ledger_ok"] and result["scores_ok"]
    return result["examined"][0]


def offenders(findings):
    return [finding["player"] for finding in findings]


def test_offered_evidence_is_the_complainants_and_counts_only_while_it_is_accepted(club):
    table = club.table("overtrumps", FOUR, made("Cy", 30), act("close"))
    ben = Client(club.owner.url, club.owner.post(f"{club.path}/member-links")["items"][1]["token"])
    (number,) = ben.post(f"{table}/actions", OFFER)["actions"]
    accept = ACCEPT | {"offer": number}

    audit = audited(ben, table)
    (offer,) = audit["offers"]
    assert (offer["status"], offenders(offer["would_prove"]), audit["findings"]) == ("waiting", ["Cy"], [])
    assert offer["evidence"][0]["cards"] == ["KS", "T4", "?", "?"]
    assert [(one["action"], one["by"]["player"]) for one in ben.get(f"{table}/hands/1")["authors"]] == [
        (number, "Ben")
    ]

    for client in (ben, club.recorder):
        assert client.refused("POST", f"{table}/actions", accept)["code"] == "forbidden"
    club.owner.post(f"{table}/actions", accept)
    audit = audited(ben, table)
    assert (audit["offers"][0]["status"], offenders(audit["findings"])) == ("accepted", ["Cy"])
    assert (
        club.owner.refused("POST", f"{table}/actions", SET_ASIDE | {"offer": number})["code"]
        == "already_weighed"
    )
    replayed = ben.post("/replay", ben.get(f"{table}/record"))
    assert offenders(replayed["hands"][0]["findings"]) == ["Cy"]

    assert club.recorder.refused("POST", f"{table}/actions", act("undo"))["code"] == "forbidden"
    club.owner.post(f"{table}/actions", {"actions": [act("undo"), SET_ASIDE | {"offer": number}]})
    audit = audited(ben, table)
    assert (audit["offers"][0]["status"], audit["offers"][0]["reason"]) == ("set_aside", "Nobody else saw it")
    assert audit["findings"] == ben.get(f"{table}/hands/1")["findings"] == []
    assert len(audit["disputes"]) == 1


def test_an_offer_that_contradicts_the_record_is_kept_but_cannot_be_accepted(club):
    other = act("evidence", hand=1, actions=[act("trick", number=3, leader="Ben", cards="QS ? ? ?")])
    table = club.table("overtrumps", FOUR, made("Cy", 30), OFFER, other)
    assert audited(club.viewer, table)["offers"][0]["problem"]["code"] == "duplicate_card"
    assert club.owner.refused("POST", f"{table}/actions", ACCEPT)["code"] == "duplicate_card"
    assert club.owner.refused("POST", f"{table}/actions", ACCEPT | {"offer": 1})["code"] == "no_such_offer"
    club.owner.post(f"{table}/actions", act("ruling", hand=1, decision="stands", reason=""))
    assert audited(club.viewer, table)["offers"][0]["status"] == "lapsed"


def test_an_offer_never_stands_in_the_way_of_a_correction_nor_tells_of_an_open_hand(club):
    table = club.table("overtrumps", FOUR, made("Cy", 30), OFFER)
    club.recorder.post(f"{table}/actions", correct(1, act("deal")))
    assert audited(club.viewer, table)["offers"][0]["problem"]["code"] == "wrong_phase"
    assert club.viewer.refused("POST", f"{table}/actions", OFFER)["code"] == "wrong_phase"


def test_the_ruling_that_fits_comes_first_and_is_priced_as_settle_will_have_it(club):
    table = club.table("overtrumps", FOUR, made("Cy", 30), OFFER, ACCEPT, rate="0.25")
    first, *others = audited(club.viewer, table)["rulings"]
    assert (first["decision"], first["offender"], first["fits"]) == ("offender_pays", "Cy", True)
    assert not any(other["fits"] for other in others)
    # Cy won 10 from each, and now pays each 10 instead.
    assert first["money"] == {"Ann": 500, "Ben": 500, "Cy": -1500, "Dee": 500}

    (disputed,) = club.viewer.items(f"{club.path}/disputes")
    assert (disputed["label"], disputed["for_money"]) == ("Overtrumps", True)
    assert disputed["played_at"] == club.viewer.get(table)["played_at"]


def test_a_miscounted_hand_is_best_scored_from_its_cards(club):
    cards = act("evidence", hand=1, actions=played_out(4, 19, {1: "T21 FOOL . ."}, "2D 3D"))
    first = audited(club.viewer, club.table("overtrumps", FOUR, made("Ben", 30), cards))["rulings"][0]
    assert (first["decision"], first["fits"], first["money"]) == ("rescore", True, None)


@pytest.mark.parametrize("rules", [{}, {"zero_sum": False, "low_wins": True}])
def test_the_price_of_a_ruling_is_what_it_then_moves(club, rules):
    hands = scores(Ann=7, Ben=-3, Cy=-4), scores(Ann=-1, Ben=2, Cy=-1)
    table = club.table("tally", "Ann Ben Cy", *hands, rate="0.333", rules=rules)

    def won():
        return {share["player"]: share["won"] for share in club.viewer.get(f"{table}/settlement")["shares"]}

    before, void = (
        won(),
        next(one for one in audited(club.viewer, table)["rulings"] if one["decision"] == "void"),
    )
    club.owner.post(f"{table}/actions", act("ruling", hand=1, decision="void", reason=""))
    assert void["money"] == {player: amount - before[player] for player, amount in won().items()}
