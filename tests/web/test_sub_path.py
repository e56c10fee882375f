"""A club at https://school.example/puzzles, whether its proxy strips the sub-path or not."""

import pytest

from service.app import create_app
from service.club.account import linking
from service.settings import Settings
from tests.support.administering import OWN_PAGE

HOST = "https://school.example"
AS_A_PAGE = {"Accept": "text/html"}


@pytest.fixture
def engine_name():
    return "sqlite"


def under(club, root, **more):
    settings = Settings(_env_file=None, public_url=HOST + root, **more)
    return create_app(club, settings).test_client()


@pytest.fixture
def client(club):
    return under(club, "/puzzles/")


def sign_in(client, member, root="/puzzles"):
    link = f"{root}/sign-in/{linking.new_link(member.club, member.id)}"
    return client.post(link, headers=OWN_PAGE)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("https://school.example/", ""),
        ("https://School.example:443/puzzles/", "/puzzles"),
        ("https://school.example//clubs//puzzles//", "/clubs/puzzles"),
        ("https://school.example/puzzles/?lang=en#top", "/puzzles"),
        ("https://school.example?lang=en", ""),
        ("https://ada:secret@school.example/~ada/@home", "/~ada/@home"),
        ("https://school.example/数独 4b", "/%E6%95%B0%E7%8B%AC%204b"),
        ("https://school.example/%e6%95%b0", "/%E6%95%B0"),
    ],
)
def test_links_are_made_from_a_clean_address(typed, meant):
    settings = Settings(_env_file=None, public_url=typed)
    assert settings.sign_in_url("abc") == f"{HOST}{meant}/sign-in/abc"


@pytest.mark.parametrize("root", ["/puzzles", "/a/b", "/%E6%95%B0", "/play", "/api", "/me/club"])
@pytest.mark.parametrize("is_stripped", [False, True])
def test_the_proxy_may_strip_the_sub_path_or_not(club, ada, root, is_stripped):
    client, board = under(club, root, metrics_token="m"), f"/play/{ada.start('mini').puzzle.id}"
    for path in ("/", board, "/healthz", "/metrics", "/api/v1/openapi.json", "/service-worker.js"):
        token = "m" if path == "/metrics" else ada.token
        asked = path if is_stripped else root + path
        with client.get(asked, headers={"Authorization": f"Bearer {token}"}) as answer:
            assert answer.status_code == 200, asked
            assert answer.mimetype != "text/html" or f'href="{root}/"' in answer.text


@pytest.mark.parametrize("root", ["/admin", "/learn", "/print", "/leaderboard", "/telegram"])
def test_a_sub_path_that_is_passed_on_may_be_named_like_a_page(club, root):
    client = under(club, root)
    for path, title in [("", "Today"), ("/learn", "Learn"), ("/practice", "Practice")]:
        assert f"<title>{title} " in client.get(root + path).text


def test_a_neighbour_with_a_longer_name_is_not_ours(client):
    assert client.get("/puzzles2/learn").status_code == 404
    assert client.get("/puzzleslearn").status_code == 404


def test_a_mistyped_address_leads_on_inside_the_club(client):
    assert client.get("/puzzles/learn/?a=1").location == "/puzzles/learn?a=1"
    assert client.get("/puzzles/settings/name").location == "/puzzles/settings"
    assert client.get("/puzzles/sign-out").location == "/puzzles/"


def test_the_cookies_are_for_the_sub_path_alone(client, ada):
    cookies = sign_in(client, ada).headers.getlist("Set-Cookie")
    assert {each.partition("Path=")[2].partition(";")[0] for each in cookies} == {"/puzzles"}
    assert "Ada" in client.get("/puzzles").text
    out = client.post("/puzzles/sign-out", data={"player": ada.id}, headers=OWN_PAGE)
    assert client.get_cookie("puzzleday", path="/puzzles") is None
    assert "Clear-Site-Data" not in out.headers, "it would clear the neighbours' too"


def test_signing_in_leads_back_to_the_page(client, ada):
    client.get("/puzzles/duels/7?a=1", headers=AS_A_PAGE)
    assert sign_in(client, ada).location == "/puzzles/duels/7?a=1"
    client.get("/puzzles/sign-in?next=/puzzles/me")
    assert sign_in(client, ada).location == "/puzzles/me"


@pytest.mark.parametrize(
    "elsewhere", ["/marks", "/puzzles2/", "/puzzles/../marks", "/puzzles/%2e%2E/", "/puzzles/a\\.."]
)
def test_the_way_back_never_leaves_the_club(client, ada, elsewhere):
    client.get("/puzzles/sign-in", query_string={"next": elsewhere})
    assert sign_in(client, ada).location == "/puzzles/"


def test_the_share_line_names_the_sub_path_once(client, ada):
    puzzle_id = ada.start("mini").puzzle.id
    ada.solve("mini")
    sign_in(client, ada)
    assert f"{HOST}/puzzles/play/{puzzle_id}" in client.get(f"/puzzles/play/{puzzle_id}").text


def test_the_documents_for_programs_name_the_sub_path(client):
    assert client.get("/api/v1/openapi.json").json["servers"] == [{"url": "/puzzles"}]
    manifest = client.get("/puzzles/manifest.webmanifest").json
    assert manifest["start_url"] == "/puzzles/"
    assert {icon["src"].split("/")[1] for icon in manifest["icons"]} == {"puzzles"}
