"""Each library at work in the real command, so that `make lowest` finds a bound that is too low."""

import re
from io import BytesIO
from zipfile import ZipFile

import httpx
import redis
from pypdf import PdfReader

from demo.botapi import BotApi, ServerError
from harness.club import ADMIN_TOKEN
from harness.databases import use
from harness.serving import free_port
from service.puzzles.sudoku.solver import solutions
from tests.support.metrics import METRICS_TOKEN, scrape
from tests.support.own_puzzles import EASY
from tests.support.redis_server import redis_server

ADMIN = {"Authorization": f"Bearer {ADMIN_TOKEN}"}
NAME = "<r>&amp;</r>"


def test_each_library_does_its_work(installation, empty_database_url, monkeypatch):
    monkeypatch.setenv("PYTHONTZPATH", "")  # The zones then come from the package tzdata.
    port = free_port()
    with (
        BotApi() as telegram,
        redis_server(port),
        httpx.Client(base_url=installation.url, timeout=60, follow_redirects=True) as web,
    ):
        use(installation, empty_database_url)
        installation.configure(
            telegram_token=telegram.token,
            telegram_api_url=telegram.url,
            admin_token=ADMIN_TOKEN,
            metrics_token=METRICS_TOKEN,
            redis_url=f"redis://127.0.0.1:{port}",
        )
        telegram.fail("getMe", ServerError(502))
        serve = installation.serve()
        check_the_chat(telegram)
        check_a_players_data(web)
        check_pages(web)
        check_imports(installation)
        assert scrape(web)["requests_total POST /api/v1/players 201"] == 1
        assert redis.Redis(port=port, host="127.0.0.1").keys()
        serve.terminate()
        assert serve.wait(60) == 0
    assert "Traceback" not in installation.log
    run(installation, "backup", "copy.db")
    run(installation, "restore", "copy.db", "--overwrite")


def run(installation, *arguments):
    done = installation.run(*arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


def check_the_chat(telegram):
    ada = telegram.user("Ada")
    assert ada.ask("/play easy", timeout=60).photo.startswith(b"\x89PNG")
    assert "Asia/Taipei" in ada.ask("/timezone 台北", timeout=60).text
    assert "Kolkata" in ada.ask("/timezone India Standard Time", timeout=60).text


def check_a_players_data(web):
    token = web.post("/api/v1/players", json={"name": NAME}).json()["token"]
    me = {"Authorization": f"Bearer {token}"}
    puzzle, *_ = web.get("/api/v1/puzzles").json()["puzzles"]
    attempt = web.post(f"/api/v1/puzzles/{puzzle['id']}/attempts", headers=me).json()
    answer = {"answer": solutions(attempt["grid"])[0]}
    web.post(f"/api/v1/attempts/{attempt['id']}/submissions", json=answer, headers=me)
    assert web.get("/api/v1/me/export", headers=me).json()["player"]["name"] == NAME
    workbook = ZipFile(BytesIO(web.get("/api/v1/admin/results.xlsx", headers=ADMIN).content))
    assert b"&lt;r&gt;&amp;amp;&lt;/r&gt;" in workbook.read("xl/worksheets/sheet1.xml")
    assert web.post("/api/v1/players", json={"name": 1}).status_code == 422


def check_pages(web):
    assert "排行榜" in web.get("/leaderboard", headers={"Accept-Language": "zh-CN"}).text
    document = web.get("/api/v1/openapi.json")
    referred = set(re.findall(r'"#/components/schemas/([^"]+)"', document.text))
    assert {"Attempt"} < referred <= set(document.json()["components"]["schemas"])
    for minified in ("js/pages/refresh.js", "css/play-sudoku.css"):
        assert "\n  " not in web.get(f"/static/{minified}").raise_for_status().text
    assert web.get("/icons/192.png").content.startswith(b"\x89PNG")
    sheet = web.post(
        "/print", data={"level": "mini", "count": 1}, headers={"Origin": str(web.base_url)}
    )
    assert "Mini" in PdfReader(BytesIO(sheet.content)).pages[0].extract_text()


def check_imports(installation):
    made = installation.run("sudoku", "generate", "--level", "diagonal-easy", "--link")
    assert made.stderr == ""
    (installation.folder / "ours.txt").write_text(f"# 本周的题目\n{made.stdout}{EASY}\n", "gbk")
    assert "Accepted: 2." in run(installation, "import", "ours.txt", "--special", "Ours")
