"""Simulated play at a table, by the game's own robot."""

from collections.abc import Iterator

from events.games.actions import Action, Deal
from events.games.robot import Chance, Robot
from events.games.study import Setting
from events.ledger.transfers import POT
from events.table.state import Table
from events.table.timeline import Timeline


def robot_for(table: Table, chance: Chance) -> Robot[object, object]:
    """For the hand that the table would deal next."""
    game = table.game
    seating = table.position.seats.deal_in(Deal(), game.hand_sizes(table.rules), banked=game.banked)
    return game.robot(
        Setting(table.rules, seating.players, table.balances.get(POT, 0), table.progress), chance
    )


def simulated_hand(timeline: Timeline, chance: Chance) -> Iterator[Action]:
    """One hand's actions, or none once the game is won. The caller records each before asking for more."""
    if timeline.table.winners:
        return
    robot = robot_for(timeline.table, chance)
    yield robot.open()
    while timeline.table.hand:
        yield robot.move(timeline.table.play, timeline.table.next)
