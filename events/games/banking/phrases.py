"""Words for what happens to a stake in any banking game."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from events.wording import Phrases

# `{wager}` is the game's own description of the bet: "Ben's paroli of 20 on K".
_TEMPLATES = {
    "bet_placed": "{wager} is staked",
    "bet_won": "{wager} wins",
    "bet_lost": "{wager} loses",
    "bet_withdrawn": "{wager} is withdrawn",
    "bet_undecided": "{wager} is returned undecided at the end of the hand",
    "stake_returned": "Stake returned from {wager}",
    "stake_below_minimum": "{wager} is below the table's minimum of {limit:,}.",
    "stake_above_maximum": "{wager} is above the table's maximum of {limit:,}.",
}


def wager_phrases(describe: Callable[..., str], templates: Mapping[str, str]) -> Phrases:
    """The common phrases and a game's own `templates`, each given the `wager` that `describe` words."""

    def phrase(template: str, /, **facts: Any) -> str:
        return template.format(wager=describe(**facts), **facts)

    return {code: partial(phrase, template) for code, template in {**_TEMPLATES, **templates}.items()}
