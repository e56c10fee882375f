"""The real application on a loopback port, with the injected clock, in a real Chromium."""

import logging
import shutil
import threading

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from demo.botapi import BotApi
from service.app import create_app
from tests.support.board import Tray
from tests.support.browsing import DESKTOP, Visitor

DISABLED_FEATURES = (
    # Each new window would load these parts of itself as web pages, which doubles a test's cost.
    *("InitialWebUI", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIOmniboxPopup"),
    *("WebUIReloadButton", "SpareRendererForSitePerProcess"),
    # This list replaces Playwright's, so it repeats those of them that bear on these tests.
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades"),
    *("MediaRouter", "OptimizationHints", "PaintHolding", "Translate"),
)
FLAGS = [
    f"--disable-features={','.join(DISABLED_FEATURES)}",
    "--disable-gpu",
    "--disable-software-rasterizer",
    # Whatever the browser itself wants to fetch, nothing leaves this machine.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]

expect.set_options(timeout=15_000)


@pytest.fixture
def engine_name():
    return "sqlite"


@pytest.fixture(scope="package")
def launch_options():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        pytest.skip("needs a browser: put chromium on the PATH")
    return {"executable_path": path, "args": FLAGS}


@pytest.fixture(scope="package")
def chromium(launch_options):
    """Not for the session: while Playwright is open, no other test can run an event loop."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options)


@pytest.fixture
def site(club, settings):
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    server = make_server("127.0.0.1", 0, None, threaded=True)
    server.app = create_app(club, settings.model_copy(update={"port": server.port}))
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    yield f"http://127.0.0.1:{server.port}"
    server.shutdown()


@pytest.fixture
def visit(chromium, site):
    """Open a browser of its own: `visit(PHONE, member=ada, locale="zh-TW")`."""
    visitors = []

    def visit(device=DESKTOP, member=None, **options):
        visitors.append(Visitor(chromium.new_context(base_url=site, **device | options)))
        if member:
            cookie = {"name": "puzzleday", "value": member.token, "url": site, "httpOnly": True}
            visitors[-1].page.context.add_cookies([cookie])
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def telegram(clock):
    """With no bot listening: it signs the Mini App's data."""
    with BotApi(clock=clock) as server:
        yield server


@pytest.fixture
def tray(visit, club, ada):
    """For a module whose line-up has the 3x3."""
    return Tray.open(visit(member=ada), club, ada.start("3x3"))
