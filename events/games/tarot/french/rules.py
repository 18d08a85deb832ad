"""The tables of the federation's rulebook, and the house rules."""

from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta, field

from events.games.game import Rules
from events.games.tarot.actions import Points

# Lowest first.
ContractName = Literal["prise", "pousse", "garde", "garde_sans", "garde_contre"]
HandfulSize = Literal["simple", "double", "triple"]
Side = Literal["attack", "defence"]

CONTRACTS: tuple[ContractName, ...] = get_args(ContractName)
HANDFUL_SIZES: tuple[HandfulSize, ...] = get_args(HandfulSize)


class Dealing(NamedTuple):
    hand: int
    dog: int
    handfuls: dict[HandfulSize, int]


# By the number of players.
DEALINGS = {
    3: Dealing(24, 6, {"simple": 13, "double": 15, "triple": 18}),
    4: Dealing(18, 6, {"simple": 10, "double": 13, "triple": 15}),
    5: Dealing(15, 3, {"simple": 8, "double": 10, "triple": 13}),
}
PLAYERS_WITH_A_CALL = 5
# Four Kings leave room in a hand of 18 for only 14 trumps, so this handful shows a discarded one again.
HANDFUL_WITH_DISCARD = (4, "triple")

DOG_TAKEN = ("prise", "pousse", "garde")
DOG_TO_THE_DEFENCE = "garde_contre"

ALL_POINTS = 91
# By the number of oudlers.
TARGETS = (56, 51, 41, 36)
BASE_POINTS = 25
MULTIPLIERS: dict[ContractName, int] = {"prise": 1, "garde": 2, "garde_sans": 4, "garde_contre": 6}
HANDFUL_POINTS: dict[HandfulSize, int] = {"simple": 20, "double": 30, "triple": 40}
PETIT_POINTS = 10
# By whether it was announced, and whether it was made.
SLAM_POINTS = {(True, True): 400, (False, True): 200, (True, False): -200, (False, False): 0}
DEFENCE_SLAM_POINTS = -200


class FrenchRules(Rules, frozen=True, kw_only=True):
    hand_size: Annotated[
        Literal[3, 4, 5] | None,
        Meta(title="Players in a hand", description="The rest sit out. Left empty: everyone, five at most."),
    ] = None
    multipliers: Annotated[
        dict[ContractName, Annotated[int, Meta(ge=1, le=1_000)]],
        Meta(title="Multipliers", description="For each contract. Give pousse one to allow that bid."),
    ] = field(default_factory=MULTIPLIERS.copy)
    base_points: Annotated[
        Points | dict[ContractName, Points],
        Meta(title="Base points", description="Added to the margin: one number, or one for each contract."),
    ] = BASE_POINTS
    handful_points: Annotated[
        dict[HandfulSize, Points], Meta(title="Handful points", description="For each size of handful.")
    ] = field(default_factory=HANDFUL_POINTS.copy)
    misere_points: Annotated[
        Points, Meta(title="Misère points", description="What each other player pays for one; 0 for none.")
    ] = 0
    round_to: Annotated[
        Literal[1, 5, 10], Meta(title="Round to", description="The score goes to the nearest multiple.")
    ] = 1
    redeal: Annotated[
        bool,
        Meta(
            title="Same dealer until somebody takes",
            description="The federation's rule for five seated and four playing.",
        ),
    ] = False

    def contracts(self) -> list[ContractName]:
        return [contract for contract in CONTRACTS if contract in self.multipliers]

    def base(self, contract: ContractName) -> int:
        base = self.base_points
        return base if isinstance(base, int) else base.get(contract, BASE_POINTS)
