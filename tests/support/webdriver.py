"""Debian's Firefox and WebKit, driven by WebDriver's commands.

Playwright drives only its own builds of these, and Selenium needs geckodriver, which Debian lacks.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from itertools import takewhile

import httpx
import pytest

from harness.serving import eventually, free_port

PATIENCE = 90
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
KEYS = {
    "ArrowLeft": "\ue012",
    "ArrowUp": "\ue013",
    "ArrowRight": "\ue014",
    "ArrowDown": "\ue015",
}
# Marionette's name for each command, and its path over HTTP.
PATHS = {
    "Navigate": "/url",
    "FindElement": "/element",
    "ElementClick": "/element/{id}/click",
    "PerformActions": "/actions",
    "ExecuteScript": "/execute/sync",
}
# Whatever Firefox itself wants to fetch, it can look up no name, and its proxy refuses.
OFFLINE = {
    "network.dns.disabled": True,
    "network.proxy.type": 1,
    "network.proxy.socks": "127.0.0.1",
    "network.proxy.socks_remote_dns": True,
    "network.proxy.socks5_remote_dns": True,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
}


class Refused(Exception):
    """By the browser: no such element, say, or one that a click would not reach."""


def until(attempt):
    """Its first true result. Until then it may fail, as while a browser starts or a page loads."""

    def tried():
        with suppress(Refused, ConnectionError, httpx.ConnectError):
            return attempt()

    return eventually(tried, PATIENCE)


class Browser:
    def __init__(self, send):
        self.send = send

    def open(self, url):
        self.send("Navigate", url=url)

    def evaluate(self, expression):
        return self.send("ExecuteScript", script=f"return {expression}", args=[])

    def texts(self, selector):
        """Of the elements that can be seen."""
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.evaluate(f"{found}.filter(e => e.offsetParent).map(e => e.textContent.trim())")

    def click(self, selector):
        def attempt():
            found = self.send("FindElement", using="css selector", value=selector)
            self.send("ElementClick", id=found[ELEMENT])
            return True

        until(lambda: self.evaluate("document.body.style.pointerEvents !== 'none'"))
        until(attempt)

    def press(self, key):
        strokes = [{"type": way, "value": KEYS.get(key, key)} for way in ("keyDown", "keyUp")]
        self.send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": strokes}])


@contextmanager
def firefox(home):
    """Over Marionette, where a message is JSON that follows its length and a colon."""
    command = (_program("firefox-esr"), "--headless", "--marionette", "--profile", home)
    with socket.socket() as no_proxy:
        no_proxy.bind(("127.0.0.1", 0))
        port = free_port()
        ports = {"marionette.port": port, "network.proxy.socks_port": no_proxy.getsockname()[1]}
        settings = (f"user_pref({json.dumps(each)[1:-1]});" for each in (OFFLINE | ports).items())
        (home / "user.js").write_text("\n".join(settings))
        with (
            _running(home, *command),
            until(lambda: socket.create_connection(("127.0.0.1", port), PATIENCE)) as connection,
            connection.makefile("rb") as replies,
        ):

            def receive():
                digits = takewhile(bytes.isdigit, iter(lambda: replies.read(1), None))
                return json.loads(replies.read(int(b"".join(digits))))

            def send(command, **parameters):
                message = json.dumps([0, 0, f"WebDriver:{command}", parameters])
                connection.sendall(f"{len(message)}:{message}".encode())
                *_, error, answer = receive()
                if error:
                    raise Refused(error["message"])
                return answer.get("value")

            receive()
            send("NewSession")
            yield Browser(send)


@contextmanager
def webkit(home):
    """Its MiniBrowser needs a screen, and fetches nothing of its own."""
    port = free_port()
    screen = (_program("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1280x1024x24")
    with (
        _running(home, *screen, _program("WebKitWebDriver"), f"--port={port}"),
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False
        ) as http,
    ):

        def post(path, body):
            reply = http.post(path, json=body)
            if reply.is_error:
                raise Refused(reply.text)
            return reply.json()["value"]

        def send(command, **parameters):
            return post(f"/session/{session}{PATHS[command].format(**parameters)}", parameters)

        until(lambda: http.get("/status"))
        session = post("/session", {"capabilities": {}})["sessionId"]
        yield Browser(send)


def _program(name):
    return shutil.which(name) or pytest.skip(f"needs {name} on the PATH")


@contextmanager
def _running(home, *command):
    """With none of the user's settings, and ended with all that it has started."""
    settings = {"HOME": home, "TMPDIR": home, "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
    with subprocess.Popen(command, env=settings, start_new_session=True) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)
