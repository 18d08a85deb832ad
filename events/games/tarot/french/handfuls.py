"""Handfuls (poignées): showing one, and whether it was true."""

from collections.abc import Iterator

from events.games.cards import FOOL, require_count
from events.games.outcome import Finding
from events.games.robot import Offer
from events.games.tarot.deduction import Knowledge
from events.games.tarot.french.actions import Handful, ShowHandful
from events.games.tarot.french.hand import FrenchHand
from events.games.tarot.french.rules import HANDFUL_SIZES
from events.games.tarot.pack import KINGS, TRUMPS_AND_FOOL, in_order
from events.games.tarot.phrases import term
from events.languages import message
from events.refusal import Refusal
from events.wording import Note, note


def require_showable(hand: FrenchHand, handful: ShowHandful) -> None:
    hand.require_phase("handful", "play")
    known, player = Knowledge(hand), handful.player
    if known.played[player]:
        raise Refusal("wrong_phase", message("french_tarot.handful_too_late", player=player))
    if any(shown.player == player for shown in hand.handfuls):
        raise Refusal("wrong_phase", message("french_tarot.handful_already_shown", player=player))
    if handful.cards is not None:
        what = message("french_tarot.a_handful", size=term(handful.size))
        require_count(handful.cards, hand.trumps_in(handful.size), what)
        again = _shown_again(hand, known, Handful(player, handful.size))
        known.require_held(player, [card for card in handful.cards if card not in again])


def _shown_again(hand: FrenchHand, known: Knowledge, handful: Handful) -> set[str]:
    """The discarded trumps that count towards it."""
    counts = hand.may_count_discard(handful) and known.may_have(handful.player, KINGS)
    return known.discard() & TRUMPS_AND_FOOL if counts else set()


def handful_faults(hand: FrenchHand, known: Knowledge) -> Iterator[Finding]:
    for handful in hand.handfuls:
        if fault := _fault(hand, known, handful):
            yield Finding("false_handful", handful.player, fault)


def _fault(hand: FrenchHand, known: Knowledge, handful: Handful) -> Note | None:
    player, needed = handful.player, hand.trumps_in(handful.size)
    shown, trumps = set(hand.shown.get(player, ())), known.kept(player) & TRUMPS_AND_FOOL
    if others := shown - TRUMPS_AND_FOOL:
        return note("handful_not_trumps", player=player, cards=in_order(others))
    if known.whole(player) and len(trumps | _shown_again(hand, known, handful)) < needed:
        return note("handful_short", player=player, size=handful.size, trumps=needed)
    if FOOL in shown and trumps - shown:
        return note("handful_fool", player=player)
    return None


def handful_offers(hand: FrenchHand, known: Knowledge) -> Iterator[Offer]:
    """One for each player who may still have one: its `sizes`, with the number of trumps in each."""
    if hand.phase != "play" or hand.tricks:
        return
    shown = {handful.player for handful in hand.handfuls}
    for player in hand.players:
        trumps = known.possible(player) & TRUMPS_AND_FOOL
        sizes = {
            size: hand.trumps_in(size)
            for size in HANDFUL_SIZES
            if hand.trumps_in(size) <= len(trumps | _shown_again(hand, known, Handful(player, size)))
        }
        if sizes and player not in shown and not known.played[player]:
            yield {"type": "handful", "player": player, "sizes": sizes}
