"""What a phone must not lose, in cookies: Safari erases what scripts stored after a week with no visit.

The API never reads a cookie, so no other site can act through one. These routes only hand a value back to
the page that left it. They require a header, which another origin cannot send: nothing here consents to that.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from datetime import timedelta
from urllib.parse import urlsplit

from flask import Blueprint, Response, request

from events.languages import message
from events.refusal import Refusal

blueprint = Blueprint("lasting", __name__)

ROUTE = "/kept/<any(links, receipts):name>"
# The page's `location.origin`. Behind a proxy, the server cannot tell the scheme or the port by itself.
ORIGIN = "Casekeeper-Origin"
# In base64, with its name and attributes, this is within the 4,096 bytes that browsers allow.
MOST_BYTES = 2_800
# The most that browsers allow. Every visit starts it afresh.
LIFE = timedelta(days=400)


@blueprint.get(ROUTE)
def recall(name: str) -> Response:
    cookie, _ = _cookie(name)
    try:
        value = urlsafe_b64decode(request.cookies.get(cookie, ""))
    except ValueError:
        value = b""
    return Response(value or b"null", headers={"Cache-Control": "no-store"}, content_type="application/json")


@blueprint.put(ROUTE)
def keep(name: str) -> Response:
    cookie, is_secure = _cookie(name)
    if (request.content_length or 0) > MOST_BYTES:
        raise Refusal("too_large", message("request.too_much_to_keep", most=MOST_BYTES), most=MOST_BYTES)
    value = urlsafe_b64encode(request.get_data()[:MOST_BYTES]).decode()
    response = Response(status=204)
    life = LIFE if value else 0
    response.set_cookie(
        cookie, value, life, path=request.path, secure=is_secure, httponly=True, samesite="Strict"
    )
    return response


def _cookie(name: str) -> tuple[str, bool]:
    """Its name, and whether it is for https. Cookies ignore ports, so the name has to tell them apart."""
    sent = request.headers.get(ORIGIN, "")
    try:
        origin = urlsplit(sent)
        if origin.scheme in ("http", "https") and request.headers.get("Origin", sent) == sent:
            return f"casekeeper-{name}-{origin.port or origin.scheme}", origin.scheme == "https"
    except ValueError:
        pass
    raise Refusal("forbidden", message("access.own_pages_only"))
