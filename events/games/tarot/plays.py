"""Judges the cards as they fall: at once where the hand is known, and otherwise in hindsight."""

from collections.abc import Iterator

from msgspec.structs import replace

from events.fields import Player
from events.games.cards import require_count, require_in_pack, require_unseen
from events.games.outcome import Finding, Proof
from events.games.tarot.actions import PlayCard, PlayTrick
from events.games.tarot.deduction import Knowledge
from events.games.tarot.hand import Hand
from events.games.tarot.pack import PACK, SUIT, UNKNOWN, in_order
from events.games.tarot.tricks import DUTIES, denials, lawful, suit_led
from events.languages import message
from events.refusal import Refusal
from events.wording import note


def judge_play(hand: Hand, action: PlayCard | PlayTrick) -> tuple[Finding, ...]:
    hand.require_phase("play", "play")
    plays = [(action.player, action.card)] if isinstance(action, PlayCard) else _whole_trick(hand, action)
    if plays[0][1] == UNKNOWN:
        return () if hand.table else tuple(_faulty_lead(hand, *plays[0]))
    known = Knowledge(hand)
    _require_right_player(known, *plays[0])
    findings: list[Finding] = []
    before = hand.table
    for player, card in plays:
        known.require_held(player, (card,))
        findings += _revoke(known, player, before, card) if before else _faulty_lead(hand, player, card)
        findings += _hindsight(hand, player, card)
        before += (card,)
    return tuple(findings)


def lawful_cards(known: Knowledge, player: Player) -> tuple[str, ...]:
    """The cards that the player may hold, less those that the record shows to be illegal."""
    hand, held = known.hand, known.held(player)
    if not hand.table:
        return in_order(known.possible(player) - hand.barred_leads())
    return in_order(
        card for card in known.possible(player) if lawful(hand.table, card, held, hand.overtrumping)
    )


def with_proof(hand: Hand, finding: Finding) -> Finding:
    """A revoke that was judged from a known hand, with the first of the withheld cards to appear."""
    held = finding.detail.facts.get("held")
    if not held or not finding.trick:
        return finding
    later = (trick for trick in hand.tricks_so_far() if trick.number > finding.trick)
    proofs = (Proof(card, trick.number) for trick in later for card in trick.cards if card in held)
    return replace(finding, proof=next(proofs, Proof(held[0], None)))


def _require_right_player(known: Knowledge, player: Player, card: str) -> None:
    """Anybody can lead by mistake, but only a card of their own; and a trick then goes round in order."""
    turn = known.hand.turn
    if not turn or player == turn:
        return
    if known.hand.table or card in known.possible(turn) - known.possible(player):
        raise Refusal("out_of_turn", message("tarot.not_the_player", due=turn, player=player))


def _whole_trick(hand: Hand, trick: PlayTrick) -> list[tuple[Player, str]]:
    if hand.table:
        raise Refusal("wrong_phase", message("tarot.trick_started", trick=hand.number))
    if trick.number not in (None, hand.number):
        raise Refusal("invalid_action", message("tarot.trick_skipped", trick=hand.number))
    require_count(trick.cards, len(hand.players), message("tarot.a_trick"))
    if UNKNOWN in trick.cards:
        raise Refusal("unknown_card", message("tarot.card_left_unknown"))
    require_in_pack(trick.cards, PACK)
    require_unseen(trick.cards)
    return list(zip(hand.round_from(trick.leader or require_turn(hand)), trick.cards, strict=True))


def require_turn(hand: Hand) -> Player:
    if not (turn := hand.turn):
        raise Refusal("invalid_action", message("tarot.leader_unknown", trick=hand.number))
    return turn


def _faulty_lead(hand: Hand, player: Player, card: str) -> Iterator[Finding]:
    if hand.leader not in (None, player):
        detail = note("led_out_of_turn", player=player, leader=hand.leader, trick=hand.number)
        yield Finding("out_of_turn", player, detail, hand.number)
    elif card in hand.barred_leads():
        detail = note("called_suit_led", player=player, card=card, suit=SUIT[card])
        yield Finding("called_suit_led", player, detail, hand.number)


def _revoke(known: Knowledge, player: Player, before: tuple[str, ...], card: str) -> Iterator[Finding]:
    hand, held = known.hand, known.held(player)
    # Each earlier trick that evidence leaves out may have taken one of the cards in question.
    missed = hand.number - 1 - len(known.played[player])
    for rule, denied in denials(before, card, hand.overtrumping):
        if len(owed := held & denied) > missed:
            detail = note(
                "revoke",
                rule=rule,
                player=player,
                card=card,
                suit=suit_led(before),
                held=in_order(owed),
                missed=missed,
            )
            yield Finding(rule, player, detail, hand.number)
            return


def _hindsight(hand: Hand, player: Player, card: str) -> Iterator[Finding]:
    """The player held `card` at every earlier trick. Did one of their plays deny it?"""
    for trick in hand.tricks:
        place = trick.players.index(player)
        if not 0 < place < len(trick.cards):
            continue
        before, played = trick.cards[:place], trick.cards[place]
        for rule, denied in denials(before, played, hand.overtrumping):
            if card in denied and not is_charged(hand, player, trick.number, rule):
                detail = note(
                    "revoke_proved",
                    rule=rule,
                    player=player,
                    card=played,
                    suit=suit_led(before),
                    trick=trick.number,
                    proof=card,
                    proof_trick=hand.number,
                )
                yield Finding(rule, player, detail, trick.number, Proof(card, hand.number), hindsight=True)


def is_charged(hand: Hand, player: Player, trick: int, rule: str) -> bool:
    """Whether that play already has a finding under `rule`, or under a duty that comes before it."""
    rules = DUTIES[: DUTIES.index(rule) + 1]
    return any(f.player == player and f.trick == trick and f.rule in rules for f in hand.faults)
