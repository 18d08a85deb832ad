"""The rules of Abstrac: which actions stand, what the last one scores, and where each leaves the hand."""

from msgspec.structs import replace

from events.fields import Player
from events.games.abstrac.hand import Hand, Phase, Piles
from events.games.abstrac.rules import AbstracDeal, AbstracResult, Choose, Take
from events.games.abstrac.scoring import combinations, pack, points, scores
from events.games.actions import Action
from events.games.cards import require_count, require_in_pack, require_unseen
from events.games.outcome import NOTHING, Outcome, Working
from events.languages import Words, message
from events.ledger.transfers import HOUSE, Transfer, pay
from events.refusal import Refusal
from events.wording import note


def decide(hand: Hand, action: Action) -> Outcome:
    match action:
        case AbstracDeal():
            _require_phase(hand, "deal")
            _require_whole_pack(hand, action.row, message("abstrac.the_row"))
            return NOTHING
        case Choose():
            _require_phase(hand, "choose")
            if action.player != hand.to_act:
                raise Refusal("out_of_turn", message("abstrac.whose_choice", player=hand.to_act))
            return NOTHING
        case Take():
            return _take(hand, action.player, action.count)
        case AbstracResult() if action.taken:
            return _result(hand, action.taken)
    raise Refusal("invalid_action", message("abstrac.needs_cards"))


def _take(hand: Hand, player: Player, count: int) -> Outcome:
    _require_phase(hand, "take")
    if player != hand.to_act:
        raise Refusal("out_of_turn", message("abstrac.whose_turn", player=hand.to_act))
    if count not in hand.counts:
        raise Refusal(
            "illegal_take",
            message(
                "abstrac.illegal_take", count=len(hand.row), player=player, allowed=hand.counts, asked=count
            ),
        )
    return _scored(hand, hand.piles_after(count)) if count == len(hand.row) else NOTHING


def _result(hand: Hand, taken: dict[Player, tuple[str, ...]]) -> Outcome:
    non_dealer, dealer = piles = _piles(hand, taken)
    _require_whole_pack(hand, non_dealer + dealer, message("abstrac.both_piles"))
    return _scored(hand, piles)


def _piles(hand: Hand, taken: dict[Player, tuple[str, ...]]) -> Piles:
    """A player who is left out took the rest."""
    named = {card for cards in taken.values() for card in cards}
    rest = tuple(card for card in pack(hand.rules.joker) if card not in named)
    non_dealer, dealer = hand.players
    return taken.get(non_dealer, rest), taken.get(dealer, rest)


def final_scores(piles: Piles, misere: bool) -> tuple[int, int]:
    non_dealer, dealer = piles
    return scores(points(non_dealer), len(non_dealer), points(dealer), len(dealer), misere)


def _scored(hand: Hand, piles: Piles) -> Outcome:
    transfers: list[Transfer] = []
    working: list[Working] = []
    for seat, score in enumerate(final_scores(piles, hand.rules.misere)):
        player, opponent = hand.players[seat], hand.players[1 - seat]
        ours, theirs = piles[seat], piles[1 - seat]
        working += [Working(note(c.kind, player=player, cards=c.cards), c.points) for c in combinations(ours)]
        our_points, their_points = points(ours), points(theirs)
        if score and not our_points:
            reason = note("misere", player=player, opponent=opponent, points=their_points, cards=len(ours))
        elif hand.rules.misere and our_points and not their_points:
            reason = note("lost_to_misere", player=player, opponent=opponent)
        else:
            reason = note("product", player=player, opponent=opponent, points=our_points, cards=len(theirs))
        working.append(Working(reason, score))
        transfers += pay(HOUSE, player, score, reason)
    return Outcome(tuple(transfers), tuple(working), ends="scored")


def _require_phase(hand: Hand, phase: Phase) -> None:
    if hand.phase != phase:
        raise Refusal("wrong_phase", message(f"abstrac.phase.{hand.phase}", player=hand.to_act))


def _require_whole_pack(hand: Hand, cards: tuple[str, ...], what: Words) -> None:
    whole = pack(hand.rules.joker)
    require_in_pack(cards, whole)
    require_unseen(cards)
    require_count(cards, len(whole), what)


def evolve(hand: Hand, action: Action, outcome: Outcome) -> Hand:
    match action:
        case Take():
            return replace(
                hand,
                phase="over" if outcome.ends else "take",
                row=hand.row[action.count :],
                piles=hand.piles_after(action.count),
                seat=1 - hand.seat,
                takes=(*hand.takes, (action.player, hand.row[: action.count])),
            )
        case Choose():
            seat = 0 if action.play == "first" else 1
            return replace(hand, phase="take", seat=seat, first=hand.players[seat])
        case AbstracDeal():
            return replace(hand, phase="choose", row=action.row)
        case AbstracResult() if action.taken:
            return replace(hand, phase="over", row=(), piles=_piles(hand, action.taken))
    return hand
