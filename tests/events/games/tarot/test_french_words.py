"""The tarot games as a French table reads them."""

import pytest

from events.games.tarot.french.rules import CONTRACTS, HANDFUL_SIZES
from events.games.tarot.overtrumps.rules import ANNOUNCEMENTS, DECLARATIONS, SCHEMES
from events.games.tarot.phrases import term, title
from events.languages import speaking
from tests.events.games.tarot.test_disputes import GARDE, evidence, recalled, story
from tests.support.records import refusal, replay
from tests.support.tarot import FOUR, act, tricks


@pytest.fixture(autouse=True)
def in_french():
    with speaking("fr"):
        yield


def spaced(text):
    """With plain spaces for those that do not break."""
    return " ".join(text.split())


def test_a_working():
    bonuses = {"petit_au_bout": "defence", "handfuls": [{"player": "Cy", "size": "simple"}]}
    result = act("result", declarer="Ben", contract="garde_sans", points=50.5, oudlers=1, **bonuses)
    [hand] = replay("french_tarot", FOUR, [result])["hands"]
    assert [(spaced(line["text"]), line["amount"]) for line in hand["working"]] == [
        ("L’attaque (Ben) a fait 50,5 points avec 1 bout ; il en fallait 51", None),
        ("Garde sans : (25 + 1) × 4", -104),
        ("Poignée simple présentée par Cy", -20),
        ("Petit au bout pour la défense : 10 × 4", -40),
        ("Ben chute, et marque contre chaque défenseur", -164),
    ]


def test_a_finding():
    play = [act("deal"), act("contract", "Ben", contract="garde"), *tricks("KS T4 2S 3S", "9S 4S 5S 6S")]
    [finding] = replay("french_tarot", FOUR, play)["hands"][0]["findings"]
    assert spaced(finding["detail"]) == (
        "Cy a joué T4 au pli 1 mais devait fournir à pique : il lui restait 9S, carte jouée au pli 2."
    )


def test_a_refusal():
    bids = [act("deal"), act("bid", "Ben", contract="garde"), act("bid", "Cy", contract="prise")]
    assert spaced(refusal("french_tarot", FOUR, bids)["detail"]) == (
        "Cy doit annoncer garde sans ou garde contre, ou bien passer : une prise ne suffit pas."
    )


def test_a_story():
    lines = story(GARDE, evidence(recalled(2, "Ben", "KS T4 ? ?")), game="french_tarot")
    assert list(map(spaced, lines)) == [
        "Ben a pris le contrat : garde.",
        "Le pli 1 n’est pas noté.",
        "Pli 2 : Ben a entamé avec KS ; Cy a joué T4. Personne ne sait plus ce qu’ont joué Dee et Ann.",
        "D’après la marque, Ben a fait 41 points avec 2 bouts sur une garde.",
    ]


def test_every_term_has_its_words():
    terms = map(term, (*CONTRACTS, *HANDFUL_SIZES, *SCHEMES, *ANNOUNCEMENTS, *DECLARATIONS))
    assert all(map(str, (*terms, *map(title, (*CONTRACTS, *ANNOUNCEMENTS)))))
