"""Keep the .po files in step with the phrases in the source: `make translations`."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import generate_po, read_po

from service.text.languages import LANGUAGES, SOURCE

FOLDER = Path(__file__).parent
SOURCES = (FOLDER.parent, FOLDER.parent.parent / "bot")
METHODS = (("**.py", "python"), ("**.html", "jinja2.ext:babel_extract"))
KEYWORDS = {"_": None, "Phrase": None, "Html": None, "Plural": (1, 2), "pgettext": ((1, "c"), 2)}
HEADER = r"""# puzzleday in {language}. The translations are model-written.
# After changing a phrase in the source, run `make translations` and fill each empty msgstr.
msgid ""
msgstr ""
"Project-Id-Version: puzzleday\n"
"Language: {locale}\n"
"Plural-Forms: {rule}\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


def phrases_in_source() -> Catalog:
    found = Catalog()
    for folder in SOURCES:
        for path, _, message, _, context in extract_from_dir(
            folder, METHODS, {"**.html": {"silent": "false"}}, KEYWORDS
        ):
            found.add(message, locations=[(f"{folder.name}/{path}", 0)], context=context)
    return found


def read_catalogue(language: str) -> Catalog:
    with (FOLDER / f"{language}.po").open("rb") as file:
        return read_po(file)


def write_catalogue(language: str, catalogue: Catalog) -> None:
    """Under a fixed header: Babel's own has dates, blanks to fill in and its version."""
    entries = generate_po(
        catalogue, width=0, omit_header=True, ignore_obsolete=True, include_lineno=False
    )
    header = HEADER.format(language=language, locale=catalogue.locale, rule=catalogue.plural_forms)
    text = header + "".join(entries).removesuffix("\n")
    (FOLDER / f"{language}.po").write_text(text, encoding="utf-8", newline="\n")


def update_catalogues() -> None:
    phrases = phrases_in_source()
    for language in LANGUAGES.keys() - {SOURCE}:
        catalogue = read_catalogue(language)
        catalogue.update(phrases, no_fuzzy_matching=True)
        write_catalogue(language, catalogue)


if __name__ == "__main__":
    update_catalogues()
