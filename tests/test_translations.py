"""The catalogues against the source, and the choice of a language."""

import re
import shutil
from collections import Counter
from string import Formatter

import pytest

from service.text import catalogues
from service.text.languages import LANGUAGES, SOURCE, best_language, find_language, translations
from service.text.phrases import Choice, Listing, Paragraph, Phrase, Plural

REMEDY = "run `make translations`, and fill each empty msgstr in service/text/*.po"
HTML_TAG = r"</?[a-z]+>"
COMMAND = r"(?<![<A-Za-z0-9])/[a-z]+"
CELL = r"r\dc\d"
EMOJI = r"[\u23e9-\u23ff\u25b6\u2600-\u27bf\U0001f300-\U0001faff]"


@pytest.fixture(scope="module")
def in_source():
    return phrases(catalogues.phrases_in_source())


@pytest.fixture(scope="module", params=sorted(LANGUAGES.keys() - {SOURCE}))
def language(request):
    return request.param


@pytest.fixture(scope="module")
def translated(language):
    return phrases(catalogues.read_catalogue(language))


def phrases(catalogue):
    return {(entry.id, entry.context): entry for entry in catalogue if entry.id}


def forms(text):
    return [text] if isinstance(text, str) else text


def fixed_parts(text):
    """What a translation has to carry over as it is."""
    placeholders = {name for _, name, _, _ in Formatter().parse(text) if name}
    return placeholders, Counter(re.findall(f"{HTML_TAG}|{COMMAND}|{CELL}|{EMOJI}", text))


def test_every_phrase_is_translated(in_source, translated):
    done = {
        key for key, entry in translated.items() if all(forms(entry.string)) and not entry.fuzzy
    }
    assert [key for key in in_source if key not in done] == [], REMEDY


def test_no_translation_is_obsolete(in_source, translated):
    assert [key for key in translated if key not in in_source] == [], REMEDY


def test_placeholders_tags_commands_and_emoji_are_kept(translated):
    damaged = [
        text
        for entry in translated.values()
        for text in forms(entry.string)
        if text and fixed_parts(text) != fixed_parts(forms(entry.id)[-1])
    ]
    assert damaged == []


def test_chinese_is_followed_by_full_width_punctuation(translated):
    texts = [text for entry in translated.values() for text in forms(entry.string)]
    assert [text for text in texts if re.search(r"[\u4e00-\u9fff][,.:;!?()]", text)] == []


def test_each_language_announces_itself(language):
    announcement = Phrase("From now on I will speak English.").say(translations(language))
    assert LANGUAGES[language] in announcement


def test_lists_plurals_and_sentences_are_joined_the_chinese_way():
    text = Paragraph(
        [
            Plural("Saved. {count} cell to go.", "Saved. {count} cells to go.", 1),
            Phrase("These cells clash: {cells}.", cells=Listing(["r1c1", "r1c2", "r1c3"])),
            Phrase("So {digit} is in {cells}.", digit=7, cells=Choice(["r2c1", "r2c2", "r2c3"])),
        ]
    )
    assert text.say(translations("zh-Hans")) == (
        "已保存，还剩 1 格。这些格子有冲突：r1c1、r1c2、r1c3。所以 7 必在 r2c1、r2c2 或 r2c3。"
    )


def test_updating_follows_the_source_and_then_changes_nothing(tmp_path, monkeypatch):
    for original in catalogues.FOLDER.glob("*.po"):
        shutil.copy(original, tmp_path)
    (tmp_path / "code.py").write_text('Phrase("Hint"), Plural("{count} egg", "{count} eggs", 2)')
    (tmp_path / "page.html").write_text('<p title="{{ _("Brand new") }}">')
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    monkeypatch.setattr(catalogues, "SOURCES", [tmp_path])

    catalogues.update_catalogues()
    once = (tmp_path / "zh-Hant.po").read_bytes()
    entries = phrases(catalogues.read_catalogue("zh-Hant")).values()
    assert {entry.id: entry.string for entry in entries} == {
        "Hint": "提示",
        ("{count} egg", "{count} eggs"): ("",),
        "Brand new": "",
    }
    assert b"model-written" in once

    catalogues.update_catalogues()
    assert (tmp_path / "zh-Hant.po").read_bytes() == once


@pytest.mark.parametrize(
    ("tag", "ours"),
    [
        ("zh", "zh-Hans"),
        ("zh-CN", "zh-Hans"),
        ("zh-hans", "zh-Hans"),
        ("zh-Hans-HK", "zh-Hans"),
        ("zh-TW", "zh-Hant"),
        ("zh-HK", "zh-Hant"),
        ("zh-Hant", "zh-Hant"),
        ("zh-hant-tw", "zh-Hant"),
        ("en-GB", "en"),
        ("de", None),
    ],
)
def test_the_tags_that_browsers_and_telegram_send(tag, ours):
    assert best_language([tag]) == (ours or "en")
    assert find_language(tag) == ours


def test_the_first_language_that_we_speak_wins():
    assert best_language([None, "de", "zh-TW", "en"]) == "zh-Hant"
    assert best_language(["en-US", "zh-CN"]) == "en"
    assert best_language([]) == "en"


def test_a_language_can_be_typed_by_its_name():
    assert [find_language(name) for name in LANGUAGES.values()] == list(LANGUAGES)
    assert find_language(" Traditional Chinese") == "zh-Hant"
    assert find_language("") is None
