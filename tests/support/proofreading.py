"""Every test's phone is proofread: for an engineer's words, and on a foreign phone for English."""

import json
import re
from functools import cache
from pathlib import Path

from events.languages import ENGLISH
from events.languages.catalogues import catalogue

SCRIPT = Path(__file__).parents[1] / "service/pages/proofreader.js"


def words_in(texts):
    return set(re.findall(r"[^\W\d_]{2,}", re.sub(r"\{[^}]*\}|`[^`]*`", " ", " ".join(texts)).lower()))


@cache
def english_unknown_to(language):
    """The words of the English messages that no translation uses."""
    if language == ENGLISH:
        return []
    codes, entries = catalogue(ENGLISH).entries, catalogue(language).entries
    english = words_in(form for key in entries for form in codes.get(key, [key.rpartition("|")[2]]))
    return sorted(english - words_in(form for forms in entries.values() for form in forms))


def proofreader(locale, written):
    source = SCRIPT.read_text("utf-8").replace("export default ", "")
    return f"{{ {source}; proofread({json.dumps(english_unknown_to(locale[:2]))}, {json.dumps(written)}); }}"
