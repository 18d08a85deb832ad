"""The pages' share of a language's catalogue."""

from typing import Any

from events.languages.catalogues import ENGLISH, LANGUAGES, catalogue

# Every language's plurals repeat with each hundred, after the first.
_NUMBERS = range(200)


def for_the_pages(language: str) -> dict[str, Any]:
    words, codes = catalogue(language), catalogue(ENGLISH).entries
    return {
        "entries": {english: forms for english, forms in words.entries.items() if english not in codes},
        "forms": [words.form_for(number) for number in _NUMBERS],
    }


def own_names() -> dict[str, str]:
    """Each language, as its speakers call it."""
    return {
        language: (catalogue(language).locale.language_name or language).title() for language in LANGUAGES
    }
