"""A table's live state, and how a step changes it. Its size does not grow with the table's length."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from events import stored
from events.fields import Player, Value
from events.games.actions import Action, Join, Leave
from events.games.game import AnyGame
from events.games.outcome import Outcome
from events.games.robot import Next
from events.games.sides import Side, leaders, sides, winners
from events.games.study import AFRESH, Progress
from events.ledger.transfers import ACCOUNTS, POT, difference, net
from events.table.actions import BuyIn, CashOut, Close, ThrowIn
from events.table.chips import Chips
from events.table.hand import Hand
from events.table.log import Opening, Step
from events.table.opening import game_of
from events.table.partners import opposite_numbers
from events.table.seats import Seats, first_seats

# Where hands are settled by their differences: what each scored in the hands that each other was dealt into.
ScoredBeside = dict[Player, dict[Player, int]]


class Position(Value, frozen=True):
    """With the pot and the stacks, all that one hand passes to the next."""

    seats: Seats
    chips: Chips
    closed: bool = False
    # The slot in which the latest hand ended. Nothing up to it is secret.
    last_ending: int = 0
    # As far as outcomes tell it; see `Table.progress`.
    progress: Progress = AFRESH
    # In a game with teams or a winner: who contended as of the latest hand, whoever has come or gone since.
    sides: tuple[Side, ...] = ()
    # A correction has left hands after the winning one.
    overran: bool = False


class Table(Value, frozen=True):
    game: AnyGame
    opening: Opening
    rules: Any
    position: Position
    balances: dict[str, int]
    # The open hand, and the game's own state of it.
    hand: Hand | None = None
    play: Any = None
    scored_beside: ScoredBeside = {}

    @property
    def player_balances(self) -> dict[Player, int]:
        return {player: self.balances.get(player, 0) for player in self.position.seats.everyone}

    @property
    def accounts(self) -> dict[str, int]:
        return {account: self.balances.get(account, 0) for account in ACCOUNTS}

    @property
    def scored_balances(self) -> dict[str, int]:
        """Every account's balance, leaving out the open hand."""
        return difference(self.player_balances | self.accounts, self.hand.moved if self.hand else {})

    @property
    def sides(self) -> tuple[Side, ...]:
        return self.position.sides or self.seated_sides

    @property
    def seated_sides(self) -> tuple[Side, ...]:
        """Where some sit out in turn, partners keep changing, so each is a side."""
        seated = self.position.seats.seated
        all_play = len(seated) in self.game.hand_sizes(self.rules)
        return sides(self.game.teams(self.rules) if all_play else 0, seated)

    @property
    def winners(self) -> Side:
        target, position = self.game.target(self.rules), self.position
        if target is None or position.progress.winners or self.hand:
            return position.progress.winners
        low_wins = self.game.low_wins(self.rules)
        if not target and position.closed:
            return leaders(position.sides, self.balances, low_wins=low_wins)
        return winners(position.sides, self.balances, target, low_wins=low_wins)

    @property
    def progress(self) -> Progress:
        """What the next hand starts from."""
        progress = self.position.progress
        if self.game.reads_totals:
            progress = replace(progress, totals=self.player_balances)
        return replace(progress, winners=won) if (won := self.winners) else progress

    def own(self, hand: Hand) -> Hand:
        """This table's copy of the hand if it is the open one, so that a concealed table stays concealed."""
        return self.hand if self.hand and self.hand.number == hand.number else hand

    @property
    def next(self) -> Next:
        if self.hand:
            return self.game.next(self.play)
        seats = self.position.seats
        if self.position.closed or self.winners or len(seats.seated) < self.game.hand_sizes(self.rules)[0]:
            return Next(None, ())
        kinds = [kind.kind() for kind in self.game.actions if kind.kind() in ("deal", "result")]
        choice = {} if seats.next_dealer else {"dealers": seats.seated}
        return Next(seats.next_dealer, tuple({"type": kind, **choice} for kind in kinds))


def opened(opening: Opening) -> Table:
    game = game_of(opening)
    rules = stored.converted(opening.rules, game.rules)
    return Table(game, opening, rules, Position(first_seats(opening.players), Chips()), {})


