"""Behind a proxy that the operator trusts, take the client's address and scheme from it."""

from collections.abc import Sequence
from ipaddress import IPv4Network, IPv6Network

from flask import Flask
from granian.utils.proxies import wrap_wsgi_with_proxy_headers


def trust(app: Flask, proxies: Sequence[IPv4Network | IPv6Network]) -> None:
    # A socket that listens on :: shows its IPv4 peers in this form.
    mapped = [
        f"::ffff:{each.network_address}/{96 + each.prefixlen}"
        for each in proxies
        if each.version == 4
    ]
    trusted = [*map(str, proxies), *mapped]
    app.wsgi_app = wrap_wsgi_with_proxy_headers(app.wsgi_app, trusted)  # type: ignore[method-assign]
