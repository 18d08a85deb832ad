"""Every message is in every catalogue, with the facts that its code gives it."""

import ast
import re
from datetime import date
from functools import cache
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_file

from events.languages import ENGLISH, LANGUAGES, message, speaking
from events.languages.catalogues import catalogue
from events.languages.messages import _Filling

ROOT = Path(__file__).parents[1]
CODES = catalogue(ENGLISH).entries
OTHERS = [language for language in LANGUAGES if language != ENGLISH]


def placeholders(*forms):
    return set(re.findall(r"\{(\w+)", " ".join(forms)))


@cache
def calls_of(name):
    paths = (path for package in ("events", "workers", "service") for path in (ROOT / package).rglob("*.py"))
    return [
        (f"{path.relative_to(ROOT)}:{node.lineno}", node)
        for path in paths
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == name
    ]


def patterns(code):
    """What a call's code may be. A part that is worked out may be anything."""
    match code:
        case ast.Constant(value):
            return [re.escape(value)]
        case ast.IfExp(_, one, other):
            return patterns(one) + patterns(other)
        case ast.JoinedStr([ast.Constant(), *_] as parts):
            return ["".join(re.escape(p.value) if isinstance(p, ast.Constant) else ".+" for p in parts)]
    raise AssertionError(f"line {code.lineno}: a message's code must begin with plain text")


@cache
def of_the_pages():
    """The forms of each text that a page puts into words."""
    keywords, options = {"t": None, "tParts": None, "tn": (1, 2)}, {"parse_template_string": True}
    found = (
        text
        for path in (ROOT / "service/pages/static").rglob("*.js")
        for _, text, *_ in extract_from_file("javascript", path, keywords, options=options)
    )
    return {(text,) if isinstance(text, str) else text for text in found}


def test_every_message_has_its_english_and_its_facts():
    faults = []
    for place, call in calls_of("message"):
        given = {keyword.arg for keyword in call.keywords}
        for pattern in patterns(call.args[0]):
            if not (codes := list(filter(re.compile(pattern).fullmatch, CODES))):
                faults.append(f"{place}: no English for {pattern}")
            for code in codes if None not in given else ():
                needed = placeholders(*CODES[code]) | ({"count"} if len(CODES[code]) > 1 else set())
                faults += [f"{place}: {code} lacks {fact}" for fact in needed - given]
    assert not faults


def test_no_code_is_left_over():
    used = [pattern for _, call in calls_of("message") for pattern in patterns(call.args[0])]
    is_used = re.compile("|".join([r"note\..+", *used])).fullmatch
    assert [code for code in CODES if not is_used(code)] == []


@pytest.mark.parametrize("language", OTHERS)
def test_a_catalogue_has_every_message_with_the_same_placeholders(language):
    entries, faults = catalogue(language).entries, []
    for key, english in [*CODES.items(), *((forms[0], forms) for forms in of_the_pages())]:
        if key not in entries:
            faults.append(f"missing: {key}")
        elif placeholders(*entries[key]) != placeholders(*english):
            faults.append(f"other placeholders: {key}")
        elif len(english) > 1 and len(entries[key]) <= max(map(catalogue(language).form_for, range(200))):
            faults.append(f"no plural: {key}")
    assert not faults


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "1,200 +1,200 -3 A, B and C; A or B; 14 March 2026"),
        ("fr", "1\u202f200 +1\u202f200 -3 A, B et C; A ou B; 14 mars 2026"),
    ],
)
def test_facts_are_written_as_the_language_writes_them(language, said):
    form = "{0:n} {0:+} {1:+} {2:and}; {3:or}; {4:day}"
    assert _Filling(catalogue(language).locale).format(form, 1200, -3, "ABC", "AB", date(2026, 3, 14)) == said


def test_nought_is_plural_in_english_and_singular_in_french():
    chips = [message("count.chips", count=count) for count in (0, 1, 2)]
    assert list(map(str, chips)) == ["0 chips", "1 chip", "2 chips"]
    with speaking("fr"):
        assert list(map(str, chips)) == ["0 jeton", "1 jeton", "2 jetons"]
