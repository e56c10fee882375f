"""The real Caddy with our Caddyfile, on loopback and under its internal certificate."""

import os
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread

import httpx
import pytest
from werkzeug import Request, Response
from werkzeug.serving import make_server

from harness.serving import eventually, free_port

DEPLOY = Path(__file__).parents[2] / "deploy"
HOST = "school.example"
ON_LOOPBACK_ONLY = """
admin off
default_bind 127.0.0.1
http_port {http_port}
https_port {https_port}
local_certs
skip_install_trust
servers {{
    protocols h1 h2
}}
"""


class Caddy:
    def __init__(self, folder):
        self.folder = folder
        self.port = free_port()

    @property
    def log(self):
        return (self.folder / "log").read_text()

    @contextmanager
    def running(self, public_url, web_port):
        if not shutil.which("caddy"):
            pytest.skip("needs Caddy: put caddy on the PATH")
        fill = [DEPLOY / "fill-caddyfile", public_url, "127.0.0.1", str(web_port)]
        options = ON_LOOPBACK_ONLY.format(http_port=free_port(), https_port=self.port)
        before, after = subprocess.check_output(fill, text=True).split("\n{\n")
        self.folder.mkdir()
        (self.folder / "Caddyfile").write_text(f"{before}\n{{{options}{after}")
        homes = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        with (
            (self.folder / "log").open("w") as log,
            subprocess.Popen(
                ["caddy", "run"], cwd=self.folder, env=os.environ | homes, stderr=log
            ) as process,
        ):
            try:
                eventually(lambda: self._has_certificate() or process.poll() is not None)
                assert process.poll() is None, self.log
                yield self
            finally:
                process.kill()

    def connect(self):
        trust = self._trust()
        connection = socket.create_connection(("127.0.0.1", self.port), timeout=60)
        return trust.wrap_socket(connection, server_hostname=HOST)

    def client(self, base_url="", from_address="127.0.0.1"):
        transport = _ToLoopback(self.port, verify=self._trust(), local_address=from_address)
        return httpx.Client(base_url=base_url, transport=transport, timeout=60)

    @contextmanager
    def taking_updates_of(self, telegram):
        """The stand-in for Telegram speaks no TLS, so its posts are passed on."""

        @Request.application
        def pass_on(request):
            url = f"https://{request.host}{request.path}"
            answer = client.post(url, content=request.data, headers=list(request.headers))
            return Response(status=answer.status_code)

        with self.client() as client, make_server("127.0.0.1", 0, pass_on) as relay:
            Thread(target=relay.serve_forever, args=[0.01], daemon=True).start()
            telegram.route_webhook_to(f"http://127.0.0.1:{relay.port}")
            try:
                yield
            finally:
                relay.shutdown()

    def _trust(self):
        return ssl.create_default_context(
            cafile=self.folder / "caddy/pki/authorities/local/root.crt"
        )

    def _has_certificate(self):
        with suppress(OSError), self.connect():
            return True
        return False


class _ToLoopback(httpx.HTTPTransport):
    """Stands in for DNS and port 443."""

    def __init__(self, port, **options):
        super().__init__(**options)
        self._port = port

    def handle_request(self, request):
        return super().handle_request(
            httpx.Request(
                request.method,
                request.url.copy_with(host="127.0.0.1", port=self._port),
                headers=request.headers,
                stream=request.stream,
                extensions=request.extensions | {"sni_hostname": request.url.host},
            )
        )
