import json
from pathlib import Path

import jsonschema
import pytest
import schemathesis
from click.testing import CliRunner
from hypothesis import HealthCheck, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from events.games.house_rules import as_options
from events.games.registry import GAMES
from events.wire.documents import encoded
from service.app import unobserved_app
from service.cli import main
from service.settings import Settings
from tests.support.api import Client, Club
from tests.support.cases import CASES

DOCUMENT = Path(__file__).parents[3] / "openapi.yaml"
CHECKS = (not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance)
OF_HTTP_ITSELF = {
    *("connection", "content-length", "content-type", "date", "server", "transfer-encoding", "vary"),
    *("referrer-policy", "x-content-type-options"),
}

api = schemathesis.openapi.from_path(DOCUMENT)

# Trying each boundary of each field of every game's actions over HTTP takes minutes.
# tests/events/table/test_odd_actions.py does it in memory, and in the middle of real hands.
WITH_ACTIONS = ["record_actions", "preview_actions", "replay_record"]
without_boundaries = schemathesis.openapi.from_path(
    DOCUMENT, config=schemathesis.Config.from_dict({"phases": {"coverage": {"enabled": False}}})
)


def test_the_committed_document_is_current():
    printed = CliRunner().invoke(main, ["openapi"]).output
    assert printed == DOCUMENT.read_text(encoding="utf-8"), "run `casekeeper openapi > openapi.yaml`"


def test_the_document_is_valid_openapi():
    api.validate()


@pytest.mark.parametrize("game", GAMES)
def test_a_games_union_takes_its_examples_and_its_cases_and_nothing_else(game):
    components = api.raw_schema["components"]
    union = components["schemas"][f"{game}.action"]
    validator = jsonschema.Draft202012Validator(union | {"components": components})
    for ref in union["discriminator"]["mapping"].values():
        (example,) = components["schemas"][ref.rpartition("/")[2]]["examples"]
        validator.validate(example)
        assert not validator.is_valid(example | {"colour": "red"})
    for case in CASES:
        if case["record"]["game"] == game and "code" not in case["expect"]:
            for action in {str(sorted(action)): action for action in case["record"]["actions"]}.values():
                validator.validate(action)


@pytest.fixture(scope="module")
def ground(live):
    """A club with an open table and a finished one of each game, so that requests get past the 404."""
    club = Club(Client(live.url, live.admin_token), ("Ann", "Ben", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal"))
    tables = []
    for case in (case["record"] for case in CASES if case["name"].endswith("-random-a-1")):
        for actions in (case["actions"], case["actions"][:7]):
            tables.append(
                club.table(case["game"], case["players"], *actions, rules=case["rules"], rate="0.05")
            )
    job = club.owner.post(f"{tables[0]}/audits", {"hand": 1})["id"]
    return club, [table.removeprefix("/tables/") for table in tables], job


@api.exclude(operation_id=WITH_ACTIONS).parametrize()
@settings(max_examples=15, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
def test_no_request_gets_a_500_or_a_reply_off_the_schema(case, live, ground):
    check(case, live, ground)


@without_boundaries.include(operation_id=WITH_ACTIONS).parametrize()
@settings(max_examples=40, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
def test_no_action_gets_a_500_or_a_reply_off_the_schema(case, live, ground):
    check(case, live, ground)


def check(case, live, ground):
    club, tables, job = ground
    # Whatever was generated picks the table, so that the choice is repeatable.
    table = tables[sum(repr([case.path_parameters, case.body]).encode(errors="replace")) % len(tables)]
    real = {"club": club.id, "table": table, "player": club.players["Hal"], "job": job, "number": 1}
    case.path_parameters = {name: real.get(name, sent) for name, sent in (case.path_parameters or {}).items()}
    headers = {"Authorization": f"Bearer {live.admin_token}"}
    response = case.call(base_url=live.url, headers=headers, session=club.owner.session)
    case.validate_response(response, checks=CHECKS)
    if response.status_code < 300 and case.method != "OPTIONS":
        declared = case.operation.definition.raw["responses"][str(response.status_code)]["headers"]
        assert set(response.headers) - OF_HTTP_ITSELF <= {name.lower() for name in declared}


def test_each_operation_leads_to_its_own_view_and_no_view_lacks_one():
    """Flask's own router is asked, so the document is not compared with what it was made from."""
    urls = unobserved_app(Settings("", ""), pool=None).url_map
    reached = set()
    for path, operations in api.raw_schema["paths"].items():
        for method, operation in operations.items():
            names = [one["name"] for one in operation["parameters"] if one["in"] == "path"]
            values = {name: str(place) for place, name in enumerate(names)}
            view, found = urls.bind("").match(path.format(**values), method)
            assert (view, {name: str(value) for name, value in found.items()}) == (
                operation["operationId"],
                values,
            )
            reached.add(view)
    assert reached == {rule.endpoint for rule in urls.iter_rules() if rule.rule.startswith("/api/")}


def test_the_schemas_for_any_game_take_every_games_actions_and_rules():
    components = api.raw_schema["components"]
    submission, rules = (
        jsonschema.Draft202012Validator(components["schemas"][name] | {"components": components})
        for name in ("Submission", "HouseRules")
    )
    records = [case["record"] for case in CASES if "code" not in case["expect"]]
    actions = {(one["game"], str(sorted(action))): action for one in records for action in one["actions"]}
    for action in actions.values():
        submission.validate(action)
    for options in (
        *(one.get("rules", {}) for one in records),
        *(as_options(g.rules()) for g in GAMES.values()),
    ):
        rules.validate(json.loads(encoded(options)))
    assert not submission.is_valid({"type": "result", "oudlers": "two"})
    assert not rules.is_valid({"round_to": "five"})
