"""A page from another origin calls the API, as far as Chromium lets it."""

from dataclasses import replace

import pytest
import requests

from events.refusal import Refusal
from service.local.address import Address
from service.local.parts import Web
from service.settings import Settings

CALLS = """async ([api, token, club, table]) => {
  const call = (path, options = {}) =>
    fetch(api + path, { ...options, headers: { Authorization: `Bearer ${token}`, ...options.headers } });
  const tried = (reply, look) => reply.then(look, () => "blocked");
  const recording = {
    method: "POST",
    headers: { "Content-Type": "application/json", "Idempotency-Key": "once", "If-Match": "1" },
    body: JSON.stringify({ type: "result", scores: { Ann: 1, Ben: -1 } }),
  };
  const cursor = await tried(call(`${club}/events?limit=1`), async (reply) => (await reply.json()).cursor);
  const following = { headers: { Accept: "text/event-stream", "Last-Event-ID": cursor } };
  const heard = async (reply) =>
    new TextDecoder().decode((await reply.body.getReader().read()).value).includes("tally.result");
  return {
    record: await tried(call(`${table}/actions`, recording), (reply) => reply.headers.get("ETag")[1]),
    refusal: await tried(call(`${club}/presets/none`, { method: "DELETE" }), (reply) => reply.status),
    file: await tried(call(`${club}/exports/hands`), (reply) => reply.headers.get("Content-Disposition")),
    feed: await tried(call(`${club}/events`, following), heard),
    cookies: await tried(call(table, { credentials: "include" }), (reply) => reply.status),
  };
}"""


@pytest.fixture
def welcoming(live, watchdog, tmp_path):
    """A second web process, which allows the first one's origin."""
    settings = replace(live.settings, cors_origins=(live.url,))
    web = Web(watchdog, settings, Address.free("127.0.0.1", 0), tmp_path / "web.log")
    web.start()
    yield web
    web.stop()


def test_only_a_named_origin_may_call_and_never_with_cookies(chromium, live, welcoming, club):
    table = club.table("tally", "Ann Ben")

    def calls(origin, server):
        with chromium.new_context() as context:
            page = context.new_page()
            page.goto(f"{origin}/healthz")
            return page.evaluate(CALLS, [f"{server}/api/v1", club.owner.token, club.path, table])

    assert set(calls(welcoming.url, live.url).values()) == {"blocked"}
    assert set(calls(live.url.replace("127.0.0.1", "localhost"), welcoming.url).values()) == {"blocked"}
    assert calls(live.url, welcoming.url) == {
        "record": "2",
        "refusal": 404,
        "file": "attachment; filename*=UTF-8''Hands.csv",
        "feed": True,
        "cookies": "blocked",
    }
    for path in ("/", "/kept/receipts", "/metrics"):
        reply = requests.get(welcoming.url + path, headers={"Origin": live.url}, timeout=60)
        assert "Access-Control-Allow-Origin" not in reply.headers


def test_origins_are_read_as_a_browser_would_send_them(monkeypatch):
    written = "HTTPS://Club.example.org/, https://bücher.example:443 http://[::1]:5173,"
    monkeypatch.setenv("CASEKEEPER_CORS_ORIGINS", written)
    sent = ("https://club.example.org", "https://xn--bcher-kva.example", "http://[::1]:5173")
    assert Settings.from_environment().cors_origins == sent
    for wrong in ("*", "null", "example.org", "https://*.example.org", "https://example.org/scores"):
        monkeypatch.setenv("CASEKEEPER_CORS_ORIGINS", wrong)
        with pytest.raises(Refusal) as refused:
            Settings.from_environment()
        assert wrong in refused.value.detail
