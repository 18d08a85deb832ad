"""What a viewer may know: while a hand is open, only what the table sees.

Nothing is blanked out of a full view. The hand is played again from its concealed actions, so that no
view, offer or finding can depend on a hidden card.
"""

from msgspec.structs import replace

from events.games.actions import Action, Join, Leave, Result
from events.refusal import Refusal
from events.table.actions import AboutHand, Adjust, BuyIn, CashOut, Close, Evidence, ThrowIn
from events.table.hand import Hand
from events.table.state import Table

_SEEN_BY_ALL = (Join, Leave, Adjust, BuyIn, CashOut, Close, ThrowIn, AboutHand)


def as_seen(table: Table) -> Table:
    if table.hand is None or not table.game.has_secrets:
        return table
    game, steps = table.game, []
    play = game.start(table.hand.setting(table.rules))
    for step in table.hand.steps:
        if not step.is_move:
            steps.append(step)
        elif seen := seen_action(table, step.action):
            try:
                outcome = game.decide(play, seen)
            except Refusal:
                break
            play = game.evolve(play, seen, outcome)
            steps.append(replace(step, action=seen, outcome=outcome))
    hand: Hand = replace(table.hand, steps=tuple(steps))
    return replace(table, hand=hand, play=play)


def first_secret_slot(table: Table) -> int | None:
    """From here on a viewer gets actions only through `seen_action`, and no hashes to guess against.

    It is the end of the last finished hand, not the start of the open one: a deal that was undone in
    order to be entered again is as secret as its successor.
    """
    if not table.game.has_secrets or table.position.closed:
        return None
    after_the_last = table.position.last_ending + 1
    return min(after_the_last, table.hand.slot) if table.hand else after_the_last


def seen_action(table: Table, action: Action) -> Action | None:
    if isinstance(action, _SEEN_BY_ALL) or (isinstance(action, Result) and action.scores is not None):
        # Evidence for a removed hand is not examined, so it could hold anything.
        return None if isinstance(action, Evidence) else action
    seen = table.game.conceal(action) if type(action) in table.game.actions else None
    # That a card had to be sent `as_played` tells what else its player holds.
    return seen and replace(seen, as_played=False)
