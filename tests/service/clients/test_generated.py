"""Each generator makes a client from openapi.yaml, which records a hand of French Tarot and reads it back."""

import importlib
import json
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest

from tests.support.api import Client, Club
from tests.support.npm import modules_of

HERE = Path(__file__).parent
DOCUMENT = HERE.parents[2] / "openapi.yaml"

pytestmark = pytest.mark.skipif("not config.getoption('install')", reason="needs npm: pass --install")

# A garde made by 8 on a base of 20, with the petit au bout: (20 + 8 + 10) * 2 from each defender.
EXPECTED = {
    "scores": {"Ann": -76, "Ben": 228, "Cy": -76, "Dee": -76},
    "base_points": 20,
    "oudlers": 2,
    "petit_au_bout": "attack",
}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert done.returncode == 0, done.stdout[-4_000:]
    return done.stdout


@pytest.fixture
def club(live):
    return Club(Client(live.url, live.admin_token))


@pytest.fixture
def project(tmp_path):
    (tmp_path / "node_modules").symlink_to(modules_of(HERE))
    return tmp_path


def played_in_typescript(project, script, club):
    shutil.copy(HERE / script, project / "play.ts")
    options = ["--strict", "--skipLibCheck", "--target", "es2022", "--module", "node16"]
    run(project / "node_modules/.bin/tsc", *options, "play.ts", cwd=project)
    call = "require('./play').play(...process.argv.slice(1)).then(got => console.log(JSON.stringify(got)))"
    return json.loads(run("node", "-e", call, club.recorder.url, club.recorder.token, club.id, cwd=project))


@pytest.mark.skipif(not shutil.which("java"), reason="needs Java")
def test_openapi_generator(project, club):
    jar = files("openapi_generator_cli") / "openapi-generator.jar"
    java = ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", jar]
    only_code = ["--global-property", "apiDocs=false,modelDocs=false"]
    run(
        *java,
        "generate",
        "-g",
        "typescript-fetch",
        "-i",
        DOCUMENT,
        "-o",
        "generated",
        *only_code,
        cwd=project,
    )
    assert played_in_typescript(project, "by_openapi_generator.ts", club) == EXPECTED


def test_openapi_typescript(project, club):
    run(project / "node_modules/.bin/openapi-typescript", DOCUMENT, "-o", "generated.d.ts", cwd=project)
    assert played_in_typescript(project, "by_openapi_typescript.ts", club) == EXPECTED


def test_openapi_python_client(tmp_path, monkeypatch, club):
    files_of_any_kind = dict.fromkeys(["application/gzip", "application/yaml"], "application/octet-stream")
    config = {"post_hooks": [], "content_type_overrides": files_of_any_kind}
    (tmp_path / "config.json").write_text(json.dumps(config))
    options = ["--meta", "none", "--config", "config.json", "--fail-on-warning", "--output-path", "generated"]
    run(sys.executable, "-m", "openapi_python_client", "generate", "--path", DOCUMENT, *options, cwd=tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    generated, models, open_table, record_actions, read_hand = (
        importlib.import_module(f"generated{name}")
        for name in (
            "",
            ".models",
            ".api.tables.open_table",
            ".api.tables.record_actions",
            ".api.hands.read_hand",
        )
    )
    client = generated.AuthenticatedClient(
        club.recorder.url, club.recorder.token, httpx_args={"trust_env": False}
    )

    def played(game, rules, result):
        new = models.NewTable(game, ["Ann", "Ben", "Cy", "Dee"], rules)
        table = open_table.sync(club.id, client=client, body=new)
        record_actions.sync(
            table.id, client=client, body=models.AnyResult.from_dict({"type": "result"} | result)
        )
        return table, read_hand.sync(table.id, 1, client=client)

    garde = {"declarer": "Ben", "contract": "garde", "points": 49, "oudlers": 2, "petit_au_bout": "attack"}
    table, hand = played("french_tarot", models.HouseRules(base_points=20), garde)
    result = hand.actions[0].action
    assert type(result) is models.FrenchTarotResult
    assert (hand.scores.to_dict(), table.rules.base_points, result.oudlers, result.petit_au_bout) == (
        *EXPECTED.values(),
    )
    _, hand = played("overtrumps", None, {"scores": {"Ann": 3, "Ben": -1, "Cy": -1, "Dee": -1}})
    assert type(hand.actions[0].action) is models.OvertrumpsResult
