from typing import Annotated, Any

from msgspec import Meta, Struct

from events.fields import Name, Value
from events.games.house_rules import as_options, read_rules
from events.languages import message
from events.refusal import Refusal
from events.store import clubs
from events.store.clubs import Club, Preset
from events.store.definitions import game_in
from events.wire.records import GameName
from service.api.games import A_TABLE
from service.http.call import Call
from service.http.queries import Page, Paging, page
from service.http.routes import Routes

routes = Routes("House rules")


class NewPreset(Value, frozen=True):
    name: Name
    game: GameName
    rules: dict[str, Any]


class PresetView(Struct):
    id: str
    name: str
    game: str
    rules: Annotated[dict[str, Any], Meta(description="Complete, with the defaults filled in.")]


@routes.post(
    "/clubs/<club>/presets",
    "recorder",
    status=201,
    example={"name": "Ours", "game": A_TABLE["game"], "rules": {}},
)
def save_preset(call: Call, club: Club, body: NewPreset) -> PresetView:
    """Save house rules under a name, for tables to open with as their `preset`.

    Saving a name again replaces it, and never touches a table that is already open.
    """
    rules = as_options(read_rules(game_in(call.db, club.id, body.game), body.rules))
    return _view(clubs.save_preset(call.db, club.id, body.game, body.name, rules))


@routes.get("/clubs/<club>/presets", "viewer")
def list_presets(call: Call, club: Club, query: Paging) -> Page[PresetView]:
    """List the club's saved house rules."""
    rows = (preset for preset in clubs.presets(call.db, club.id) if preset.serial > query.cursor)
    return page(rows, query, lambda preset: preset.serial, _view)


@routes.delete("/clubs/<club>/presets/<preset>", "recorder")
def delete_preset(call: Call, club: Club, preset: str) -> None:
    """Forget saved house rules. Tables that opened with them keep theirs."""
    if not clubs.delete_preset(call.db, club.id, preset):
        raise Refusal("not_found", message("presets.not_found"))


def _view(preset: Preset) -> PresetView:
    return PresetView(preset.id, preset.name, preset.game, preset.rules)
