"""The club's public address, in the one form that every link is made from."""

from urllib.parse import quote, unquote_to_bytes, urlsplit


def site_of(url: str) -> str:
    """With no slash at its end. A query would swallow each link's path, and a login be shared."""
    parts = urlsplit(url)
    folders = [quote(unquote_to_bytes(each), safe="@") for each in parts.path.split("/") if each]
    return "/".join([f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}", *folders])
