"""A table's state, as somebody at it needs to see it."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from events.fields import Player
from events.games.house_rules import as_options
from events.games.outcome import TABLE
from events.games.robot import Next
from events.table.hand import Hand
from events.table.state import Table
from events.wire.reports import FindingReport, finding_reports


class Seat(Struct):
    id: str
    name: Player


class Stack(Struct):
    bought: int
    cashed: int
    stack: int
    counted: Annotated[int | None, Meta(description="The final count, unless they have bought in since.")]


class OpenHand(Struct):
    number: int
    dealer: Player
    players: tuple[Player, ...]
    scores: dict[Player, int]
    findings: list[FindingReport]
    view: Annotated[dict[str, Any], Meta(description="The game's own; its page in the manual describes it.")]


class Team(Struct):
    players: tuple[Player, ...]
    total: int


class CarriedAmount(Struct):
    label: str
    players: Annotated[tuple[Player, ...], Meta(description="Whose it is; empty if it is the table's.")]
    amount: int


class TableState(Struct):
    game: str
    label: str
    unit: Literal["points", "chips"]
    rules: dict[str, Any]
    rate: str | None
    closed: bool
    seats: list[Seat]
    balances: dict[Player, int]
    accounts: dict[str, int]
    stacks: Annotated[dict[Player, Stack], Meta(description="Of those who have bought in or cashed out.")]
    gap: Annotated[int, Meta(description="Chips by which the final counts are short; negative if over.")]
    standing: Annotated[
        dict[str, Any], Meta(description="What the game makes of the totals, such as a winner.")
    ]
    next_dealer: Player | None
    next: Next
    hand: OpenHand | None
    stake: Annotated[str | None, Meta(description="Money that each loser pays for the game.")]
    teams: Annotated[list[Team], Meta(description="Empty unless partners are fixed, and share a total.")]
    target: Annotated[int | None, Meta(description="The total that ends play.")]
    winners: Annotated[tuple[Player, ...], Meta(description="Empty until the game is won.")]
    carried: Annotated[list[CarriedAmount], Meta(description="What the next hand takes over, such as bags.")]


def table_state(table: Table) -> TableState:
    game, seats, chips = table.game, table.position.seats, table.position.chips
    return TableState(
        game=game.name,
        label=game.worded(game.label(table.rules)),
        unit=game.unit(table.rules),
        # Not the opening's, which lacks any option that is newer than the table.
        rules=as_options(table.rules),
        rate=table.opening.rate,
        closed=table.position.closed,
        seats=as_seats(seats.seated),
        balances=table.player_balances,
        accounts=table.accounts,
        stacks={
            player: Stack(
                chips.bought.get(player, 0),
                chips.cashed.get(player, 0),
                chips.stack(player, table.balances),
                chips.counted.get(player),
            )
            for player in chips.bought | chips.cashed
        },
        gap=chips.gap,
        standing=game.standing(table.rules, table.player_balances),
        next_dealer=seats.next_dealer,
        next=table.next,
        hand=_open_hand(table, table.hand) if table.hand else None,
        stake=table.opening.stake,
        teams=teams_of(table),
        target=game.target(table.rules) or None,
        winners=table.winners,
        carried=list(_carried(table)),
    )


def as_seats(players: tuple[Player, ...]) -> list[Seat]:
    """The `id` stays an id on the way out, and the `name` becomes the name."""
    return [Seat(player, player) for player in players]


def hand_view(table: Table, hand: Hand) -> dict[str, Any]:
    """The game's view of a hand as far as it was played."""
    transcript = table.own(hand).transcript(table.rules)
    return table.game.view(table.game.replayed(transcript)) if transcript.moves else {}


def teams_of(table: Table) -> list[Team]:
    if not table.game.teams(table.rules):
        return []
    sides, totals = table.sides, table.player_balances
    as_teams = {player: totals[side[0]] for side in sides for player in side}
    says_it_all = all(total == as_teams.get(player, 0) for player, total in totals.items())
    return (
        [Team(side, totals[side[0]]) for side in sides] if says_it_all and len(as_teams) > len(sides) else []
    )


def _carried(table: Table) -> Iterator[CarriedAmount]:
    for name, amounts in table.position.progress.carried.items():
        label = table.game.worded(table.game.carries[name])
        if TABLE in amounts:
            yield CarriedAmount(label, (), amounts[TABLE])
        for side in table.sides:
            for amount in dict.fromkeys(amounts[player] for player in side if player in amounts):
                yield CarriedAmount(label, tuple(one for one in side if amounts.get(one) == amount), amount)


def _open_hand(table: Table, hand: Hand) -> OpenHand:
    findings = finding_reports(table.game, hand.findings)
    view = table.game.view(table.play)
    return OpenHand(hand.number, hand.seating.dealer, hand.players, hand.scores, findings, view)
