"""A client for the API, as its users would write one."""

import time

import requests

PATIENCE = 60


class Client:
    def __init__(self, url, token):
        self.url, self.token = url, token
        self.session = requests.Session()
        self.session.trust_env = False
        self.session.headers["Authorization"] = f"Bearer {token}"

    def request(self, method, path, body=None, **options):
        """The raw response, whatever its status."""
        return self.session.request(
            method, f"{self.url}/api/v1{path}", json=body, timeout=PATIENCE, **options
        )

    def get(self, path, **params):
        return succeeded(self.request("GET", path, params=params))

    def post(self, path, body=None, **options):
        return succeeded(self.request("POST", path, body, **options))

    def patch(self, path, body):
        return succeeded(self.request("PATCH", path, body))

    def refused(self, method, path, body=None, **options):
        """The problem."""
        response = self.request(method, path, body, **options)
        assert response.headers.get("Content-Type") == "application/problem+json", response.text
        assert response.json()["status"] == response.status_code
        return response.json()

    def items(self, path, **params):
        """Every page of a list."""
        page = self.get(path, **params)
        return page["items"] + (
            self.items(path, **params | {"cursor": page["cursor"]}) if page["cursor"] else []
        )

    def job(self, job_id):
        """The job, once it has finished."""
        return eventually(
            lambda: (job := self.get(f"/jobs/{job_id}"))["status"] in ("done", "failed") and job
        )

    def result(self, path, body=None):
        """Starts a job, and gives its result."""
        job = self.job(self.post(path, body)["id"])
        assert job["status"] == "done", job
        return job["result"]


class Club:
    """A new club, with a client for each role."""

    def __init__(self, admin, players=("Ann", "Ben", "Cy", "Dee", "Eve"), **fields):
        self.id = admin.post("/clubs", {"name": "Thursday", **fields})["id"]
        self.path = f"/clubs/{self.id}"
        self.players = {name: admin.post(f"{self.path}/players", {"name": name})["id"] for name in players}
        self.owner, self.recorder, self.viewer = (
            Client(admin.url, admin.post(f"{self.path}/tokens", {"role": role})["token"])
            for role in ("owner", "recorder", "viewer")
        )

    def table(self, game, players="Ann Ben Cy Dee", *actions, **fields):
        """Opens a table, records the actions, and gives its path."""
        body = {"game": game, "players": players.split() if isinstance(players, str) else players, **fields}
        path = f"/tables/{self.owner.post(f'{self.path}/tables', body)['id']}"
        for start in range(0, len(actions), 500):
            self.owner.post(f"{path}/actions", {"actions": actions[start : start + 500]})
        return path


def succeeded(response):
    assert response.ok, f"{response.status_code} {response.text}"
    return response.json() if response.content else None


def eventually(look):
    """What `look` gives, once that is something."""
    give_up = time.monotonic() + PATIENCE
    while not (seen := look()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.02)
    return seen
