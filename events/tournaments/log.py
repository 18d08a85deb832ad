"""What a tournament's log holds. These Structs are the stored format."""

from typing import Annotated, Literal

from msgspec import Meta

from events import limits
from events.fields import Name, Player, Value
from events.seating.rounds import Entrant, Round
from events.table.log import Opening

MOST_PLAYERS = 400
MOST_ROUNDS = 30
MOST_EVENTS = 5_000

TableSize = Annotated[int, Meta(ge=2, le=limits.SEATS - 1, description="The players at an ordinary table.")]
Rounds = Annotated[int, Meta(ge=1, le=MOST_ROUNDS, description="How many are planned.")]
Hands = Annotated[int, Meta(ge=0, le=1_000, description="That each plays in a round; 0 for no set number.")]
Method = Annotated[
    Literal["fresh", "standings"], Meta(description="New opponents each round, or the leaders meet.")
]
TieBreak = Annotated[
    Literal["none", "best_round", "last_round", "rounds_won"],
    Meta(description="What parts equal totals. With `none`, they share a rank."),
]


class Terms(Value, frozen=True, kw_only=True):
    """What the organiser chooses, and may change."""

    name: Name
    table_size: TableSize
    rounds: Rounds
    seating: Method
    hands: Hands = 0
    tie_break: TieBreak = "none"


class Opened(Value, frozen=True, kw_only=True):
    terms: Terms
    # Each table's opening is this one, with its own players for the seats' numbers.
    pattern: Opening
    entrants: tuple[Entrant, ...]
    seed: int
    pairs: bool = False


class Amended(Value, frozen=True):
    terms: Terms


class Arrived(Value, frozen=True):
    entrants: tuple[Entrant, ...]


class Left(Value, frozen=True):
    players: tuple[Player, ...]


class Drawn(Value, frozen=True, kw_only=True):
    round: int
    # By id, in order of number. Who sits there afterwards is for each table's own log to say.
    tables: dict[str, tuple[Player, ...]]
    byes: tuple[Player, ...] = ()
    # For the rounds to come, since drawing one at a time gets stuck. The next draw mends it.
    plan: tuple[Round, ...] = ()


class TakenBack(Value, frozen=True):
    """The latest round, whose tables are withdrawn with it."""

    round: int
    reason: str = ""


class Swapped(Value, frozen=True):
    round: int
    players: tuple[Player, ...]


class Penalised(Value, frozen=True, kw_only=True):
    """It counts against the player in the standings, whichever way the game runs. It moves no money."""

    id: str
    player: Player
    points: int
    reason: str = ""


class Pardoned(Value, frozen=True):
    of: str


class Charged(Value, frozen=True):
    """The entry fee from now on, and the postings that this put in the club's books."""

    amount: int
    postings: tuple[str, ...] = ()


class Awarded(Value, frozen=True):
    """The prize for each place, and the postings that this put in the club's books."""

    places: tuple[int, ...]
    postings: tuple[str, ...] = ()


class Finished(Value, frozen=True):
    pass


class Cancelled(Value, frozen=True):
    reason: str = ""


class Reopened(Value, frozen=True):
    pass


Event = (
    Amended
    | Arrived
    | Left
    | Drawn
    | TakenBack
    | Swapped
    | Penalised
    | Pardoned
    | Charged
    | Awarded
    | Finished
    | Cancelled
    | Reopened
)

TYPES: dict[type[Opened | Event], str] = {
    Opened: "tournament.opened",
    Amended: "tournament.amended",
    Arrived: "tournament.arrived",
    Left: "tournament.left",
    Drawn: "tournament.drawn",
    TakenBack: "tournament.taken_back",
    Swapped: "tournament.swapped",
    Penalised: "tournament.penalised",
    Pardoned: "tournament.pardoned",
    Charged: "tournament.charged",
    Awarded: "tournament.awarded",
    Finished: "tournament.finished",
    Cancelled: "tournament.cancelled",
    Reopened: "tournament.reopened",
}
