"""What an organiser writes about a special: its title, its author and a note."""

import unicodedata
from dataclasses import dataclass

from service.club.core.errors import Invalid
from service.club.players.letters import is_visible
from service.club.players.names import JOINERS
from service.text.phrases import Phrase

PARTS = ("title", "author", "note")
LONGEST_TITLE = 60
LONGEST_AUTHOR = 60
LONGEST_NOTE = 600


@dataclass(frozen=True)
class Wording:
    title: str
    author: str
    note: str
    """The only one that may have several lines."""


def checked(title: str, author: str, note: str) -> Wording:
    title, author = _one_line(title), _one_line(author)
    note = "\n".join(filter(None, map(_one_line, note.splitlines())))
    if not any(map(is_visible, title)):
        raise Invalid(Phrase("A special needs a title."))
    if len(title) > LONGEST_TITLE:
        raise Invalid(Phrase("A title can have at most {count} characters.", count=LONGEST_TITLE))
    if len(author) > LONGEST_AUTHOR:
        raise Invalid(
            Phrase("An author's name can have at most {count} characters.", count=LONGEST_AUTHOR)
        )
    if len(note) > LONGEST_NOTE:
        raise Invalid(Phrase("A note can have at most {count} characters.", count=LONGEST_NOTE))
    return Wording(title, author, note)


def _one_line(text: str) -> str:
    """Without control characters, which come unseen with pasted text."""
    kept = (each for each in unicodedata.normalize("NFC", text) if not _is_control(each))
    return " ".join("".join(kept).split())


def _is_control(character: str) -> bool:
    is_needed = character.isspace() or character in JOINERS
    return unicodedata.category(character) in ("Cc", "Cf", "Cs") and not is_needed
