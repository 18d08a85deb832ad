from typing import Annotated

from msgspec import Meta, Struct

from events.fields import Player
from events.languages import message
from events.projections.stats import analyses
from events.refusal import Refusal
from events.stats.figures import shown
from events.stats.hands import has_analysis
from events.wording import say
from service.api.hands import numbered
from service.http.call import AtTable, Call
from service.http.routes import Routes

routes = Routes("Statistics")


class Remark(Struct):
    """One bet, purchase or move, weighed."""

    player: Player
    text: str
    measures: dict[str, float]


class AnalysedFact(Struct):
    player: Player
    topic: str
    key: str
    measures: dict[str, float]


class HandAnalysis(Struct):
    hand: int
    status: Annotated[
        analyses.Status, Meta(description="`unavailable` if the game or the record allows no analysis.")
    ]
    summary: str | None = None
    remarks: Annotated[list[Remark], Meta(description="Each bet, purchase or move, weighed.")] = []
    facts: Annotated[list[AnalysedFact], Meta(description="What the hand adds to the players' topics.")] = []


@routes.get("/tables/<table>/hands/<int:number>/analysis", "viewer")
def read_analysis(call: Call, table: AtTable, number: int) -> HandAnalysis:
    """Read luck against skill in one finished hand. While it is `pending`, ask again shortly."""
    hand = numbered(table, number)
    if hand.status == "open":
        raise Refusal("wrong_phase", message("stats.hand_is_open", hand=number))
    if hand.status != "scored" or not has_analysis(table.present.table.game):
        return HandAnalysis(number, "unavailable")
    status, analysis = analyses.read(call.db, table.id, hand)
    if analysis is None:
        return HandAnalysis(number, status)
    phrases = table.present.table.game.phrases
    remarks = [Remark(one.player, say(phrases, one.text), _shown(one.measures)) for one in analysis.remarks]
    facts = [AnalysedFact(one.player, one.topic, one.key, _shown(one.measures)) for one in analysis.facts]
    return HandAnalysis(number, status, say(phrases, analysis.summary), remarks, facts)


def _shown(measures: dict[str, float]) -> dict[str, float]:
    return {name: shown(figure) for name, figure in sorted(measures.items())}
