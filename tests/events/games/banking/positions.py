"""Positions reached through a game's own `decide` and `evolve`, with Ann as the banker."""

from events.games.actions import Deal
from events.games.banking.faro.actions import Soda, Turn
from events.games.cards import RANKS
from events.games.study import Setting, Transcript
from events.ledger.transfers import net

PLAYERS = ("Ben", "Cy", "Ann")


def start(game, **rules):
    return game.start(Setting(game.rules(**rules), PLAYERS))


def play(game, hand, *actions):
    for action in actions:
        hand = game.evolve(hand, action, game.decide(hand, action))
    return hand


def paid_by_bank(outcome):
    return -net(outcome.transfers).get("Ann", 0)


def dealing(game, left):
    """The soda and turns after which only the ranks in `left` are unseen."""
    cards = list(RANKS * 4)
    for rank in left.split():
        cards.remove(rank)
    soda = [Soda(card=cards.pop())] if Soda in game.actions else []
    return soda + [Turn(cards=pair) for pair in zip(cards[::2], cards[1::2], strict=True)]


def transcript(game, actions, **rules):
    hand, moves = start(game, **rules), []
    for action in (Deal(), *actions):
        moves.append((action, game.decide(hand, action)))
        hand = game.evolve(hand, *moves[-1])
    totals = net(transfer for _, outcome in moves for transfer in outcome.transfers)
    scores = {player: totals.get(player, 0) for player in PLAYERS}
    return Transcript(Setting(hand.rules, PLAYERS), tuple(moves), (), scores, ())
