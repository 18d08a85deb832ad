"""The reader's language, and the catalogues that put messages into it."""

from events.languages.catalogues import ENGLISH, LANGUAGES, speaking, spoken, translated
from events.languages.messages import Message, Words, message, one_after_another

__all__ = [
    "ENGLISH",
    "LANGUAGES",
    "Message",
    "Words",
    "message",
    "one_after_another",
    "speaking",
    "spoken",
    "translated",
]
