"""One gettext catalogue for each language, which the server and the pages share.

An entry's id is a message's code, or else the English of a page or a label.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import c2py
from importlib.resources import files
from typing import NamedTuple

from babel import Locale
from babel.messages.pofile import read_po

ENGLISH = "en"

FILES = {
    file.name[:-3]: file
    for file in sorted(files(__package__).iterdir(), key=str)
    if file.name.endswith(".po")
}
LANGUAGES = (ENGLISH, *sorted(FILES.keys() - {ENGLISH}))

_language = ContextVar("language", default=ENGLISH)
spoken = _language.get


class Catalogue(NamedTuple):
    locale: Locale
    # An entry that has a plural has several forms, and `form_for` gives the place of a number's.
    entries: dict[str, tuple[str, ...]]
    form_for: Callable[[int], int]


@cache
def catalogue(language: str) -> Catalogue:
    with FILES[language].open("rb") as file:
        read = read_po(file, abort_invalid=True)
    entries = {_forms(entry.id)[0]: _forms(entry.string or "") for entry in read if not entry.fuzzy}
    entries = {key: forms for key, forms in entries.items() if key and all(forms)}
    return Catalogue(read.locale or Locale.parse(language), entries, c2py(read.plural_expr))


def _forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """A job may outlive its language's catalogue."""
    before = _language.set(language if language in FILES else ENGLISH)
    try:
        yield
    finally:
        _language.reset(before)


def translated(english: str) -> str:
    """A label that is declared in English, as a house rule's title is. One that no catalogue has stays."""
    if spoken() == ENGLISH or english in catalogue(ENGLISH).entries:
        return english
    return catalogue(spoken()).entries.get(english, (english,))[0]
