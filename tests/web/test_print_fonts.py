"""A PDF carries every glyph that it draws."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from service.cli import checks
from service.painting import fonts


@pytest.fixture
def font_folder(monkeypatch, tmp_path):
    """The only one, and empty."""
    monkeypatch.setattr(fonts, "FOLDERS", [tmp_path])
    fonts.chinese.cache_clear()
    yield tmp_path
    fonts.chinese.cache_clear()


def printed(client, clock, language):
    """The text of a day's printout, whose fonts are all embedded."""
    clock.advance(days=2)
    pdf = client.get("/print/day/2027-01-15", headers={"Accept-Language": language}).data
    pages = PdfReader(BytesIO(pdf)).pages
    for page in pages:
        for font in page["/Resources"]["/Font"].values():
            assert font["/FontDescriptor"]["/FontFile2"].get_data()
    text = "".join(page.extract_text() for page in pages)
    assert "\0" not in text  # What a missing glyph is read as.
    return text


@pytest.mark.parametrize(("language", "easy"), [("zh-CN", "简单"), ("zh-TW", "簡單")])
def test_chinese_is_printed_in_a_font_that_has_all_of_it(client, clock, language, easy):
    if fonts.chinese() is None:
        pytest.skip("needs a Chinese font: install fonts-wqy-microhei")
    text = printed(client, clock, language)
    assert easy in text
    assert not any(each.isascii() and each.isalpha() for each in text.replace("puzzleday", ""))
    assert checks.printing().verdict == "ok"


@pytest.mark.parametrize("damaged", [False, True])
def test_without_that_font_the_words_are_english(client, clock, font_folder, damaged):
    if damaged:
        (font_folder / fonts.CHINESE_FILES[0]).write_text("This is no font.")
    text = printed(client, clock, "zh-CN")
    assert "Solutions: Fri, Jan 15, 2027" in text
    assert text.replace("·", "").isascii()
    assert "apt install fonts-wqy-microhei" in checks.printing().text
