from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from events.fields import Name, Player, Value
from events.recording import merging
from events.store import clubs, players
from events.store.clubs import Club
from events.store.players import Member
from service.http.call import Call
from service.http.queries import Page, Paging, page
from service.http.routes import Routes

routes = Routes("Players")


class NewPlayer(Value, frozen=True):
    name: Name
    aliases: tuple[Name, ...] = ()


class PlayerChange(Value, frozen=True):
    name: Name | None = None
    aliases: Annotated[tuple[Name, ...] | None, Meta(description="The whole new list.")] = None


class Merge(Value, frozen=True):
    into: Player


class PlayerView(Struct):
    id: str
    club_id: str
    name: str
    aliases: list[str]
    anonymised: bool

    def without_secrets(self) -> "PlayerView":
        """A remembered reply must not outlive a name, so it holds the id, and gets the name of the day."""
        return replace(self, name=self.id, aliases=[])


@routes.post("/clubs/<club>/players", "recorder", status=201, example={"name": "Zoé"})
def add_player(call: Call, club: Club, body: NewPlayer) -> PlayerView:
    """Add a player. Names and aliases are unique in the club, whatever their case."""
    return _view(players.add(call.db, club.id, body.name, body.aliases))


@routes.get("/clubs/<club>/players", "viewer")
def list_players(call: Call, club: Club, query: Paging) -> Page[PlayerView]:
    """List the club's players."""
    rows = players.members(call.db, club.id, query.cursor, query.limit + 1)
    return page(rows, query, lambda member: member.serial, _view)


@routes.get("/players/<player>", "viewer")
def read_player(call: Call, player: Member) -> PlayerView:
    """Read a player. The id of one who was merged leads to the one who remains."""
    return _view(player)


@routes.patch("/players/<player>", "recorder", example={"name": "Evelyn", "aliases": ["Evie"]})
def change_player(call: Call, player: Member, body: PlayerChange) -> PlayerView:
    """Rename a player, or set their aliases. Every reply then uses the new name, about the past too.

    Only an owner can do so for a player who was anonymised.
    """
    club, is_owner = player.club_id, call.is_owner
    return _view(players.rename(call.db, club, player.id, body.name, body.aliases, by_owner=is_owner))


@routes.post("/players/<player>/merge", "owner", example={"into": "Ann"})
def merge_player(call: Call, player: Member, body: Merge) -> PlayerView:
    """Merge this player into another, for good. Ledgers and statistics follow.

    Two who played in one hand, or both had chips at one table, are refused as `shared_a_table`.
    """
    club = clubs.find(call.db, player.club_id)
    assert club
    return _view(merging.merge(call.db, club, player.id, body.into, call.stamp))


@routes.post("/players/<player>/anonymise", "owner")
def anonymise_player(call: Call, player: Member) -> PlayerView:
    """Erase a player's name and aliases, and revoke their tokens. Results and typed reasons stay."""
    return _view(players.anonymise(call.db, player.club_id, player.id))


def _view(member: Member) -> PlayerView:
    return PlayerView(member.id, member.club_id, member.name, member.aliases, member.anonymised)
