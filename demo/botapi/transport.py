"""HTTP on loopback, a thread to a connection. It knows nothing of Telegram."""

import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from threading import Thread
from typing import Any

from werkzeug import Request, Response

HOST = "127.0.0.1"
STOP_CHECK_SECONDS = 0.005

Responder = Callable[[Request], Response | None]
"""Returns None to leave the client waiting."""


class HttpServer(ThreadingTCPServer):
    """Serves from its creation until `stop`.

    Werkzeug's own server closes the connection after every answer, where Telegram keeps it open.
    """

    allow_reuse_address = True
    request_queue_size = 256  # The size of python-telegram-bot's connection pool.

    def __init__(self, port: int, respond: Responder) -> None:
        self.respond = respond
        self._connections: set[socket.socket] = set()
        super().__init__((HOST, port), _Connection)
        self.port = self.server_address[1]
        Thread(target=self.serve_forever, args=[STOP_CHECK_SECONDS], daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        for connection in self._connections.copy():
            with suppress(OSError):  # The client may have hung up first.
                connection.shutdown(socket.SHUT_RDWR)
        self.server_close()

    def process_request(self, request: Any, client_address: tuple[str, int]) -> None:
        self._connections.add(request)
        super().process_request(request, client_address)

    def close_request(self, request: Any) -> None:
        self._connections.discard(request)
        super().close_request(request)

    def handle_error(self, request: Any, client_address: tuple[str, int]) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Connection(BaseHTTPRequestHandler):
    server: HttpServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True  # Otherwise each body waits 40 ms behind its headers.

    def do_POST(self) -> None:
        length = int(self.headers.get("Content-Length", 0))
        body = self.rfile.read(length)
        if len(body) < length:
            raise ConnectionAbortedError("The client hung up in the middle of a request.")
        with Request.from_values(
            self.path, method=self.command, headers=self.headers.items(), data=body
        ) as request:
            response = self.server.respond(request)
        if response is None:
            self._wait_for_hang_up()
        else:
            self._send(response)

    def do_GET(self) -> None:
        self.do_POST()

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet: `BotApi.calls` is the log."""

    def _send(self, response: Response) -> None:
        self.send_response(response.status_code)
        for name, value in response.headers:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(response.data)

    def _wait_for_hang_up(self) -> None:
        self.rfile.read()
        self.close_connection = True
