"""A request is answered in the language that its Accept-Language prefers."""

from collections.abc import Iterable
from functools import lru_cache
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from events.languages import ENGLISH, LANGUAGES, speaking

_LONGEST_HEADER = 1_000


def language_of(environ: WSGIEnvironment) -> str:
    return _preferred(environ.get("HTTP_ACCEPT_LANGUAGE", "")[:_LONGEST_HEADER])


@lru_cache(100)
def _preferred(header: str) -> str:
    """Not `best_match`, which takes a plain `en` late in the list over a `fr-CA` at its head."""
    wanted = (tag for tag, quality in parse_accept_header(header, LanguageAccept) if quality)
    without_regions = (tag.lower().replace("_", "-").partition("-")[0] for tag in wanted)
    return next((language for language in without_regions if language in LANGUAGES), ENGLISH)


def in_the_callers_language(app: WSGIApplication) -> WSGIApplication:
    def speak(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        with speaking(language_of(environ)):
            return app(environ, start_response)

    return speak
