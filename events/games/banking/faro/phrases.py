"""Words for the bets of the Faro family."""

from typing import Any

from events.games.banking.faro.actions import CALL, NAMED_BETS
from events.games.banking.phrases import wager_phrases
from events.languages import Message, message, one_after_another


def describe(
    player: str,
    stake: int,
    on: str | list[str],
    copper: bool = False,
    order: list[str] | None = None,
    ride: str = "bet",
    **_: Any,
) -> Message:
    """`Ben's coppered paroli of 20 on Q and K`."""
    if on == CALL:
        return message("faro.call", player=player, stake=stake, order=", ".join(order or ()))
    return message(
        "faro.coppered_bet" if copper else "faro.bet",
        player=player,
        kind=message(f"faro.ride.{ride.replace(' ', '_')}"),
        stake=stake,
        on=[message(f"faro.on.{on}")] if on in NAMED_BETS else [on] if isinstance(on, str) else on,
    )


def _won(doubled: int = 0, **facts: Any) -> Message:
    times = 2 ** (doubled + 1) - 1
    return message("faro.ride_won" if doubled else "wager.bet_won", wager=describe(**facts), times=times)


def _bank_weighed(is_whole: bool, **facts: Any) -> Message:
    weighed = message("faro.bank_weighed", **facts)
    return weighed if is_whole else one_after_another([weighed, message("faro.scores_differ")])


PHRASES = {
    **wager_phrases(
        describe,
        *("bet_ridden", "call_won", "bet_split", "bet_split_half", "bet_fasse", "bet_last_card"),
        *("bet_pocketed", "bet_weighed", "undecided_bet_weighed"),
    ),
    "bet_won": _won,
    "bank_weighed": _bank_weighed,
}
