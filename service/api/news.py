from typing import Annotated

from msgspec import Meta

from events.fields import Value
from events.languages import message
from events.projections.news import News, news
from events.refusal import Refusal
from events.store import clubs, looks
from events.store.players import Member
from service.http.call import Call
from service.http.queries import Number
from service.http.routes import Routes

routes = Routes("Checking")


class NewsFilter(Value, frozen=True):
    seen: Annotated[bool, Meta(description="Also what they have already read.")] = False


class Look(Value, frozen=True):
    seen: Annotated[dict[str, Number], Meta(description="As the news gave it.")]


@routes.get("/players/<player>/news", "viewer")
def read_news(call: Call, player: Member, query: NewsFilter) -> News:
    """List what has changed a player's results or balance since they last looked, by whom and why."""
    club = clubs.find(call.db, player.club_id)
    assert club
    seen = {} if query.seen else looks.of_player(call.db, player.id)
    return news(call.db, club, call.names, player.id, seen, call.stamp.at)


@routes.post("/players/<player>/looks", "viewer", status=204, example={"seen": {}})
def note_a_look(call: Call, player: Member, body: Look) -> None:
    """Say that the player has read their news. Whatever came meanwhile is still new.

    It takes a token that was made for that player: not even an owner's will do.
    """
    if call.player != player.id:
        raise Refusal("forbidden", message("asking.own_news", player=player.id), player=player.id)
    looks.note(call.db, player.club_id, player.id, body.seen)
