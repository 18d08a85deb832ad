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

from events.games.registry import GAMES
from service.api import ROUTES
from service.cli import main
from tests.support.api import Client, Club
from tests.support.cases import CASES

DOCUMENT = Path(__file__).parents[3] / "openapi.yaml"
CHECKS = (not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance)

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
    case.validate_response(
        case.call(base_url=live.url, headers=headers, session=club.owner.session), checks=CHECKS
    )


def test_every_route_is_in_the_document():
    assert len(list(api.get_all_operations())) == len(ROUTES)
