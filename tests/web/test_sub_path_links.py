"""Nothing leads out of a sub-path. A new page or script is checked with no further step."""

import re
from html import unescape
from pathlib import Path
from urllib.parse import urljoin

import pytest

import service.web
from service.app import create_app
from service.settings import Settings
from tests.support.scene import Scene

HOST, ROOT = "https://school.example", "/clubs/puzzles"
WEB = Path(service.web.__file__).parent
PARAMETER = re.compile(r"<(?:[^:>]+:)?(\w+)>")
LINKED = re.compile(r'\b(?:href|src|action|formaction)="([^"]*)"')
SPELLED_OUT = re.compile(rf"{HOST}[^\s\"<]*")
# What a script may hand a path to. Each of these goes through `addressOf`.
TAKES_A_PATH = re.compile(
    r"\b(addressOf|goTo|fetchPage|follow|isIn|start|call|act|ask)\(|#path|#call"
    r"|return `/time-attack/runs/"
)


@pytest.fixture
def engine_name():
    return "sqlite"


@pytest.fixture
def lineup():
    return ("mini", "easy", "3x3")


def addresses_in(answer):
    found = [answer.location] if answer.location else []
    if answer.mimetype == "text/html":
        found += map(unescape, LINKED.findall(answer.text) + SPELLED_OUT.findall(answer.text))
    return {urljoin(HOST + answer.request.path, each) for each in found}


def leads_astray(address):
    return address.startswith(HOST) and (
        not address.startswith(f"{HOST}{ROOT}/") or address.count(ROOT) > 1 + ("next=" in address)
    )


def test_no_page_or_form_leads_out(club):
    settings = Settings(_env_file=None, public_url=HOST + ROOT, rate_limits=False)
    app = create_app(club, settings)
    seen, pages = {}, 0
    for rule in app.url_map.iter_rules():
        if rule.rule.startswith(("/api/", "/static/", "/icons/", "/print/", "/service-worker")):
            continue
        scene, member = Scene(club, rule.rule), app.test_client()
        path = PARAMETER.sub(lambda name, scene=scene: str(scene.real(name[1])[0]), rule.rule)
        member.set_cookie("puzzleday", scene.me.token)
        member.set_cookie("puzzleday-admin", scene.real("admin_session")[0])
        for client in (app.test_client(), member):
            answer = client.open(
                ROOT + path,
                method="POST" if "POST" in rule.methods else "GET",
                data={"player": scene.me.id, "reason": "A test", "title": "4B", "name": "Cy"},
                headers={"Sec-Fetch-Site": "same-origin"},
            )
            assert answer.status_code < 500, path
            pages += answer.status_code == 200
            seen |= dict.fromkeys(addresses_in(answer), path)
    assert pages > 70
    assert {address: path for address, path in seen.items() if leads_astray(address)} == {}


def lines_with(pattern, files):
    return [
        f"{file.name}: {line.strip()}"
        for file in WEB.glob(files)
        for line in file.read_text("utf-8").splitlines()
        if re.search(pattern, line) and not line.lstrip().startswith(("//", "/*"))
    ]


def test_templates_and_styles_spell_no_address():
    """This also sees the branches that no page above has taken. Use `url_for`."""
    assert lines_with(r"""(href|src|action)\s*=\s*(\{\{\s*)?["']/""", "templates/**/*.html") == []
    assert lines_with(r"""url\(["']?/""", "static/css/*.css") == []


def test_scripts_hand_every_path_to_something_that_knows_the_sub_path():
    paths = lines_with(r"""[\s(]["'`]/[\w$]""", "static/js/**/*.js")
    assert len(paths) > 20
    assert [line for line in paths if not TAKES_A_PATH.search(line)] == []
