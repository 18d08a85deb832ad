"""Declaring routes. A view's signature is its contract, from which parsing and OpenAPI both follow.

    @routes.post("/clubs/<club>/players", "recorder", status=201)
    def add_player(call: Call, club: Club, body: NewPlayer) -> PlayerView: ...

`<club>`, `<table>`, `<player>` and `<job>` arrive looked up, and only if they are the caller's. `body` and
`query` arrive as the Structs that annotate them, and `body: bytes` is a file. The docstring is the manual.
A view that meets a lock is rolled back and run again, so it has no effect outside its transaction.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar, get_type_hints

from events.languages import message
from events.refusal import Refusal
from service.http.access import Needs

View = TypeVar("View", bound=Callable[..., object])

PREFIX = "/api/v1"
EVENT_STREAM = "text/event-stream"
MEGABYTE = 2**20


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    needs: Needs
    view: Callable[..., object]
    tag: str
    status: int = 200
    largest_body: int = MEGABYTE
    # The reply depends on nothing but the table's version, the reader's view and the names.
    etag: bool = False
    # Its ETag is a hash of the reply, which spares the sending but not the work.
    hashed: bool = False
    # A POST only for the sake of its body. It takes no lock, and no reply of its is remembered.
    stores_nothing: bool = False
    # Its cost grows with a history. A route that gives a file, or takes a large one, need not say so.
    heavy: bool = False
    # It gives a feed, so opens its own snapshot, and may stay open as server-sent events.
    follows: bool = False
    # For the OpenAPI document: headers that the view reads and sets, files that it may send, and a body.
    headers: tuple[str, ...] = ()
    reply_headers: tuple[str, ...] = ()
    downloads: tuple[str, ...] = ()
    example: object = None

    @cached_property
    def types(self) -> dict[str, Any]:
        return get_type_hints(self.view, include_extras=True)

    @property
    def writes(self) -> bool:
        return self.method != "GET" and not self.stores_nothing

    @property
    def is_conditional(self) -> bool:
        return self.etag or self.hashed

    @property
    def is_heavy(self) -> bool:
        return self.heavy or bool(self.downloads) or self.largest_body > MEGABYTE


def too_large(largest_body: int) -> Refusal:
    return Refusal("too_large", message("request.too_large", megabytes=largest_body // MEGABYTE))


class Routes(list[Route]):
    """The routes of one module, under one heading of the API's documentation."""

    def __init__(self, tag: str) -> None:
        super().__init__()
        self.tag = tag

    def _declare(self, method: str, path: str, needs: Needs, **options: Any) -> Callable[[View], View]:
        def add(view: View) -> View:
            self.append(Route(method, path, needs, view, self.tag, **options))
            return view

        return add

    def get(self, path: str, needs: Needs, **options: Any) -> Callable[[View], View]:
        return self._declare("GET", path, needs, **options)

    def post(self, path: str, needs: Needs, **options: Any) -> Callable[[View], View]:
        return self._declare("POST", path, needs, **options)

    def patch(self, path: str, needs: Needs, **options: Any) -> Callable[[View], View]:
        return self._declare("PATCH", path, needs, **options)

    def delete(self, path: str, needs: Needs, **options: Any) -> Callable[[View], View]:
        return self._declare("DELETE", path, needs, status=204, **options)
