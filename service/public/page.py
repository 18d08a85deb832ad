"""The standings as a page, in its visitor's language."""

from babel.numbers import format_decimal
from flask import Response, render_template

from events.languages import Message, message, spoken
from service.api.results.sheets import ResultsSheet
from service.http.headers import of_the_language

POLICY = "default-src 'none'; style-src 'self'; img-src data:; base-uri 'none'; form-action 'none'"
HEADERS = {"Content-Security-Policy": POLICY, "Cache-Control": "no-store", "X-Robots-Tag": "noindex"}


def showing(sheet: ResultsSheet) -> Response:
    return _page(200, sheet=sheet)


def nothing_to_show(why_not: Message) -> Response:
    return _page(404, why_not=why_not)


def _page(status: int, **content: object) -> Response:
    words = {
        "standings": message("public.standings"),
        "player": message("results.heading.player"),
        "nothing_played": message("public.nothing_played"),
        "nothing_here": message("public.nothing_here"),
    }
    html = render_template("standings.html", language=spoken(), words=words, written=_written, **content)
    return Response(html, status, HEADERS | dict(of_the_language()))


def _written(figure: int | None) -> str:
    return "–" if figure is None else format_decimal(figure, locale=spoken()).replace("-", "−")
