"""The club's name and welcome on pages, printouts and the installed icon."""

import re
from dataclasses import replace
from io import BytesIO

import pytest
from markupsafe import escape
from PIL import Image
from pypdf import PdfReader
from sqlalchemy import make_url

from harness.serving import free_port
from service.app import create_app
from service.club.admin import club_name
from service.club.core import identity
from service.club.core.identity import Identity
from service.db.database import Database
from service.painting.lettering import lettering
from tests.support.administering import let_in
from tests.support.club_names import AWKWARD_NAMES
from tests.support.members_only import closed
from tests.support.routes import every_request


@pytest.fixture
def engine_name():
    return "sqlite"


def test_the_form_saves_keeps_what_was_refused_and_resets(client, club):
    admin = let_in(client.application, club)
    assert "Saved." in admin.post("/admin/club", name="Owls", welcome="Hello").text
    refused = admin.post("/admin/club", name="Larks", welcome="x" * 121)
    assert (refused.status_code, identity.fresh(club)) == (422, Identity("Owls", "Hello"))
    assert all(each in refused.text for each in ('value="Larks"', "x" * 121, "at most 120"))
    admin.post("/admin/club/reset")
    assert identity.fresh(club) == Identity()


def test_every_page_bears_the_name_as_text(client, club, ada):
    name = AWKWARD_NAMES["markup"]
    club_name.change(club, "root", name, "<i>Hello</i>")
    ada.solve("mini")
    browser = let_in(client.application, club, ada.token)
    paths = [path for _, method, path in every_request(client.application) if method == "GET"]
    answers = {path: browser.get(path) for path in paths}
    pages = {path: each.text for path, each in answers.items() if b"<main>" in each.data}
    assert len(pages) > 40
    for path, page in pages.items():
        head, body = page.split("<body")
        assert f"· {escape(name)}</title>" in head, path
        assert escape(name) in body or "<header" not in body, path
        assert "&lt;i&gt;Hello" in body or 'class="masthead"' not in body, path
        words = re.sub("<code>.*?</code>|<.*?>", "", body)
        assert "puzzleday" not in words or path == "/admin/club", path


def test_an_outsider_sees_the_name_and_can_install_the_site(club, settings):
    club_name.change(club, "root", "Owls")
    client = create_app(closed(club), settings).test_client()
    assert ">Owls</span>" in client.get("/").text
    assert (
        client.get(client.get("/manifest.webmanifest").json["icons"][0]["src"]).status_code == 200
    )


def test_without_the_database_pages_still_bear_it(client, club, clock):
    club_name.change(club, "root", "Owls")
    nowhere = Database(make_url(f"postgresql+psycopg://127.0.0.1:{free_port()}/none"))
    client.application.extensions["club"] = replace(club, database=nowhere)
    for path, status in (("/", 503), ("/nowhere", 404), ("/manifest.webmanifest", 200)):
        clock.advance(seconds=5)
        answer = client.get(path)
        assert (answer.status_code, "Owls" in answer.text) == (status, True)


def test_the_installed_app_follows_the_name(client, club):
    assert client.get("/manifest.webmanifest").json["icons"][0]["src"].startswith("/static/")
    seen = []
    for name in ("The Tuesday Sudoku Club", "Owls"):
        club_name.change(club, "root", name, "Hello")
        manifest = client.get("/manifest.webmanifest").json
        address = manifest["icons"][-1]["src"]
        icon = client.get(address, headers={"If-None-Match": seen[0][2] if seen else ""})
        assert (manifest["name"], manifest["description"]) == (name, "Hello")
        assert Image.open(BytesIO(icon.data)).size == (512, 512)
        seen.append((manifest["short_name"], address, icon.headers["ETag"], icon.data))
    assert [each[0] for each in seen] == ["Tuesday", "Owls"]
    assert all(old != new for old, new in zip(*seen, strict=True))
    assert client.get(address, headers={"If-None-Match": seen[1][2]}).status_code == 304


@pytest.mark.parametrize("name", [None, "Owls"])
def test_the_tabs_icon_is_one_that_every_browser_can_show(client, club, name):
    if name:
        club_name.change(club, "root", name)
    address = re.search('<link rel="icon" href="(.*?)"', client.get("/").text)[1]
    with client.get(address) as icon:
        assert Image.open(BytesIO(icon.data)).format == "PNG"


def printed(client, club, clock, name, welcome=""):
    club_name.change(club, "root", name, welcome)
    clock.advance(days=2)
    return PdfReader(BytesIO(client.get("/print/day/2027-01-15").data))


def test_every_printed_page_bears_both(client, club, clock):
    pdf = printed(client, club, clock, AWKWARD_NAMES["emoji"], "Pencils <ready>!")
    assert pdf.metadata.author == AWKWARD_NAMES["emoji"]
    for page in pdf.pages:
        assert all(each in page.extract_text() for each in ("Puzzle Pals", "Pencils <ready>!"))


@pytest.mark.parametrize("name", AWKWARD_NAMES.values(), ids=AWKWARD_NAMES)
def test_no_name_prints_empty_boxes_or_fails_as_an_icon(client, club, clock, name):
    page = printed(client, club, clock, name, name * 2).pages[0]
    assert "\0" not in page.extract_text()
    assert client.get("/icons/192.png").status_code == 200


def test_a_right_to_left_name_is_printed_as_a_picture(client, club, clock):
    if lettering(AWKWARD_NAMES["arabic"], 20, 500, "#000") is None:
        pytest.skip("needs Arabic letters: install fonts-dejavu-core and libfribidi0")
    assert len(printed(client, club, clock, AWKWARD_NAMES["arabic"]).pages[0].images) == 1