def hand_opened(table: Table, step: Step, at: datetime | None) -> Hand:
    assert step.hand and step.opens
    played_at = step.action.played_at or table.opening.played_at or at
    return Hand(
        step.hand, step.slot, step.opens, played_at, table.balances.get(POT, 0), progress=step.progress
    )


def evolve(table: Table, step: Step, at: datetime | None) -> tuple[Table, Hand | None]:
    """Also gives the hand that the step ends, if it ends one. `at` is the time of entry."""
    game, action, outcome = table.game, step.action, step.outcome
    position, hand, play, ended = table.position, table.hand, table.play, None

    if step.opens:
        hand = hand_opened(table, step, at)
        position = replace(position, seats=position.seats.dealt(step.opens, banked=game.banked))
        if step.progress.winners:
            position = replace(position, overran=True)
        elif game.teams(table.rules) or game.target(table.rules) is not None:
            position = replace(position, sides=table.seated_sides)
    if outcome.carried is not None or outcome.winners or game.counts_hands:
        position = replace(position, progress=progressed(position.progress, outcome, game))
    if type(action) in _MOVES_THE_POSITION:
        position = _moved(position, step, banked=game.banked)

    if hand and step.hand == hand.number:
        hand = replace(hand, steps=(*hand.steps, step))
        if type(action) is Join and action.player not in hand.players:
            hand = replace(hand, latecomers=(*hand.latecomers, action.player))
        if outcome.ends == "thrown_in" and _deals_again(table, action):
            position = replace(position, seats=position.seats.dealing_again(hand.seating.dealer))
        if outcome.ends:
            position, hand, play, ended = replace(position, last_ending=step.slot), None, None, hand
        elif step.is_move:
            play = game.evolve(game.start(hand.setting(table.rules)) if step.opens else play, action, outcome)

    balances = net(outcome.transfers, table.balances) if outcome.transfers else table.balances
    return Table(game, table.opening, table.rules, position, balances, hand, play, table.scored_beside), ended


def changes_only_the_play(table: Table, step: Step) -> bool:
    """As most cards and bids do. `evolve` would add it to the open hand, and give it to the game."""
    hand, outcome = table.hand, step.outcome
    if not hand or step.hand != hand.number or type(step.action) in _MOVES_THE_POSITION:
        return False
    does_more = step.opens or outcome.transfers or outcome.ends or outcome.winners
    return step.is_move and not does_more and outcome.carried is None


def progressed(progress: Progress, outcome: Outcome, game: AnyGame) -> Progress:
    return Progress(
        carried=progress.carried if outcome.carried is None else outcome.carried,
        hands=progress.hands + (game.counts_hands and outcome.ends == "scored"),
        winners=outcome.winners or progress.winners,
    )


def _deals_again(table: Table, ending: Action) -> bool:
    return (isinstance(ending, ThrowIn) and ending.redeal) or table.game.deals_again(table.rules, table.play)


def scored(table: Table, hand: Hand, steps: Iterable[Step]) -> Table:
    """Takes in those steps of a finished hand. Chips are paid as they are, wherever they come from."""
    if not table.game.draws_on_house(table.rules) or table.game.unit(table.rules) == "chips":
        return table
    scores = net(transfer for step in steps for transfer in step.outcome.transfers)
    beside = dict(table.scored_beside)
    in_hand = sides(table.game.teams(table.rules), hand.players)
    # In the order of the seats, so that the same two settle with each other whoever deals.
    place = table.position.seats.everyone.index
    rivals = opposite_numbers(tuple(tuple(sorted(side, key=place)) for side in in_hand))
    for player in hand.players if scores else ():
        own = beside.get(player, {})
        beside[player] = own | {other: own.get(other, 0) + scores.get(player, 0) for other in rivals[player]}
    return replace(table, scored_beside=beside)


_MOVES_THE_POSITION = frozenset({Join, Leave, BuyIn, CashOut, Close})


def _moved(position: Position, step: Step, *, banked: bool) -> Position:
    match step.action:
        case Join() as join:
            return replace(position, seats=position.seats.joined(join))
        case Leave() as leave:
            return replace(position, seats=position.seats.left(leave, banked=banked))
        case BuyIn() as buy_in:
            return replace(position, chips=position.chips.after_buying(buy_in))
        case CashOut() as cash_out:
            return replace(position, chips=position.chips.after_cashing(cash_out, step.outcome))
        case Close():
            return replace(position, closed=True)
    return position
