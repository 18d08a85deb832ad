"""The draw for a round."""

from collections.abc import Sequence

from events.languages import message
from events.refusal import Refusal
from events.seating.by_standing import seated_by_standing
from events.seating.chance import Chance
from events.seating.fresh import planned
from events.seating.past import Past, Table
from events.seating.rounds import Entrant, Round
from events.seating.sizes import Sizes


def draw(
    entrants: Sequence[Entrant],
    played: Sequence[Round],
    sizes: Sizes,
    *,
    rounds: int,
    seed: int,
    plan: Sequence[Round] = (),
    by_standing: bool = False,
) -> tuple[Round, ...]:
    """The next round, followed by a plan for the rest of `rounds`, which the next draw should be given.

    With `by_standing`, `entrants` are best first, and nothing is planned.
    """
    present = sum(map(len, entrants))
    if present > len(entrants):
        sizes = Sizes(sizes.usual // 2)
    shape = sizes.tables(len(entrants))
    if not shape:
        needed = sizes.fewest * max(map(len, entrants), default=1)
        too_few = message("tournament.too_few_for_a_round", needed=needed, present=present)
        raise Refusal("too_few_players", too_few, needed=needed, present=present)
    past, chance = Past(entrants, played, sizes.usual), Chance(seed)
    if by_standing and played:
        return (_seated(entrants, seated_by_standing(past, shape), chance),)
    earlier = [[past.numbered(table) for table in ahead.tables] for ahead in plan]
    found = planned(past, shape, 1 if by_standing else max(rounds, 1), earlier, chance)
    return tuple(_seated(entrants, sorted(chance.shuffled(tables), key=len), chance) for tables in found)


def _seated(entrants: Sequence[Entrant], tables: Sequence[Table], chance: Chance) -> Round:
    """The order of play goes by lot, with partners facing one another."""
    at_tables = [chance.shuffled(entrants[one] for one in table) for table in tables]
    playing = {one for table in tables for one in table}
    return Round(
        tuple(tuple(player for side in zip(*table, strict=True) for player in side) for table in at_tables),
        tuple(player for one, entrant in enumerate(entrants) if one not in playing for player in entrant),
    )
