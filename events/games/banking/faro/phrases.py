"""Words for the bets of the Faro family."""

from typing import Any

from events.games.banking.faro.actions import CALL, HIGH_CARD
from events.games.banking.phrases import wager_phrases
from events.wording import listed


def describe(
    player: str,
    stake: int,
    on: str | list[str],
    copper: bool = False,
    order: list[str] | None = None,
    ride: str = "bet",
    **_: Any,
) -> str:
    """`Ben's coppered paroli of 20 on Q and K`."""
    if on == CALL:
        return f"{player}'s call of {stake:,} on {', '.join(order or ())}"
    target = "the high card" if on == HIGH_CARD else on if isinstance(on, str) else listed(on)
    return f"{player}'s {'coppered ' if copper else ''}{ride} of {stake:,} on {target}"


def _won(doubled: int = 0, **facts: Any) -> str:
    run = f", making {2 ** (doubled + 1) - 1:,} times its first stake" if doubled else ""
    return f"{describe(**facts)} wins{run}"


PHRASES = {
    **wager_phrases(
        describe,
        {
            "bet_ridden": "{wager} is staked from the last win",
            "call_won": "{wager} is right, and wins",
            "bet_split": "{wager} loses to a split",
            "bet_split_half": "{wager} loses half to a split",
            "bet_fasse": "{wager} loses half to the fasse, the first card",
            "bet_last_card": "{wager} is returned, as the last card pays nothing",
            "bet_pocketed": "{wager} goes to the bank, as its cards are in the pocket",
        },
    ),
    "bet_won": _won,
}
