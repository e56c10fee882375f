import pytest

from harness.club import ADMIN_TOKEN, puzzle_id
from service.app import create_app


class Api:
    def __init__(self, app, token=None):
        self.client = app.test_client()
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def call(self, method, path, body=None, **options):
        if body is not None:
            options["json"] = body
        options["headers"] = self.headers | options.get("headers", {})
        return self.client.open(f"/api/v1{path}", method=method, **options)

    def get(self, path, **options):
        return self.call("GET", path, **options)

    def post(self, path, body=None, **options):
        return self.call("POST", path, body, **options)


@pytest.fixture
def app(club, settings):
    return create_app(club, settings)


@pytest.fixture
def api_for(app):
    return lambda token, app=app: Api(app, token)


@pytest.fixture
def stranger(api_for):
    return api_for(None)


@pytest.fixture
def player(api_for, ada):
    return api_for(ada.token)


@pytest.fixture
def admin(api_for):
    return api_for(ADMIN_TOKEN)


@pytest.fixture
def attempt(player, club):
    return player.post(f"/puzzles/{puzzle_id(club)}/attempts").json
