"""Abstrac in plain words."""

from events.fields import Player
from events.games.abstrac.hand import Hand
from events.games.abstrac.rules import AbstracDeal, AbstracResult, Choose, Take
from events.games.actions import Action
from events.games.outcome import Outcome
from events.languages import Message, message, one_after_another
from events.ledger.transfers import net
from events.wording import Phrases

# To play "first" or "second", or else the cards to take.
Decision = str | tuple[str, ...]


def narrate(hand: Hand, action: Action, outcome: Outcome) -> Message:
    match action:
        case AbstracDeal():
            done = message("abstrac.row_laid", player=hand.players[-1], cards=action.row)
        case Choose():
            done = message(f"abstrac.chooses.{action.play}", player=action.player)
        case Take():
            done = message("abstrac.takes", player=action.player, cards=hand.row[: action.count])
        case AbstracResult() if action.taken:
            done = one_after_another(
                message("abstrac.took" if cards else "abstrac.took_nothing", player=player, cards=cards)
                for player, cards in action.taken.items()
            )
        case _:
            return message("games.scores_written")
    if not outcome.ends:
        return done
    scores = net(outcome.transfers)
    each = [message("abstrac.scores", player=player, score=scores.get(player, 0)) for player in hand.players]
    return message("abstrac.ended", done=done, scores=each)


def _points(count: int) -> Message:
    return message("abstrac.points", count=count)


def _decision(decision: Decision) -> Message:
    if isinstance(decision, str):
        return message(f"abstrac.play.{decision}")
    return message("abstrac.take", cards=decision)


def _weighed(player: Player, done: Decision, best: Decision, loss: int) -> Message:
    if not loss:
        return message("abstrac.was_best", player=player, done=_decision(done))
    return message("abstrac.gave_away", player=player, done=_decision(done), best=_decision(best), count=loss)


def _best_play(for_first: int, gave_away: list[tuple[Player, int]]) -> Message:
    winner = "first" if for_first > 0 else "second" if for_first else "neither"
    losses = [message("abstrac.loss", player=player, count=loss) for player, loss in gave_away]
    return message(f"abstrac.best_play.{winner}", points=_points(abs(for_first)), losses=losses)


PHRASES: Phrases = {
    "set": lambda player, cards: message("abstrac.set", player=player, size=len(cards), cards=cards),
    "run": lambda player, cards: message("abstrac.run", player=player, size=len(cards), cards=cards),
    "product": lambda player, opponent, points, cards: message(
        "abstrac.product", player=player, opponent=opponent, points=_points(points), count=cards
    ),
    "misere": lambda player, opponent, points, cards: message(
        "abstrac.misere", player=player, opponent=opponent, points=_points(points), count=cards
    ),
    "decision_weighed": _weighed,
    "best_play": _best_play,
}
