"""The ready-made games are translated as they are read, and a club's own wording is not."""

import re

import pytest

from events.games.defined.copying import copied
from events.games.defined.definition import TARGET_HINT, TARGET_LABEL
from events.games.defined.examples import check_examples
from events.games.defined.library import READY_MADE, defined
from events.games.registry import GAMES
from events.languages import ENGLISH, LANGUAGES, speaking
from events.languages.catalogues import catalogue
from events.refusal import Refusal
from service.api.games import game_view
from tests.support.records import answer

OTHERS = [language for language in LANGUAGES if language != ENGLISH]
PLAYERS = ["Ann", "Ben", "Cy", "Dee"]


def blanks(text):
    return set(re.findall(r"\{.*?\}", text))


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("name", READY_MADE)
def test_every_text_of_a_ready_made_game_is_in_every_catalogue_with_its_blanks(name, language):
    definition, entries = GAMES[name].defined, catalogue(language).entries
    shared = {definition.title, TARGET_LABEL, TARGET_HINT}
    own = [text for text in definition.texts() if text not in shared]
    ids = {f"{name}|{text}" for text in own}
    assert shared - entries.keys() == set()
    assert ids == {key for key in entries if key.startswith(f"{name}|")}
    assert [key for key in ids if blanks(key) != blanks(entries[key][0])] == []


def test_one_english_word_is_what_each_game_means_by_it():
    with speaking("fr"):
        assert [GAMES[name].worded("Game") for name in ("skat", "bridge", "gin_rummy")] == [
            "Jeu",
            "Manche",
            "Partie",
        ]
        assert [GAMES[name].worded("Hearts") for name in ("hearts", "bridge")] == ["Dame de pique", "Cœur"]


def test_belote_is_asked_scored_and_refused_in_french():
    def played(**hand):
        return answer(
            {"game": "belote", "players": PLAYERS, "actions": [{"type": "result", "taker": "Ben", **hand}]}
        )

    with speaking("fr"):
        view = game_view(GAMES["belote"])
        assert [field.label for field in view.form.fields[:3]] == ["Preneur", "Capot", "Points des preneurs"]
        assert [option["title"] for option in view.options.values()][:3] == ["Objectif", "Litige", "Annonces"]
        (line,) = played(points=70)["hands"][0]["working"]
        assert line == {
            "text": "Les preneurs sont dedans, 70 à 92, et tout va à la défense (Cy et Ann)",
            "amount": 162,
        }
        assert played(points=200)["detail"] == "Points des preneurs\xa0: 200 n’est pas entre 0 et 162."
        assert played(capot="defence", points=5)["detail"].startswith("Sans aucun pli")


def test_a_copy_under_any_name_is_translated_but_for_what_the_club_has_reworded():
    text = GAMES["belote"].definition.replace("game: belote", "game: thursday")
    with speaking("fr"):
        view = game_view(
            defined(text.replace("label: Litige", "label: Save").replace("label: Taker,", "label: Name,"))
        )
    assert [field.label for field in view.form.fields[:3]] == ["Name", "Capot", "Points des preneurs"]
    assert view.options["litige"]["title"] == "Save"


def test_a_clubs_own_game_stays_as_typed_though_a_catalogue_has_its_words():
    text = """
game: ours
title: Ours
summary: Players
players: 4
house rules:
  extra: {label: House rules, is: {add: Add, save: Save}, default: add}
hand:
  tricks: {label: Tricks, is: 0 to 13}
score:
  Tricks: tricks
examples:
"""
    with speaking("fr"):
        view = game_view(defined(text))
    extra = view.options["extra"]
    assert (view.summary, view.form.fields[0].label) == ("Players", "Tricks")
    assert (extra["title"], extra["x-labels"]) == ("House rules", {"add": "Add", "save": "Save"})
    assert view.options["target"]["title"] == "Objectif"


def test_a_copy_takes_its_title_from_the_readers_language():
    with speaking("fr"):
        check_examples(copy := defined(copied(GAMES["hearts"].defined, ())))
    assert copy.title == "Dame de pique 2"


def test_a_mistake_is_explained_in_french():
    with pytest.raises(Refusal) as refused:
        defined(GAMES["belote"].definition.replace("target:", "targte:"))
    with speaking("fr"):
        assert (
            refused.value.detail == "Ligne 6\xa0: `targte` est inconnu ici. Vouliez-vous dire `target`\u202f?"
        )
