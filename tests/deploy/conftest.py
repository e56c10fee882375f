import pytest
from dotenv import dotenv_values

from service.settings import PREFIX
from tests.support.caddy import DEPLOY, HOST, Caddy


@pytest.fixture
def public_url():
    return f"https://{HOST}"


@pytest.fixture
def installation(installation, public_url):
    """With the settings of the systemd recipe, but a folder of its own."""
    recipe = dotenv_values(DEPLOY / "systemd/environment")
    ours = {
        name.removeprefix(PREFIX).lower(): value
        for name, value in recipe.items()
        if name.startswith(PREFIX)
    }
    installation.configure(**ours | installation.settings, public_url=public_url)
    return installation


@pytest.fixture
def caddy(installation, public_url, tmp_path):
    with Caddy(tmp_path / "caddy").running(public_url, installation.settings["port"]) as caddy:
        yield caddy
