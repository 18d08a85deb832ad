"""What every table says, whatever its game, to a reader of French."""

import pytest

from events.languages import speaking
from events.refusal import Refusal
from events.table.actions import (
    AcceptEvidence,
    Adjust,
    BuyIn,
    CashOut,
    Dispute,
    Evidence,
    Ruling,
    ThrowIn,
)
from events.table.phrases import PLAYERS_MERGED, narrated, worded_reason
from events.wire.names import Guests
from events.wire.records import replayed
from tests.support.records import correct, record_of, refusal, replay, scores
from tests.support.tarot import act

TWO = "Ann Ben"


def plain(text):
    return " ".join(text.replace("’", "'").split())


@pytest.mark.parametrize(
    ("action", "english", "french"),
    [
        (BuyIn(player="Ann", amount=1), "Ann buys 1 chip.", "Ann achète 1 jeton."),
        (
            CashOut(player="Ann", amount=1200, cash_with="Ben", final=True),
            "Ann cashes out 1,200 chips as a final count, paid in cash by Ben.",
            "Ann rend 1 200 jetons au décompte final, payés en espèces par Ben.",
        ),
        (
            Adjust(amounts={"Ann": -2, "house": 2}, reason=""),
            "An adjustment of Ann -2 and the house +2",
            "Ajustement (Ann -2 et la maison +2)",
        ),
        (ThrowIn(reason="{odd}"), "The hand is thrown in: {odd}", "La donne est annulée : {odd}"),
        (Dispute(hand=2, claim="Undo"), "Hand 2 is disputed: Undo", "La donne 2 est contestée : Undo"),
        (
            Evidence(hand=2, actions=()),
            "Evidence is given of how the hand was played.",
            "Un témoignage précise comment la donne s'est jouée.",
        ),
        (
            AcceptEvidence(hand=2, offer=3),
            "The evidence that was offered is accepted",
            "Le témoignage proposé est retenu",
        ),
        (
            Ruling(hand=2, decision="offender_pays", offender="Ben", reason=""),
            "It is ruled that the offender pays (Ben)",
            "Décision : le fautif paie (Ben)",
        ),
    ],
)
def test_one_story_is_told_in_each_language(action, english, french):
    told = narrated(action)
    assert str(told) == english
    with speaking("fr"):
        assert plain(str(told)) == french


def test_only_a_reason_that_the_service_gave_is_translated():
    with speaking("fr"):
        assert worded_reason(PLAYERS_MERGED) == "Deux joueurs ont été fusionnés"
        assert worded_reason("Undo") == "Undo"


def test_the_working_of_a_ruling():
    actions = [scores(Ann=1, Ben=-1), act("ruling", hand=1, decision="void", reason="fausse donne")]
    with speaking("fr"):
        (hand,) = replay("tally", TWO, actions)["hands"]
    assert plain(hand["working"][-1]["text"]) == "Sur décision, la donne est annulée : fausse donne"


def test_a_refusal_within_a_refusal_is_worded_only_when_it_is_read():
    record = record_of("tally", TWO, [scores(Ann=1, Ben=-1), correct(1, act("leave", player="Cy"))])
    names = Guests()
    with pytest.raises(Refusal) as refused:
        replayed(record, names.resolve)
    assert names.render(refused.value.detail) == "In entry 1: Cy has no seat at this table."
    with speaking("fr"):
        said = names.render(refused.value.detail)
    assert plain(said) == "Dans la saisie 1 : Cy n'a pas de place à cette table."


def test_a_wrong_shape_names_its_first_field_though_its_reader_is_cached():
    actions = [act("adjust", amounts={"Ann": "two"}, reason=None)]
    english = refusal("tally", TWO, actions)
    with speaking("fr"):
        french = refusal("tally", TWO, actions)
    assert english["field"] == french["field"] == "amounts.Ann"
    assert english["detail"].endswith("to 1,000,000,000. `reason` needs a value.")
    assert plain(french["detail"]) == (
        "`amounts.Ann` doit être un nombre entier de -1 000 000 000 à 1 000 000 000."
        " `reason` doit avoir une valeur."
    )


def test_no_field_is_named_when_the_whole_is_at_fault():
    assert "field" not in refusal("tally", TWO, ["result"])
