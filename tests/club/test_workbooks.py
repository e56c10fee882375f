import csv
import shutil
import subprocess
import tempfile
from datetime import date
from xml.etree import ElementTree

import pytest
from sqlalchemy import update

from harness.club import Member, next_day
from service.club.admin import result_sheets
from service.club.core import admin_log
from service.club.core.errors import Invalid
from service.club.players.tables import PlayerRow

NAMES = [
    *("Tom;2", "=1+1", "007", "1e5", "1/2", "'quoted", 'a,"b"', "_x0041_", "_x0041_x0042_"),
    *("<r>&amp;</r>", "{=1+1}", "http://a.example", "王小明", "نور", "🦊"),
    *("TRUE", "false", "Tom;True", "Trueman"),
]
OFFICE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}" for part in ("office", "table", "text")
)
COMMAS_AND_UTF_8 = "--infilter=CSV:44,34,76"


@pytest.fixture
def opened(tmp_path):
    """The rows of a file as LibreOffice has understood them: text, numbers and dates."""
    if (soffice := shutil.which("soffice")) is None:
        pytest.skip("needs LibreOffice: put soffice on the PATH")

    def opened(name, content, *options):
        (path := tmp_path / name).write_bytes(content)
        profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
        converting = ("--headless", *options, "--convert-to", "fods", "--outdir", tmp_path)
        subprocess.run([soffice, profile, *converting, path], check=True, timeout=120)
        rows = ElementTree.parse(path.with_suffix(".fods")).iter(f"{TABLE}table-row")
        return [cells for row in rows if any(cells := list(cells_of(row))[:11])]

    return opened


def cells_of(row):
    for cell in row:
        assert cell.get(f"{TABLE}formula") is None
        match cell.get(f"{OFFICE}value-type"):
            case "string":
                value = "".join(cell.find(f"{TEXT}p").itertext())
            case "date":
                value = date.fromisoformat(cell.get(f"{OFFICE}date-value"))
            case "boolean":
                value = cell.get(f"{OFFICE}boolean-value") == "true"
            case None:
                value = None
            case _:
                value = int(cell.get(f"{OFFICE}value"))
        yield from [value] * min(11, int(cell.get(f"{TABLE}number-columns-repeated", 1)))


def solve_as(club, names):
    """Also names that could not be chosen today, which an old club may hold."""
    for place, name in enumerate(names, 1):
        member = Member(club, "Player")
        member.solve("easy", 100 + place)
        with club.database.write() as session:
            session.execute(update(PlayerRow).filter_by(id=member.id).values(name=name))


def test_libreoffice_reads_the_same_rows_from_both_and_true_names_from_the_workbook(club, opened):
    solve_as(club, NAMES)
    text = "".join(result_sheets.export(club, "root"))
    headings, *typed = opened("typed.xlsx", b"".join(result_sheets.workbook(club, "root")))
    first, *guarded = opened("guarded.csv", text.encode(), COMMAS_AND_UTF_8)

    assert headings == first == list(result_sheets.HEADINGS)
    assert typed[0] == [
        *(date(2027, 1, 15), "easy", 2, 1, "Tom;2", "ranked"),
        *(1, 101_000, 101_000, 89, None),
    ]
    assert [row[4] for row in typed] == NAMES
    assert [row[4] for row in guarded[:3]] == ["Tom;'2", "'=1+1", "'007"]
    assert [row[4] for row in guarded[-4:]] == ["'TRUE", "'false", "Tom;'True", "Trueman"]
    assert [row[4] for row in guarded] == [row[4] for row in csv.reader(text.splitlines()[1:])]
    assert [row[:4] + row[5:10] for row in guarded] == [row[:4] + row[5:10] for row in typed]


@pytest.mark.parametrize("engine_name", ["sqlite"])
def test_a_control_character_does_not_spoil_the_workbook(club, opened, engine_name):
    solve_as(club, ["a\x07b\uffff", "Bo"])
    _, odd, plain = opened("odd.xlsx", b"".join(result_sheets.workbook(club, "root")))
    assert (odd[4][0], odd[6], plain[4]) == ("a", 1, "Bo")


def test_too_many_rows_are_refused_and_no_file_is_left(club, ada, bo, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    ada.solve(), bo.solve(), next_day(club), ada.solve()
    with pytest.raises(Invalid, match="more than 2 results"):
        result_sheets.workbook(club, "root", most_rows=2)
    assert admin_log.page(club).entries == ()
    pieces = result_sheets.workbook(club, "root", last="yesterday", most_rows=2)
    assert b"".join(pieces).startswith(b"PK")
    abandoned = result_sheets.workbook(club, "root")
    next(abandoned), abandoned.close()
    assert list(scratch.iterdir()) == []
