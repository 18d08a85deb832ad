from datetime import datetime
from typing import Annotated

import segno
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from events.fields import Player, Value
from events.refusal import Refusal
from events.store import players, tokens
from events.store.clubs import Club
from events.store.tokens import Role, Token
from service.http.call import Call
from service.http.queries import Page, Paging, page
from service.http.routes import Routes

routes = Routes("Tokens")


class NewToken(Value, frozen=True):
    role: Role
    player: Annotated[Player | None, Meta(description="Who holds it, for a hand's history to name.")] = None


class TokenView(Struct):
    id: str
    role: Role
    player: Player | None
    created_at: datetime
    revoked_at: datetime | None


class IssuedToken(TokenView):
    token: Annotated[str | None, Meta(description="Shown once: null when the request is a repeat.")]

    def without_secrets(self) -> "IssuedToken":
        return replace(self, token=None)


class Me(Struct):
    token_id: str
    role: Role
    admin: bool
    club_id: str | None
    player: Player | None
    public_url: Annotated[str | None, Meta(description="Where other phones reach this server, if it knows.")]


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
    return Me(caller.token_id, caller.role, is_admin, caller.club_id, caller.player, call.settings.public_url)


@routes.post("/clubs/<club>/tokens", "owner", status=201, example={"role": "viewer"})
def create_token(call: Call, club: Club, body: NewToken) -> IssuedToken:
    """Make a token for the club. Only its hash is kept."""
    token, secret = tokens.issue(call.db, club.id, body.role, body.player)
    return IssuedToken(**asdict(_view(token)), token=secret)


@routes.get("/clubs/<club>/tokens", "owner")
def list_tokens(call: Call, club: Club, query: Paging) -> Page[TokenView]:
    """List the club's tokens, revoked ones included."""
    rows = tokens.listed(call.db, club.id, query.cursor, query.limit + 1)
    return page(rows, query, lambda token: token.serial, _view)


@routes.delete("/clubs/<club>/tokens/<token>", "owner")
def revoke_token(call: Call, club: Club, token: str) -> None:
    """Revoke a token, at once and for good."""
    if not tokens.revoke(call.db, club.id, token):
        raise Refusal("not_found", "There is no such token.")


@routes.post(
    "/qr-codes", "viewer", stores_nothing=True, example={"text": "http://cards.example/#token=ck_example"}
)
def draw_qr_code(call: Call, body: QrText) -> QrCode:
    """Draw a sign-in link as a QR code. A POST keeps the link out of logs; nothing is stored."""
    return QrCode(segno.make_qr(body.text).svg_data_uri(light="white", omitsize=True))


def _view(token: Token) -> TokenView:
    return TokenView(token.id, token.role, token.player, token.created_at, token.revoked_at)
