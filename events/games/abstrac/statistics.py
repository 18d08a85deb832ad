"""What Abstrac tells statistics: combinations, first against second, and play against best play."""

from collections.abc import Iterator, Sequence

from events.fields import Player
from events.games.abstrac.hand import Hand
from events.games.abstrac.rules import Choose, Take
from events.games.abstrac.scoring import combinations
from events.games.abstrac.solver import margins
from events.games.abstrac.words import Decision
from events.games.actions import Action
from events.games.study import Analysis, Fact, Remark
from events.wording import note

TOPICS = {
    "combinations": "Combinations",
    "order_of_play": "First against second",
    "decisions": "Decisions against best play",
    "luck": "Luck against skill",
}


def facts(hand: Hand, scores: dict[Player, int]) -> Iterator[Fact]:
    """Of the hand as its record leaves it, which may be short of the end."""
    for player, opponent, pile in zip(hand.players, reversed(hand.players), hand.piles, strict=True):
        score = scores.get(player, 0)
        if hand.first:
            margin = score - scores.get(opponent, 0)
            order = "first" if player == hand.first else "second"
            yield Fact(
                player, "order_of_play", order, {"won": int(margin > 0), "score": score, "margin": margin}
            )
        if hand.phase == "over":
            made = combinations(pile)
            for c in made:
                yield Fact(player, "combinations", f"{c.kind}_of_{len(c.cards)}", {"points": c.points})
            if not made:
                yield Fact(player, "combinations", "misere" if hand.rules.misere else "none", {"points": 0})


def analyse(moves: Sequence[tuple[Hand, Action]]) -> Analysis | None:
    """Needs the row, and the choice with which play begins."""
    start = next((hand for hand, action in moves if isinstance(action, Choose)), None)
    if start is None:
        return None
    # With no cards taken the seats are alike, so one search serves the choice and the first take.
    opening = margins(start)
    for_first = max(opening.values())

    remarks: list[Remark] = []
    found: list[Fact] = []
    gave_away = dict.fromkeys(start.players, 0)
    for hand, action in moves:
        match action:
            case Choose():
                worth: dict[Decision, int] = {"first": for_first, "second": -for_first}
                done: Decision = action.play
            case Take():
                by_count = margins(hand) if hand.takes else opening
                worth = {hand.row[:count]: margin for count, margin in by_count.items()}
                done = hand.row[: action.count]
            case _:
                continue
        best = max(worth, key=worth.__getitem__)
        loss = worth[best] - worth[done]
        gave_away[action.player] += loss
        text = note("decision_weighed", player=action.player, done=done, best=best, loss=loss)
        remarks.append(Remark(action.player, text, {"margin": worth[done], "gave_away": loss}))
        if len(worth) > 1:
            found.append(
                Fact(action.player, "decisions", action.kind(), {"best": int(not loss), "gave_away": loss})
            )

    non_dealer, dealer = start.players
    for player, opponent, luck in (non_dealer, dealer, abs(for_first)), (dealer, non_dealer, -abs(for_first)):
        skill = gave_away[opponent] - gave_away[player]
        found.append(Fact(player, "luck", "", {"margin": luck + skill, "luck": luck, "skill": skill}))
    summary = note("best_play", for_first=for_first, gave_away=list(gave_away.items()))
    return Analysis(summary, tuple(remarks), tuple(found))
