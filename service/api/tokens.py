from datetime import datetime
from typing import Annotated

import segno
from flask import request
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from events.fields import Name, Player, Value
from events.languages import message
from events.refusal import Refusal
from events.store import players, tokens
from events.store.clubs import Club
from events.store.tokens import Purpose, Role, Token
from service.http.call import Call
from service.http.gate import secret_in
from service.http.queries import Page, Paging, page
from service.http.routes import Routes

routes = Routes("Tokens")


class NewToken(Value, frozen=True):
    role: Role
    player: Annotated[Player | None, Meta(description="Who holds it, for a hand's history to name.")] = None
    name: Annotated[Name | None, Meta(description="To tell it from the others.")] = None


class TokenChange(Value, frozen=True):
    name: Name | None


class Members(Value, frozen=True):
    players: Annotated[tuple[Player, ...] | None, Meta(description="Everybody, unless given.")] = None


class TokenView(Struct):
    id: str
    role: Role
    player: Player | None
    created_at: datetime
    revoked_at: datetime | None
    name: str | None
    purpose: Purpose | None
    last_used_at: Annotated[datetime | None, Meta(description="Up to five minutes behind.")]


class IssuedToken(TokenView):
    token: Annotated[str | None, Meta(description="Shown once: null when the request is a repeat.")]

    def without_secrets(self) -> "IssuedToken":
        return replace(self, token=None)


class IssuedTokens(Struct):
    items: list[IssuedToken]

    def without_secrets(self) -> "IssuedTokens":
        return IssuedTokens([item.without_secrets() for item in self.items])


class Me(Struct):
    token_id: str
    role: Role
    admin: bool
    club_id: str | None
    player: Player | None
    player_id: Annotated[str | None, Meta(description="Of that player, who may since have been merged.")]
    public_url: Annotated[str | None, Meta(description="Where other phones reach this server, if it knows.")]
    table_id: Annotated[str | None, Meta(description="Of a scorer's token: the one table that it is for.")]


class QrText(Value, frozen=True):
    text: Annotated[str, Meta(min_length=1, max_length=500)]


class QrCode(Struct):
    image: Annotated[str, Meta(description="An SVG data URL.")]


@routes.get("/me", "viewer")
def read_me(call: Call) -> Me:
    """Say what the token is and may do."""
    caller = call.caller
    if caller.club_id and caller.player:
        call.names = players.read_names(call.db, caller.club_id)
    is_admin = caller.club_id is None
    player_id = caller.player and call.names.current(caller.player)
    return Me(
        caller.token_id,
        caller.role,
        is_admin,
        caller.club_id,
        caller.player,
        player_id,
        call.settings.public_url,
        caller.table,
    )


@routes.post("/clubs/<club>/tokens", "owner", status=201, example={"role": "viewer"})
def create_token(call: Call, club: Club, body: NewToken) -> IssuedToken:
    """Make a token for the club. Only its hash is kept."""
    return _issued(*tokens.issue(call.db, club.id, body.role, body.player, body.name))


@routes.post("/clubs/<club>/invitation", "owner")
def show_invitation(call: Call, club: Club) -> IssuedToken:
    """Get the viewer's token that a table's QR code holds.

    The same caller gets the same token each time, until it is revoked.
    """
    return _viewers_link(call, club, "invitation", None)


@routes.post("/clubs/<club>/member-links", "owner", heavy=True, example={})
def show_member_links(call: Call, club: Club, body: Members) -> IssuedTokens:
    """Get a viewer's token for each player, in their name. Those who were anonymised get none.

    The same caller gets the same token for a player each time, until it is revoked.
    """
    members = [member.id for member in players.members(call.db, club.id) if not member.anonymised]
    wanted = [player for player in members if body.players is None or player in body.players]
    return IssuedTokens([_viewers_link(call, club, "member", player) for player in wanted])


@routes.get("/clubs/<club>/tokens", "owner")
def list_tokens(call: Call, club: Club, query: Paging) -> Page[TokenView]:
    """List the club's tokens, revoked ones included."""
    rows = tokens.listed(call.db, club.id, query.cursor, query.limit + 1)
    return page(rows, query, lambda token: token.serial, _view)


@routes.patch("/clubs/<club>/tokens/<token>", "owner", example={"name": "The tablet in the back room"})
def rename_token(call: Call, club: Club, token: str, body: TokenChange) -> TokenView:
    """Name a token, or with null take its name away."""
    if not (renamed := tokens.rename(call.db, club.id, token, body.name)):
        raise Refusal("not_found", message("clubs.no_such_link"))
    return _view(renamed)


@routes.delete("/clubs/<club>/tokens/<token>", "owner")
def revoke_token(call: Call, club: Club, token: str) -> None:
    """Revoke a token, at once and for good."""
    if not tokens.revoke(call.db, club.id, token):
        raise Refusal("not_found", message("clubs.no_such_link"))


@routes.post(
    "/qr-codes", "viewer", stores_nothing=True, example={"text": "http://cards.example/#token=ck_example"}
)
def draw_qr_code(call: Call, body: QrText) -> QrCode:
    """Draw a sign-in link as a QR code. A POST keeps the link out of logs; nothing is stored."""
    return QrCode(segno.make_qr(body.text).svg_data_uri(light="white", omitsize=True))


def _viewers_link(call: Call, club: Club, purpose: Purpose, player: Player | None) -> IssuedToken:
    askers_secret = secret_in(request.headers["Authorization"])
    return _issued(*tokens.issue_once(call.db, club.id, askers_secret, purpose, "viewer", player))


def _issued(token: Token, secret: str) -> IssuedToken:
    return IssuedToken(**asdict(_view(token)), token=secret)


def _view(token: Token) -> TokenView:
    return TokenView(*(getattr(token, field) for field in TokenView.__struct_fields__))
