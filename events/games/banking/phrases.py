"""Words for what happens to a stake in any banking game."""

from collections.abc import Callable
from functools import partial
from typing import Any

from events.languages import Message, message
from events.wording import Phrases

_CODES = (
    *("bet_placed", "bet_won", "bet_lost", "bet_withdrawn", "bet_undecided"),
    *("stake_returned", "stake_below_minimum", "stake_above_maximum"),
)


def wager_phrases(describe: Callable[..., Message], *codes: str) -> Phrases:
    """For the common notes and a game's own. `describe` words their `wager`: "Ben's paroli of 20 on K"."""

    def phrase(code: str, /, **facts: Any) -> Message:
        return message(f"wager.{code}", wager=describe(**facts), **facts)

    return {code: partial(phrase, code) for code in (*_CODES, *codes)}
