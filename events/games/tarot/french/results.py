"""A result as it is reported: completed from the open hand, and checked for what no hand can produce."""

from collections.abc import Iterator
from decimal import Decimal

from msgspec.structs import replace

from events.games.outcome import Finding
from events.games.tarot.french.actions import Contract, FrenchResult
from events.games.tarot.french.hand import FrenchHand
from events.games.tarot.french.preliminaries import require_played_here
from events.games.tarot.french.rules import ALL_POINTS, DOG_TO_THE_DEFENCE, PLAYERS_WITH_A_CALL, Side
from events.games.tarot.pack import HONOURS, TRUMPS_AND_FOOL
from events.games.tarot.phrases import term
from events.languages import Message, message
from events.refusal import Refusal
from events.wording import note

BEST_CARD = Decimal("4.5")
# What the Fool is worth to a side that lost its trick.
LOST_FOOL = Decimal(4)


def reported(hand: FrenchHand, result: FrenchResult) -> FrenchHand:
    """What the result says stands; the open hand supplies the rest."""
    recorded = hand.contract if result.declarer in (None, hand.declarer) else None
    declarer = result.declarer or hand.declarer
    contract = result.contract or (recorded.contract if recorded else None)
    if not (declarer and contract):
        raise Refusal("invalid_action", message("french_tarot.result_needs_contract"))
    announced = bool(recorded and hand.slam_announced)
    result = replace(
        result,
        points=ALL_POINTS - result.defence_points
        if result.points is None and result.defence_points is not None
        else result.points,
        slam_announced=announced if result.slam_announced is None else result.slam_announced,
        handfuls=hand.handfuls if result.handfuls is None else result.handfuls,
    )
    # The call names the partner only if the result does not.
    called = hand.called if recorded and result.partner in (None, hand.partner()) else None
    return replace(hand, contract=Contract(player=declarer, contract=contract), result=result, called=called)


def require_possible(hand: FrenchHand) -> None:
    """Of a hand that `reported` made."""
    assert hand.contract and hand.result
    contract, result = hand.contract.contract, hand.result
    require_played_here(hand.rules, contract)
    if result.points is None or result.oudlers is None:
        raise Refusal("invalid_action", message("french_tarot.result_needs_points"))
    if hand.partner() and len(hand.players) < PLAYERS_WITH_A_CALL:
        raise _impossible(message("french_tarot.partner_needs_five", players=len(hand.players)))
    if not 0 <= result.points <= ALL_POINTS:
        raise _impossible(message("french_tarot.points_beyond_the_pack", total=ALL_POINTS))
    if result.defence_points is not None and result.points + result.defence_points != ALL_POINTS:
        raise _impossible(message("french_tarot.points_must_add_up", total=ALL_POINTS))

    dog_side = "defence" if contract == DOG_TO_THE_DEFENCE else "attack"
    piles: dict[Side, tuple[Decimal, int]] = {
        "attack": (result.points, result.oudlers),
        "defence": (ALL_POINTS - result.points, len(HONOURS) - result.oudlers),
    }
    for side, (points, oudlers) in piles.items():
        least = LOST_FOOL + BEST_CARD * (oudlers - 1) if oudlers else 0
        if points < least:
            raise _impossible(
                message(
                    "french_tarot.too_few_points", count=oudlers, side=term(side), least=least, points=points
                )
            )
        # A side without a trick has only the Fool, and the dog if that counts for it.
        most = LOST_FOOL + BEST_CARD * hand.spare * (side == dog_side)
        if result.slam not in (None, side) and points > most:
            raise _impossible(message("french_tarot.points_without_trick", side=term(side), points=points))

    handfuls = result.handfuls or ()
    if (trumps := sum(hand.trumps_in(handful.size) for handful in handfuls)) > len(TRUMPS_AND_FOOL):
        raise _impossible(message("french_tarot.too_many_handfuls", trumps=trumps))
    if len({handful.player for handful in handfuls}) < len(handfuls):
        raise Refusal("invalid_action", message("french_tarot.one_handful_each"))


def petit_faults(hand: FrenchHand) -> Iterator[Finding]:
    """A petit au bout that the rest of the result rules out.

    It is not refused, because records of release 1.0.0 hold such results.
    """
    result, declarer = hand.result, hand.declarer
    if not (result and declarer and (side := result.petit_au_bout)):
        return
    no_trick = result.slam not in (None, side)
    if no_trick or result.oudlers == (0 if side == "attack" else len(HONOURS)):
        detail = note("petit_without_trick" if no_trick else "petit_without_oudler", side=side)
        yield Finding("false_petit_au_bout", declarer, detail, hindsight=True)


def _impossible(why: Message) -> Refusal:
    return Refusal("impossible_result", why)
