"""What a game declares in English, such as the titles of its house rules, is in every catalogue."""

import pytest

from events.games.defined.game import DefinedGame
from events.games.registry import GAMES
from events.languages import ENGLISH, LANGUAGES, speaking
from events.languages.catalogues import catalogue
from service.api.games import game_view, options_of


def labels(game):
    yield from (game.title, game.summary)
    for titles in (game.topics, game.checks, game.carries):
        yield from titles.values()
    for option in options_of(game).values():
        yield from (option[key] for key in ("title", "description") if key in option)
        yield from (label for label in option.get("x-labels", {}).values() if not label.isdecimal())


@pytest.mark.parametrize("language", [language for language in LANGUAGES if language != ENGLISH])
@pytest.mark.parametrize("name", [name for name in GAMES if not isinstance(GAMES[name], DefinedGame)])
def test_every_label_of_a_game_in_python_is_translated(name, language):
    assert [label for label in labels(GAMES[name]) if label not in catalogue(language).entries] == []


def test_one_readers_language_is_not_kept_for_the_next():
    def splits():
        option = game_view(GAMES["faro"]).options["split"]
        return option["title"], option["x-labels"], option["enum"]

    with speaking("fr"):
        assert splits() == ("Doublets", {"all": "Toute la mise", "half": "La moitié"}, ["all", "half"])
    assert splits() == ("Splits", {"all": "The whole stake", "half": "Half"}, ["all", "half"])
